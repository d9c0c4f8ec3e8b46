; Kept: %table in launch
; Note: The compiled kernel has no stack for this slot.
; Fix 1: run with `--budget back-end-elements=0 --budget access-price=16`

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @launch(ptr addrspace(1) %out, i32 %i) {
  %table = alloca [16 x float], align 4, addrspace(5)
  %at = getelementptr inbounds float, ptr addrspace(5) %table, i32 %i
  store float 1.0, ptr addrspace(5) %at
  %v = load float, ptr addrspace(5) %table
  store float %v, ptr addrspace(1) %out
  ret void
}
