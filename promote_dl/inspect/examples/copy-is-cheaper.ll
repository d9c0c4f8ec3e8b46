; Kept: %copy in f
; Note: The run-time index would keep all of %large in memory.

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @f(i32 %x, i64 %i) {
  %large = alloca [1024 x i32]
  %copy = alloca [128 x i32]
  store i32 %x, ptr %large
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %large, i64 512, i1 false)
  %at = getelementptr inbounds i32, ptr %copy, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}
