; A flat parameter that only gets slots becomes a private pointer. The arrays are too long to become values.

;--- what-the-callee-does
; target: amdgpu
; expect: f %p <DECISION>
; check: type f void (<TYPE>, ptr, i32)
; | USE                                                                                  | TYPE             | DECISION          |
; |                                                                                      | ptr addrspace(5) | kept not flat-use |
; | %o = addrspacecast ptr %at to ptr addrspace(5) & call void @own(ptr addrspace(5) %o) | ptr addrspace(5) | kept not flat-use |
; | %v = select i1 %c, ptr %at, ptr %p & store i32 0, ptr %v                             | ptr addrspace(5) | kept not flat-use |
; | call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %q, i32 %i, i1 false)                   | ptr addrspace(5) | kept not flat-use |
; | call void @inner(ptr %at, i32 %i)                                                    | ptr addrspace(5) | kept not flat-use |
; | %v = select i1 %c, ptr %at, ptr %q & store i32 0, ptr %v                             | ptr              | kept flat-use     |
; | %v = select i1 %c, ptr %at, ptr null & store i32 0, ptr %v                           | ptr              | kept flat-use     |
; | %v = icmp eq ptr %p, null                                                            | ptr              | kept flat-use     |
; | %v = icmp ult ptr %at, %q                                                            | ptr              | kept flat-use     |
; | %v = ptrtoint ptr %at to i64                                                         | ptr              | kept flat-use     |
; | store ptr %at, ptr %q                                                                | ptr              | kept flat-use     |
; | %v = atomicrmw add ptr %at, i32 1 monotonic                                          | ptr              | kept flat-use     |
; | %v = load volatile i32, ptr %at                                                      | ptr              | kept flat-use     |
; | %v = va_arg ptr %at, i32                                                             | ptr              | kept flat-use     |
; | %v = call i1 @llvm.amdgcn.is.private(ptr %at)                                        | ptr              | kept flat-use     |
; | call void @llvm.assume(i1 true) [ "align"(ptr %at, i64 4) ]                          | ptr              | kept flat-use     |
; | call void @external(ptr %at)                                                         | ptr              | kept flat-use     |
; | call void %q(ptr %at)                                                                | ptr              | kept flat-use     |
; | call void @inner(ptr %at, i32 %i) [ "unknown"() ]                                    | ptr              | kept flat-use     |
; | call void @inner(ptr %at, i32 %i) "not-understood"                                   | ptr              | kept flat-use     |
; | call void @inner(ptr %at, i32 %i) & call void @inner(ptr %q, i32 %i)                 | ptr              | kept flat-use     |
; | %g = addrspacecast ptr %at to ptr addrspace(1) & call void @far(ptr addrspace(1) %g) | ptr              | kept flat-use     |
; | %o = addrspacecast ptr %at to ptr addrspace(5) & %v = call ptr addrspace(5) @same(ptr addrspace(5) %o) | ptr | kept flat-use |
declare void @external(ptr)
declare void @own(ptr addrspace(5))
declare void @far(ptr addrspace(1))
declare void @llvm.assume(i1)
declare i1 @llvm.amdgcn.is.private(ptr)
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

define ptr addrspace(5) @same(ptr addrspace(5) %p) {
  ret ptr addrspace(5) %p
}
define internal void @inner(ptr %r, i32 %i) {
  %at = getelementptr inbounds i32, ptr %r, i32 %i
  store i32 2, ptr %at
  ret void
}
define internal void @f(ptr %p, ptr %q, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  %c = icmp eq i32 %i, 3
  store volatile i32 1, ptr %q
  store i32 1, ptr %at
  <USE>
  ret void
}
define amdgpu_kernel void @k(ptr %q, i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @f(ptr %flat, ptr %q, i32 %i)
  ret void
}

