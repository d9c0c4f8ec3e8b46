; The budget for the versions of one function. @f can take values only for a private object.
@cell = global i32 1
declare void @external()

;--- ways-of-calling
; budget: constant-bytes=0
; budget: versions=<MOST>
; expect: f %a in, f %b <DECISION>
; exit: 5
; | LINKAGE  | A     | B     | MOST | DECISION               |
; | internal | @cell | @cell | 3    | in                     |
; | internal | @cell | @cell | 2    | kept too-many-versions |
; | internal | %x    | @cell | 2    | in                     |
; |          | %x    | @cell | 2    | kept too-many-versions |
; |          | %x    | @cell | 3    | in                     |
define <LINKAGE> i32 @f(ptr %a, ptr %b) {
  call void @external()
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %sum = add i32 %x, %y
  ret i32 %sum
}
define i32 @main() {
  %x = alloca i32
  %y = alloca i32
  store i32 2, ptr %x
  store i32 3, ptr %y
  %one = call i32 @f(ptr %x, ptr @cell)
  %two = call i32 @f(ptr <A>, ptr <B>)
  %three = call i32 @f(ptr %x, ptr %y)
  ret i32 %three
}

;--- most-calls-first
; budget: versions=2
; expect: f %a kept too-many-versions, f %b in
define internal void @f(ptr %a, ptr %b) {
  call void @external()
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  ret void
}
define void @caller() {
  %x = alloca i32
  %y = alloca i32
  call void @f(ptr %x, ptr %y)
  call void @f(ptr @cell, ptr %y)
  call void @f(ptr @cell, ptr @cell)
  ret void
}

;--- in-place-takes-no-clone
; budget: versions=1
; expect: f %a <DECISION>
; | BEFORE                | OTHER | OF_CALLER       | DECISION               |
; |                       | @cell |                 | in                     |
; | call void @external() | null  |                 | in                     |
; | call void @external() | @cell |                 | kept too-many-versions |
; |                       | @cell | sanitize_thread | kept too-many-versions |
define internal void @f(ptr %a) {
  <BEFORE>
  %x = load i32, ptr %a
  ret void
}
define void @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  ret void
}
define void @other() <OF_CALLER> {
  call void @f(ptr <OTHER>)
  ret void
}

;--- through-a-wrapper
; @wrapper has two versions or three, and @f has one for each of them and one for the last call.
; budget: versions=3
; expect: wrapper %a in, f %b <DECISION>
; | FIRST | DECISION               |
; | @cell | in                     |
; | %x    | kept too-many-versions |
define internal void @f(ptr %a, ptr %b) {
  call void @external()
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  ret void
}
define internal void @wrapper(ptr %a, ptr %b) {
  call void @f(ptr %a, ptr %b)
  ret void
}
define void @caller() {
  %x = alloca i32
  %y = alloca i32
  call void @wrapper(ptr %x, ptr %y)
  call void @wrapper(ptr @cell, ptr @cell)
  call void @wrapper(ptr <FIRST>, ptr @cell)
  ret void
}

;--- one-forwarded-and-one-not
; budget: versions=<MOST>
; expect: f %b <DECISION>
; | MOST | DECISION               |
; | 3    | in                     |
; | 2    | kept too-many-versions |
define void @f(ptr %a, ptr %b) {
  call void @external()
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  ret void
}
define internal void @wrapper(ptr %b) {
  %own = alloca i32
  call void @f(ptr %own, ptr %b)
  ret void
}
define void @caller() {
  %y = alloca i32
  call void @wrapper(ptr %y)
  call void @wrapper(ptr @cell)
  ret void
}

;--- wrapper-of-an-exported-function
; It cannot be promoted in place, since its callee is not.
; budget: versions=2
; expect: wrapper %a in, wrapper %b kept too-many-versions
define void @f(ptr %a) {
  %x = load i32, ptr %a
  ret void
}
define internal void @wrapper(ptr %a, ptr %b) {
  call void @f(ptr %a)
  call void @f(ptr %b)
  ret void
}
define void @caller() {
  %x = alloca i32
  %y = alloca i32
  call void @wrapper(ptr %x, ptr %y)
  call void @wrapper(ptr %x, ptr @cell)
  call void @wrapper(ptr @cell, ptr @cell)
  ret void
}

;--- clones-of-an-earlier-run
; budget: versions=3
; expect: f %a <DECISION>
; | OTHER        | DECISION               |
; | g.promoted   | in                     |
; | f.promoted.2 | kept too-many-versions |
define void @f(ptr %a) {
  %x = load i32, ptr %a
  ret void
}
define void @<OTHER>() {
  %x = alloca i32
  call void @f(ptr %x)
  ret void
}

;--- one-version-of-a-clone
; Its share of the budget is less than one, but the new version takes its place.
; budget: versions=2
; expect: wrapper %a in
; derives: versions_needed %a 3
define void @f(ptr %p) {
  %x = load i32, ptr %p
  ret void
}
define internal void @wrapper(ptr %a) {
  call void @f(ptr %a)
  ret void
}
define void @wrapper.promoted() {
  ret void
}
define void @wrapper.promoted.2() {
  %x = alloca i32
  call void @wrapper(ptr %x)
  ret void
}
