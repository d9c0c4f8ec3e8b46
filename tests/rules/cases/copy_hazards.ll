; What may go wrong when a copy gives way to its other side, or a store sinks.

@g = global [65 x i32] zeroinitializer
@stash = global ptr null
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @external()

;--- a-source-that-is-popped-off-the-stack
; expect: f %s <DECISION>
; | BETWEEN                                   | DECISION            |
; |                                           | removed             |
; | call void @llvm.stackrestore.p0(ptr %top) | kept source-written |
declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)
declare void @external.fills(ptr captures(none))

define i32 @f(i64 %n, i64 %i) {
  %s = alloca [64 x i32]
  %top = call ptr @llvm.stacksave.p0()
  %vla = alloca [64 x i32], i64 %n
  call void @external.fills(ptr %vla)
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %vla, i64 256, i1 false)
  <BETWEEN>
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-phi-that-starts-undefined
; check: present %v = load <4 x i32>, ptr %last, align 4
define <4 x i32> @f(ptr %p, i64 %n) {
entry:
  %s = alloca [64 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %s, ptr align 4 %p, i64 256, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %last = phi ptr [ undef, %entry ], [ %at, %body ]
  %more = icmp ult i64 %i, %n
  br i1 %more, label %body, label %done
body:
  %at = getelementptr inbounds <4 x i32>, ptr %s, i64 %i
  %next = add i64 %i, 1
  br label %loop
done:
  %v = load <4 x i32>, ptr %last, align 16
  ret <4 x i32> %v
}

;--- a-store-comes-before-its-address-is-published
; expect: f %s removed
; derives: write_back %s %release
; | PUBLISH                                                                                                |
; | %release = atomicrmw xchg ptr @stash, ptr %s release                                                   |
; | %release = atomicrmw xchg ptr @stash, ptr %s acquire                                                   |
; | %release = call i32 @publish(ptr %s)                                                                   |
; | %release = atomicrmw xchg ptr @g, i32 1 release & store atomic ptr %s, ptr @stash monotonic, align 8   |
define i32 @publish(ptr %p) memory(readwrite, argmem: none) {
  store atomic ptr %p, ptr @stash release, align 8
  ret i32 0
}

define void @f(i32 %n) {
entry:
  %s = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %s
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  <PUBLISH>
  call void @external()
  ret void
}

;--- a-byval-copy-may-change-the-type
; check: <BYVAL> call i64 @f(ptr byval
; | ORIGINAL                  | TO | READ                          | BYVAL   |
; |                           | %p | call i64 @get(ptr %v, i64 %i) | present |
; |                           | %p | load i64, ptr %at, !tbaa !3   | absent  |
; | byval([64 x i64]) align 8 | %p | call i64 @get(ptr %v, i64 %i) | present |
; | byval([64 x i64]) align 8 | @g | call i64 @get(ptr %v, i64 %i) | absent  |
define i64 @get(ptr %p, i64 %i) {
  %at = getelementptr inbounds i64, ptr %p, i64 %i
  %bits = load i64, ptr %at, !tbaa !3
  ret i64 %bits
}

define i64 @f(ptr byval([64 x i64]) align 8 %v, i64 %i) {
  %at = getelementptr inbounds i64, ptr %v, i64 %i
  %bits = <READ>
  ret i64 %bits
}

define i64 @pun(ptr <ORIGINAL> %p, i64 %i) {
  store double 1.0, ptr <TO>, !tbaa !4
  %bits = call i64 @f(ptr byval([64 x i64]) align 8 %p, i64 %i)
  store double 2.0, ptr <TO>, !tbaa !4
  ret i64 %bits
}

!0 = !{!"root"}
!1 = !{!"long", !0}
!2 = !{!"double", !0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}

;--- a-constant-original-has-no-type-to-change
; check: absent call i64 @f(ptr byval
@table = constant [64 x i64] zeroinitializer, align 8

define i64 @get(ptr %p, i64 %i) {
  %at = getelementptr inbounds i64, ptr %p, i64 %i
  %bits = load i64, ptr %at, !tbaa !2
  ret i64 %bits
}

define i64 @f(ptr byval([64 x i64]) align 8 %v, i64 %i) {
  %bits = call i64 @get(ptr %v, i64 %i)
  ret i64 %bits
}

define i64 @look.up(i64 %i) {
  %bits = call i64 @f(ptr byval([64 x i64]) align 8 @table, i64 %i)
  ret i64 %bits
}

!0 = !{!"root"}
!1 = !{!"long", !0}
!2 = !{!1, !1, i64 0}

;--- an-index-stays-in-the-array-of-the-copy-not-of-its-source
; strict-arrays: yes
; exit: 7
; | READ                                                               |
; | load i32, ptr %at                                                  |
; | call i32 @get(ptr %s, i32 %i)                                      |
; | call i32 @by.value(ptr byval([128 x i32]) align 4 %halves, i32 %i) |
%struct.halves = type { [2 x i32], [126 x i32] }

define i32 @get(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @by.value(ptr byval([128 x i32]) align 4 %v, i32 %i) {
  %at = getelementptr inbounds i32, ptr %v, i32 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define i32 @main(i32 %one) {
  %halves = alloca %struct.halves, align 4
  %s = alloca [128 x i32], align 4
  %i = add i32 %one, 2
  %other = getelementptr inbounds i8, ptr %halves, i64 12
  store i32 %one, ptr %halves
  store i32 7, ptr %other
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %halves, i64 512, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  %word = <READ>
  ret i32 %word
}

;--- a-release-lies-inside-a-call
; The address is published only later, and by a relaxed store.
; expect: f %s removed
; derives: write_back %s <FIRST>
; | ATTRIBUTES | BODY                                     | FIRST    |
; |            | fence release                            | %release |
; | nosync     | fence syncscope("singlethread") release  | %release |
; | nosync     | %x = load atomic i32, ptr @g monotonic, align 4 | %later |
define internal void @inner() <ATTRIBUTES> {
  <BODY>
  ret void
}
define internal i32 @helper() <ATTRIBUTES> {
  call void @inner()
  ret i32 0
}
declare void @external.posts(ptr readnone) nosync memory(inaccessiblemem: readwrite)
declare i32 @external.cold() cold

define void @f(i32 %n, i1 %rare) {
  %s = alloca i32
  store i32 %n, ptr %s
  br i1 %rare, label %publish, label %done
publish:
  %release = call i32 @helper()
  call void @external.posts(ptr %s)
  %later = call i32 @external.cold()
  br label %done
done:
  ret void
}

;--- the-copy-may-change-the-type
; A callee's TBAA metadata is true of the copy alone, so the call goes to a clone without it.
; expect: f %s <DECISION>
; check: <TAGS> align 4, !tbaa
; | SOURCE | HEAD                | BODY                                     | DECISION            | TAGS    |
; | %p     |                     | %v = load i32, ptr %at, align 4, !tbaa !2 | removed            | absent  |
; | %p     | "split-stack"       | %v = load i32, ptr %at, align 4, !tbaa !2 | kept copy-placement | present |
; | @fixed |                     | %v = load i32, ptr %at, align 4, !tbaa !2 | removed            | present |
@fixed = constant [128 x i32] zeroinitializer
define internal i32 @pick(ptr readonly captures(none) %table, i64 %i) nosync memory(argmem: read) <HEAD> {
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  <BODY>
  ret i32 %v
}
define internal i32 @relay(ptr %table, i64 %i) {
  %v = call i32 @pick(ptr %table, i64 %i)
  ret i32 %v
}
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [128 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 <SOURCE>, i64 512, i1 false), !tbaa.struct !3
  %v = call i32 @relay(ptr %s, i64 %i)
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}
!3 = !{i64 0, i64 512, !2}

;--- a-callee-copies-with-a-type
; expect: f %s <DECISION>
; check: <TAGS> i1 false), !tbaa
; | CALL       | DECISION            | TAGS    |
; |            | removed             | absent  |
; | "unknown"  | kept                | present |
define internal void @pick(ptr %table) {
  call void @llvm.memcpy.p0.p0.i64(ptr @g, ptr %table, i64 260, i1 false), !tbaa !2
  ret void
}
define void @f(ptr noalias %p) {
  %s = alloca [128 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 512, i1 false)
  call void @pick(ptr %s) <CALL>
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}

;--- a-type-that-changes-within-scratch
; A clone takes a flat pointer, which the source has not.
; target: amdgpu
; expect: f %s <DECISION>
; | TAG        | DECISION            |
; |            | removed             |
; | , !tbaa !2 | kept copy-placement |
define internal i32 @pick(ptr addrspace(5) %table, i32 %i) {
  %at = getelementptr inbounds i32, ptr addrspace(5) %table, i32 %i
  %v = load i32, ptr addrspace(5) %at<TAG>
  ret i32 %v
}
define i32 @f(ptr addrspace(5) %p, i32 %i) {
  %s = alloca [128 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p5.i64(ptr addrspace(5) align 4 %s, ptr addrspace(5) align 4 %p, i64 512, i1 false)
  %v = call i32 @pick(ptr addrspace(5) %s, i32 %i)
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}

;--- too-many-clones-without-types
; budget: versions=<VERSIONS>
; expect: f %s <DECISION>
; | VERSIONS | DECISION             |
; | 2        | removed              |
; | 1        | kept copy-is-cheaper |
define internal i32 @pick(ptr %table, i64 %i) {
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  %v = load i32, ptr %at, !tbaa !2
  ret i32 %v
}
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [128 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 512, i1 false)
  %v = call i32 @pick(ptr %s, i64 %i)
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}

;--- an-undeclared-memcpy-changes-its-spaces
; target: amdgpu
; expect: f %s removed
; check: present call void @llvm.memmove.p1.p0.i64
define void @f(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %i) {
  %s = alloca [128 x i32], addrspace(5)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) %s, ptr addrspace(1) %from, i64 512, i1 false)
  %at = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %i
  call void @llvm.memmove.p1.p5.i64(ptr addrspace(1) %to, ptr addrspace(5) %at, i64 8, i1 false)
  ret void
}

;--- a-strict-index-and-a-copy-with-a-type
; strict-arrays: yes
; expect: f %s <DECISION>
; | SOURCE | DECISION            |
; | @fixed | removed             |
; | %p     | kept copy-placement |
@fixed = constant [128 x i32] zeroinitializer
define internal i32 @pick(ptr %table, i64 %i) {
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [128 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 <SOURCE>, i64 512, i1 false), !tbaa.struct !0
  %v = call i32 @pick(ptr %s, i64 %i)
  ret i32 %v
}
!0 = !{}

;--- a-call-that-cannot-follow-a-clone
; Another copy may have the callee cloned, and then every flat pointer would go to that clone.
; expect: f %s <DECISION>
; | CALL      | DECISION |
; |           | removed  |
; | "unknown" | kept     |
@fixed = constant [128 x i32] zeroinitializer
define internal i32 @pick(ptr %table) {
  %v = load i32, ptr %table, !tbaa !2
  ret i32 %v
}
define i32 @f(i64 %i) {
  %s = alloca [128 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 @fixed, i64 512, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = call i32 @pick(ptr %at) <CALL>
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}
