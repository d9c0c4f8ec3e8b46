; Kept: %copy in f
; Options: --budget walk-steps=1
; Fix 1: pass `--budget walk-steps=100`

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @f(ptr %table, i64 %i) {
  %copy = alloca [128 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %table, i64 512, i1 false)
  %at = getelementptr inbounds i32, ptr %copy, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}
