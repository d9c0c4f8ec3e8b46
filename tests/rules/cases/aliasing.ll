; What may reach a parameter's bytes under another name. The rules know nothing of the pointers that @f is given.
@cell = global i32 5
@other = global i32 1
@fixed = constant i32 1
@to_cell = global ptr @cell
@to_other = global ptr @other

declare void @external()
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define i32 @main() {
  %p = load ptr, ptr @to_cell
  %q = load ptr, ptr @to_other
  %result = call i32 @f(ptr %p, ptr %q, i1 true, i64 0)
  %cell = load i32, ptr @cell
  %sum = add i32 %result, %cell
  ret i32 %sum
}

;--- write-before-load
; expect: f %p <DECISION>
; exit: 10
; | BEFORE                                                              | DECISION                        |
; | %x = load i32, ptr %q                                               | in                              |
; | store i32 0, ptr %q                                                 | kept clobbered                  |
; | store i32 0, ptr @other                                             | kept clobbered                  |
; | %r = load ptr, ptr @to_other & store i32 0, ptr %r                  | kept clobbered                  |
; | %r = getelementptr i8, ptr %q, i64 %n & store i32 0, ptr %r         | kept clobbered                  |
; | %r = getelementptr i8, ptr @other, i64 %n & store i32 0, ptr %r     | kept clobbered                  |
; | %r = getelementptr i8, ptr %own, i64 %n & store i32 0, ptr %r       | in                              |
; | %r = select i1 %c, ptr %own, ptr %q & store i32 0, ptr %r           | kept clobbered                  |
; | call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 4, i1 false)        | kept clobbered                  |
; | call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 %n, i1 false)       | kept clobbered                  |
; | call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %own, i64 4, i1 false) | kept clobbered                  |
; | call void @llvm.memcpy.p0.p0.i64(ptr %own, ptr %q, i64 4, i1 false) | in                              |
; | store atomic i32 0, ptr %q monotonic, align 4                       | kept clobbered not synchronises |
; | store atomic i32 0, ptr %own monotonic, align 4                     | in                              |
; | %x = load atomic i32, ptr %own acquire, align 4                     | kept synchronises not clobbered |
; | %x = load volatile i32, ptr %own                                    | kept synchronises               |
; | fence acquire                                                       | kept synchronises               |
; | call void @external() nounwind willreturn nosync                    | kept clobbered not synchronises |
; | call void @external() nounwind willreturn memory(read)              | in                              |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  %own = alloca i32
  <BEFORE>
  %v = load i32, ptr %p
  ret i32 %v
}

;--- read-that-an-attribute-denies
; expect: f %p kept clobbered
define internal i32 @g(ptr writeonly %r) {
  %v = load i32, ptr %r
  ret i32 0
}
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  store i32 0, ptr @other
  %v = call i32 @g(ptr %p)
  ret i32 %v
}

;--- access-after-store
; A store to %q moves to the caller first, and then it is no longer in the way.
; expect: f %p <DECISION>
; exit: 9
; | AFTER                                                                 | DECISION                                    |
; | %x = load i32, ptr @fixed                                             | out                                         |
; | %x = load i32, ptr %p                                                 | out                                         |
; | %x = load i32, ptr @other                                             | kept read-after-store                       |
; | %x = load i32, ptr %q                                                 | kept read-after-store not write-after-store |
; | store i32 0, ptr @other                                               | kept write-after-store not read-after-store |
; | store i32 0, ptr %q                                                   | out                                         |
; | call void @llvm.memcpy.p0.p0.i64(ptr @other, ptr %q, i64 4, i1 false) | kept read-after-store                       |
; | br label %next & next: & %x = load i32, ptr %q                        | kept read-after-store                       |
; | fence release                                                         | kept synchronises                           |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  %own = alloca i32
  store i32 9, ptr %p
  <AFTER>
  ret i32 0
}

;--- harmless-order
; A load moves up and a store moves down, so neither crosses what lies between them.
; expect: f %p inout
; exit: 11
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  %old = load i32, ptr %p
  store i32 0, ptr @other
  fence seq_cst
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  ret i32 %old
}

;--- noalias
; expect: f %p <DECISION>
; exit: 10
; | P       | Q       | TARGET | DECISION       |
; | noalias |         | %q     | in             |
; | noalias |         | @other | in             |
; |         | noalias | %q     | in             |
; |         | noalias | @other | kept clobbered |
define internal i32 @f(ptr <P> %p, ptr <Q> %q, i1 %c, i64 %n) {
  %r = getelementptr i8, ptr <TARGET>, i64 %n
  store i32 0, ptr %r
  %v = load i32, ptr %p
  ret i32 %v
}

;--- noalias-does-not-stop-other-threads
; expect: f %p kept synchronises
define internal i32 @f(ptr noalias %p, ptr %q, i1 %c, i64 %n) {
  store i32 9, ptr %p
  fence release
  ret i32 0
}

;--- write-on-one-path
; expect: f %p <DECISION>
; exit: 10
; | ON_THE_WAY              | ELSEWHERE               | DECISION       |
; |                         | store i32 0, ptr @other | in             |
; | store i32 0, ptr @other |                         | kept clobbered |
define internal i32 @f(ptr dereferenceable(4) %p, ptr %q, i1 %c, i64 %n) {
entry:
  br i1 %c, label %outer, label %join
outer:
  switch i64 %n, label %leave [ i64 0, label %inner
                                i64 1, label %inner_join ]
inner:
  <ON_THE_WAY>
  br label %inner_join
inner_join:
  br label %join
join:
  br label %read
read:
  %v = load i32, ptr %p
  ret i32 %v
leave:
  <ELSEWHERE>
  ret i32 0
}

