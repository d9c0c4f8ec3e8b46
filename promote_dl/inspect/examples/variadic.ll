; Kept: %p in get
; Fix 1: fix the list of parameters

@g = global i32 0

define internal i32 @get(ptr %p, ...) {
;1 define internal i32 @get(ptr %p, i32 %n) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller() {
  %v = call i32 (ptr, ...) @get(ptr @g, i32 1)
;1 %v = call i32 @get(ptr @g, i32 1)
  ret i32 %v
}
