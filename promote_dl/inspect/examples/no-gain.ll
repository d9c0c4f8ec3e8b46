; Kept: %p in last
; Fix 1: read fewer fields
; Fix 2: run with `--budget in-place-registers=5`

target triple = "x86_64-unknown-linux-gnu"

define internal i32 @last(ptr %p) {
  %all = load [6 x i32], ptr %p
;1 %all = load [2 x i32], ptr %p
  %v = extractvalue [6 x i32] %all, 5
;1 %v = extractvalue [2 x i32] %all, 1
  ret i32 %v
}

define i32 @caller(ptr %p) {
  %v = call i32 @last(ptr %p)
  ret i32 %v
}
