; Kept: %x in f
; Note: A later LLVM may have instructions like this made-up one.
; Options: --no-verify

define i32 @f() {
  %x = alloca i32
  prefetch ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
