; Kept: %p in get
; Fix 1: make the function static

@g = global i32 0

define weak i32 @get(ptr %p) {
;1 define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller() {
  %v = call i32 @get(ptr @g)
  ret i32 %v
}
