; A load hoisted out of a guarded block must lose !noundef, !nonnull and !dereferenceable: they hold only under the guard.
; check: absent load ptr...!n
; exit: 0

@fallback = global i32 5, align 4
@present = global i8 0, align 1

define internal i32 @value_or(ptr align 8 dereferenceable(8) %slot, i1 %filled) noinline nounwind {
entry:
  br i1 %filled, label %some, label %none
some:
  %q = load ptr, ptr %slot, align 8, !nonnull !0, !noundef !0, !dereferenceable !1
  %v = load i32, ptr %q, align 4
  ret i32 %v
none:
  %f = load i32, ptr @fallback, align 4
  ret i32 %f
}

define i32 @main() {
entry:
  %opt = alloca ptr, align 8
  store ptr null, ptr %opt, align 8
  %tag = load volatile i8, ptr @present, align 1
  %filled = icmp ne i8 %tag, 0
  %r = call i32 @value_or(ptr %opt, i1 %filled)
  %bad = icmp ne i32 %r, 5
  %rc = zext i1 %bad to i32
  ret i32 %rc
}

!0 = !{}
!1 = !{i64 4}
