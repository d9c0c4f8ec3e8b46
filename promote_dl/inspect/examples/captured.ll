; Kept: %p in set
; Fix 1: pass a fresh variable

declare void @watch(ptr)
declare void @notify()

define internal void @set(ptr %p) {
  store i32 1, ptr %p
  call void @notify()
  ret void
}

define void @caller() {
  %x = alloca i32
  call void @watch(ptr %x)
  call void @set(ptr %x)
;1 %fresh = alloca i32
;1 call void @set(ptr %fresh)
;1 %result = load i32, ptr %fresh
;1 store i32 %result, ptr %x
  ret void
}
