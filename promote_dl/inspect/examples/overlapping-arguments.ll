; Kept: %x in caller
; Fix 1: give each argument its own variable

define internal i32 @update(ptr %to, ptr %from) {
  store i32 1, ptr %to
  %v = load i32, ptr %from
  ret i32 %v
}

define i32 @caller() {
  %x = alloca i32
  store i32 7, ptr %x
  %v = call i32 @update(ptr %x, ptr %x)
;1 %y = alloca i32
;1 %v = call i32 @update(ptr %y, ptr %x)
  ret i32 %v
}
