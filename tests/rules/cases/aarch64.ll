; What AArch64 passes in registers. test_aarch64.py runs programs for it.
; target: aarch64
; budget: in-place-registers=64

;--- results
; expect: f %p <DECISION>
; | TYPE                        | DECISION         |
; | { [8 x i64], [8 x double] } | out              |
; | [9 x i8]                    | kept over-budget |
; | [9 x float]                 | kept over-budget |
; | [8 x <4 x float>]           | out              |
; | [5 x <8 x float>]           | kept over-budget |
define internal void @f(ptr %p) {
  store <TYPE> zeroinitializer, ptr %p
  ret void
}
define void @caller(ptr %u) {
  call void @f(ptr %u)
  ret void
}

;--- arguments
; expect: f %p <DECISION>
; | TYPE                          | DECISION         |
; | { [16 x i64], [16 x double] } | in               |
; | [17 x i64]                    | kept over-budget |
; | [17 x double]                 | kept over-budget |
define internal void @f(ptr %p) {
  %v = load <TYPE>, ptr %p
  ret void
}
define void @caller(ptr %u) {
  call void @f(ptr %u)
  ret void
}

;--- types
; check: type f void (<PASSED>)
; | TYPE        | FEATURES  | PASSED      |
; | <2 x float> | +neon     | <2 x float> |
; | <3 x float> | +neon     | i96         |
; | double      | -fp-armv8 | i64         |
define internal void @f(ptr %p) "target-features"="<FEATURES>" {
  %v = load <TYPE>, ptr %p
  ret void
}
define void @caller(ptr %u) "target-features"="<FEATURES>" {
  call void @f(ptr %u)
  ret void
}

;--- tail-recursion
; expect: f %p <DECISION>
; | TYPE      | DECISION            |
; | [7 x i64] | in                  |
; | [8 x i64] | kept tail-recursion |
; | i128      | kept tail-recursion |
define internal void @f(ptr %p, i1 %again) {
  %v = load <TYPE>, ptr %p
  br i1 %again, label %more, label %done
more:
  tail call void @f(ptr %p, i1 false)
  ret void
done:
  ret void
}
define void @caller(ptr %u, i1 %again) {
  call void @f(ptr %u, i1 %again)
  ret void
}
