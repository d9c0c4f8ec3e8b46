; The offsets wrap around the address space between two returned pointers, and end at the slot's second field.
; check: no-alloca main
; exit: 42

define internal ptr @second(ptr %p) {
  store i32 7, ptr %p
  %q = getelementptr i8, ptr %p, i64 4
  ret ptr %q
}

define internal ptr @back(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 -9223372036854775806
  ret ptr %q
}

define i32 @main() {
  %x = alloca [2 x i32]
  %y = getelementptr i8, ptr %x, i64 4
  store i32 42, ptr %y
  %r = call ptr @second(ptr %x)
  %far = getelementptr i8, ptr %r, i64 9223372036854775806
  %b = call ptr @back(ptr %far)
  %v = load i32, ptr %b
  ret i32 %v
}
