; Kept: %copy in f
; Fix 1: declare the source `restrict`, if nothing else writes it

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @f(ptr %table, ptr %out, i64 %i) {
;1 define i32 @f(ptr noalias %table, ptr %out, i64 %i) {
  %copy = alloca [64 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %table, i64 256, i1 false)
  store i32 0, ptr %out
  %at = getelementptr inbounds i32, ptr %copy, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}
