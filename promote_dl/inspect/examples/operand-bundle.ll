; Kept: %x in caller

define internal void @set(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x) [ "deopt"(i32 0) ]
  %v = load i32, ptr %x
  ret i32 %v
}
