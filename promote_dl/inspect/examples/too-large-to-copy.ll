; Kept: %x in f
; Fix 1: run with `--budget loan-bytes=32`

declare void @show(ptr readonly captures(none))

define i32 @f(i32 %n) {
  %x = alloca [8 x i32]
  store i32 %n, ptr %x
  call void @show(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
