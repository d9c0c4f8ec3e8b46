; The pointer could be anything, but the store happens on every path and nothing after it can look.
; check: no-pointer magnitude
; exit: 0

@cell = global i32 0
@where = global ptr @cell

define internal void @magnitude(i32 %n, ptr %out) noinline {
entry:
  %negative = icmp slt i32 %n, 0
  br i1 %negative, label %flip, label %same
flip:
  %m = sub i32 0, %n
  store i32 %m, ptr %out, align 4
  ret void
same:
  store i32 %n, ptr %out, align 4
  ret void
}

define i32 @main() {
  %p = load volatile ptr, ptr @where
  call void @magnitude(i32 -9, ptr %p)
  %v = load i32, ptr @cell
  %rc = sub i32 %v, 9
  ret i32 %rc
}
