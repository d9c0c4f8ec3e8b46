; Kept: %p in get
; Fix 1: pass a local variable
; Fix 2: take a reference, which is `dereferenceable` in IR
; Fix 3: load before the branch

define internal i32 @get(ptr %p, i1 %wanted) {
;2 define internal i32 @get(ptr dereferenceable(4) %p, i1 %wanted) {
  br i1 %wanted, label %yes, label %no
;3 %v = load i32, ptr %p
;3 br i1 %wanted, label %yes, label %no
yes:
  %v = load i32, ptr %p
;3
  ret i32 %v
no:
  ret i32 0
}

define i32 @caller(ptr %any, i1 %wanted) {
  %r = call i32 @get(ptr %any, i1 %wanted)
;1 %local = alloca i32
;1 store i32 7, ptr %local
;1 %r = call i32 @get(ptr %local, i1 %wanted)
  ret i32 %r
}
