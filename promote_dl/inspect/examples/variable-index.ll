; Kept: %table in f
; Fix 1: narrow the index with a mask

define i32 @f(i64 %n) {
  %table = alloca [64 x i32]
  %i = add i64 %n, 1
;1 %i = and i64 %n, 3
  %at = getelementptr inbounds i32, ptr %table, i64 %i
  store i32 4, ptr %at
  %v = load i32, ptr %table
  ret i32 %v
}
