; Kept: %x in f

declare void @show(ptr readonly captures(none))

define void @f(i32 %n) {
  %x = alloca i32
  store i32 %n, ptr %x
  call void @show(ptr %x)
  ret void
}
