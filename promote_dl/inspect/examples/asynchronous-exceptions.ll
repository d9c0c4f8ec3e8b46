; Kept: %x in caller
; Fix 1: keep the handler out of this function

target triple = "x86_64-pc-windows-msvc"

declare i32 @__C_specific_handler(...)

define internal void @set(ptr %p) nounwind {
  store i32 1, ptr %p
  ret void
}

define i32 @caller() personality ptr @__C_specific_handler {
;1 define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
