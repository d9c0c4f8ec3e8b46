; Kept: %x in caller
; Note: Mend what keeps the parameter that it is passed to; `promote-dl why` follows the chain.
; Fix 1: make the callee's access a plain one

define internal void @set(ptr %p) {
  store volatile i32 1, ptr %p
;1 store i32 1, ptr %p
  ret void
}

define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
