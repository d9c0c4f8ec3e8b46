; With both outputs on one cell the last store of the path taken must win; on two cells each gets its own value.
; The two paths store in opposite orders, so no fixed write-back order in the caller is right.
; exit: 0

define internal void @bounds(ptr %lo, ptr %hi, i1 %upward) noinline nounwind {
entry:
  br i1 %upward, label %up, label %down
up:
  store i32 1, ptr %lo, align 4
  store i32 2, ptr %hi, align 4
  ret void
down:
  store i32 2, ptr %hi, align 4
  store i32 1, ptr %lo, align 4
  ret void
}

define i32 @main() {
entry:
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  %c = alloca i32, align 4
  %d = alloca i32, align 4
  call void @bounds(ptr %a, ptr %a, i1 true)
  call void @bounds(ptr %b, ptr %b, i1 false)
  call void @bounds(ptr %c, ptr %d, i1 true)
  %av = load i32, ptr %a, align 4
  %bv = load i32, ptr %b, align 4
  %cv = load i32, ptr %c, align 4
  %dv = load i32, ptr %d, align 4
  %ae = xor i32 %av, 2
  %be = xor i32 %bv, 1
  %ce = xor i32 %cv, 1
  %de = xor i32 %dv, 2
  %e1 = or i32 %ae, %be
  %e2 = or i32 %ce, %de
  %e = or i32 %e1, %e2
  %bad = icmp ne i32 %e, 0
  %rc = zext i1 %bad to i32
  ret i32 %rc
}
