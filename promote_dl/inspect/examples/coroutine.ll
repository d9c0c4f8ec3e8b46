; Kept: %x in f

define i32 @f() presplitcoroutine {
  %x = alloca i32
  store i32 1, ptr %x
  %v = load i32, ptr %x
  ret i32 %v
}
