; Kept: %p in set
; Note: A name that has no `-` or `.` keeps its quotes, as `'"name"'`.
; Fix 1: state `+harmless_attribute("my-language")`

define internal void @set(ptr %p) "my-language" {
  store i32 1, ptr %p
  ret void
}

define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
