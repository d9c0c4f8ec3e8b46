; A function without a name is called by its number, which is not the quoted name "0".
; check: no-alloca main
; exit: 5

define internal i32 @0(ptr %p) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %r = call i32 @0(ptr %x)
  ret i32 %r
}
