; Kept: %x in f
; Fix 1: call setjmp in a function of its own, which then calls this one

@buffer = global [200 x i8] zeroinitializer

declare i32 @setjmp(ptr) returns_twice

define i32 @f() {
;1 define i32 @guarded() {
;1   call i32 @setjmp(ptr @buffer)
;1   %r = call i32 @f()
;1   ret i32 %r
;1 }
;1 define i32 @f() {
  call i32 @setjmp(ptr @buffer)
;1
  %x = alloca i32
  store i32 1, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
