; Turn Python's rows into codes. Most values are small numbers, which need no look at the dictionary in values.py.

declare ptr @PyList_GetItem(ptr, i64)
declare ptr @PyTuple_GetItem(ptr, i64)
declare i32 @PyIndex_Check(ptr)
declare i64 @PyLong_AsLongLongAndOverflow(ptr, ptr)
declare ptr @PyObject_GetItem(ptr, ptr)

define internal i32 @code_of(ptr %codes, ptr %value) {
entry:
  %overflow = alloca i32
  %answer = call i32 @PyIndex_Check(ptr %value)
  %is_number = icmp ne i32 %answer, 0
  br i1 %is_number, label %numeric, label %listed
numeric:
  %number = call i64 @PyLong_AsLongLongAndOverflow(ptr %value, ptr %overflow)
  %direction = load i32, ptr %overflow
  %is_exact = icmp eq i32 %direction, 0
  %is_small = call i1 @is_small(i64 %number)
  %is_own_code = and i1 %is_exact, %is_small
  br i1 %is_own_code, label %own, label %listed
own:
  %own_code = trunc i64 %number to i32
  ret i32 %own_code
listed:
  %found = call ptr @PyObject_GetItem(ptr %codes, ptr %value)
  %code = call i32 @take_code(ptr %found)
  ret i32 %code
}

; `rows` is a list of tuples, which have `size` values in all.
define void @encode(ptr %codes, ptr %rows, i64 %arity, i64 %size, ptr %cells) {
entry:
  br label %next_row
next_row:
  %position = phi i64 [ 0, %entry ], [ %next_position, %record ]
  %start = mul i64 %position, %arity
  %next_position = add i64 %position, 1
  %is_done = icmp uge i64 %start, %size
  br i1 %is_done, label %done, label %fetch
fetch:
  %row = call ptr @PyList_GetItem(ptr %rows, i64 %position)
  %no_row = icmp eq ptr %row, null
  br i1 %no_row, label %done, label %next_value
next_value:
  %column = phi i64 [ 0, %fetch ], [ %next_column, %record ]
  %value = call ptr @PyTuple_GetItem(ptr %row, i64 %column)
  %no_value = icmp eq ptr %value, null
  br i1 %no_value, label %done, label %translate
translate:
  %code = call i32 @code_of(ptr %codes, ptr %value)
  %failed = icmp eq i32 %code, -2147483648
  br i1 %failed, label %done, label %record
record:
  %place = add i64 %start, %column
  %cell = getelementptr i32, ptr %cells, i64 %place
  store i32 %code, ptr %cell
  %next_column = add i64 %column, 1
  %is_last = icmp eq i64 %next_column, %arity
  br i1 %is_last, label %next_row, label %next_value
done:
  ret void
}
