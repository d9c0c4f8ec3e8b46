; Kept: %x in f
; Fix 1: drop `volatile`

define i32 @f() {
  %x = alloca i32
  store volatile i32 1, ptr %x
;1 store i32 1, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
