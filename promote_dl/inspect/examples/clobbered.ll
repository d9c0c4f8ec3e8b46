; Kept: %p in get
; Fix 1: pass a local variable
; Fix 2: mark the parameter __restrict__, which is `noalias` in IR

@calls = global i32 0

define internal i32 @get(ptr %p) {
;2 define internal i32 @get(ptr noalias %p) {
  store i32 1, ptr @calls
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller(ptr %any) {
  %v = call i32 @get(ptr %any)
;1 %local = alloca i32
;1 %copy = load i32, ptr %any
;1 store i32 %copy, ptr %local
;1 %v = call i32 @get(ptr %local)
  ret i32 %v
}
