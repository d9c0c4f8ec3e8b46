; Kept: %p in pick
; Fix 1: pass the outcome

@special = global i32 0

define internal i32 @pick(ptr %p) {
;1 define internal i32 @pick(ptr %p, i1 %same) {
  %same = icmp eq ptr %p, @special
;1
  %v = load i32, ptr %p
  %r = select i1 %same, i32 0, i32 %v
  ret i32 %r
}

define i32 @caller() {
  %r = call i32 @pick(ptr @special)
;1 %r = call i32 @pick(ptr @special, i1 true)
  ret i32 %r
}
