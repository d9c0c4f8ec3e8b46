; A copy that is only read gives way to its source.

@g = global [65 x i32] zeroinitializer
@table = constant [64 x i32] zeroinitializer
@stash = global ptr null
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare void @llvm.prefetch.p0(ptr readonly captures(none), i32, i32, i32) nofree nosync nounwind memory(argmem: read)
declare void @external()
declare void @external.quiet() nosync nofree
declare void @external.frees() nosync memory(inaccessiblemem: readwrite)
declare void @external.reads(ptr readonly captures(none)) nosync memory(argmem: read)
declare void @external.consumes(ptr readonly captures(none) dead_on_return) nosync memory(argmem: read)

;--- what-lies-between
; expect: f %s <DECISION>
; | P       | BETWEEN                                                              | DECISION            |
; |         | %x = load i32, ptr %q                                                | removed             |
; |         | store i32 0, ptr %p                                                  | kept source-written |
; | noalias | store i32 0, ptr %p                                                  | kept source-written |
; |         | store i32 0, ptr %q                                                  | kept source-written |
; | noalias | store i32 0, ptr %q                                                  | removed             |
; |         | store i32 0, ptr @g                                                  | kept source-written |
; | noalias | store i32 0, ptr @g                                                  | removed             |
; | noalias | store ptr %p, ptr @stash & store i32 0, ptr @g                       | kept source-written |
; |         | store i32 0, ptr %t                                                  | removed             |
; |         | call void @external.quiet()                                          | kept source-written |
; | noalias | call void @external.quiet()                                          | removed             |
; |         | call void @external.frees()                                          | kept source-written |
; |         | fence acquire                                                        | kept source-written |
; | noalias | fence acquire                                                        | kept source-written |
; |         | call void @external.reads(ptr %s)                                    | removed             |
; |         | call void @external.consumes(ptr %s)                                 | kept                |
; |         | call void @external.consumes(ptr %p)                                 | kept source-written |
; |         | store i32 0, ptr %s                                                  | kept                |
; |         | %x = icmp eq ptr %s, %p                                              | kept                |
; |         | %x = icmp eq ptr %s, null                                            | kept                |
; |         | %x = load atomic i32, ptr %s unordered, align 4                      | kept                |
; |         | %x = select i1 %c, ptr %s, ptr %q & %y = load i32, ptr %x            | kept                |
; |         | %x = select i1 %c, ptr %s, ptr %s & %y = load i32, ptr %x            | removed             |
; |         | %x = call ptr @same(ptr %s) & %y = load i32, ptr %x                  | kept                |
; |         | call void @llvm.prefetch.p0(ptr %s, i32 0, i32 3, i32 1)             | kept                |
define i32 @f(ptr <P> %p, ptr %q, i64 %i, i1 %c) {
  %s = alloca [64 x i32], align 4
  %t = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 256, i1 false)
  <BETWEEN>
  br label %next
next:
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  store i32 1, ptr %p
  ret i32 %v
}

define ptr @same(ptr %p, ...) {
  ret ptr %p
}

;--- the-last-use-writes-the-source
; expect: f %s <DECISION>
; | WRITTEN | DECISION            |
; | %q      | removed             |
; | %p      | kept source-written |
define void @f(ptr noalias %p, ptr noalias %q) {
  %s = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 256, i1 false)
  call void @external.reverses(ptr %s, ptr <WRITTEN>)
  ret void
}
declare void @external.reverses(ptr readonly captures(none), ptr captures(none)) nosync memory(argmem: readwrite)

;--- a-source-that-is-loaded-or-constant
; expect: f %s <DECISION>
; | SOURCE | BETWEEN                                              | DECISION            |
; | %p     | store i32 0, ptr %q                                  | kept source-written |
; | %p     | store i32 0, ptr @g                                  | kept source-written |
; | %p     | fence acquire                                        | kept source-written |
; | %p     | %x = load i32, ptr %q                                | removed             |
; | @table | call void @external()                                | removed             |
; | inttoptr (i64 4096 to ptr) | %x = load i32, ptr %q            | kept copy-placement |
define i32 @f(ptr %q, i64 %i) {
  %s = alloca [64 x i32]
  %p = load ptr, ptr @stash
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr <SOURCE>, i64 256, i1 false)
  <BETWEEN>
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-source-on-the-stack
; expect: f %s <DECISION>
; | SIZE | FIRST                             | BETWEEN                                  | DECISION             |
; | 64   |                                   | call void @external()                    | removed              |
; | 64   | store ptr %t, ptr @stash          | call void @external()                    | kept source-written  |
; | 64   |                                   | call void @llvm.lifetime.end.p0(ptr %t)  | kept source-written  |
; | 99   |                                   | call void @external()                    | kept copy-is-cheaper |
; | 99   | store ptr %t, ptr @stash          | %x = load i32, ptr @g                    | removed              |
define i32 @f(i64 %i, i64 %j) {
  %s = alloca [64 x i32]
  %t = alloca [<SIZE> x i32]
  %word = getelementptr inbounds i32, ptr %t, i64 %j
  store i32 5, ptr %word
  <FIRST>
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %t, i64 256, i1 false)
  <BETWEEN>
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  %w = load i32, ptr %word
  ret i32 %v
}

