; The load of %p must not move into the caller: the call before it may never return, and then %p is null.
; The helper is nounwind and cannot touch *%p, so only a willreturn test stops the promotion.
; exit: 0

@nowhere = global ptr null

declare void @_exit(i32) noreturn nounwind memory(inaccessiblemem: readwrite)

define void @leave_if(i1 %stop) noinline nounwind memory(inaccessiblemem: readwrite) {
entry:
  br i1 %stop, label %leave, label %stay
leave:
  call void @_exit(i32 0)
  unreachable
stay:
  ret void
}

define internal i32 @checked_get(ptr %p, i1 %missing) noinline nounwind {
entry:
  call void @leave_if(i1 %missing)
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

define i32 @main() {
entry:
  %q = load volatile ptr, ptr @nowhere, align 8
  %missing = icmp eq ptr %q, null
  %r = call i32 @checked_get(ptr %q, i1 %missing)
  %bad = or i32 %r, 1
  ret i32 %bad
}
