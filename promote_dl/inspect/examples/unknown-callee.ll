; Kept: %x in f
; Fix 1: call the function by name
; Fix 2: pass a copy

define void @set(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define i32 @f(ptr %callback) {
  %x = alloca i32
  call void %callback(ptr %x)
;1 call void @set(ptr %x)
;2 %copy = alloca i32
;2 call void %callback(ptr %copy)
;2 %result = load i32, ptr %copy
;2 store i32 %result, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
