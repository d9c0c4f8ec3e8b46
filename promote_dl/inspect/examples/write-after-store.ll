; Kept: %p in set
; Fix 1: pass a local variable
; Fix 2: mark the parameter __restrict__, which is `noalias` in IR

@total = global i32 0

define internal void @set(ptr %p) {
;2 define internal void @set(ptr noalias %p) {
  store i32 1, ptr %p
  store i32 2, ptr @total
  ret void
}

define void @caller(ptr %any) {
  call void @set(ptr %any)
;1 %local = alloca i32
;1 call void @set(ptr %local)
;1 %result = load i32, ptr %local
;1 store i32 %result, ptr %any
  ret void
}
