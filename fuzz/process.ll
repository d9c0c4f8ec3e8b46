; What makes a generated program a Linux process.

@opaque_seed = internal global i64 1311768467463790320
@format = private constant [9 x i8] c"%016llx\0A\00"
@guard_page = internal global ptr null
@jump_buffer = internal global ptr null
@_ZTIi = external constant ptr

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
