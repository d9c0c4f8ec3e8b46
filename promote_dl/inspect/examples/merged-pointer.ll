; Kept: %x in f
; Fix 1: choose between the values

@fallback = global i32 7

define i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @f(i1 %local) {
  %x = alloca i32
  store i32 4, ptr %x
  %p = select i1 %local, ptr %x, ptr @fallback
;1 %a = call i32 @get(ptr %x)
;1 %b = call i32 @get(ptr @fallback)
  %v = call i32 @get(ptr %p)
;1 %v = select i1 %local, i32 %a, i32 %b
  ret i32 %v
}
