; Kept: %v in f

define i32 @f(ptr byval([64 x i32]) align 4 %v, i64 %i) {
  %address = ptrtoint ptr %v to i64
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  %word = load i32, ptr %at
  ret i32 %word
}
