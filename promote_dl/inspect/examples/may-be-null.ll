; Kept: %p in get
; Fix 1: pass a local variable
; Fix 2: test in the caller

define internal i32 @get(ptr %p) {
  %absent = icmp eq ptr %p, null
;2
  br i1 %absent, label %no, label %yes
;2 br label %yes
yes:
  %v = load i32, ptr %p
  ret i32 %v
no:
  ret i32 0
}

define i32 @caller(ptr %any) {
  %v = call i32 @get(ptr %any)
;1 %local = alloca i32
;1 store i32 7, ptr %local
;1 %v = call i32 @get(ptr %local)
;2 %absent = icmp eq ptr %any, null
;2 br i1 %absent, label %no, label %yes
;2 no:
;2 ret i32 0
;2 yes:
;2 %v = call i32 @get(ptr %any)
  ret i32 %v
}
