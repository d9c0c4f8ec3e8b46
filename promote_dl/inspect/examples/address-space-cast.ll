; Kept: %p in get
; Note: On x86 a cast to address space 256, `__seg_gs`, keeps the bits and reaches another object.
; Fix 1: on a machine where this cast keeps the object, state `+cast_keeps_object(0, 1)`

define internal i32 @get(ptr %p) {
  %cast = addrspacecast ptr %p to ptr addrspace(1)
  %v = load i32, ptr addrspace(1) %cast
  ret i32 %v
}

define i32 @caller(ptr %any) {
  %v = call i32 @get(ptr %any)
  ret i32 %v
}
