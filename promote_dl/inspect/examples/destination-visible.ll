; Kept: %block in f
; Fix 1: declare the destination `restrict`, if nothing else reaches it

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define void @f(ptr %out, i64 %i) {
;1 define void @f(ptr noalias %out, i64 %i) {
  %block = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %block, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %block, i64 256, i1 false)
  ret void
}
