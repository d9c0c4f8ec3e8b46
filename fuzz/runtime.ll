target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@checksum = internal global i64 0
@opaque_seed = internal global i64 1311768467463790320
@format = private constant [9 x i8] c"%016llx\0A\00"
@tables = internal constant [3 x i64] [i64 8, i64 12, i64 16]
@opaque_index = internal global i64 0
@guard_page = internal global ptr null
@jump_buffer = internal global ptr null
@_ZTIi = external constant ptr

; Captured pointers go in @stash, which always points to a live word. @hook reaches that word out of sight.
@spare = internal global i64 7, align 8
@stash = internal global ptr @spare
@hook = internal global ptr @bump_stashed

declare noalias ptr @malloc(i64) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @free(ptr captures(none)) nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i64 @strnlen(ptr captures(none), i64) nounwind willreturn nosync memory(argmem: read)
declare ptr @memchr(ptr, i32, i64) nounwind willreturn memory(argmem: read)
declare ptr @mmap(ptr, i64, i32, i32, i32, i64)
declare i32 @mprotect(ptr, i64, i32)
declare i32 @sched_yield()
declare i32 @dprintf(i32, ptr, ...)
declare i32 @on_exit(ptr, ptr)
declare void @exit(i32) noreturn nounwind
declare void @_exit(i32) noreturn nounwind
declare i32 @_setjmp(ptr) nounwind returns_twice
declare void @_longjmp(ptr, i32) noreturn nounwind
declare ptr @__cxa_allocate_exception(i64) nounwind
declare void @__cxa_throw(ptr, ptr, ptr) noreturn
declare ptr @__cxa_begin_catch(ptr) nounwind
declare void @__cxa_end_catch()
declare i32 @__gxx_personality_v0(...)
declare i64 @llvm.fshl.i64(i64, i64, i64) nounwind willreturn nosync memory(none)
declare i32 @llvm.smax.i32(i32, i32)
declare i64 @llvm.smax.i64(i64, i64)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @llvm.smin.i64(i64, i64)
declare i32 @llvm.umin.i32(i32, i32)
declare i64 @llvm.umin.i64(i64, i64)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)

define i32 @main() {
  %registered = call i32 @on_exit(ptr @report, ptr null)
  %pages = call ptr @mmap(ptr null, i64 8192, i32 3, i32 34, i32 -1, i64 0) ; readable, writable; private, anonymous
  %guard = getelementptr i8, ptr %pages, i64 4096
  %protected = call i32 @mprotect(ptr %guard, i64 4096, i32 0)
  store ptr %guard, ptr @guard_page
  %seed = load volatile i64, ptr @opaque_seed
  call void @run(i64 %seed)
  call void @exit(i32 0)
  unreachable
}

; However the program ends, this sees every global, and the stack too if a pointer to it is in the stash.
define internal void @report(i32 %status, ptr %unused) {
  %stashed = call i64 @bump_stashed()
  call void @observe_globals(i64 %stashed)
  %checksum = load i64, ptr @checksum
  %printed = call i32 (i32, ptr, ...) @dprintf(i32 1, ptr @format, i64 %checksum)
  call void @_exit(i32 0)
  unreachable
}

define internal i64 @bump_stashed() {
  %word = load ptr, ptr @stash
  %old = load i64, ptr %word
  %new = add i64 %old, 72340172838076673
  store i64 %new, ptr %word
  ret i64 %old
}
