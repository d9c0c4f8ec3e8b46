; A load may move to the caller only if it cannot fault there: the bytes are known to exist, or are always accessed.
@cell = global i32 5
@to_cell = global ptr @cell

declare void @external()

;--- before-the-load
; expect: f %p <DECISION>
; exit: 5
; | BEFORE                                                           | AFTER                 | DECISION      |
; | call void @external() nounwind willreturn memory(none)           |                       | in            |
; | call void @external() nounwind memory(none)                      |                       | kept may-trap |
; | call void @external() willreturn memory(none)                    |                       | kept may-trap |
; |                                                                  | call void @external() | in            |
; | call void @external() memory(none) & br label %next & next:      |                       | kept may-trap |
; | br i1 %c, label %read, label %skip & skip: & ret i32 0 & read:   |                       | kept may-trap |
; | br i1 %c, label %read, label %skip & skip: & unreachable & read: |                       | in            |
define internal i32 @f(ptr %p, i1 %c) {
  <BEFORE>
  %v = load i32, ptr %p
  <AFTER>
  ret i32 %v
}
define i32 @main() {
  %p = load ptr, ptr @to_cell
  %v = call i32 @f(ptr %p, i1 true)
  ret i32 %v
}

;--- loop-before-the-load
; expect: f %p <DECISION>
; exit: 5
; | ATTRIBUTES   | INSIDE                                                 | LOOP            | DECISION      |
; |              |                                                        |                 | kept may-trap |
; | willreturn   |                                                        |                 | in            |
; | mustprogress |                                                        |                 | in            |
; |              |                                                        | , !llvm.loop !0 | in            |
; | mustprogress | %x = load atomic i32, ptr @cell monotonic, align 4     |                 | kept may-trap |
; | mustprogress | %x = load volatile i32, ptr @cell                      |                 | kept may-trap |
; | mustprogress | fence acquire                                          |                 | kept may-trap |
; | mustprogress | call void @external() nounwind willreturn nosync       |                 | kept may-trap |
; | mustprogress | call void @external() nounwind willreturn memory(read) |                 | in            |
define internal i32 @f(ptr noalias %p, i1 %c) <ATTRIBUTES> {
entry:
  br label %loop
loop:
  <INSIDE>
  br i1 %c, label %read, label %loop<LOOP>
read:
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %p = load ptr, ptr @to_cell
  %v = call i32 @f(ptr %p, i1 true)
  ret i32 %v
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}

;--- load-in-a-callee
; expect: f %p <DECISION>
; exit: 5
; | SKIP                  | DECISION       |
; | %w = load i32, ptr %a | in             |
; |                       | kept forwarded |
define internal i32 @inner(ptr %a, i1 %c) {
  br i1 %c, label %read, label %skip
read:
  %v = load i32, ptr %a
  ret i32 %v
skip:
  <SKIP>
  ret i32 0
}
define internal i32 @f(ptr %p, i1 %c) {
  %v = call i32 @inner(ptr %p, i1 %c)
  ret i32 %v
}
define i32 @main() {
  %p = load ptr, ptr @to_cell
  %v = call i32 @f(ptr %p, i1 true)
  ret i32 %v
}

;--- callee-skips-the-load-that-its-caller-makes
; expect: f %p <DECISION>
; exit: 5
; | AFTER                 | DECISION      |
; | %w = load i32, ptr %p | in            |
; |                       | kept may-trap |
define internal i32 @inner(ptr %a, i1 %c) {
  br i1 %c, label %read, label %skip
read:
  %v = load i32, ptr %a
  ret i32 %v
skip:
  ret i32 0
}
define internal i32 @f(ptr %p, i1 %c) {
  %v = call i32 @inner(ptr %p, i1 %c)
  <AFTER>
  ret i32 %v
}
define i32 @main() {
  %p = load ptr, ptr @to_cell
  %v = call i32 @f(ptr %p, i1 true)
  ret i32 %v
}

