; Kept: %x in f
; Fix 1: make the slot large enough

define i64 @f() {
  %x = alloca i32
;1 %x = alloca i64
  store i64 1, ptr %x
  %v = load i64, ptr %x
  ret i64 %v
}
