; Kept: %pair in f
; Fix 1: index with constants, and choose between the values

define i32 @f(i1 %odd) {
  %pair = alloca [2 x i32]
  store [2 x i32] [i32 4, i32 7], ptr %pair
  %i = zext i1 %odd to i64
  %at = getelementptr i32, ptr %pair, i64 %i
;1 %at = getelementptr i32, ptr %pair, i64 1
  %v = load i32, ptr %at
;1 %first = load i32, ptr %pair
;1 %second = load i32, ptr %at
;1 %v = select i1 %odd, i32 %second, i32 %first
  ret i32 %v
}
