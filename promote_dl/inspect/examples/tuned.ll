; Kept: %s in kernel
; Note: A rule file has `+measured("kernel", "none", 160, 46, 8)` and `+measured("kernel", "estimated", 32, 99, 4)`, so promotion would halve the occupancy.
; Fix 1: grant the trade with `--min-occupancy 4`, or state `+min_occupancy(4)`

target triple = "nvptx64-nvidia-cuda"

define internal void @set(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define ptx_kernel void @kernel() {
  %s = alloca i32
  call void @set(ptr %s)
  ret void
}
