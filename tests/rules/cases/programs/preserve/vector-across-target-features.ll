; A 256-bit vector must not become a by-value argument or result between a caller without AVX and a callee with it.
; It runs only on a host with AVX.
; check: keeps-pointer rotate
; exit: 0

define internal void @rotate(ptr noalias %out, ptr noalias %in) #0 {
entry:
  %v = load <8 x i32>, ptr %in, align 32
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  store <8 x i32> %r, ptr %out, align 32
  ret void
}

define i32 @main() #1 {
entry:
  %src = alloca <8 x i32>, align 32
  %dst = alloca <8 x i32>, align 32
  store volatile <8 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18>, ptr %src, align 32
  call void @rotate(ptr %dst, ptr %src)
  %got = load <8 x i32>, ptr %dst, align 32
  %ne = icmp ne <8 x i32> %got, <i32 15, i32 16, i32 17, i32 18, i32 11, i32 12, i32 13, i32 14>
  %mask = bitcast <8 x i1> %ne to i8
  %rc = zext i8 %mask to i32
  ret i32 %rc
}

attributes #0 = { noinline nounwind "target-cpu"="x86-64" "target-features"="+avx" }
attributes #1 = { nounwind "target-cpu"="x86-64" "target-features"="-avx" }
