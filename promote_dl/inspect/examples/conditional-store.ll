; Kept: %p in set
; Fix 1: pass a local variable
; Fix 2: write it on every path

define internal void @set(ptr %p, i1 %hit) {
  br i1 %hit, label %yes, label %no
yes:
  store i32 1, ptr %p
  ret void
no:
  ret void
;2 store i32 0, ptr %p
;2 ret void
}

define void @caller(ptr %any, i1 %hit) {
  call void @set(ptr %any, i1 %hit)
;1 %local = alloca i32
;1 store i32 0, ptr %local
;1 call void @set(ptr %local, i1 %hit)
;1 %result = load i32, ptr %local
;1 store i32 %result, ptr %any
  ret void
}
