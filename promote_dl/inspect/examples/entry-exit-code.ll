; Kept: %p in set
; Note: `__morestack` keeps RAX and RDX, but not a third result in RCX.
; Fix 1: build without -fsplit-stack

define internal void @set(ptr %p) "split-stack" {
;1 define internal void @set(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
