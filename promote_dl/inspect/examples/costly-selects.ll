; Kept: %counts in kernel
; Note: Each of the two accesses would take a select for each of sixteen elements.
; Fix 1: use four counters
; Fix 2: run with `--budget access-price=16`

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @kernel(i64 %bin) {
  %counts = alloca [16 x i32]
;1   %counts = alloca [4 x i32]
  %at = getelementptr inbounds i32, ptr %counts, i64 %bin
  %old = load i32, ptr %at
  %new = add i32 %old, 1
  store i32 %new, ptr %at
  ret void
}
