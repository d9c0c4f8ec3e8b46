; A virtual base's offset is read from a constant table through a pointer kept in the object itself.
; It is constant only because no store through that offset overwrites the pointer.
; check: no-alloca main
; exit: 0

@table = private constant [3 x i64] [i64 16, i64 0, i64 0]
@rounds = global i32 5

define i32 @main() {
entry:
  %object = alloca [32 x i8], align 8
  store ptr getelementptr inbounds (i8, ptr @table, i64 24), ptr %object, align 8
  %count = getelementptr inbounds i8, ptr %object, i64 16
  store i32 0, ptr %count, align 8
  %n = load volatile i32, ptr @rounds
  br label %loop
loop:
  %vptr = load ptr, ptr %object, align 8
  %slot = getelementptr i8, ptr %vptr, i64 -24
  %offset = load i64, ptr %slot, align 8
  %base = getelementptr inbounds i8, ptr %object, i64 %offset
  %old = load i32, ptr %base, align 8
  %new = add i32 %old, 1
  store i32 %new, ptr %base, align 8
  %more = icmp slt i32 %new, %n
  br i1 %more, label %loop, label %done
done:
  %final = load i32, ptr %count, align 8
  %rc = sub i32 %final, 5
  ret i32 %rc
}
