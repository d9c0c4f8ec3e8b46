; Kept: %p in get
; Fix 1: make it a plain call

define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller(ptr %any) {
  %v = musttail call i32 @get(ptr %any)
;1 %v = call i32 @get(ptr %any)
  ret i32 %v
}