;--- the-copy-must-come-first
; expect: f %s <DECISION>
; | OTHERWISE | DECISION            |
; | %out      | removed             |
; | %read     | kept copy-placement |
define i32 @f(i64 %i, i1 %c) {
  %s = alloca [64 x i32]
  %early = getelementptr inbounds i8, ptr %s, i64 8
  br i1 %c, label %copy, label <OTHERWISE>
copy:
  %p = load ptr, ptr @stash
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 256, i1 false)
  br label %read
read:
  %at = getelementptr inbounds i32, ptr %early, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
out:
  ret i32 0
}

;--- what-a-callee-relies-on
; expect: f %s <DECISION>
; | ALIGN | TAG        | ATTRIBUTE             | DECISION            |
; | 8     |            |                       | removed             |
; | 4     |            |                       | kept copy-placement |
; | 8     | , !tbaa !2 |                       | kept copy-placement |
; | 8     |            | null_pointer_is_valid | kept copy-placement |
define void @f(ptr %p) <ATTRIBUTE> {
  %s = alloca [64 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %s, ptr align <ALIGN> %p, i64 256, i1 false), !tbaa.struct !3
  call void @external.reads(ptr %s)
  store i32 0, ptr %p<TAG>
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}
!3 = !{i64 0, i64 256, !2}

;--- a-constant-has-no-type-to-change
; expect: f %s removed
define void @f(ptr %p) {
  %s = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 @table, i64 256, i1 false)
  call void @external.reads(ptr %s)
  store i32 0, ptr %p, !tbaa !2
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}

;--- its-own-accesses-promise-less
; check: present %v = load <4 x i32>, ptr %at, align 4
; check: absent , !tbaa
; check: absent call void @llvm.lifetime
define <4 x i32> @f(ptr %p, i64 %i) {
  %s = alloca [64 x i32], align 16
  call void @llvm.lifetime.start.p0(ptr %s)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %s, ptr align 4 %p, i64 256, i1 false)
  %at = getelementptr inbounds <4 x i32>, ptr %s, i64 %i
  %v = load <4 x i32>, ptr %at, align 16, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %s)
  ret <4 x i32> %v
}

!0 = !{!"root"}
!1 = !{!"int", !0}
!2 = !{!1, !1, i64 0}

