; Kept: %p in set
; Fix 1: pass a local variable
; Fix 2: mark the parameter __restrict__, which is `noalias` in IR

@total = global i32 0

define internal i32 @set(ptr %p) {
;2 define internal i32 @set(ptr noalias %p) {
  store i32 1, ptr %p
  %v = load i32, ptr @total
  ret i32 %v
}

define i32 @caller(ptr %any) {
  %v = call i32 @set(ptr %any)
;1 %local = alloca i32
;1 %v = call i32 @set(ptr %local)
;1 %result = load i32, ptr %local
;1 store i32 %result, ptr %any
  ret i32 %v
}
