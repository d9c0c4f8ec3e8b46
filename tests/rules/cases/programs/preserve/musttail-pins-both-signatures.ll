; Neither the maker (@front) nor the target (@back) of a musttail call may change its signature alone.
; exit: 0

@second = global i32 40, align 4

define internal i32 @back(ptr %q, i32 %acc) noinline nounwind {
entry:
  %w = load i32, ptr %q, align 4
  %sum = add i32 %acc, %w
  ret i32 %sum
}

define internal i32 @front(ptr %p, i32 %acc) noinline nounwind {
entry:
  %v = load i32, ptr %p, align 4
  %sum = add i32 %acc, %v
  %r = musttail call i32 @back(ptr @second, i32 %sum)
  ret i32 %r
}

define i32 @main() {
entry:
  %x = alloca i32, align 4
  store i32 2, ptr %x, align 4
  %r = call i32 @front(ptr %x, i32 100)
  %bad = icmp ne i32 %r, 142
  %rc = zext i1 %bad to i32
  ret i32 %rc
}
