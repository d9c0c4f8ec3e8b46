; Kept: %x in f
; Fix 1: copy only what is used
; Fix 2: run with `--budget copy-bytes=512`

define void @f(ptr %out, i32 %n) {
  %x = alloca [128 x i32]
  store i32 %n, ptr %x
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %x, i64 512, i1 false)
;1 call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %x, i64 4, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
