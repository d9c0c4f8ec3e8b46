; Kept: %p in get

@g = global i32 0

define internal swiftcc i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller() {
  %v = call swiftcc i32 @get(ptr @g)
  ret i32 %v
}
