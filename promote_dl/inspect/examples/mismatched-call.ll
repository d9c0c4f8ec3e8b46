; Kept: %x in caller
; Fix 1: call it as it is defined

define internal void @set(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x, i32 0)
;1 call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
