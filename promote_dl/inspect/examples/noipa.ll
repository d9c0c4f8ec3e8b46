; Kept: %p in get
; Note: LLVM 22 does not know the attribute.
; Options: --no-verify
; Fix 1: remove the attribute

@g = global i32 0

define internal i32 @get(ptr %p) noipa {
;1 define internal i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @caller() {
  %v = call i32 @get(ptr @g)
  ret i32 %v
}
