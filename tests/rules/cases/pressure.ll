; A slot's values need registers. The accesses that they save are weighed against spills and lost occupancy.
declare void @external_keep(ptr)
!1 = !{!"branch_weights", i32 1, i32 2000}
!2 = !{!"branch_weights", i32 2000, i32 1}

;--- nvptx-limits
; Twelve values, seldom read, beside twelve that are live anyway.
; target: nvptx
; expect: run %s <DECISION>
; | BOUNDS                                    | ANNOTATION                                          | DECISION               |
; |                                           | !"kernel", i32 1                                    | removed                |
; | "nvvm.maxnreg"="20"                       | !"kernel", i32 1                                    | kept register-pressure |
; | "nvvm.maxnreg"="48"                       | !"kernel", i32 1                                    | removed                |
; | "nvvm.maxntid"="1024" "nvvm.minctasm"="3" | !"kernel", i32 1                                    | kept register-pressure |
; | "nvvm.maxntid"="1024"                     | !"kernel", i32 1                                    | removed                |
; |                                           | !"maxnreg", i32 20                                  | kept register-pressure |
; |                                           | !"maxntidx", i32 1024, !"minctasm", i32 3           | kept register-pressure |
define internal void @f(ptr %p) {
  %c = load volatile i1, ptr addrspace(1) null
  br i1 %c, label %rare, label %done, !prof !1
rare:
  %v = load [12 x i32], ptr %p
  store volatile [12 x i32] %v, ptr addrspace(1) null
  br label %done
done:
  ret void
}
define ptx_kernel void @run([12 x i32] %first) <BOUNDS> {
  %s = alloca [12 x i32]
  store [12 x i32] %first, ptr %s
  br label %loop
loop:
  call void @f(ptr %s)
  %again = load volatile i1, ptr addrspace(1) null
  br i1 %again, label %loop, label %done
done:
  store volatile [12 x i32] %first, ptr addrspace(1) null
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{ptr @run, <ANNOTATION>}

;--- frequency
; The kernel is at its limit, so the slot pays only if its values are used more often than they are passed.
; target: nvptx
; expect: outer %s <DECISION>
; budget: <BUDGET>
; | BRANCH     | LOOP       | CALL                | BUDGET             | DECISION               |
; | , !prof !1 |            | @outer(i32 0)       |                    | kept register-pressure |
; |            |            | @outer(i32 0)       |                    | kept register-pressure |
; | , !prof !2 |            | @outer(i32 0)       |                    | removed                |
; | , !prof !1 | , !prof !1 | @outer(i32 0)       |                    | removed                |
; | , !prof !1 |            | %indirect(i32 0)    |                    | kept register-pressure |
; | , !prof !1 |            | @external_keep(ptr null) |               | removed                |
; | , !prof !1 |            | @outer(i32 0)       | light-registers=12 | removed                |
; | , !prof !1 |            | @outer(i32 0)       | estimate-blocks=6  | removed                |
; | , !prof !1 |            | @outer(i32 0)       | loop-iterations=0  | removed                |
@table = global ptr @outer
define internal void @f(ptr %p) {
  %c = load volatile i1, ptr addrspace(1) null
  br i1 %c, label %maybe, label %done<BRANCH>
maybe:
  %v = load [12 x i32], ptr %p
  store volatile [12 x i32] %v, ptr addrspace(1) null
  br label %done
done:
  ret void
}
define internal void @outer(i32 %unused) {
  %s = alloca [12 x i32]
  store [12 x i32] zeroinitializer, ptr %s
  br label %loop
loop:
  call void @f(ptr %s)
  %again = load volatile i1, ptr addrspace(1) null
  br i1 %again, label %loop, label %done<LOOP>
done:
  ret void
}
define ptx_kernel void @run([24 x i32] %live, ptr %indirect) "nvvm.maxnreg"="4" {
  call void <CALL>
  store volatile [24 x i32] %live, ptr addrspace(1) null
  ret void
}

;--- address-taken-by-an-instruction
; target: nvptx
; expect: outer %s kept register-pressure
define internal void @f(ptr %p) {
  %c = load volatile i1, ptr addrspace(1) null
  br i1 %c, label %rare, label %done, !prof !1
rare:
  %v = load [12 x i32], ptr %p
  store volatile [12 x i32] %v, ptr addrspace(1) null
  br label %done
done:
  ret void
}
define internal void @outer() {
  %s = alloca [12 x i32]
  call void @f(ptr %s)
  ret void
}
define ptx_kernel void @run(i1 %c, ptr %other) "nvvm.maxnreg"="8" {
  %callee = select i1 %c, ptr @outer, ptr %other
  call void %callee()
  ret void
}

;--- machine-limits
; Whether twelve more registers fit beside LIVE. Occupancy is left out of it.
; target: <TARGET>
; expect: run %s <DECISION>
; budget: occupancy-price=0
; | TARGET | KIND   | SPACE | LIVE | ATTRIBUTES                                                   | DECISION               |
; | amdgpu | amdgpu | 5     | 40   | "target-cpu"="gfx900"                                        | removed                |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx900"                                        | kept register-pressure |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx90a"                                        | removed                |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx1100"                                       | removed                |
; | amdgpu | amdgpu | 5     | 120  | "target-cpu"="gfx90a"                                        | kept register-pressure |
; | amdgpu | amdgpu | 5     | 120  | "target-cpu"="gfx1030"                                       | kept register-pressure |
; | amdgpu | amdgpu | 5     | 120  | "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,256"  | removed                |
; | amdgpu | amdgpu | 5     | 120  | "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,1024" | kept register-pressure |
; | amdgpu | amdgpu | 5     | 250  | "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,256"  | kept register-pressure |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx90a" "amdgpu-waves-per-eu"="8"              | kept register-pressure |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx90a" "amdgpu-num-vgpr"="32"                 | kept register-pressure |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx90a" "amdgpu-num-vgpr"="64"                 | removed                |
; | amdgpu | amdgpu | 5     | 60   | "target-cpu"="gfx1100" "amdgpu-num-vgpr"="64"                | kept register-pressure |
; | nvptx  | ptx    | 0     | 200  |                                                              | removed                |
; | nvptx  | ptx    | 0     | 250  |                                                              | kept register-pressure |
; | nvptx  | ptx    | 0     | 60   | "nvvm.maxntid"="1024"                                        | kept register-pressure |
define internal void @f(ptr addrspace(<SPACE>) %p) {
  %c = load volatile i1, ptr addrspace(1) null
  br i1 %c, label %rare, label %done, !prof !1
rare:
  %v = load [12 x i32], ptr addrspace(<SPACE>) %p
  br label %done
done:
  ret void
}
define <KIND>_kernel void @run([<LIVE> x i32] %live) <ATTRIBUTES> {
  %s = alloca [12 x i32], addrspace(<SPACE>)
  call void @f(ptr addrspace(<SPACE>) %s)
  store volatile [<LIVE> x i32] %live, ptr addrspace(1) null
  ret void
}

;--- occupancy
; The registers for BYTES, beside LIVE. A third more costs a quarter of the waves, unless the kernel says that it has enough.
; target: <TARGET>
; expect: run %s <DECISION>
; whole-program: yes
; | TARGET | KIND   | SPACE | LIVE | BYTES | LOOP       | ATTRIBUTES                               | DECISION               |
; | amdgpu | amdgpu | 5     | 30   | 96    |            |                                          | removed                |
; | amdgpu | amdgpu | 5     | 44   | 96    |            |                                          | kept register-pressure |
; | amdgpu | amdgpu | 5     | 44   | 96    | , !prof !2 |                                          | removed                |
; | amdgpu | amdgpu | 5     | 90   | 96    |            |                                          | removed                |
; | amdgpu | amdgpu | 5     | 44   | 96    |            | "amdgpu-waves-per-eu"="4"                | removed                |
; | nvptx  | ptx    | 0     | 70   | 160   |            |                                          | removed                |
; | nvptx  | ptx    | 0     | 90   | 160   |            |                                          | kept register-pressure |
; | nvptx  | ptx    | 0     | 90   | 160   |            | "nvvm.maxnreg"="168"                     | removed                |
; | nvptx  | ptx    | 0     | 90   | 160   |            | "nvvm.maxntid"="128" "nvvm.minctasm"="3" | removed                |
declare void @llvm.memcpy.p1.p<SPACE>.i64(ptr addrspace(1), ptr addrspace(<SPACE>), i64, i1)
define internal void @f(ptr addrspace(<SPACE>) %p) "target-cpu"="gfx90a" {
  br label %loop
loop:
  call void @llvm.memcpy.p1.p<SPACE>.i64(ptr addrspace(1) null, ptr addrspace(<SPACE>) %p, i64 <BYTES>, i1 false)
  %again = load volatile i1, ptr addrspace(1) null
  br i1 %again, label %loop, label %done<LOOP>
done:
  ret void
}
define <KIND>_kernel void @run([<LIVE> x i32] %live) "target-cpu"="gfx90a" <ATTRIBUTES> {
  %s = alloca [<BYTES> x i8], addrspace(<SPACE>)
  call void @f(ptr addrspace(<SPACE>) %s)
  store volatile [<LIVE> x i32] %live, ptr addrspace(1) null
  ret void
}

;--- values-that-the-callee-loads-anyway
; They take no more registers as arguments.
; target: amdgpu
; expect: run %s removed
define internal void @f(ptr addrspace(5) %p) "target-cpu"="gfx90a" {
  %v = load [28 x i32], ptr addrspace(5) %p
  store [28 x i32] %v, ptr addrspace(5) %p
  ret void
}
define amdgpu_kernel void @run([16 x i32] %live) "target-cpu"="gfx90a" {
  %s = alloca [28 x i32], addrspace(5)
  call void @f(ptr addrspace(5) %s)
  store volatile [16 x i32] %live, ptr addrspace(1) null
  ret void
}

;--- price-of-selects
; A run-time index takes a select for each register. Other accesses, at constant places, only gain.
; target: nvptx
; expect: run %s <DECISION>
; | COUNT | ELEMENT | ALSO                                          | DECISION            |
; | 8     | i32     |                                               | removed             |
; | 9     | i32     |                                               | kept costly-selects |
; | 9     | i32     | store [9 x i32] zeroinitializer, ptr %s       | removed             |
; | 5     | i64     |                                               | kept costly-selects |
; | 9     | i32     | call void @clear(ptr %s)                      | removed             |
define internal void @clear(ptr %p) {
  store [9 x i32] zeroinitializer, ptr %p
  ret void
}
define ptx_kernel void @run(i64 %i) {
  %s = alloca [<COUNT> x <ELEMENT>]
  <ALSO>
  %at = getelementptr inbounds <ELEMENT>, ptr %s, i64 %i
  store <ELEMENT> 1, ptr %at
  ret void
}

;--- selects-in-a-callee
; target: nvptx
; whole-program: yes
; expect: run %s kept costly-selects
; derives: has_selects %s
define internal void @count(ptr %p, i64 %i) {
  %masked = and i64 %i, 15
  %at = getelementptr inbounds i32, ptr %p, i64 %masked
  store i32 1, ptr %at
  ret void
}
define ptx_kernel void @run(i64 %i) {
  %s = alloca [16 x i32]
  call void @count(ptr %s, i64 %i)
  ret void
}

;--- selects-need-registers
; target: nvptx
; budget: access-price=16
; expect: run %s <DECISION>
; derives: <ROW>
; | LIMIT | DECISION               | ROW               |
; | 10    | kept register-pressure | may_gain_more run |
; | 40    | removed                | kernel run        |
define ptx_kernel void @run(i64 %i) "nvvm.maxnreg"="<LIMIT>" {
  %s = alloca [12 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  ret void
}

;--- selects-of-a-kernel-parameter
; target: nvptx
; check: <RESULT>
; | COUNT | RESULT         |
; | 4     | present select |
; | 16    | absent select  |
define ptx_kernel void @run(ptr byval([<COUNT> x i32]) %p, i64 %i, ptr addrspace(1) %out) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- cold-slot
; target: nvptx
; expect: run %s <DECISION>
; | USUAL                    | RARE                     | DECISION  |
; |                          | store i32 1, ptr %at     | kept cold |
; | store i32 0, ptr %s      | store i32 1, ptr %at     | removed   |
; |                          | call void @fill(ptr %s)  | kept cold |
; | call void @fill(ptr %s)  |                          | removed   |
define internal void @fill(ptr %p) {
  store [10 x i32] zeroinitializer, ptr %p
  ret void
}
define ptx_kernel void @run(i1 %c, i64 %i) {
  %s = alloca [10 x i32]
  %few = and i64 %i, 1
  %at = getelementptr inbounds i32, ptr %s, i64 %few
  <USUAL>
  br i1 %c, label %rare, label %done, !prof !1
rare:
  <RARE>
  br label %done
done:
  ret void
}

;--- freeing-nothing-takes-no-register
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET | TYPE | DECISION     |
; | nvptx  | i64  | out          |
; | nvptx  | i128 | kept no-gain |
; | amdgpu | i128 | kept no-gain |
define internal void @f(ptr %p) {
  store <TYPE> 0, ptr %p
  ret void
}
define void @caller(ptr %any) {
  call void @f(ptr %any)
  ret void
}

;--- spare-registers
; target: nvptx
; whole-program: yes
; derives: may_gain_more f
; | SECOND                          | WORDS |
; |                                 | 70    |
; | store [40 x i32] poison, ptr %q | 40    |
define internal void @f(ptr %p, ptr %q) {
  store [<WORDS> x i32] zeroinitializer, ptr %p
  <SECOND>
  ret void
}
define ptx_kernel void @run() {
  %s = alloca [70 x i32]
  %t = alloca [40 x i32]
  call void @f(ptr %s, ptr %t)
  ret void
}

;--- counts-for-measure
; In 64ths. The loop runs eight times, and 40 bytes take three accesses.
; target: nvptx
; states: counts_every_object
; derives: <ROW>
; | USE                                                              | ROW                        |
; | %v = load i32, ptr %at                                           | object_accesses %s 512     |
; | store volatile i32 0, ptr %at                                    | object_accesses %s 512     |
; | call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 40, i1 0)        | object_accesses %s 1536    |
; | call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %at, i64 40, i1 0)  | object_accesses %s 3072    |
; | call void @outer(ptr %s)                                         | object_accesses %s 512     |
; | call void @outer(ptr %s)                                         | runs_in_kernel run set 512 |
; |                                                                  | object_accesses %s 0       |
; | call void @llvm.lifetime.start.p0(ptr %s)                        | has_lifetime_marker %s     |
; | store ptr %s, ptr addrspace(1) null                              | goes_out_of_sight %s       |
; | call void @external_keep(ptr %s)                                 | goes_out_of_sight %s       |
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
define internal void @set(ptr %p) {
  store i32 0, ptr %p
  ret void
}
define internal void @outer(ptr %p) {
  call void @set(ptr %p)
  ret void
}
define ptx_kernel void @run(i64 %i, i1 %again) {
  %s = alloca [100 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  br label %loop
loop:
  <USE>
  br i1 %again, label %loop, label %done
done:
  ret void
}

;--- selects-that-seldom-run
; target: nvptx
; states: tuning_trial <CHOICE>
; expect: slow %s <DECISION>
; derives: <ROW>
; | CHOICE    | ALSO                    | DECISION            | ROW                       |
; | estimated |                         | kept costly-selects | has_harmless_selects slow |
; | generous  |                         | removed             | seldom_runs slow          |
; | generous  | call void @slow(i64 %i) | kept costly-selects | is_generous slow          |
define internal void @slow(i64 %i) {
  %s = alloca [10 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  ret void
}
define ptx_kernel void @run(i1 %c, i64 %i) {
  <ALSO>
  br i1 %c, label %rare, label %done, !prof !1
rare:
  call void @slow(i64 %i)
  br label %done
done:
  ret void
}

;--- registers-of-each-family
; target: amdgpu
; derives: register_limit k <LIMIT>
; | PROCESSOR       | FEATURES         | BOUND                                | LIMIT |
; | gfx906          |                  | "amdgpu-waves-per-eu"="7"            | 36    |
; | gfx90a          |                  | "amdgpu-waves-per-eu"="7"            | 72    |
; | gfx942          |                  | "amdgpu-waves-per-eu"="7"            | 72    |
; | gfx950          |                  | "amdgpu-waves-per-eu"="7"            | 72    |
; | gfx9-4-generic  |                  | "amdgpu-waves-per-eu"="7"            | 72    |
; | gfx1030         |                  | "amdgpu-waves-per-eu"="12"           | 80    |
; | gfx1010         |                  | "amdgpu-waves-per-eu"="11"           | 88    |
; | gfx10-1-generic |                  | "amdgpu-waves-per-eu"="11"           | 88    |
; | gfx1100         |                  |                                      | 192   |
; | gfx1101         |                  |                                      | 192   |
; | gfx1151         |                  |                                      | 192   |
; | gfx1201         |                  |                                      | 192   |
; | gfx12-generic   |                  |                                      | 192   |
; | gfx1030         | +cumode          |                                      | 64    |
; | gfx1250         | +cumode          |                                      | 128   |
; | gfx1100         | +wavefrontsize64 | "amdgpu-waves-per-eu"="7"            | 108   |
; | gfx1100         |                  | "amdgpu-flat-work-group-size"="1,64" | 256   |
define amdgpu_kernel void @k() "target-cpu"="<PROCESSOR>" "target-features"="<FEATURES>" <BOUND> {
  ret void
}

;--- estimate-in-a-shared-function
; The estimate is overruled only if every kernel that runs the function is generous, and is worth overruling only if
; nothing else keeps the slot.
; target: nvptx
; budget: access-price=<PRICE>
; states: tuning_kernel_trial run generous
; states: tuning_kernel_trial other <CHOICE>
; expect: shared %s <DECISION>
; derives: <ROW>
; | CHOICE    | PRICE | DECISION               | ROW                      |
; | generous  | 16    | removed                | is_generous shared       |
; | estimated | 16    | kept register-pressure | may_gain_more shared     |
; | estimated | 4     | kept costly-selects    | kept_for_other_reason %s |
define internal void @shared(i64 %i) {
  %s = alloca [12 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  ret void
}
define ptx_kernel void @run(i64 %i) "nvvm.maxnreg"="10" {
  call void @shared(i64 %i)
  ret void
}
define ptx_kernel void @other(i64 %i) {
  call void @shared(i64 %i)
  ret void
}

;--- parameter-that-is-read-in-place-already
; target: nvptx
; derives: marked_in_place %p
define ptx_kernel void @k(ptr byval(i32) "nvvm.grid_constant" %p) "target-cpu"="sm_80" "target-features"="+ptx80" {
  ret void
}
