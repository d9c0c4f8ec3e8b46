; What the targets know: kernels, address spaces, barriers.

;--- kernels
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET  | CONVENTION    | ANNOTATION                    | DECISION                             |
; | amdgpu  | amdgpu_kernel | !{ptr @f}                     | kept kernel not calling-convention   |
; | amdgpu  | spir_kernel   | !{ptr @f}                     | kept kernel                          |
; | amdgpu  | amdgpu_gfx    | !{ptr @f}                     | kept exported not calling-convention |
; | nvptx   | ptx_kernel    | !{ptr @f}                     | kept kernel                          |
; | nvptx   | spir_kernel   | !{ptr @f}                     | kept kernel                          |
; | nvptx   | ptx_device    | !{ptr @f}                     | kept exported not calling-convention |
; | nvptx   | ccc           | !{ptr @f, !"kernel", i32 1}   | kept kernel                          |
; | nvptx   | ccc           | !{ptr @f, !"maxnreg", i32 32} | kept exported not kernel             |
; | generic | spir_kernel   | !{ptr @f}                     | kept kernel                          |
define <CONVENTION> void @f(ptr addrspace(1) %p) {
  store i32 9, ptr addrspace(1) %p
  ret void
}
!nvvm.annotations = !{!0}
!0 = <ANNOTATION>

;--- address-spaces
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET  | LOADED | STORED | DECISION       |
; | amdgpu  | 1      | 3      | in             |
; | amdgpu  | 5      | 2      | in             |
; | amdgpu  | 0      | 2      | in             |
; | amdgpu  | 2      | 0      | in             |
; | amdgpu  | 3      | 7      | in             |
; | amdgpu  | 3      | 9      | in             |
; | amdgpu  | 4      | 1      | in             |
; | amdgpu  | 6      | 0      | in             |
; | amdgpu  | 1      | 1      | kept clobbered |
; | amdgpu  | 3      | 3      | kept clobbered |
; | amdgpu  | 1      | 7      | kept clobbered |
; | amdgpu  | 0      | 3      | kept clobbered |
; | amdgpu  | 5      | 0      | kept clobbered |
; | amdgpu  | 3      | 99     | kept clobbered |
; | nvptx   | 1      | 3      | in             |
; | nvptx   | 5      | 7      | in             |
; | nvptx   | 101    | 1      | in             |
; | nvptx   | 4      | 0      | in             |
; | nvptx   | 3      | 7      | kept clobbered |
; | nvptx   | 5      | 0      | kept clobbered |
; | nvptx   | 0      | 3      | kept clobbered |
; | generic | 1      | 3      | kept clobbered |
; | generic | 4      | 0      | kept clobbered |
define internal i32 @f(ptr addrspace(<LOADED>) %p, ptr addrspace(<STORED>) %q) {
  store atomic i32 0, ptr addrspace(<STORED>) %q monotonic, align 4
  %v = load i32, ptr addrspace(<LOADED>) %p
  ret i32 %v
}
define i32 @caller(ptr addrspace(<LOADED>) %p, ptr addrspace(<STORED>) %q) {
  %v = call i32 @f(ptr addrspace(<LOADED>) %p, ptr addrspace(<STORED>) %q)
  ret i32 %v
}

;--- read-after-a-store
; Constant memory is global memory under another name.
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET | STORED | READ | DECISION              |
; | amdgpu | 3      | 4    | out                   |
; | amdgpu | 3      | 6    | out                   |
; | amdgpu | 3      | 8    | out                   |
; | amdgpu | 1      | 4    | kept read-after-store |
; | amdgpu | 4      | 3    | kept address-space    |
; | amdgpu | 7      | 3    | kept address-space    |
; | nvptx  | 1      | 4    | out                   |
declare void @external(ptr addrspace(<READ>)) nounwind willreturn memory(argmem: read)
define internal void @f(ptr addrspace(<STORED>) %p, ptr addrspace(<READ>) %q) {
  store i32 0, ptr addrspace(<STORED>) %p
  call void @external(ptr addrspace(<READ>) %q)
  ret void
}
define void @caller(ptr addrspace(<STORED>) %p, ptr addrspace(<READ>) %q) {
  call void @f(ptr addrspace(<STORED>) %p, ptr addrspace(<READ>) %q)
  ret void
}

;--- amdgpu-barriers
; target: amdgpu
; expect: private %p in, shared %p kept synchronises
; | BARRIER          | PARAMETERS | ARGUMENTS |
; | s.barrier        |            |           |
; | s.barrier.signal | i32        | i32 -1    |
; | s.barrier.wait   | i16        | i16 -1    |
; | wave.barrier     |            |           |
; | sched.barrier    | i32        | i32 0     |
; | s.waitcnt        | i32        | i32 0     |
declare void @llvm.amdgcn.<BARRIER>(<PARAMETERS>) convergent nounwind willreturn
define internal i32 @private(ptr addrspace(5) %p) #0 {
  call void @llvm.amdgcn.<BARRIER>(<ARGUMENTS>)
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}
define internal i32 @shared(ptr addrspace(3) %p) #0 {
  call void @llvm.amdgcn.<BARRIER>(<ARGUMENTS>)
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}
define void @caller(ptr addrspace(5) %mine, ptr addrspace(3) %ours) #0 {
  %a = call i32 @private(ptr addrspace(5) %mine)
  %b = call i32 @shared(ptr addrspace(3) %ours)
  ret void
}
attributes #0 = { "target-cpu"="gfx90a" }

