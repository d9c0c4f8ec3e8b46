; Kept: %p in set
; Note: With no target triple, results have two 32-bit registers.
; Fix 1: write fewer fields
; Fix 2: run with `--budget result-registers=3`

define internal void @set(ptr %p) {
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %p
;1 store [2 x i32] [i32 1, i32 2], ptr %p
  ret void
}

define i32 @caller() {
  %x = alloca [3 x i32]
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
