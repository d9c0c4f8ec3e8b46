; sret without noalias may overlap an input: %bias must be read after the store to the result.
; exit: 0

define internal void @make_pair(ptr sret([2 x i32]) align 4 %res, ptr align 4 dereferenceable(4) %bias) noinline nounwind {
entry:
  store i32 6, ptr %res, align 4
  %b = load i32, ptr %bias, align 4
  %y = add i32 %b, 100
  %second = getelementptr inbounds i8, ptr %res, i64 4
  store i32 %y, ptr %second, align 4
  ret void
}

define i32 @main() {
entry:
  %pair = alloca [2 x i32], align 4
  store i32 1, ptr %pair, align 4
  call void @make_pair(ptr sret([2 x i32]) align 4 %pair, ptr %pair)
  %second = getelementptr inbounds i8, ptr %pair, i64 4
  %y = load i32, ptr %second, align 4
  %bad = icmp ne i32 %y, 106
  %rc = zext i1 %bad to i32
  ret i32 %rc
}
