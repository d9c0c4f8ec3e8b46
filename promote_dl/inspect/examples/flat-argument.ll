; Kept: %p in set
; Note: The second call passes other memory.

target datalayout = "A5-p5:32:32"
target triple = "amdgcn-amd-amdhsa"

define internal void @set(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  ret void
}

define amdgpu_kernel void @kernel(ptr %out, i32 %i) {
  %table = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %table to ptr
  call void @set(ptr %flat, i32 %i)
  call void @set(ptr %out, i32 %i)
  ret void
}
