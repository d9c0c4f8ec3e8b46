; Kept: %x in caller
; Fix 1: give both the same features

target triple = "x86_64-unknown-linux-gnu"

define internal void @clear(ptr %p) "target-features"="+avx" {
  store <8 x float> zeroinitializer, ptr %p
  ret void
}

define float @caller() {
;1 define float @caller() "target-features"="+avx" {
  %x = alloca <8 x float>
  call void @clear(ptr %x)
  %v = load float, ptr %x
  ret float %v
}
