; On a GPU, the other side of a copy may lie in another address space.

;--- where-the-source-lies
; target: amdgpu
; expect: f %s <DECISION>
; | SPACE | CPU    | FLAG     | BETWEEN                          | DECISION            |
; | 0     | gfx90a | inbounds |                                  | removed             |
; | 1     | gfx90a | inbounds | store i32 0, ptr addrspace(3) %q | removed             |
; | 4     | gfx90a | inbounds | fence acquire                    | removed             |
; | 5     | gfx90a |          | fence acquire                    | removed             |
; | 3     | gfx90a | inbounds |                                  | kept copy-placement |
; | 1     | gfx600 | inbounds |                                  | kept copy-placement |
; | 1     | gfx90a |          |                                  | kept copy-placement |
declare void @llvm.memcpy.p5.p<SPACE>.i64(ptr addrspace(5), ptr addrspace(<SPACE>), i64, i1)

define i32 @f(ptr addrspace(<SPACE>) %p, ptr addrspace(3) %q, i32 %i) "target-cpu"="<CPU>" {
  %s = alloca [64 x i32], addrspace(5)
  call void @llvm.memcpy.p5.p<SPACE>.i64(ptr addrspace(5) %s, ptr addrspace(<SPACE>) %p, i64 256, i1 false)
  <BETWEEN>
  %at = getelementptr <FLAG> i32, ptr addrspace(5) %s, i32 %i
  %v = load i32, ptr addrspace(5) %at
  ret i32 %v
}

;--- where-the-source-lies-on-nvptx
; target: nvptx
; expect: f %s <DECISION>
; | SPACE | DECISION            |
; | 1     | removed             |
; | 3     | removed             |
; | 4     | kept copy-placement |
declare void @llvm.memcpy.p0.p<SPACE>.i64(ptr, ptr addrspace(<SPACE>), i64, i1)

define i32 @f(ptr addrspace(<SPACE>) %p, i32 %i) {
  %s = alloca [64 x i32]
  call void @llvm.memcpy.p0.p<SPACE>.i64(ptr %s, ptr addrspace(<SPACE>) %p, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- what-a-callee-assumes
; target: amdgpu
; expect: k %s <DECISION>
; check: <CLONE> @outer.promoted(ptr %
; | LINKAGE | INNER                                                                                     | CLONE   | DECISION            |
; |         | %x = load i32, ptr %at                                                                    | absent  | removed             |
; |         | %x = load i32, ptr %at, !noalias.addrspace !0                                             | present | removed             |
; |         | %o = addrspacecast ptr %at to ptr addrspace(5) & %x = load i32, ptr addrspace(5) %o       | present | removed             |
; |         | %o = addrspacecast ptr %at to ptr addrspace(5) & %x = call i32 @own(ptr addrspace(5) %o)  | present | removed             |
; |         | %o = addrspacecast ptr %at to ptr addrspace(5) & %x = call i32 @read(ptr addrspace(5) %o) | absent  | kept copy-placement |
; |         | %o = addrspacecast ptr %at to ptr addrspace(5) & %x = call i32 @copied(ptr addrspace(5) byval(i32) %o) | absent | kept copy-placement |
; |         | %o = addrspacecast ptr %at to ptr addrspace(5) & %x = call ptr addrspace(5) @same(ptr addrspace(5) %o) | absent | kept |
; |         | %x = call i1 @llvm.amdgcn.is.private(ptr %at)                                             | absent  | kept copy-placement |
; |         | %t = alloca ptr, addrspace(5) & store volatile ptr %at, ptr addrspace(5) %t               | absent  | kept copy-placement |
; | weak    | %x = load i32, ptr %at, !noalias.addrspace !0                                             | absent  | kept copy-placement |
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5), ptr addrspace(4), i64, i1)
declare i1 @llvm.amdgcn.is.private(ptr captures(none)) nosync memory(none)
declare i32 @read(ptr addrspace(5) readonly captures(none)) nosync memory(argmem: read)

define i32 @copied(ptr addrspace(5) byval(i32) align 4 %p) {
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define ptr addrspace(5) @same(ptr addrspace(5) %p) {
  ret ptr addrspace(5) %p
}

define i32 @own(ptr addrspace(5) %p) {
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define <LINKAGE> void @inner(ptr readonly captures(none) %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  <INNER>
  ret void
}

define void @outer(ptr %p, i32 %i) {
  call void @inner(ptr %p, i32 %i)
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(4) byref([64 x i32]) %given, i32 %i) {
  %s = alloca [64 x i32], align 4, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %s to ptr
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %s, ptr addrspace(4) align 4 %given, i64 256, i1 false)
  call void @outer(ptr %flat, i32 %i)
  ret void
}

!0 = !{i32 1, i32 5}

;--- every-kind-of-use-becomes-flat
; target: amdgpu
; expect: k %s removed
; check: present call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %out, ptr %chosen
; check: present %p = phi ptr [
; check: present define internal i32 @last(ptr align 4 dereferenceable(256) %record
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5), ptr addrspace(4), i64, i1)
declare void @llvm.memcpy.p1.p5.i64(ptr addrspace(1), ptr addrspace(5), i64, i1)

define internal i32 @last(ptr addrspace(5) byref([64 x i32]) align 4 %record, i32 %i) {
  %unused = alloca i32, addrspace(5)
  %at = getelementptr inbounds i32, ptr addrspace(5) %record, i32 %i
  %x = load i32, ptr addrspace(5) %at
  ret i32 %x
}

define amdgpu_kernel void @k(ptr addrspace(4) byref([64 x i32]) %given, ptr addrspace(1) %out, i32 %i) {
entry:
  %s = alloca [64 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %s, ptr addrspace(4) align 4 %given, i64 256, i1 false)
  br label %loop
loop:
  %p = phi ptr addrspace(5) [ %s, %entry ], [ %next, %loop ]
  %next = getelementptr inbounds i8, ptr addrspace(5) %p, i32 4
  %word = load i32, ptr addrspace(5) %p
  %is.zero = icmp eq i32 %word, 0
  br i1 %is.zero, label %done, label %loop
done:
  %chosen = select i1 %is.zero, ptr addrspace(5) %p, ptr addrspace(5) %s
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) %out, ptr addrspace(5) %chosen, i64 4, i1 false)
  %x = call i32 @last(ptr addrspace(5) byref([64 x i32]) align 4 %s, i32 %i)
  ret void
}

