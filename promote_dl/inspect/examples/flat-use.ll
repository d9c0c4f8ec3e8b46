; Kept: %p in set
; Note: A private pointer has another null.

target datalayout = "A5-p5:32:32"
target triple = "amdgcn-amd-amdhsa"

define internal void @set(ptr %p, i32 %i) {
  %absent = icmp eq ptr %p, null
  br i1 %absent, label %done, label %present
present:
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  br label %done
done:
  ret void
}

define amdgpu_kernel void @kernel(i32 %i) {
  %table = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %table to ptr
  call void @set(ptr %flat, i32 %i)
  ret void
}
