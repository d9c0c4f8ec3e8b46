; Kept: %x in f
; Fix 1: use a plain store

define i32 @f() {
  %x = alloca i32
  store atomic i32 1, ptr %x seq_cst, align 4
;1 store i32 1, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
