; Kept: %p in set
; Fix 1: build without the sanitizer

define internal void @set(ptr %p) sanitize_address {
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
