; Kept: %wide in set
; Note: With no target triple, results have two 32-bit registers. Once `%narrow` has taken one, `%wide` is over-budget.
; Fix 1: run with `--budget result-registers=3`

define internal void @set(ptr noalias %narrow, ptr noalias %wide) {
  store i32 1, ptr %narrow
  store i64 2, ptr %wide
  ret void
}

define void @caller(ptr %a, ptr %b) {
  call void @set(ptr %a, ptr %b)
  ret void
}
