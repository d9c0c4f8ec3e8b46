; Kept: %state in kernel
; Note: The twelve values would be spilled round each call, which seldom reads them.
; Fix 1: allow more registers
; Fix 2: run with `--budget light-registers=12`

target triple = "nvptx64-nvidia-cuda"

define internal void @report(ptr %state) {
  %failed = load volatile i1, ptr addrspace(1) null
  br i1 %failed, label %rare, label %done, !prof !0
rare:
  %all = load [12 x i32], ptr %state
  store volatile [12 x i32] %all, ptr addrspace(1) null
  br label %done
done:
  ret void
}

define ptx_kernel void @kernel([12 x i32] %first) "nvvm.maxnreg"="20" {
;1 define ptx_kernel void @kernel([12 x i32] %first) "nvvm.maxnreg"="64" {
  %state = alloca [12 x i32]
  store [12 x i32] %first, ptr %state
  br label %loop
loop:
  call void @report(ptr %state)
  %again = load volatile i1, ptr addrspace(1) null
  br i1 %again, label %loop, label %done
done:
  store volatile [12 x i32] %first, ptr addrspace(1) null
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 2000}
