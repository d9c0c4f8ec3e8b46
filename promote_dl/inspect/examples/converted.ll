; Kept: %pair in f
; Fix 1: step the pointer itself

define i32 @f() {
  %pair = alloca [2 x i32]
  store [2 x i32] [i32 4, i32 7], ptr %pair
  %start = ptrtoint ptr %pair to i64
;1
  %next = add i64 %start, 4
;1
  %second = inttoptr i64 %next to ptr
;1 %second = getelementptr i8, ptr %pair, i64 4
  %v = load i32, ptr %second
  ret i32 %v
}
