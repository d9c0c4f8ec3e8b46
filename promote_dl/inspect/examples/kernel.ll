; Kept: %out in launch

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @launch(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}
