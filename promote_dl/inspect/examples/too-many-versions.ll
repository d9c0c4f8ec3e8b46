; Kept: %p in get
; Options: --budget versions=1
; Note: The two calls would take two versions of `get`. The default budget allows eight.
; Fix 1: pass a local variable at every call

declare void @log()

define internal i32 @get(ptr %p) {
  call void @log()
  %v = load i32, ptr %p
  ret i32 %v
}

define void @caller(ptr %any) {
  %x = alloca i32
  store i32 1, ptr %x
  %one = call i32 @get(ptr %x)
  %two = call i32 @get(ptr %any)
;1   %two = call i32 @get(ptr %x)
  ret void
}
