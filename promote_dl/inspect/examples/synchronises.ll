; Kept: %p in set
; Fix 1: pass a local variable

define internal void @set(ptr %p) {
  store i32 1, ptr %p
  fence release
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
