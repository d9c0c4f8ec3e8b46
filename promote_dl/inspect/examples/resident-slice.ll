; Kept: %s in caller
; Fix 1: keep the array apart

define internal void @reset(ptr %p, i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  store i64 0, ptr %p
  br label %no
no:
  ret void
}

define i32 @caller(i64 %i, i1 %c) {
  %s = alloca { i32, [40 x i32] }, align 8
  %array = getelementptr inbounds i8, ptr %s, i64 4
;1 %array = alloca [40 x i32]
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 1, ptr %at
  call void @reset(ptr %s, i1 %c)
  %v = load i32, ptr %s
  ret i32 %v
}
