; Kept: %array in f
; Fix 1: fix the size

define i32 @f(i32 %n) {
  %array = alloca i32, i32 %n
;1 %array = alloca i32, i32 4
  store i32 1, ptr %array
  %v = load i32, ptr %array
  ret i32 %v
}
