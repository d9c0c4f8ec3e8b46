; Kept: %p in set

target datalayout = "A5-p5:32:32"
target triple = "amdgcn-amd-amdhsa"

define internal void @set(ptr %p, i32 %i, ptr %x, ptr %y) "target-cpu"="gfx90a" {
  %a = load double, ptr %x
  %b = load double, ptr %y
  %sum = fadd double %a, %b
  %at = getelementptr inbounds double, ptr %p, i32 %i
  store double %sum, ptr %at
  ret void
}

define amdgpu_kernel void @kernel(i32 %i, ptr %x, ptr %y) "target-cpu"="gfx90a" {
  %table = alloca [256 x double], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %table to ptr
  store double 0.0, ptr %y
  call void @set(ptr %flat, i32 %i, ptr %x, ptr %y)
  ret void
}