;--- each-set-of-flat-parameters-may-take-a-clone
; target: amdgpu
; budget: versions=<VERSIONS>
; expect: k %s <DECISION>
; | VERSIONS | DECISION             |
; | 4        | removed              |
; | 3        | kept copy-is-cheaper |
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5), ptr addrspace(4), i64, i1)

define void @both(ptr addrspace(5) %a, ptr addrspace(5) %b, i32 %i) {
  %in.a = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %in.b = getelementptr inbounds i32, ptr addrspace(5) %b, i32 %i
  %x = load i32, ptr addrspace(5) %in.a
  %y = load i32, ptr addrspace(5) %in.b
  ret void
}

define void @twice(ptr addrspace(5) %p, i32 %i) {
  call void @both(ptr addrspace(5) %p, ptr addrspace(5) %p, i32 %i)
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(4) byref([64 x i32]) %given, i32 %i) {
  %s = alloca [64 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %s, ptr addrspace(4) align 4 %given, i64 256, i1 false)
  call void @twice(ptr addrspace(5) %s, i32 %i)
  ret void
}

;--- a-callee-that-gives-the-pointer-back
; target: amdgpu
; expect: k %s kept
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5), ptr addrspace(4), i64, i1)

define { ptr addrspace(5) } @wrapped(ptr addrspace(5) %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr addrspace(5) %p, i32 %i
  %x = load i32, ptr addrspace(5) %at
  %result = insertvalue { ptr addrspace(5) } poison, ptr addrspace(5) %p, 0
  ret { ptr addrspace(5) } %result
}

define amdgpu_kernel void @k(ptr addrspace(4) %given, i32 %i) {
  %s = alloca [64 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 4 %s, ptr addrspace(4) align 4 %given, i64 256, i1 false)
  %unused = call { ptr addrspace(5) } @wrapped(ptr addrspace(5) %s, i32 %i)
  ret void
}

;--- a-constant-table
; target: amdgpu
; check: present <RESULT>
; | FLAG     | RESULT                                     |
; | inbounds | private unnamed_addr addrspace(4) constant |
; |          | alloca                                     |
declare void @llvm.memset.p5.i64(ptr addrspace(5), i8, i64, i1)

define i32 @f(i32 %i) {
  %s = alloca [64 x i32], addrspace(5)
  call void @llvm.memset.p5.i64(ptr addrspace(5) %s, i8 1, i64 256, i1 false)
  %at = getelementptr <FLAG> i32, ptr addrspace(5) %s, i32 %i
  %v = load i32, ptr addrspace(5) %at
  ret i32 %v
}

;--- a-byval-argument-in-scratch
; target: amdgpu
; expect: f %v kept copy-placement
define i32 @f(ptr addrspace(5) byval([64 x i32]) align 4 %v, i32 %i) {
  %at = getelementptr inbounds i32, ptr addrspace(5) %v, i32 %i
  %x = load i32, ptr addrspace(5) %at
  ret i32 %x
}

define i32 @caller(ptr addrspace(5) %p, i32 %i) {
  %x = call i32 @f(ptr addrspace(5) byval([64 x i32]) align 4 %p, i32 %i)
  ret i32 %x
}
