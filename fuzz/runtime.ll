; What every generated program may use. On a GPU, the generator moves these variables to global memory.

@checksum = internal global i64 0
@tables = internal constant [3 x i64] [i64 8, i64 12, i64 16]
@opaque_index = internal global i64 0

; Captured pointers go in @stash, which always points to a live word. @hook reaches that word out of sight.
@spare = internal global i64 7, align 8
@stash = internal global ptr @spare
@hook = internal global ptr @bump_stashed

declare i64 @llvm.fshl.i64(i64, i64, i64) nounwind willreturn nosync memory(none)
declare i32 @llvm.smax.i32(i32, i32)
declare i64 @llvm.smax.i64(i64, i64)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.smin.i64(i64, i64)
declare i32 @llvm.umin.i32(i32, i32)
declare i64 @llvm.umin.i64(i64, i64)

define internal i64 @bump_stashed() {
  %word = load ptr, ptr @stash
  %old = load i64, ptr %word
  %new = add i64 %old, 72340172838076673
  store i64 %new, ptr %word
  ret i64 %old
}
