; Kept: %p in set
; Options: --budget versions=1

target datalayout = "A5-p5:32:32"
target triple = "amdgcn-amd-amdhsa"

define void @set(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  ret void
}

define amdgpu_kernel void @kernel(i32 %i) {
  %table = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %table to ptr
  call void @set(ptr %flat, i32 %i)
  ret void
}
