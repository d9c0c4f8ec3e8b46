; Kept: %p in clear
; Note: The size of a scalable vector is not known until the program runs.

define void @clear(ptr %p) {
  store <vscale x 4 x i32> zeroinitializer, ptr %p
  ret void
}
