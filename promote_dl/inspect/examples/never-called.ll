; Kept: %p in get

define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
