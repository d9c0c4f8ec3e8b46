; No store may be added on the path that had none: one caller passes a constant, which is dereferenceable but not writable.
; exit: 0

@fixed = constant i32 30, align 4

define internal i32 @clamp_in_place(ptr noalias noundef align 4 dereferenceable(4) %p, i32 %limit) noinline nounwind {
entry:
  %v = load i32, ptr %p, align 4
  %over = icmp sgt i32 %v, %limit
  br i1 %over, label %cut, label %done
cut:
  store i32 %limit, ptr %p, align 4
  br label %done
done:
  %r = phi i32 [ %v, %entry ], [ %limit, %cut ]
  ret i32 %r
}

define i32 @main() {
entry:
  %x = alloca i32, align 4
  store i32 80, ptr %x, align 4
  %a = call i32 @clamp_in_place(ptr %x, i32 50)
  %b = call i32 @clamp_in_place(ptr @fixed, i32 40)
  %xv = load i32, ptr %x, align 4
  %s = add i32 %a, %b
  %t = add i32 %s, %xv
  %bad = icmp ne i32 %t, 130
  %rc = zext i1 %bad to i32
  ret i32 %rc
}
