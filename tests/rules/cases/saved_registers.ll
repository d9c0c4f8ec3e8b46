; On AMDGPU, a function saves no registers if only the module calls it and no call of it is marked `tail`.
; target: amdgpu

;--- which-callees
; whole-program: <WHOLE>
; check: <MARK> notail call void @<NAME>
; check: present define <AFTER>void @<NAME>
; | WHOLE | HEAD     | NAME   | ATTRIBUTES                 | ELSEWHERE                                             | MARK    | AFTER       |
; | no    | internal | g      | norecurse                  |                                                       | present | internal... |
; | no    | internal | g      |                            |                                                       | absent  | internal... |
; | no    | internal | g      | norecurse noinline optnone |                                                       | absent  | internal... |
; | no    | hidden   | g      | norecurse                  |                                                       | absent  | hidden...   |
; | yes   | hidden   | g      | norecurse                  |                                                       | present | internal... |
; | yes   | hidden   | __hook | norecurse                  |                                                       | absent  | hidden...   |
; | yes   | hidden   | g      | norecurse section "s"      |                                                       | absent  | hidden...   |
; | yes   | hidden   | g      | norecurse                  | @table = addrspace(1) global ptr @g                   | absent  | hidden...   |
; | yes   | hidden   | g      | norecurse                  | define ptr @address() { & ret ptr @g & }              | absent  | hidden...   |
; | yes   | hidden   | g      | norecurse                  | define void @j() { & musttail call void @g() & ret void & } | absent | hidden... |
; | no    | internal | g      | norecurse                  | define void @o() noinline optnone { & tail call void @g() & fence acquire & ret void & } | absent | internal... |
<ELSEWHERE>
define <HEAD> void @<NAME>() <ATTRIBUTES> {
  ret void
}
define amdgpu_kernel void @k() {
  tail call void @<NAME>()
  ret void
}

;--- a-harmed-kernel-can-give-it-up
; states: tuning_trial <CHOICE>
; states: tuning_rank some <RANK>
; check: <MARK> notail
; | CHOICE       | RANK | MARK    |
; | some         | 1    | absent  |
; | some         | 3    | present |
; | no-registers | 1    | absent  |
define internal void @g() norecurse {
  ret void
}
define amdgpu_kernel void @k() {
  tail call void @g()
  ret void
}

;--- recursion-keeps-its-jumps
; OpenCL says `norecurse` of every function.
; check: <MARK> notail call void @down
; | CALLEE | MARK    |
; | leaf   | present |
; | down   | absent  |
define internal void @leaf(i32 %n) {
  ret void
}
define internal void @down(i32 %n) norecurse {
  call void @leaf(i32 %n)
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %again
again:
  %less = sub i32 %n, 1
  tail call void @<CALLEE>(i32 %less)
  ret void
end:
  ret void
}
define amdgpu_kernel void @k(i32 %n) {
  tail call void @down(i32 %n)
  ret void
}

;--- a-jump-gives-way-only-for-many-saves
; check: <MARK> notail call void @g
; | COUNT | BEFORE               | MARK    |
; | 8     |                      | absent  |
; | 8     | call void @defined() | present |
; | 64    |                      | present |
define void @defined() {
  ret void
}
define internal void @g() norecurse {
  %v = load volatile [<COUNT> x i32], ptr addrspace(1) null
  store volatile [<COUNT> x i32] %v, ptr addrspace(1) null
  ret void
}
define void @wrapper() {
  <BEFORE>
  tail call void @g()
  ret void
}

;--- arguments-on-the-stack-make-it-a-call
; check: <MARK> notail call void @g
; | COUNT | MARK    |
; | 31    | absent  |
; | 32    | present |
define internal void @g([<COUNT> x i32] %unused) norecurse {
  ret void
}
define void @wrapper() {
  tail call void @g([<COUNT> x i32] zeroinitializer)
  ret void
}

;--- no-new-tail-calls
; With its slot gone, LLVM would mark such a call `tail`. It marks none that gets a slot.
; target: <TARGET>
; expect: run %s removed, run %stays kept
; check: <MARK> notail call i32 @f
; check: absent notail call void @keeps
; | TARGET | SPACE | MARK    |
; | amdgpu | 5     | present |
; | nvptx  | 0     | absent  |
define void @f(ptr addrspace(<SPACE>) %p) norecurse {
  store i32 1, ptr addrspace(<SPACE>) %p
  ret void
}
define internal void @keeps(ptr addrspace(<SPACE>) %p) norecurse {
  store volatile i32 1, ptr addrspace(<SPACE>) %p
  ret void
}
define i32 @run() {
  %s = alloca i32, addrspace(<SPACE>)
  %stays = alloca i32, addrspace(<SPACE>)
  call void @f(ptr addrspace(<SPACE>) %s)
  call void @keeps(ptr addrspace(<SPACE>) %stays)
  %v = load i32, ptr addrspace(<SPACE>) %s
  ret i32 %v
}

;--- what-tuning-and-the-report-are-told
; whole-program: yes
; derives: <ROW>
; | LINKAGE  | MARK   | ROW                  |
; | internal | tail   | finishing_rank g 3   |
; | hidden   | notail | finishing_rank g 3   |
; | internal | tail   | finishing g saves    |
; | hidden   | notail | finishing g internal |
define <LINKAGE> void @g() norecurse {
  ret void
}
define amdgpu_kernel void @k() {
  <MARK> call void @g()
  ret void
}

;--- a-kernel-that-takes-no-change
; states: tuning_trial none
; check: absent notail
define internal void @g() norecurse {
  ret void
}
define amdgpu_kernel void @k() {
  tail call void @g()
  ret void
}
