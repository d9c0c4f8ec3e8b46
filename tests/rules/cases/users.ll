; Facts, vetoes, budgets and targets from a user's own rule files.
@cell = global i32 0

;--- only-reads
; rules: <RULES>
; expect: main %x <DECISION>
; exit: 5
; | RULES       | DECISION           |
; | users.dl.py | removed            |
; |             | kept external-call |
declare void @external_show(ptr)
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  call void @external_show(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- does-not-capture
; rules: <RULES>
; expect: f %p <DECISION>
; exit: 9
; | RULES       | DECISION      |
; | users.dl.py | out           |
; |             | kept captured |
declare void @external_fill(ptr)
declare void @external()
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void @external()
  ret void
}
define i32 @main() {
  %x = alloca i32
  call void @external_fill(ptr %x)
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- by-name
; rules: users.dl.py
; expect: <NAME> %p <DECISION>
; budget: <BUDGET>
; exit: 9
; | NAME     | BODY                                   | BUDGET             | DECISION              |
; | f        | call void @external_tick()             |                    | out                   |
; | f        | call void @external()                  |                    | kept read-after-store |
; | launched |                                        |                    | kept kernel           |
; | plugin   |                                        |                    | kept frozen-abi       |
; | f        | store [2 x i32] [i32 9, i32 0], ptr %p |                    | kept over-budget      |
; | f        | store [2 x i32] [i32 9, i32 0], ptr %p | result-registers=2 | out                   |
@pair = global [2 x i32] zeroinitializer
declare void @external_tick()
declare void @external()
define internal void @<NAME>(ptr %p) {
  store i32 9, ptr %p
  <BODY>
  ret void
}
define i32 @main() {
  call void @<NAME>(ptr @pair)
  %v = load i32, ptr @pair
  ret i32 %v
}

;--- own-target
; target-file: toy_target.dl.py
; expect: f %p <DECISION>
; | ACCESS                  | DECISION         |
; | store i32 1, ptr %p     | out              |
; | store float 1.0, ptr %p | kept over-budget |
; | %v = load float, ptr %p | kept over-budget |
define internal void @f(ptr %p) {
  <ACCESS>
  ret void
}
define void @caller() {
  call void @f(ptr @cell)
  ret void
}
