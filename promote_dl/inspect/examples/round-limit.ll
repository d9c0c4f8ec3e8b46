; Kept: %inner in f
; Note: That is, if a run were limited to one round. Each level of pointers takes a round, and the real limit is 64.
; Fix 1: run promote-dl again on the rewritten module

define i32 @f() {
  %inner = alloca i32
  %outer = alloca ptr
  store i32 1, ptr %inner
  store ptr %inner, ptr %outer
  %p = load ptr, ptr %outer
  %v = load i32, ptr %p
  ret i32 %v
}
