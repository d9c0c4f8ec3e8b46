; Kept: %p in set
; Note: -fsanitize-coverage puts a function's counters in its comdat. A copy would lie outside, and outlive them.
; Fix 1: make the function static

$set = comdat any
@counter = private global i8 0, comdat($set)
;1 @counter = private global i8 0

define linkonce_odr void @set(ptr %p) comdat {
;1 define internal void @set(ptr %p) {
  store i32 1, ptr %p
  store i8 1, ptr @counter
  ret void
}

define i32 @caller() {
  %x = alloca i32
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
