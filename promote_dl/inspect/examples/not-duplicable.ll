; Kept: %p in get
; Fix 1: mark the callee `convergent`

declare void @barrier() noduplicate
;1 declare void @barrier() convergent

define internal i32 @get(ptr %p) convergent {
  %v = load i32, ptr %p
  call void @barrier()
  ret i32 %v
}

define i32 @caller(ptr %any) convergent {
  %v = call i32 @get(ptr %any)
  ret i32 %v
}