;--- what-the-callers-pass
; target: amdgpu
; expect: f %p <DECISION>
; check: type f void (<TYPE>, i32)
; | OTHER                                                                | TYPE             | DECISION               |
; | %v = getelementptr i32, ptr %flat, i32 %i                            | ptr addrspace(5) | kept not flat-argument |
; | %v = select i1 %c, ptr %flat, ptr %second                            | ptr addrspace(5) | kept not flat-argument |
; | %v = select i1 %c, ptr %flat, ptr null                               | ptr              | kept flat-argument     |
; | %v = select i1 %c, ptr %flat, ptr %q                                 | ptr              | kept flat-argument     |
; | %w = select i1 %c, ptr %flat, ptr @g & %v = getelementptr i32, ptr %w, i32 %i | ptr     | kept flat-argument     |
; | %v = call ptr @either(ptr %flat, i1 %c)                              | ptr              | kept flat-argument     |
; | %v = load ptr, ptr %q                                                | ptr              | kept flat-argument     |
; | %v = getelementptr i8, ptr %q, i32 4                                 | ptr              | kept flat-argument     |
@g = global [256 x i32] zeroinitializer

define ptr @either(ptr %p, i1 %c) noinline optnone {
  br i1 %c, label %own, label %other
own:
  ret ptr %p
other:
  ret ptr @g
}
define internal void @f(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  ret void
}
define amdgpu_kernel void @k(ptr %q, i32 %i, i1 %c) {
  %s = alloca [256 x i32], addrspace(5)
  %t = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  %second = addrspacecast ptr addrspace(5) %t to ptr
  call void @f(ptr %flat, i32 %i)
  <OTHER>
  call void @f(ptr %v, i32 %i)
  ret void
}

;--- what-fixes-the-signature
; target: amdgpu
; expect: f %p kept flat-use
; check: absent ptr addrspace(5) %p
; | HEAD | MORE  | TYPE             | ATTRIBUTE          | RESULT | END                                                   |
; | weak |       | ptr              |                    | ptr    | ret ptr null                                          |
; |      | , ... | ptr (ptr, i32, ...) |                 | ptr    | ret ptr null                                          |
; |      |       | ptr              | byref([256 x i32]) | ptr    | ret ptr null                                          |
; |      |       | ptr              |                    | ptr    | ret ptr %p                                            |
; |      |       | ptr              |                    | ptr    | %v = musttail call ptr @external(ptr null, i32 0) & ret ptr %v |
declare ptr @external(ptr, i32)

define <HEAD> <RESULT> @f(ptr <ATTRIBUTE> %p, i32 %i<MORE>) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  %word = load i32, ptr %at
  <END>
}
define amdgpu_kernel void @k(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  store volatile i32 0, ptr %flat
  %v = call <TYPE> @f(ptr <ATTRIBUTE> %flat, i32 %i)
  ret void
}

