; Kept: %p in get
; Fix 1: build both alike

define internal i32 @get(ptr %p) null_pointer_is_valid {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller(ptr %any) {
;1 define i32 @caller(ptr %any) null_pointer_is_valid {
  %v = call i32 @get(ptr %any)
  ret i32 %v
}
