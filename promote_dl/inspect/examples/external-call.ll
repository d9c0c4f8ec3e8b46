; Kept: %x in f
; Fix 1: link in the callee's body
; Fix 2: put `+only_reads("show", 0)` in a --rules file

declare void @show(ptr)
;1 define void @show(ptr %p) {
;1   %shown = load i32, ptr %p
;1   ret void
;1 }

define i32 @f(i32 %n) {
  %x = alloca i32
  store i32 %n, ptr %x
  call void @show(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