;--- write-hidden-behind-another
; expect: f %p kept clobbered
define internal i32 @f(ptr %p, ptr noalias %q, i1 %c, i64 %n) {
  store i32 0, ptr @other
  %r = getelementptr i8, ptr %q, i64 %n
  store i32 0, ptr %r
  %v = load i32, ptr %p
  ret i32 %v
}

;--- write-on-an-earlier-iteration
; expect: f %p <DECISION>
; exit: 10
; | INSIDE                  | DECISION       |
; |                         | in             |
; | store i32 0, ptr @other | kept clobbered |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
entry:
  br label %loop
loop:
  %v = load i32, ptr %p
  <INSIDE>
  br i1 %c, label %done, label %loop
done:
  ret i32 %v
}

;--- types-before-a-load
; expect: f %p <DECISION>
; exit: 10
; | STORED      | LOADED      | DECISION       |
; | , !tbaa !11 | , !tbaa !10 | in             |
; | , !tbaa !10 | , !tbaa !10 | kept clobbered |
; | , !tbaa !12 | , !tbaa !10 | kept clobbered |
; | , !tbaa !10 | , !tbaa !12 | kept clobbered |
; | , !tbaa !13 | , !tbaa !10 | kept clobbered |
; |             | , !tbaa !10 | kept clobbered |
; | , !tbaa !11 |             | kept clobbered |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  store i32 0, ptr @other<STORED>
  %v = load i32, ptr %p<LOADED>
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"root of another language"}
!5 = !{!"real", !4, i64 0}
!10 = !{!2, !2, i64 0}
!11 = !{!3, !3, i64 0}
!12 = !{!1, !1, i64 0}
!13 = !{!5, !5, i64 0}

;--- types-after-a-store
; expect: f %p <DECISION>
; exit: 10
; | LOADED | DECISION              |
; | !11    | out                   |
; | !10    | kept read-after-store |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  store i32 9, ptr %p, !tbaa !10
  %v = load i32, ptr @other, !tbaa <LOADED>
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}

;--- types-of-two-stores
; A store may give allocated memory a new type, so stores of different types keep their order.
; expect: f %p <DECISION>
; exit: 10
; | P       | DECISION               |
; | noalias | out                    |
; |         | kept write-after-store |
define internal i32 @f(ptr <P> %p, ptr %q, i1 %c, i64 %n) {
  store i32 9, ptr %p, !tbaa !10
  store float 2.0, ptr @other, !tbaa !11
  ret i32 1
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}

;--- depth-of-types
; budget: tbaa-depth=<DEPTH>
; expect: f %p <DECISION>
; | DEPTH | DECISION       |
; | 2     | in             |
; | 1     | kept clobbered |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  store float 0.0, ptr @other, !tbaa !11
  %v = load i32, ptr %p, !tbaa !10
  ret i32 %v
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}

;--- trees-of-types
; Equal nodes are one node, however they are spelled, unless they are distinct. Types of different trees may alias.
; expect: f %p <DECISION>
; | KIND     | STORED | DECISION       |
; |          | float  | in             |
; | distinct | float  | kept clobbered |
; |          | \69nt  | kept clobbered |
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  store i32 0, ptr @other, !tbaa !11
  %v = load i32, ptr %p, !tbaa !10
  ret i32 %v
}
!0 = <KIND> !{!"root"}
!1 = <KIND> !{!"root"}
!2 = !{!"int", !0, i64 0}
!3 = !{!"<STORED>", !1, i64 0}
!10 = !{!2, !2, i64 0}
!11 = !{!3, !3, i64 0}

;--- accesses-in-a-callee
; expect: f %p <DECISION>
; exit: <EXIT>
; | BEFORE                  | INSIDE                                         | AFTER                   | DECISION               | EXIT |
; |                         | %x = load i32, ptr %a                          | store i32 0, ptr @other | in                     | 5    |
; | store i32 0, ptr @other | %x = load i32, ptr %a                          |                         | kept clobbered         | 5    |
; | store i32 0, ptr @other | store i32 9, ptr %a                            |                         | out                    | 9    |
; |                         | store i32 9, ptr %a                            | store i32 0, ptr @other | kept write-after-store | 9    |
; |                         | store i32 9, ptr %a & %x = load i32, ptr @cell |                         | kept forwarded         | 9    |
define internal void @inner(ptr %a) {
  <INSIDE>
  ret void
}
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  <BEFORE>
  call void @inner(ptr %p)
  <AFTER>
  ret i32 0
}

;--- pointer-handed-back-by-a-call
; expect: f %p <DECISION>
; exit: 10
; | RETURNED | GIVEN  | DECISION       |
; | %a       | %own   | in             |
; | %a       | %q     | kept clobbered |
; | %a       | @other | kept clobbered |
; | @other   | %own   | kept clobbered |
define ptr @pick(ptr %a, i64 %n) {
  %unused = getelementptr i8, ptr %a, i64 %n
  ret ptr <RETURNED>
}
define internal i32 @f(ptr %p, ptr %q, i1 %c, i64 %n) {
  %own = alloca [8 x i32]
  %r = call ptr @pick(ptr <GIVEN>, i64 %n)
  store i32 0, ptr %r
  %v = load i32, ptr %p
  ret i32 %v
}

;--- store-on-every-path
; expect: f %p <DECISION>
; exit: 9
; | OTHERWISE             | DECISION               |
; | store i32 8, ptr %p   | out                    |
; |                       | kept conditional-store |
; | %x = load i32, ptr %p | kept conditional-store |
define internal i32 @f(ptr dereferenceable(4) %p, ptr %q, i1 %c, i64 %n) {
  br i1 %c, label %yes, label %no
yes:
  store i32 9, ptr %p
  ret i32 0
no:
  <OTHERWISE>
  ret i32 0
}
