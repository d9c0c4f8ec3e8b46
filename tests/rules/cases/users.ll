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

;--- a-target-extends-another
; It has its own two results, and the 64 bits of BPF's registers.
; target-file: extending_target.dl.py
; derives: limit argument-registers 5
; derives: stated_budget result-registers 1
; budget: in-place-registers=8
; expect: f %p <DECISION>
; | TYPE      | DECISION         |
; | [2 x i64] | out              |
; | [3 x i64] | kept over-budget |
define internal void @f(ptr %p) {
  store <TYPE> zeroinitializer, ptr %p
  ret void
}
define void @caller(ptr %any) {
  call void @f(ptr %any)
  ret void
}

;--- a-silent-target-trusts-only-the-usual-integers
; target: generic
; expect: f %p <DECISION>
; derives: may_pass_in_memory i64
; | TYPE | DECISION              |
; | i16  | in                    |
; | i24  | kept unsupported-type |
define internal void @f(ptr %p) {
  %v = load <TYPE>, ptr %p
  ret void
}
define void @caller() {
  call void @f(ptr @cell)
  ret void
}

;--- a-short-vector-may-cost-a-jump
; target-file: jumping_target.dl.py
; expect: f %p <DECISION>
; | TYPE      | DECISION            |
; | i32       | in                  |
; | <2 x i16> | kept tail-recursion |
define internal void @f(ptr %p) {
  %v = load <TYPE>, ptr %p
  tail call void @f(ptr %p)
  ret void
}
define void @caller() {
  call void @f(ptr @cell)
  ret void
}

;--- a-kernel-on-a-cpu
; rules: users.dl.py
; expect: launched %s kept destination-visible
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define void @launched(ptr noalias %out, i64 %i) {
  %s = alloca [128 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %s
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 512, i1 false)
  ret void
}
