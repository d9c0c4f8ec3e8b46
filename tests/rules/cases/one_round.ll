; Promotions and elisions share a round, and a clone, unless one alters an object that the other relies on.

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @external(ptr)

@data = global { [4 x i32], [60 x i32] } { [4 x i32] [i32 3, i32 4, i32 5, i32 6], [60 x i32] zeroinitializer }, align 4

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}

;--- one-clone-takes-values-and-another-pointer
; rounds: 1
; expect: f %s removed, f %sum removed, g %out out
; check: type g i32 (ptr, i32)
; check: absent load i32, ptr %at, align 4, !tbaa
; exit: 5
define internal void @g(ptr %q, ptr %out, i32 %i) {
  %at = getelementptr inbounds i32, ptr %q, i32 %i
  %v = load i32, ptr %at, align 4, !tbaa !0
  store i32 %v, ptr %out
  ret void
}
define i32 @f(ptr %p, i32 %i) {
  %s = alloca [64 x i32], align 4
  %sum = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 256, i1 false)
  call void @g(ptr %s, ptr %sum, i32 %i)
  %v = load i32, ptr %sum
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(ptr @data, i32 2)
  ret i32 %v
}

;--- a-small-copy-becomes-values-instead
; rounds: 1
; expect: f %s removed
; check: present %s.in = load i32, ptr %p
define i32 @f(ptr %p) {
  %s = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 4, i1 false)
  %v = load i32, ptr %s
  ret i32 %v
}

;--- a-small-byval-argument-becomes-values-instead
; rounds: 1
; check: type g i32 (i32)
define internal i32 @g(ptr byval(i32) align 4 %q) {
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @f(ptr %p) {
  %v = call i32 @g(ptr byval(i32) align 4 %p)
  ret i32 %v
}

;--- a-callee-of-a-callee-takes-values-first
; rounds: 1
; expect: f %s kept, h %r in
define internal i32 @h(ptr %r) {
  %v = load i32, ptr %r
  ret i32 %v
}
define internal i32 @g(ptr %q, i32 %i) {
  %at = getelementptr inbounds i32, ptr %q, i32 %i
  %v = call i32 @h(ptr %at)
  ret i32 %v
}
define i32 @f(ptr %p, i32 %i) {
  %s = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 256, i1 false)
  %v = call i32 @g(ptr %s, i32 %i)
  ret i32 %v
}

;--- a-parameter-takes-its-clone-before-it-stands-in
; target: amdgpu
; rounds: 1
; expect: f %s removed, g %t kept
; | SPACE | METADATA   |
; | 5     |            |
; | 0     | , !tbaa !0 |
declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5), ptr addrspace(1), i64, i1)
declare void @llvm.memcpy.p5.p<SPACE>.i64(ptr addrspace(5), ptr addrspace(<SPACE>), i64, i1)

define internal i32 @g(ptr addrspace(<SPACE>) %q, i32 %i) {
  %t = alloca [64 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p<SPACE>.i64(ptr addrspace(5) align 4 %t, ptr addrspace(<SPACE>) align 4 %q, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr addrspace(5) %t, i32 %i
  %v = load i32, ptr addrspace(5) %at
  %w = load i32, ptr addrspace(<SPACE>) %q<METADATA>
  ret i32 %v
}
define i32 @f(ptr addrspace(1) %p, i32 %i) {
  %s = alloca [64 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) align 4 %s, ptr addrspace(1) align 4 %p, i64 256, i1 false)
  %in0 = addrspacecast ptr addrspace(5) %s to ptr
  %in5 = getelementptr i8, ptr addrspace(5) %s, i32 0
  %v = call i32 @g(ptr addrspace(<SPACE>) %in<SPACE>, i32 %i)
  ret i32 %v
}

;--- a-byval-parameter-has-any-type-only-while-it-is-a-copy
; check: absent define ... @outer(ptr byval
; check: present define ... @inner(ptr byval
define internal i32 @read(ptr %r, i32 %i) {
  %at = getelementptr inbounds i32, ptr %r, i32 %i
  %v = load i32, ptr %at, !tbaa !0
  ret i32 %v
}
define internal i32 @inner(ptr byval([64 x i32]) align 4 %q, i32 %i) {
  %v = call i32 @read(ptr %q, i32 %i)
  ret i32 %v
}
define internal i32 @outer(ptr byval([64 x i32]) align 4 %p, i32 %i) {
  %v = call i32 @inner(ptr byval([64 x i32]) align 4 %p, i32 %i)
  ret i32 %v
}
define i32 @f(ptr %p, i32 %i) {
  %v = call i32 @outer(ptr byval([64 x i32]) align 4 %p, i32 %i)
  ret i32 %v
}

;--- a-kernel-passes-values-and-needs-no-mark
; target: nvptx
; expect: g %q in
; check: absent grid_constant
define internal i32 @g(ptr %q) {
  %v = load i32, ptr %q
  ret i32 %v
}
define ptx_kernel void @k(ptr byval([64 x i32]) align 4 %p, ptr %out) "target-cpu"="sm_80" "target-features"="+ptx88" {
  %v = call i32 @g(ptr %p)
  store i32 %v, ptr %out
  ret void
}

;--- stores-sink-once-the-calls-are-settled
; expect: g %q in
; check: present %s.copy = alloca
; check: no-pointer g
; exit: 3
define internal i32 @g(ptr %q, ptr %shown) {
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @main() {
entry:
  %s = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %s
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %done
done:
  call void @external(ptr %s)
  %v = call i32 @g(ptr @data, ptr @data)
  ret i32 %v
}
