; Nothing says that %p is dereferenceable, but every path from the entry loads it, so the caller may.
; check: no-pointer scaled both_arms
; exit: 0

@cell = global i32 6
@where = global ptr @cell

define internal i32 @scaled(ptr %p, i1 %big) noinline {
entry:
  br i1 %big, label %ten, label %two
ten:
  br label %join
two:
  br label %join
join:
  %k = phi i32 [ 10, %ten ], [ 2, %two ]
  %v = load i32, ptr %p, align 4
  %r = mul i32 %v, %k
  ret i32 %r
}

define internal i32 @both_arms(ptr %p, i1 %negate) noinline {
entry:
  br i1 %negate, label %minus, label %plus
minus:
  %a = load i32, ptr %p, align 4
  %n = sub i32 0, %a
  ret i32 %n
plus:
  %b = load i32, ptr %p, align 4
  ret i32 %b
}

define i32 @main() {
  %p = load volatile ptr, ptr @where
  %a = call i32 @scaled(ptr %p, i1 true)
  %b = call i32 @both_arms(ptr %p, i1 true)
  %sum = add i32 %a, %b
  %rc = sub i32 %sum, 54
  ret i32 %rc
}