;--- nvptx-barriers
; target: nvptx
; expect: private %p in, shared %p kept synchronises
; | BARRIER                      | PARAMETERS | ARGUMENTS |
; | barrier0                     |            |           |
; | barrier.cta.sync.aligned.all | i32        | i32 0     |
; | barrier.cta.sync.all         | i32        | i32 0     |
; | bar.warp.sync                | i32        | i32 -1    |
; | membar.cta                   |            |           |
; | membar.gl                    |            |           |
; | membar.sys                   |            |           |
declare void @llvm.nvvm.<BARRIER>(<PARAMETERS>) convergent nounwind
define internal i32 @private(ptr addrspace(5) dereferenceable(4) %p) {
  call void @llvm.nvvm.<BARRIER>(<ARGUMENTS>)
  %v = load i32, ptr addrspace(5) %p
  ret i32 %v
}
define internal i32 @shared(ptr addrspace(3) dereferenceable(4) %p) {
  call void @llvm.nvvm.<BARRIER>(<ARGUMENTS>)
  %v = load i32, ptr addrspace(3) %p
  ret i32 %v
}
define void @caller(ptr addrspace(5) %mine, ptr addrspace(3) %ours) {
  %a = call i32 @private(ptr addrspace(5) %mine)
  %b = call i32 @shared(ptr addrspace(3) %ours)
  ret void
}

;--- scratch-across-a-fence
; From gfx1250 on, another lane can reach it.
; target: amdgpu
; expect: f %p <DECISION>
; | PROCESSOR       | DECISION          |
; | gfx90a          | out               |
; | gfx1100         | out               |
; | gfx1200         | out               |
; | gfx1201         | out               |
; | gfx12-generic   | out               |
; | gfx1250         | kept synchronises |
; | gfx12-5-generic | kept synchronises |
; |                 | kept synchronises |
define internal void @f(ptr addrspace(5) %p) #0 {
  store i32 9, ptr addrspace(5) %p
  fence syncscope("workgroup") release
  ret void
}
define void @caller(ptr addrspace(5) %p) #0 {
  call void @f(ptr addrspace(5) %p)
  ret void
}
attributes #0 = { "target-cpu"="<PROCESSOR>" }

;--- atomic-in-another-space
; Its address is harmless, but its ordering may not be.
; target: amdgpu
; expect: f %p <DECISION>
; | ORDERING  | DECISION          |
; | monotonic | in                |
; | acquire   | kept synchronises |
@counter = addrspace(3) global i32 poison
define internal i32 @f(ptr addrspace(1) %p) {
  %ticket = atomicrmw add ptr addrspace(3) @counter, i32 1 <ORDERING>
  %v = load i32, ptr addrspace(1) %p
  ret i32 %v
}
define amdgpu_kernel void @kernel(ptr addrspace(1) %p) {
  %v = call i32 @f(ptr addrspace(1) %p)
  ret void
}

;--- slot-cast-to-a-flat-pointer
; A slot whose address goes nowhere is private even on gfx1250. Address 0 of scratch is real, so that test stays.
; target: amdgpu
; expect: kernel %x <DECISION>
; | TYPE | USE                                                                               | DECISION              |
; | i32  |                                                                                   | removed               |
; | i32  | %null = icmp eq ptr addrspace(5) %x, addrspacecast (ptr null to ptr addrspace(5)) | removed               |
; | i32  | %zero = icmp eq ptr addrspace(5) %x, null                                         | kept compared         |
; | i256 | store ptr addrspace(8) %buffer, ptr %flat                                         | kept unsupported-type |
; | i256 | store <2 x ptr addrspace(8)> poison, ptr %flat                                    | kept unsupported-type |
define internal void @f(ptr %p) #0 {
  store i32 9, ptr %p
  fence seq_cst
  ret void
}
define amdgpu_kernel void @kernel(ptr addrspace(8) %buffer) #0 {
  %x = alloca <TYPE>, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %x to ptr
  call void @f(ptr %flat)
  <USE>
  ret void
}
attributes #0 = { "target-cpu"="gfx1250" }

;--- volatile-store-may-not-continue
; target: amdgpu
; expect: f %p <DECISION>
; | STORE          | DECISION      |
; | store          | in            |
; | store volatile | kept may-trap |
define internal i32 @f(ptr addrspace(4) %p) {
  <STORE> i32 1, ptr addrspace(1) null
  %v = load i32, ptr addrspace(4) %p
  ret i32 %v
}
define i32 @caller(ptr addrspace(4) %any) {
  %v = call i32 @f(ptr addrspace(4) %any)
  ret i32 %v
}

;--- kernel-parameter-has-one-reason
; target: amdgpu
; expect: k %p kept kernel not variable-index
define amdgpu_kernel void @k(ptr addrspace(1) %p, i64 %i) {
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %i
  store i32 1, ptr addrspace(1) %at
  ret void
}

;--- a-kernels-parameter-has-one-reason
; target: nvptx
; expect: k %out kept kernel not stored
define ptx_kernel void @k(ptr %out, ptr %table) {
  store ptr %out, ptr %table
  ret void
}
