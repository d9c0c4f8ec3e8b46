; The first store to %done must reach memory before the exception leaves: the landing pad in main reads it.
; The invoke is two frames up, so a plain 'call' at the call site proves nothing.
; exit: 0

@_ZTIi = external constant ptr

declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr) noreturn
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare i32 @__gxx_personality_v0(...)

define void @throw_if(i1 %fail) noinline uwtable {
entry:
  br i1 %fail, label %throw, label %fine
throw:
  %e = call ptr @__cxa_allocate_exception(i64 4)
  store i32 0, ptr %e, align 4
  call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)
  unreachable
fine:
  ret void
}

define internal void @two_steps(ptr noalias %done, i1 %fail) noinline uwtable {
entry:
  store i32 1, ptr %done, align 4
  call void @throw_if(i1 %fail)
  store i32 2, ptr %done, align 4
  ret void
}

define void @relay(ptr %p, i1 %fail) noinline uwtable {
entry:
  call void @two_steps(ptr %p, i1 %fail)
  ret void
}

define i32 @main() uwtable personality ptr @__gxx_personality_v0 {
entry:
  %steps = alloca i32, align 4
  store i32 0, ptr %steps, align 4
  invoke void @relay(ptr %steps, i1 true) to label %returned unwind label %caught
returned:
  ret i32 2
caught:
  %lp = landingpad { ptr, i32 } catch ptr null
  %exn = extractvalue { ptr, i32 } %lp, 0
  %obj = call ptr @__cxa_begin_catch(ptr %exn)
  call void @__cxa_end_catch()
  %v = load i32, ptr %steps, align 4
  %bad = icmp ne i32 %v, 1
  %rc = zext i1 %bad to i32
  ret i32 %rc
}
