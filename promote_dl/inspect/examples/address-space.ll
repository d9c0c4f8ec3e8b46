; Kept: %p in set
; Note: Address space 4 is constant memory, which the callee casts away to write. A non-integral space has the same effect.

target triple = "amdgcn-amd-amdhsa"

define internal void @set(ptr addrspace(4) %p) {
  %flat = addrspacecast ptr addrspace(4) %p to ptr
  store i32 1, ptr %flat
  ret void
}

define void @caller(ptr addrspace(4) %any) {
  call void @set(ptr addrspace(4) %any)
  ret void
}
