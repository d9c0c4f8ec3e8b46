; Pointers that are handed on: down a chain of calls, round a recursion, or inside another object.
declare void @external()
declare void @external_keep(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

;--- down-two-levels-at-offsets
; expect: top %p <DECISION>, middle %p <DECISION>, main %x <SLOT>
; exit: <EXIT>
; | FIRST                 | THEN                                      | DECISION       | SLOT           | EXIT |
; | %v = load i32, ptr %p |                                           | in             | removed        | 5    |
; | store i32 9, ptr %p   |                                           | out            | removed        | 9    |
; | %v = load i32, ptr %p | %w = add i32 %v, 1 & store i32 %w, ptr %p | inout          | removed        | 6    |
; | br i1 false, label %set, label %next & set: & store i32 9, ptr %p & br label %next & next: |                                           | inout          | removed        | 5    |
; | store i32 9, ptr %p   | call void @external_keep(ptr %p)          | kept forwarded | kept forwarded | 9    |
define internal void @bottom(ptr %p) {
  <FIRST>
  call void @external()
  <THEN>
  ret void
}
define internal void @middle(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 -4
  call void @bottom(ptr %q)
  ret void
}
define internal void @top(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 12
  call void @middle(ptr %q)
  ret void
}
define i32 @main() {
  %x = alloca [4 x i32]
  %third = getelementptr i8, ptr %x, i64 8
  store i32 5, ptr %third
  call void @top(ptr %x)
  %v = load i32, ptr %third
  ret i32 %v
}

;--- read-by-a-callee-and-then-written
; expect: f %p <DECISION>
; exit: <EXIT>
; | BEFORE              | AFTER                                                                                      | DECISION | EXIT |
; | store i32 9, ptr %p |                                                                                            | out      | 9    |
; |                     | store i32 9, ptr %p                                                                        | inout    | 5    |
; |                     | br i1 false, label %set, label %next & set: & store i32 9, ptr %p & br label %next & next: | inout    | 5    |
define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define internal i32 @f(ptr %p) {
  <BEFORE>
  %v = call i32 @get(ptr %p)
  <AFTER>
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %v = call i32 @f(ptr %x)
  ret i32 %v
}

;--- conditional-store-after-a-callee-reads
; expect: f %p kept conditional-store
@cell = global i32 5
define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define internal void @f(ptr %p, i1 %c) {
  %v = call i32 @get(ptr %p)
  br i1 %c, label %set, label %done
set:
  store i32 9, ptr %p
  br label %done
done:
  ret void
}
define void @caller(i1 %c) {
  call void @f(ptr @cell, i1 %c)
  ret void
}

;--- recursion
; expect: sum %p <DECISION>, main %x <SLOT>
; exit: <EXIT>
; | CALLEE | STEP | DECISION              | SLOT           | EXIT |
; | @sum   | 0    | inout                 | removed        | 6    |
; | @relay | 0    | inout                 | removed        | 6    |
; | @sum   | 4    | kept recursive-offset | kept forwarded | 3    |
; | @relay | 4    | kept recursive-offset | kept forwarded | 3    |
define internal void @relay(ptr %p, i32 %n) {
  call void @sum(ptr %p, i32 %n)
  ret void
}
define internal void @sum(ptr %p, i32 %n) {
  %old = load i32, ptr %p
  %new = add i32 %old, %n
  store i32 %new, ptr %p
  %less = sub i32 %n, 1
  %more = icmp ne i32 %less, 0
  br i1 %more, label %again, label %done
again:
  %next = getelementptr i8, ptr %p, i64 <STEP>
  call void <CALLEE>(ptr %next, i32 %less)
  br label %done
done:
  ret void
}
define i32 @main() {
  %x = alloca [4 x i32]
  store [4 x i32] zeroinitializer, ptr %x
  call void @sum(ptr %x, i32 3)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- recursion-along-a-list
; expect: length %node kept recursive-pointer
; exit: 2
@tail = global ptr null
@head = global ptr @tail
define internal i32 @length(ptr %node) {
  %next = load ptr, ptr %node
  %last = icmp eq ptr %next, null
  br i1 %last, label %done, label %again
again:
  %rest = call i32 @length(ptr %next)
  %count = add i32 %rest, 1
  ret i32 %count
done:
  ret i32 1
}
define i32 @main() {
  %v = call i32 @length(ptr @head)
  ret i32 %v
}

;--- closure-that-captures-by-reference
; expect: call %closure in, call %closure+8 <INNER>, main %x <SLOT>
; rounds: <ROUNDS>
; exit: 9
; | ROUNDS | AFTER                                 | INNER              | SLOT             |
; |        |                                       | out                | removed          |
; |        | call void @external_keep(ptr %target) | kept external-call | kept forwarded   |
; | 1      |                                       | kept round-limit   | kept round-limit |
define internal void @call(ptr %closure) {
  %v = load i32, ptr %closure
  %field = getelementptr i8, ptr %closure, i64 8
  %target = load ptr, ptr %field
  store i32 %v, ptr %target
  <AFTER>
  ret void
}
define i32 @main() {
  %x = alloca i32
  %closure = alloca { i32, ptr }
  store i32 9, ptr %closure
  %field = getelementptr i8, ptr %closure, i64 8
  store ptr %x, ptr %field
  call void @call(ptr %closure)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- cursor
; expect: next %cursor inout, main %cursor removed
; exit: 7
@text = constant [2 x i8] c"\03\04"
define internal i8 @next(ptr %cursor) {
  %at = load ptr, ptr %cursor
  %after = getelementptr i8, ptr %at, i64 1
  store ptr %after, ptr %cursor
  %byte = load i8, ptr %at
  ret i8 %byte
}
define i32 @main() {
  %cursor = alloca ptr
  store ptr @text, ptr %cursor
  %a = call i8 @next(ptr %cursor)
  %b = call i8 @next(ptr %cursor)
  %sum = add i8 %a, %b
  %status = zext i8 %sum to i32
  ret i32 %status
}

;--- pointer-copied-as-bytes
; It travels as a pointer, whichever end of the copy shows that it is one.
; rounds: 1
; check: type f ptr (ptr)
; | CALLER                                                                              | CALLEE                |
; | store ptr %u, ptr %from & call void @f(ptr %to, ptr %from) & %v = load i64, ptr %to |                       |
; | store i64 0, ptr %from & call void @f(ptr %to, ptr %from) & %v = load ptr, ptr %to  |                       |
; | call void @f(ptr %to, ptr %from)                                                    | %v = load ptr, ptr %p |
define internal void @f(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  <CALLEE>
  ret void
}
define void @caller(ptr %u) {
  %from = alloca ptr
  %to = alloca ptr
  <CALLER>
  ret void
}

;--- pointer-copied-as-bytes-two-calls-down
; rounds: 1
; check: type f void (ptr)
@sink = global ptr null
define internal void @f(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %p, i64 8, i1 false)
  ret void
}
define internal void @relay(ptr %p) {
  call void @f(ptr %p)
  ret void
}
define void @caller(ptr %u) {
  %x = alloca ptr
  store ptr %u, ptr %x
  call void @relay(ptr %x)
  ret void
}

;--- byval
; The callee's stores go to its own copy, so none comes back, and no other pointer can see them.
; expect: f %p <DECISION>
; exit: 10
; | ARGUMENT | USE                                                                | DECISION           |
; | %x       |                                                                    | in                 |
; | @cell    |                                                                    | in                 |
; | @cell    | %null = icmp eq ptr %p, null                                       | in                 |
; | @cell    | call void @set(ptr %p)                                             | in                 |
; | @cell    | %past = getelementptr i8, ptr %p, i64 1 & %w = load i32, ptr %past | kept out-of-bounds |
; | @cell    | call void @external_keep(ptr %p)                                   | kept external-call |
@cell = global i32 5
define internal void @set(ptr %p) {
  store i32 8, ptr %p
  call void @external()
  ret void
}
define internal i32 @f(ptr byval(i32) %p) {
  call void @external()
  %v = load i32, ptr %p
  store i32 9, ptr %p
  <USE>
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %before = call i32 @f(ptr byval(i32) <ARGUMENT>)
  %after = load i32, ptr <ARGUMENT>
  %sum = add i32 %before, %after
  ret i32 %sum
}

;--- byval-copy-of-a-slot-that-is-also-an-output
; expect: f %p out, f %copy in, main %x removed
; exit: 5
define internal i32 @f(ptr %p, ptr byval(i32) %copy) {
  store i32 9, ptr %p
  call void @external()
  %v = load i32, ptr %copy
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %v = call i32 @f(ptr %x, ptr byval(i32) %x)
  ret i32 %v
}

;--- sret
; expect: f %result <DECISION>
; exit: 5
; | ATTRIBUTES        | DECISION              |
; | noalias sret(i32) | out                   |
; | sret(i32)         | kept read-after-store |
@cell = global i32 0
@other = global i32 0
define internal void @f(ptr <ATTRIBUTES> %result) {
  store i32 5, ptr %result
  %v = load i32, ptr @other
  ret void
}
define i32 @main() {
  call void @f(ptr sret(i32) @cell)
  %v = load i32, ptr @cell
  ret i32 %v
}
