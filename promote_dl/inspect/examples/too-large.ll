; Kept: %x in f
; Fix 1: clear only what is used
; Fix 2: run with `--budget copy-bytes=512`

define i32 @f() {
  %x = alloca [128 x i32]
  call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 512, i1 false)
;1 call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 4, i1 false)
  %v = load i32, ptr %x
  ret i32 %v
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
