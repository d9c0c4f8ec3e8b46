; A caller's own object is safe from unknown calls, fences and other threads, as long as nothing else can see it.
@published = global ptr null
@_ZTIi = external constant ptr

declare void @external()
declare void @external_keep(ptr)
declare void @external_fill(ptr captures(none))
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare i32 @__gxx_personality_v0(...)

define void @throw() uwtable {
  %exception = call ptr @__cxa_allocate_exception(i64 4)
  call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null)
  ret void
}

;--- directions
; expect: f %p <DECISION>, main %x removed
; exit: <EXIT>
; | FIRST                 | THEN                                      | DECISION | EXIT |
; |                       |                                           | unused   | 5    |
; | %v = load i32, ptr %p |                                           | in       | 5    |
; | store i32 9, ptr %p   |                                           | out      | 9    |
; | store i32 9, ptr %p   | %v = load i32, ptr %p                     | out      | 9    |
; | %v = load i32, ptr %p | %w = add i32 %v, 1 & store i32 %w, ptr %p | inout    | 6    |
; | br i1 %c, label %set, label %next & set: & store i32 9, ptr %p & br label %next & next: |                                           | inout    | 5    |
define internal void @f(ptr %p, i1 %c) {
  <FIRST>
  call void @external()
  fence seq_cst
  <THEN>
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  call void @f(ptr %x, i1 false)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- slot-that-stays-in-memory
; expect: f %p <DECISION>, main %x kept
; exit: 6
; | BEFORE                                                                  | AFTER                            | DECISION      |
; |                                                                         | call void @external_keep(ptr %x) | inout         |
; | call void @external_fill(ptr %x)                                        |                                  | inout         |
; | call void @external_keep(ptr %x)                                        |                                  | kept captured |
; | store ptr %x, ptr @published                                            |                                  | kept captured |
; | store volatile i32 5, ptr %x                                            |                                  | kept captured |
; | %r = getelementptr i8, ptr %x, i64 %zero & store ptr %r, ptr @published |                                  | kept captured |
; | store ptr %x, ptr @published & br label %on & on: & br label %further & further: |                                  | kept captured |
; | br label %loop & loop:                                                  | store ptr %x, ptr @published & br i1 false, label %loop, label %done & done: | kept captured |
define internal void @f(ptr %p) {
  call void @external()
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  ret void
}
define i32 @main() {
  %x = alloca i32
  %zero = add i64 0, 0
  store i32 5, ptr %x
  <BEFORE>
  call void @f(ptr %x)
  <AFTER>
  %v = load i32, ptr %x
  ret i32 %v
}

;--- no-store-is-added-to-a-slot-that-stays
; expect: f %p kept conditional-store
define internal void @f(ptr %p, i1 %c) {
  br i1 %c, label %set, label %done
set:
  store i32 9, ptr %p
  br label %done
done:
  ret void
}
define void @caller(i1 %c) {
  %x = alloca i32
  call void @f(ptr %x, i1 %c)
  call void @external_keep(ptr %x)
  ret void
}

;--- callee-may-reach-outside-the-slot
; expect: f %p <DECISION>, caller %x <SLOT>
; | OFFSET | AFTER                            | DECISION           | SLOT               |
; | 4      |                                  | in                 | removed            |
; | 5      |                                  | kept out-of-bounds | kept out-of-bounds |
; | -1     |                                  | kept out-of-bounds | kept out-of-bounds |
; | 4      | call void @external_keep(ptr %x) | in                 | kept external-call |
; | 5      | call void @external_keep(ptr %x) | kept out-of-bounds | kept external-call |
define internal i32 @f(ptr %p) {
  call void @external()
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller() {
  %x = alloca i64
  %p = getelementptr i8, ptr %x, i64 <OFFSET>
  %v = call i32 @f(ptr %p)
  <AFTER>
  ret i32 %v
}

;--- one-slot-for-two-arguments
; expect: f %p <P>, f %q <Q>, main %x <SLOT>
; exit: <EXIT>
; | OFFSET | FIRST                         | P                          | Q                          | SLOT                       | EXIT |
; | 4      | store i32 9, ptr %p           | out                        | in                         | removed                    | 0    |
; | 0      | %w = load i32, ptr %p         | in                         | in                         | removed                    | 5    |
; | 0      | store i32 9, ptr %p           | kept overlapping-arguments | kept overlapping-arguments | kept overlapping-arguments | 9    |
; | 3      | store i32 u0x09000000, ptr %p | kept overlapping-arguments | kept overlapping-arguments | kept                       | 9    |
define internal i32 @f(ptr %p, ptr %q) {
  <FIRST>
  call void @external()
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @main() {
  %x = alloca i64
  store i64 5, ptr %x
  %q = getelementptr i8, ptr %x, i64 <OFFSET>
  %v = call i32 @f(ptr %x, ptr %q)
  ret i32 %v
}

;--- overlap-in-a-harmless-order
; expect: f %p out, f %q in, main %x removed
; exit: 6
define internal void @f(ptr %p, ptr %q) {
  %old = load i32, ptr %q
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  call void @f(ptr %x, ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- other-argument-at-an-unknown-offset
; expect: f %p <DECISION>
; exit: <EXIT>
; | FIRST                 | THEN                  | DECISION                   | EXIT |
; | %w = load i32, ptr %q | %v = load i32, ptr %p | in                         | 5    |
; | store i32 9, ptr %q   | %v = load i32, ptr %p | kept overlapping-arguments | 9    |
; | store i32 9, ptr %p   | %v = load i32, ptr %q | kept overlapping-arguments | 9    |
define internal i32 @f(ptr %p, ptr %q) {
  call void @external()
  <FIRST>
  <THEN>
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %zero = add i64 0, 0
  %q = getelementptr i8, ptr %x, i64 %zero
  %v = call i32 @f(ptr %x, ptr %q)
  ret i32 %v
}

;--- other-argument-handed-on-out-of-sight
; expect: f %p kept overlapping-arguments
; exit: 9
define internal void @set(ptr %p, i64 %n) {
  %element = getelementptr i32, ptr %p, i64 %n
  store i32 9, ptr %element
  ret void
}
define internal i32 @f(ptr %p, ptr %q) {
  call void @set(ptr %q, i64 0)
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %v = call i32 @f(ptr %x, ptr %x)
  ret i32 %v
}

;--- exception-after-the-store
; expect: f %p <DECISION>, main %x <SLOT>
; exit: <EXIT>
; | BEFORE             | AFTER              | HANDLER               | DECISION                 | SLOT                     | EXIT |
; | call void @throw() |                    | %v = load i32, ptr %x | out                      | removed                  | 5    |
; |                    | call void @throw() | %v = add i32 1, 1     | out                      | removed                  | 2    |
; |                    | call void @throw() | %v = load i32, ptr %x | kept store-before-unwind | kept store-before-unwind | 9    |
; |                    | call void @throw() | br label %later & later: & %v = load i32, ptr %x | kept store-before-unwind | kept                     | 9    |
define internal void @f(ptr %p) uwtable {
  <BEFORE>
  store i32 9, ptr %p
  <AFTER>
  ret void
}
define i32 @main() uwtable personality ptr @__gxx_personality_v0 {
  %x = alloca i32
  store i32 5, ptr %x
  invoke void @f(ptr %x) to label %done unwind label %handler
done:
  ret i32 0
handler:
  %caught = landingpad { ptr, i32 } catch ptr null
  <HANDLER>
  ret i32 %v
}

;--- exception-caught-halfway
; expect: relay %p <DECISION>, main %x <SLOT>
; exit: <EXIT>
; | BEFORE             | AFTER              | DECISION                 | SLOT           | EXIT |
; | call void @throw() |                    | inout                    | removed        | 5    |
; |                    | call void @throw() | kept store-before-unwind | kept forwarded | 9    |
define internal void @f(ptr %p) uwtable {
  <BEFORE>
  store i32 9, ptr %p
  <AFTER>
  ret void
}
define internal void @relay(ptr %p) uwtable personality ptr @__gxx_personality_v0 {
  invoke void @f(ptr %p) to label %done unwind label %handler
done:
  ret void
handler:
  %caught = landingpad { ptr, i32 } catch ptr null
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  call void @relay(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- exception-caught-two-frames-up
; expect: main %x <SLOT>
; exit: <EXIT>
; | BEFORE             | AFTER              | SLOT                     | EXIT |
; | call void @throw() |                    | removed                  | 5    |
; |                    | call void @throw() | kept store-before-unwind | 9    |
define internal void @f(ptr %p) uwtable {
  <BEFORE>
  store i32 9, ptr %p
  <AFTER>
  ret void
}
define internal void @relay(ptr %p) uwtable {
  call void @f(ptr %p)
  ret void
}
define i32 @main() uwtable personality ptr @__gxx_personality_v0 {
  %x = alloca i32
  store i32 5, ptr %x
  invoke void @relay(ptr %x) to label %done unwind label %handler
done:
  ret i32 0
handler:
  %caught = landingpad { ptr, i32 } catch ptr null
  %v = load i32, ptr %x
  ret i32 %v
}

;--- longjmp-back-to-the-owner
; expect: f %p kept frozen-caller, main %x kept returns-twice
; exit: 9
; | DECLARED      | CALLED        |
; | returns_twice |               |
; |               | returns_twice |
@buffer = global [64 x i64] zeroinitializer, align 16
declare i32 @_setjmp(ptr) <DECLARED>
declare void @_longjmp(ptr, i32)
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void @_longjmp(ptr @buffer, i32 1)
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %again = call i32 @_setjmp(ptr @buffer) <CALLED>
  %first = icmp eq i32 %again, 0
  br i1 %first, label %work, label %done
work:
  call void @f(ptr %x)
  br label %done
done:
  %v = load i32, ptr %x
  ret i32 %v
}

;--- optional-output
; expect: f %p <DECISION>
; check: <CHECK>
; exit: <EXIT>
; | ATTRIBUTES            | FIRST | SECOND | DECISION         | CHECK           | EXIT |
; |                       | %x    | %x     | inout            | no-pointer f    | 9    |
; |                       | %x    | null   | inout            | no-pointer f    | 9    |
; |                       | @cell | null   | kept may-be-null | keeps-pointer f | 5    |
; | null_pointer_is_valid | %x    | %x     | kept compared    | keeps-pointer f | 9    |
@cell = global i32 0
define internal void @f(ptr %p) <ATTRIBUTES> {
  %wanted = icmp ne ptr %p, null
  br i1 %wanted, label %set, label %done
set:
  store i32 9, ptr %p
  br label %done
done:
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  call void @f(ptr <FIRST>)
  call void @f(ptr <SECOND>)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- argument-that-wraps-around-to-another
; Three steps come back to the start.
; expect: f %p <DECISION>
; exit: <EXIT>
; | FIRST                | LAST | DECISION                   | EXIT |
; | 0                    | 4    | in                         | 1    |
; | 9223372036854775807  | 2    | kept overlapping-arguments | 2    |
; | -9223372036854775807 | -2   | kept overlapping-arguments | 2    |
define internal i32 @f(ptr %p, ptr %q) {
  %far = getelementptr i8, ptr %q, i64 <FIRST>
  call void @set(ptr %far)
  %v = load i32, ptr %p
  ret i32 %v
}
define internal void @set(ptr %q) {
  %far = getelementptr i8, ptr %q, i64 <LAST>
  store i32 2, ptr %far
  ret void
}
define i32 @main() {
  %x = alloca i64
  store i64 1, ptr %x
  %far = getelementptr i8, ptr %x, i64 <FIRST>
  %v = call i32 @f(ptr %x, ptr %far)
  ret i32 %v
}

;--- a-store-is-released-before-its-address-is-published
; expect: f %p <DECISION>
; | ORDERING | LATER                             | DECISION          |
; | release  | call void @external_keep(ptr %x)  | kept forwarded    |
; | acquire  | call void @external_keep(ptr %x)  | out               |
; | release  | call void @external_fill(ptr %x)  | out               |
define internal void @inner(ptr %p) {
  store i32 9, ptr %p
  fence <ORDERING>
  ret void
}
define internal void @f(ptr %p) {
  call void @inner(ptr %p)
  ret void
}
define void @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  <LATER>
  ret void
}
