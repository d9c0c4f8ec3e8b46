; Kept: %p in set
; Fix 1: pass a local variable
; Fix 2: store last

declare void @check() nosync memory(none)

define internal void @set(ptr %p) {
  store i32 1, ptr %p
;2
  call void @check()
;2 call void @check()
;2 store i32 1, ptr %p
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