;--- recursion-that-never-gets-to-the-load
; expect: f %p kept may-trap
define internal i32 @f(ptr %p) {
  %deeper = call i32 @f(ptr %p)
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller() {
  %p = load ptr, ptr @to_cell
  %v = call i32 @f(ptr %p)
  ret i32 %v
}

;--- bytes-known-to-exist
; expect: f %p <DECISION>
; | PROMISE                    | BEFORE                             | BASE      | OFFSET | DECISION      |
; |                            |                                    | %unknown  | 0      | kept may-trap |
; | dereferenceable(8)         |                                    | %unknown  | 0      | in            |
; | dereferenceable(7)         |                                    | %unknown  | 0      | kept may-trap |
; | dereferenceable_or_null(8) |                                    | %unknown  | 0      | kept may-trap |
; |                            |                                    | @pair     | 0      | in            |
; |                            |                                    | @pair     | 1      | kept may-trap |
; |                            |                                    | @pair     | -5     | kept may-trap |
; |                            |                                    | @perhaps  | 0      | kept may-trap |
; |                            | call void @external_keep(ptr %own) | %own      | 0      | in            |
; |                            | call void @external_keep(ptr %own) | %own      | 1      | kept may-trap |
; |                            |                                    | %promised | 0      | in            |
; |                            | call void @external()              | %promised | 0      | kept may-trap |
; |                            | call void @external() nofree       | %promised | 0      | kept may-trap |
; |                            | call void @external() nosync       | %promised | 0      | kept may-trap |
; |                            | call void @external() memory(read) | %promised | 0      | in            |
@pair = global [2 x i32] zeroinitializer
@perhaps = extern_weak global [2 x i32]
declare void @external_keep(ptr)
define internal i32 @f(ptr <PROMISE> %p, i1 %c) {
  br i1 %c, label %read, label %skip
read:
  %second = getelementptr i8, ptr %p, i64 4
  %v = load i32, ptr %second
  ret i32 %v
skip:
  ret i32 0
}
define i32 @caller(ptr %unknown, ptr dereferenceable(8) %promised, i1 %c) {
  %own = alloca [2 x i32]
  <BEFORE>
  %p = getelementptr i8, ptr <BASE>, i64 <OFFSET>
  %v = call i32 @f(ptr %p, i1 %c)
  ret i32 %v
}

;--- loop-that-polls-in-a-callee
; The callee always returns, but a volatile load lets the loop round it spin for ever.
; expect: f %p <DECISION>
; | LOAD          | DECISION      |
; | load          | in            |
; | load volatile | kept may-trap |
@ready = global i1 false
define internal i1 @poll() willreturn nounwind nosync {
  %v = <LOAD> i1, ptr @ready
  ret i1 %v
}
define internal i32 @f(ptr %p) mustprogress {
entry:
  br label %loop
loop:
  %done = call i1 @poll()
  br i1 %done, label %end, label %loop
end:
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller(ptr %any) {
  %v = call i32 @f(ptr %any)
  ret i32 %v
}

;--- freed-by-another-thread
; The caller frees nothing itself, but may tell the owner of the memory that it is done.
; target: amdgpu
; expect: f %p <DECISION>
; | SPACE | PROMISE            | BEFORE                                           | DECISION      |
; | 1     | dereferenceable(4) | call void @external() nofree nosync              | in            |
; | 1     | dereferenceable(4) | fence release                                    | kept may-trap |
; | 1     | dereferenceable(4) | store atomic i32 1, ptr @cell monotonic, align 4 | kept may-trap |
; | 1     | dereferenceable(4) | call void @done()                                | kept may-trap |
; | 5     | dereferenceable(4) | fence release                                    | in            |
; | 5     | byval(i32)         | call void @external()                            | in            |
define void @done() nosync #0 {
  store atomic i32 1, ptr @cell monotonic, align 4
  ret void
}
define internal i32 @f(ptr addrspace(<SPACE>) %p, i1 %c) #0 {
  br i1 %c, label %read, label %skip
read:
  %v = load i32, ptr addrspace(<SPACE>) %p
  ret i32 %v
skip:
  ret i32 0
}
define i32 @caller(ptr addrspace(<SPACE>) <PROMISE> %job, i1 %c) #0 {
  <BEFORE>
  %v = call i32 @f(ptr addrspace(<SPACE>) %job, i1 %c)
  ret i32 %v
}
attributes #0 = { "target-cpu"="gfx90a" }