;--- the-clone
; target: amdgpu
; check: present define internal void @f.promoted(ptr addrspace(5) noalias align 4 dereferenceable(8) %p, i64 %i)
; check: present %next = getelementptr inbounds nuw i8, ptr addrspace(5) %p, i64 4
; check: present %at = getelementptr i32, ptr addrspace(5) %next, i64 %i
; check: present store i32 1, ptr addrspace(5) %at, align 4, !tbaa !0
; check: present call void @llvm.memset.p5.i64(ptr addrspace(5) align 4 %p,
; check: present call void @f.promoted(ptr addrspace(5) align 4 %
; check: present store i32 1, ptr %at, align 4, !tbaa !0
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define void @f(ptr noalias nonnull align 4 dereferenceable(8) %p, i64 %i) {
  %next = getelementptr inbounds nuw i8, ptr %p, i64 4
  %at = getelementptr nuw i32, ptr %next, i64 %i
  store i32 1, ptr %at, align 4, !tbaa !0
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %p, i8 0, i64 %i, i1 false)
  ret void
}
define amdgpu_kernel void @k(i64 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @f(ptr nonnull align 4 %flat, i64 %i)
  ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}

;--- what-a-clone-is-worth
; target: amdgpu
; budget: versions=<VERSIONS>
; expect: f %p <DECISION>
; | LINKAGE  | VERSIONS | USE                  | ALSO                 | GLOBAL                                | DECISION                 |
; | internal | 1        | store i32 1, ptr %at |                      |                                       | kept not flat-is-cheaper |
; |          | 2        | store i32 1, ptr %at |                      |                                       | kept not flat-is-cheaper |
; |          | 1        | store i32 1, ptr %at |                      |                                       | kept flat-is-cheaper     |
; | internal | 1        | store i32 1, ptr %at | store ptr @f, ptr %q |                                       | kept flat-is-cheaper     |
; | internal | 1        | store i32 1, ptr %at |                      | @table = global ptr @f                | kept flat-is-cheaper     |
; |          | 2        | store i32 1, ptr %at |                      | define void @f.promoted() { ret void } | kept flat-is-cheaper    |
; |          | 2        |                      |                      |                                       | kept flat-is-cheaper     |
<GLOBAL>
define <LINKAGE> void @f(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  <USE>
  ret void
}
define amdgpu_kernel void @k(ptr %q, i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  store volatile i32 0, ptr %flat
  call void @f(ptr %flat, i32 %i)
  <ALSO>
  ret void
}

;--- a-recursion-stays-a-jump
; target: amdgpu
; check: present tail call void @f(ptr addrspace(5) %next,
; check: absent @f.promoted
define internal void @f(ptr %p, i32 %n) {
  store i32 %n, ptr %p
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %next = getelementptr inbounds i32, ptr %p, i32 1
  %less = sub i32 %n, 1
  tail call void @f(ptr %next, i32 %less)
  ret void
end:
  ret void
}
define amdgpu_kernel void @k(i32 %n) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @f(ptr %flat, i32 %n)
  ret void
}

;--- an-original-goes-on-calling-the-original
; target: amdgpu
; expect: g %r <DECISION>
; check: <CLONE> call void @g(ptr %p, ptr %own, i32 %i)
; check: <CLONE> call void @g.promoted(ptr addrspace(5) %p, ptr addrspace(5) %own
; | ALSO                          | CLONE   | DECISION               |
; |                               | present | kept not flat-argument |
; | call void @f(ptr null, i32 0) | absent  | kept flat-argument     |
define internal void @g(ptr %r, ptr %t, i32 %i) {
  %at = getelementptr inbounds i32, ptr %r, i32 %i
  %v = load i32, ptr %at
  store volatile i32 %v, ptr addrspace(1) null
  %to = getelementptr inbounds i32, ptr %t, i32 %i
  %w = load i32, ptr %to
  store i32 %w, ptr %at
  ret void
}
define void @f(ptr %p, i32 %i) {
  %t = alloca [256 x i32], addrspace(5)
  %own = addrspacecast ptr addrspace(5) %t to ptr
  %was = ptrtoint ptr addrspace(5) %t to i32
  call void @g(ptr %p, ptr %own, i32 %i)
  ret void
}
define amdgpu_kernel void @k(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @f(ptr %flat, i32 %i)
  <ALSO>
  ret void
}

;--- a-kernel-that-is-left-alone
; target: amdgpu
; rules: tuning.dl.py
; check: present call void @f(ptr %alone, i32 %i)
; check: present define internal void @f(ptr %p, i32 %i)
; check: <CLONE> call void @f.promoted(ptr addrspace(5) %other
; | CALL                             | CLONE   |
; |                                  | absent  |
; | call void @f(ptr %other, i32 %i) | present |
define internal void @f(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  ret void
}
define amdgpu_kernel void @grows(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %alone = addrspacecast ptr addrspace(5) %s to ptr
  call void @f(ptr %alone, i32 %i)
  ret void
}
define amdgpu_kernel void @unmeasured(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %other = addrspacecast ptr addrspace(5) %s to ptr
  <CALL>
  ret void
}

;--- a-veto
; target: amdgpu
; rules: private_vetoes.dl.py
; check: type <CALLEE> void (<TYPE>, i32)
; | CALLEE | KERNEL | TYPE             |
; | f      | k      | ptr addrspace(5) |
; | vetoed | k      | ptr              |
; | f      | vetoed | ptr              |
define internal void @<CALLEE>(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  ret void
}
define amdgpu_kernel void @<KERNEL>(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @<CALLEE>(ptr %flat, i32 %i)
  ret void
}

;--- after-all-other-changes
; target: amdgpu
; expect: f %one out, k %t removed
; check: type f i32 (ptr addrspace(5), i32)
define internal void @f(ptr %p, ptr %one, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  store i32 2, ptr %one
  ret void
}
define amdgpu_kernel void @k(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %t = alloca i32, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  %word = addrspacecast ptr addrspace(5) %t to ptr
  call void @f(ptr %flat, ptr %word, i32 %i)
  ret void
}

;--- after-stores-have-sunk
; target: amdgpu
; rounds: 1
; check: type f void (ptr, i32)
; check: present %count.copy = alloca
declare void @external(ptr addrspace(5))

define internal void @f(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  ret void
}
define amdgpu_kernel void @k() {
entry:
  %s = alloca [256 x i32], addrspace(5)
  %count = alloca i32, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr addrspace(5) %count
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %done
done:
  call void @external(ptr addrspace(5) %count)
  call void @f(ptr %flat, i32 %i)
  ret void
}

;--- returned-by-a-function-that-never-returns
; target: amdgpu
; check: type f ptr (ptr addrspace(5), i32)
; check: absent returned %
declare void @llvm.trap()

define internal ptr @f(ptr returned %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 1, ptr %at
  call void @llvm.trap()
  unreachable
}
define amdgpu_kernel void @k(i32 %i) {
  %s = alloca [256 x i32], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  %v = call ptr @f(ptr returned %flat, i32 %i)
  ret void
}

;--- wide-accesses-among-flat-ones
; target: amdgpu
; expect: f %p <DECISION>
; | CPU            | FEATURES             | ACCESS                  | OTHER                           | DECISION                |
; | gfx90a         |                      | store i64 1, ptr %at    | store i32 1, ptr %r             | kept split-accesses     |
; | gfx1030        |                      | %w = load i64, ptr %at  | %o = load i32, ptr %r           | kept split-accesses     |
; | gfx90a         |                      | store i32 1, ptr %at    | store i32 1, ptr %r             | kept not split-accesses |
; | gfx90a         |                      | store i64 1, ptr %at    |                                 | kept not split-accesses |
; | gfx90a         |                      | store i64 1, ptr %at    | store i32 1, ptr addrspace(1) @g | kept not split-accesses |
; | gfx90a         | +enable-flat-scratch | store i64 1, ptr %at    | store i32 1, ptr %r             | kept not split-accesses |
; | gfx942         |                      | store i64 1, ptr %at    | store i32 1, ptr %r             | kept not split-accesses |
; | gfx1100        |                      | store i64 1, ptr %at    | store i32 1, ptr %r             | kept not split-accesses |
@g = addrspace(1) global i32 0

define internal void @f(ptr %p, ptr %q, i32 %i) "target-cpu"="<CPU>" "target-features"="<FEATURES>" {
  %at = getelementptr inbounds i64, ptr %p, i32 %i
  %v = load i32, ptr %q
  %r = getelementptr i32, ptr %q, i32 %v
  <ACCESS>
  <OTHER>
  ret void
}
define amdgpu_kernel void @k(ptr %q, i32 %i) "target-cpu"="<CPU>" "target-features"="<FEATURES>" {
  %s = alloca [256 x i64], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @f(ptr %flat, ptr %q, i32 %i)
  ret void
}
