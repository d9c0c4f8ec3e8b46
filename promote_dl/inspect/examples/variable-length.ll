; Kept: %x in f
; Fix 1: clear a constant number of bytes

define i32 @f(i64 %n) {
  %x = alloca i64
  call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 %n, i1 false)
;1 call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 8, i1 false)
  %v = load i32, ptr %x
  ret i32 %v
}

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
