; Kept: %p in get
; Fix 1: hand out a wrapper

@g = global i32 0
@callback = global ptr @get
;1 @callback = global ptr @wrapper
;1 define internal i32 @wrapper(ptr %q) {
;1   %v = call i32 @get(ptr %q)
;1   ret i32 %v
;1 }

define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller() {
  %v = call i32 @get(ptr @g)
  ret i32 %v
}
