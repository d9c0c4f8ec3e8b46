; Kept: %copy in f
; Note: The callee may count on 16 bytes of alignment, and the source has only 4.

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @show(ptr readonly captures(none)) nosync memory(argmem: read)

define void @f(ptr %table) {
  %copy = alloca [64 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %copy, ptr align 4 %table, i64 256, i1 false)
  call void @show(ptr %copy)
  ret void
}
