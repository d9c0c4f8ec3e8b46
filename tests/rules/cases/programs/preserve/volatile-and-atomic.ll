; Volatile and atomic accesses stay where they are.
; check: keeps-pointer poll publish count

define internal i32 @poll(ptr %p) noinline {
  %v = load volatile i32, ptr %p, align 4
  ret i32 %v
}

define internal void @publish(ptr %p) noinline {
  store atomic i32 1, ptr %p release, align 4
  ret void
}

define internal i32 @count(ptr %p) noinline {
  %v = atomicrmw add ptr %p, i32 1 seq_cst, align 4
  ret i32 %v
}

define i32 @entry_point(ptr %p) {
  %a = call i32 @poll(ptr %p)
  call void @publish(ptr %p)
  %b = call i32 @count(ptr %p)
  %sum = add i32 %a, %b
  ret i32 %sum
}
