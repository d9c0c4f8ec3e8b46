; The store to %out must stay before the load of %src and before the read-only call: both may see the same cell.
; Exit 1: a plain load missed the store. Exit 2: a read inside a call missed it. Exit 3: both.
; exit: 0

@cell = global i32 4, align 4

define i32 @peek() noinline nounwind willreturn memory(read) {
entry:
  %v = load i32, ptr @cell, align 4
  ret i32 %v
}

define internal i32 @set_then_double(ptr %out, ptr %src) noinline nounwind {
entry:
  store i32 21, ptr %out, align 4
  %v = load i32, ptr %src, align 4
  %d = shl i32 %v, 1
  ret i32 %d
}

define internal i32 @set_then_peek(ptr %dst) noinline nounwind {
entry:
  store i32 9, ptr %dst, align 4
  %seen = call i32 @peek()
  ret i32 %seen
}

define i32 @main() {
entry:
  %x = alloca i32, align 4
  store i32 3, ptr %x, align 4
  %a = call i32 @set_then_double(ptr %x, ptr %x)
  %b = call i32 @set_then_peek(ptr @cell)
  %a.bad = icmp ne i32 %a, 42
  %b.bad = icmp ne i32 %b, 9
  %a.rc = select i1 %a.bad, i32 1, i32 0
  %b.rc = select i1 %b.bad, i32 2, i32 0
  %rc = or i32 %a.rc, %b.rc
  ret i32 %rc
}