;--- one-load-is-better-than-selects
; expect: f %s removed
; check: absent select
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [3 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 12, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- loads-and-stores-are-a-copy-too
; budget: array-elements=0
; expect: f %s <DECISION>
; | BETWEEN                                 | SECOND | DECISION            |
; |                                         | %y     | removed             |
; |                                         | %x     | kept                |
; | store i32 0, ptr %t                     | %y     | kept                |
; | call void @llvm.lifetime.end.p0(ptr %t) | %y     | kept source-written |
define i32 @f(i64 %i) {
  %s = alloca [2 x i32]
  %t = alloca [2 x i32]
  store ptr %t, ptr @stash
  call void @external()
  %t.4 = getelementptr inbounds i8, ptr %t, i64 4
  %s.4 = getelementptr inbounds i8, ptr %s, i64 4
  %x = load i32, ptr %t
  %y = load i32, ptr %t.4
  <BETWEEN>
  store i32 %x, ptr %s
  store i32 <SECOND>, ptr %s.4
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-load-that-has-another-use-stays
; expect: f %s removed
; check: present %x = load i32, ptr %p
define i32 @f(ptr %p, i64 %i) {
  %s = alloca i32
  %x = load i32, ptr %p
  store i32 %x, ptr %s
  %at = getelementptr inbounds i8, ptr %s, i64 %i
  %v = load i8, ptr %at
  ret i32 %x
}

;--- a-copy-of-a-copy-waits-a-round
; | ROUNDS | SECOND  |
; | 1      | kept    |
; | 2      | removed |
; rounds: <ROUNDS>
; expect: main %s removed, main %t <SECOND>
; exit: 7
define i32 @main(i32 %one) {
  %s = alloca [64 x i32]
  %t = alloca [64 x i32]
  %word = getelementptr inbounds i32, ptr @g, i32 2
  store i32 7, ptr %word
  %from = getelementptr inbounds i32, ptr @g, i32 1
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %from, i64 256, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %t, i32 %one
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-source-that-goes-itself-is-not-read
; %t would stand in %s, which is gone.
; rounds: <ROUNDS>
; expect: main %s removed, main %t <SECOND>
; exit: 7
; | ROUNDS | SECOND  |
; | 1      | kept    |
; | 2      | removed |
define i32 @main(i32 %one) {
  %s = alloca [64 x i32], align 4
  %t = alloca [64 x i32], align 4
  %word = getelementptr inbounds i32, ptr @g, i32 1
  store i32 7, ptr %word
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 @g, i64 256, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %t, ptr align 4 %s, i64 256, i1 false)
  %first = getelementptr inbounds i32, ptr %s, i32 %one
  %u = load i32, ptr %first
  %at = getelementptr inbounds i32, ptr %t, i32 %one
  %v = load i32, ptr %at
  %both = and i32 %u, %v
  ret i32 %both
}

;--- a-table-goes-whole-and-is-not-split
; rounds: 1
; expect: main %s removed
; check: no-alloca main
; exit: 3
define i32 @main(i32 %one) {
  %s = alloca [66 x i32], align 4
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 264, i1 false)
  store i32 3, ptr %s
  %i = and i32 %one, 63
  %array = getelementptr inbounds i8, ptr %s, i64 8
  %at = getelementptr inbounds i32, ptr %array, i32 %i
  %v = load i32, ptr %at
  %head = load i32, ptr %s
  %sum = add i32 %v, %head
  ret i32 %sum
}
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- beside-a-promotion
; expect: f %s removed
; | LINKAGE  | ALSO                                                                                  |
; | internal |                                                                                       |
; |          | %t = alloca i32 & store i32 0, ptr %t                                                 |
; |          | %x = call i32 @get(ptr @g)                                                            |
define <LINKAGE> i32 @f(ptr %q, i64 %i) {
  %s = alloca [64 x i32]
  <ALSO>
  %p = load ptr, ptr %q
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller(ptr %q, i64 %i) {
  %v = call i32 @f(ptr %q, i64 %i)
  ret i32 %v
}

;--- what-forbids-any-change
; expect: f %s kept
; | DIRECTIVE  | ATTRIBUTES       |
; |            | noinline optnone |
; | rounds: 0  |                  |
; <DIRECTIVE>
define i32 @f(ptr %p, i64 %i) <ATTRIBUTES> {
  %s = alloca [64 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- an-address-that-is-computed-before-the-source-is-known
; expect: f %s kept copy-placement
define i32 @f(i64 %i) {
  %s = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %p = load ptr, ptr @stash
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 256, i1 false)
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-pointer-that-comes-back
; expect: f %s kept
define ptr @same.pointer(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret ptr %p
}

define i32 @f(ptr %p, i64 %i) {
  %s = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 256, i1 false)
  %back = call ptr @same.pointer(ptr %s, i64 %i)
  %v = load i32, ptr %back
  ret i32 %v
}

;--- an-offset-into-the-source-is-folded-first
; rounds: 1
; expect: f %s kept
define i32 @f(i64 %i) {
  %s = alloca [64 x i32]
  %t = alloca [32 x i64]
  store i64 8, ptr %t
  %offset = load i64, ptr %t
  %member = getelementptr i8, ptr %t, i64 %offset
  store i32 1, ptr %member
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %t, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- beside-a-folded-offset
; expect: f %s removed, f %t removed
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [64 x i32]
  %t = alloca [64 x i64]
  store i64 8, ptr %t
  %offset = load i64, ptr %t
  %member = getelementptr i8, ptr %t, i64 %offset
  store i32 1, ptr %member
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- words-are-a-copy-without-any-index
; expect: f %s removed
; check: present call void @external.reads(ptr %p)
define void @f(ptr %p) {
  %s = alloca [3 x i64], align 8
  %p2 = getelementptr inbounds i8, ptr %p, i64 16
  %s2 = getelementptr inbounds i8, ptr %s, i64 16
  %a = load i128, ptr %p, align 8
  %b = load i64, ptr %p2, align 8
  store i128 %a, ptr %s, align 8
  store i64 %b, ptr %s2, align 8
  call void @external.reads(ptr %s)
  ret void
}

;--- a-return-gives-no-other-name
; The result of @either is followed. Only an address that is stored can come back through a load.
; derives: <ROW>
; | USE                           | ROW                                 |
; | %x = load i32, ptr %chosen    | may_stand_in %s source              |
; | store ptr %chosen, ptr %stash | needs_copy %s source source-written |
define internal ptr @either(ptr %a, i1 %c) {
  %second = getelementptr i32, ptr %a, i64 1
  %chosen = select i1 %c, ptr %a, ptr %second
  ret ptr %chosen
}
define i32 @f(ptr %stash, i1 %c, i64 %i) {
  %source = alloca [16 x i32]
  %s = alloca [16 x i32]
  %chosen = call ptr @either(ptr %source, i1 %c)
  <USE>
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %source, i64 64, i1 false)
  %loaded = load ptr, ptr %stash
  store i32 0, ptr %loaded
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-lifetime-under-another-name
; expect: f %s <DECISION>
; | KEEP                        | DECISION            |
; |                             | removed             |
; | store ptr %own, ptr @stash  | kept source-written |
define i32 @f(i64 %i) {
  %own = alloca [64 x i32]
  %s = alloca [64 x i32]
  <KEEP>
  %loaded = load ptr, ptr @stash
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %loaded, i64 256, i1 false)
  call void @llvm.lifetime.end.p0(ptr %own)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
