; Kept: %object in f
; Note: The offset is read from the table that the object points to. It is 0, so the store through it lands on that pointer.

@table = constant i64 0

define void @f() {
  %object = alloca [2 x ptr]
  store ptr @table, ptr %object
  %table = load ptr, ptr %object
  %offset = load i64, ptr %table
  %base = getelementptr i8, ptr %object, i64 %offset
  store i64 1, ptr %base
  ret void
}
