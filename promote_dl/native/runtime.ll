; What the code of every rule calls. values.py says how a value becomes an i32, and tables.py mirrors the structures.
;
; Rows are numbered from 1, so that 0 means none. A key has the shape of a row, with only the index's columns filled in.
; A function that fails leaves a Python exception pending, which is raised when the rule's code has returned.

%Rows = type { ptr, i64, i64, i64 }                 ; values, arity, count, capacity
%Index = type { ptr, ptr, i64, ptr, i64, i64, i64 } ; rows, columns, width, links, capacity, rows filed, distinct keys
%Run = type { i64, i64, ptr, ptr }                  ; steps, visits, and the Python functions check and calculate

declare ptr @PyMem_RawCalloc(i64, i64)
declare ptr @PyMem_RawRealloc(ptr, i64)
declare void @PyMem_RawFree(ptr)
declare ptr @PyErr_NoMemory()
declare ptr @PyErr_Occurred()
declare ptr @PyObject_CallFunction(ptr, ptr, ...)
declare i64 @PyLong_AsLongLong(ptr)
declare void @Py_DecRef(ptr)

; Rows

define i64 @count(ptr %index) {
  %rows = load ptr, ptr %index
  %r = load %Rows, ptr %rows
  %count = extractvalue %Rows %r, 2
  ret i64 %count
}

define ptr @row(ptr %index, i64 %number) {
  %rows = load ptr, ptr %index
  %r = load %Rows, ptr %rows
  %values = extractvalue %Rows %r, 0
  %arity = extractvalue %Rows %r, 1
  %before = sub i64 %number, 1
  %start = mul i64 %before, %arity
  %row = getelementptr i32, ptr %values, i64 %start
  ret ptr %row
}

; Make room for one more row, which may move the others.
define internal i1 @reserve(ptr %rows) {
  %r = load %Rows, ptr %rows
  %count = extractvalue %Rows %r, 2
  %capacity = extractvalue %Rows %r, 3
  %has_room = icmp ult i64 %count, %capacity
  br i1 %has_room, label %done, label %grow
grow:
  %values = extractvalue %Rows %r, 0
  %arity = extractvalue %Rows %r, 1
  %doubled = shl i64 %capacity, 1
  %larger = add i64 %doubled, 64
  %cells = mul i64 %larger, %arity
  %bytes = shl i64 %cells, 2
  %moved = call ptr @PyMem_RawRealloc(ptr %values, i64 %bytes)
  %failed = icmp eq ptr %moved, null
  br i1 %failed, label %fail, label %grown
grown:
  %capacity_field = getelementptr %Rows, ptr %rows, i32 0, i32 3
  store ptr %moved, ptr %rows
  store i64 %larger, ptr %capacity_field
  br label %done
done:
  ret i1 true
fail:
  call ptr @PyErr_NoMemory()
  ret i1 false
}

; Indexes. The first row with a key stands for it. `links` holds four arrays of row numbers, each `capacity` long, which
; is a power of two:
;   0, by hash: the first key in the bucket      2, by row: the next row with the same key
;   1, by row: the next key in the bucket        3, from 1: every key

define internal ptr @link(ptr %index, i64 %array, i64 %number) {
  %x = load %Index, ptr %index
  %links = extractvalue %Index %x, 3
  %capacity = extractvalue %Index %x, 4
  %start = mul i64 %array, %capacity
  %place = add i64 %start, %number
  %link = getelementptr i32, ptr %links, i64 %place
  ret ptr %link
}

define internal void @point(ptr %link, i64 %number) {
  %narrow = trunc i64 %number to i32
  store i32 %narrow, ptr %link
  ret void
}

define internal i64 @follow(ptr %link) {
  %narrow = load i32, ptr %link
  %number = zext i32 %narrow to i64
  ret i64 %number
}

define internal i64 @width(ptr %index) {
  %x = load %Index, ptr %index
  %width = extractvalue %Index %x, 2
  ret i64 %width
}

define internal i32 @key_value(ptr %index, ptr %key, i64 %position) {
  %x = load %Index, ptr %index
  %columns = extractvalue %Index %x, 1
  %column_place = getelementptr i64, ptr %columns, i64 %position
  %column = load i64, ptr %column_place
  %place = getelementptr i32, ptr %key, i64 %column
  %value = load i32, ptr %place
  ret i32 %value
}

define internal ptr @bucket(ptr %index, ptr %key, i64 %width) alwaysinline {
entry:
  %x = load %Index, ptr %index
  br label %loop
loop:
  %position = phi i64 [ 0, %entry ], [ %following, %mix ]
  %hash = phi i64 [ 0, %entry ], [ %mixed, %mix ]
  %is_done = icmp eq i64 %position, %width
  br i1 %is_done, label %done, label %mix
mix:
  %value = call i32 @key_value(ptr %index, ptr %key, i64 %position)
  %wide = zext i32 %value to i64
  %sum = add i64 %hash, %wide
  %product = mul i64 %sum, u0x9E3779B97F4A7C15 ; 2^64 divided by the golden ratio
  %high = lshr i64 %product, 32
  %mixed = xor i64 %product, %high
  %following = add i64 %position, 1
  br label %loop
done:
  %capacity = extractvalue %Index %x, 4
  %mask = sub i64 %capacity, 1
  %place = and i64 %hash, %mask
  %bucket = call ptr @link(ptr %index, i64 0, i64 %place)
  ret ptr %bucket
}

define internal i1 @agree(ptr %index, ptr %key, ptr %row, i64 %width) alwaysinline {
entry:
  br label %loop
loop:
  %position = phi i64 [ 0, %entry ], [ %following, %compare ]
  %is_done = icmp eq i64 %position, %width
  br i1 %is_done, label %done, label %compare
compare:
  %wanted = call i32 @key_value(ptr %index, ptr %key, i64 %position)
  %found = call i32 @key_value(ptr %index, ptr %row, i64 %position)
  %is_same = icmp eq i32 %wanted, %found
  %following = add i64 %position, 1
  br i1 %is_same, label %loop, label %done
done:
  ret i1 %is_done
}

; The link that holds the key's row, or else the empty one at the end of its bucket.
define internal ptr @search_columns(ptr %index, ptr %key, i64 %width) alwaysinline {
entry:
  %bucket = call ptr @bucket(ptr %index, ptr %key, i64 %width)
  br label %loop
loop:
  %link = phi ptr [ %bucket, %entry ], [ %following, %compare ]
  %number = call i64 @follow(ptr %link)
  %is_end = icmp eq i64 %number, 0
  br i1 %is_end, label %done, label %compare
compare:
  %row = call ptr @row(ptr %index, i64 %number)
  %following = call ptr @link(ptr %index, i64 1, i64 %number)
  %agrees = call i1 @agree(ptr %index, ptr %key, ptr %row, i64 %width)
  br i1 %agrees, label %done, label %loop
done:
  ret ptr %link
}

; Given a constant width, LLVM unrolls the loops.
define internal ptr @search(ptr %index, ptr %key) alwaysinline {
  %width = call i64 @width(ptr %index)
  switch i64 %width, label %more [ i64 1, label %one i64 2, label %two i64 3, label %three ]
one:
  %by_one = call ptr @search_columns(ptr %index, ptr %key, i64 1)
  ret ptr %by_one
two:
  %by_two = call ptr @search_columns(ptr %index, ptr %key, i64 2)
  ret ptr %by_two
three:
  %by_three = call ptr @search_columns(ptr %index, ptr %key, i64 3)
  ret ptr %by_three
more:
  %by_more = call ptr @search_columns(ptr %index, ptr %key, i64 %width)
  ret ptr %by_more
}

define i64 @first(ptr %index, ptr %key) {
  %link = call ptr @search(ptr %index, ptr %key)
  %found = call i64 @follow(ptr %link)
  ret i64 %found
}

define i64 @next(ptr %index, i64 %number) {
  %link = call ptr @link(ptr %index, i64 2, i64 %number)
  %found = call i64 @follow(ptr %link)
  ret i64 %found
}

define i64 @key_count(ptr %index) {
  %x = load %Index, ptr %index
  %keys = extractvalue %Index %x, 6
  ret i64 %keys
}

define i64 @key_row(ptr %index, i64 %key_number) {
  %link = call ptr @link(ptr %index, i64 3, i64 %key_number)
  %found = call i64 @follow(ptr %link)
  ret i64 %found
}

; Under the link that a search for its key has given.
define internal void @file(ptr %index, i64 %number, ptr %link) alwaysinline {
  %found = call i64 @follow(ptr %link)
  %is_new = icmp eq i64 %found, 0
  br i1 %is_new, label %new_key, label %known_key
new_key:
  %keys_before = call i64 @key_count(ptr %index)
  %keys = add i64 %keys_before, 1
  %keys_field = getelementptr %Index, ptr %index, i32 0, i32 6
  %listing = call ptr @link(ptr %index, i64 3, i64 %keys)
  store i64 %keys, ptr %keys_field
  call void @point(ptr %listing, i64 %number)
  call void @point(ptr %link, i64 %number)
  ret void
known_key:
  %after_found = call ptr @link(ptr %index, i64 2, i64 %found)
  %after_new = call ptr @link(ptr %index, i64 2, i64 %number)
  %second = call i64 @follow(ptr %after_found)
  call void @point(ptr %after_new, i64 %second)
  call void @point(ptr %after_found, i64 %number)
  ret void
}

; File the rows that have come since the last time; all of them, if that takes a larger index.
define i1 @update(ptr %index) {
entry:
  %x = load %Index, ptr %index
  %capacity = extractvalue %Index %x, 4
  %filed = extractvalue %Index %x, 5
  %count = call i64 @count(ptr %index)
  %has_room = icmp ult i64 %count, %capacity
  br i1 %has_room, label %loop, label %grow
grow:
  %least = or i64 %count, 15
  %zeros = call i64 @llvm.ctlz.i64(i64 %least, i1 true)
  %bits = sub i64 64, %zeros
  %larger = shl i64 1, %bits
  %fresh = call ptr @PyMem_RawCalloc(i64 %larger, i64 16)
  %failed = icmp eq ptr %fresh, null
  br i1 %failed, label %fail, label %grown
grown:
  %stale = extractvalue %Index %x, 3
  call void @PyMem_RawFree(ptr %stale)
  %links_field = getelementptr %Index, ptr %index, i32 0, i32 3
  %capacity_field = getelementptr %Index, ptr %index, i32 0, i32 4
  %keys_field = getelementptr %Index, ptr %index, i32 0, i32 6
  store i64 0, ptr %keys_field
  store ptr %fresh, ptr %links_field
  store i64 %larger, ptr %capacity_field
  br label %loop
loop:
  %last = phi i64 [ %filed, %entry ], [ 0, %grown ], [ %number, %file ]
  %is_done = icmp eq i64 %last, %count
  br i1 %is_done, label %done, label %file
file:
  %number = add i64 %last, 1
  %row = call ptr @row(ptr %index, i64 %number)
  %link = call ptr @search(ptr %index, ptr %row)
  call void @file(ptr %index, i64 %number, ptr %link)
  br label %loop
done:
  %filed_field = getelementptr %Index, ptr %index, i32 0, i32 5
  store i64 %count, ptr %filed_field
  ret i1 true
fail:
  call ptr @PyErr_NoMemory()
  ret i1 false
}

; Add a row, unless the index has one with its key. The index must be up to date, and stays so.
define i1 @insert(ptr %index, ptr %new) {
  %link = call ptr @search(ptr %index, ptr %new)
  %found = call i64 @follow(ptr %link)
  %is_new = icmp eq i64 %found, 0
  br i1 %is_new, label %reserve, label %done
reserve:
  %rows = load ptr, ptr %index
  %has_room = call i1 @reserve(ptr %rows)
  br i1 %has_room, label %append, label %done
append:
  %r = load %Rows, ptr %rows
  %arity = extractvalue %Rows %r, 1
  %count = extractvalue %Rows %r, 2
  %number = add i64 %count, 1
  %row = call ptr @row(ptr %index, i64 %number)
  %bytes = shl i64 %arity, 2
  call void @llvm.memcpy.p0.p0.i64(ptr %row, ptr %new, i64 %bytes, i1 false)
  %count_field = getelementptr %Rows, ptr %rows, i32 0, i32 2
  store i64 %number, ptr %count_field
  %x = load %Index, ptr %index
  %capacity = extractvalue %Index %x, 4
  %fits = icmp ult i64 %number, %capacity
  br i1 %fits, label %file, label %grow
file:
  %filed_field = getelementptr %Index, ptr %index, i32 0, i32 5
  call void @file(ptr %index, i64 %number, ptr %link)
  store i64 %number, ptr %filed_field
  ret i1 true
grow:
  %is_filed = call i1 @update(ptr %index)
  ret i1 %is_filed
done:
  %is_known = xor i1 %is_new, true
  ret i1 %is_known
}

; Back in Python

@three_numbers = private constant [4 x i8] c"LLL\00"

; Of a number that Python has given, or of its failure: -2^31, which is the code of no value.
define internal i32 @take_code(ptr %answer) {
  %failed = icmp eq ptr %answer, null
  br i1 %failed, label %fail, label %done
done:
  %wide = call i64 @PyLong_AsLongLong(ptr %answer)
  call void @Py_DecRef(ptr %answer)
  %code = trunc i64 %wide to i32
  ret i32 %code
fail:
  ret i32 -2147483648
}

; After a failure, every call fails.
define internal i32 @ask(ptr %function, i64 %a, i64 %b, i64 %c) {
  %pending = call ptr @PyErr_Occurred()
  %may_ask = icmp eq ptr %pending, null
  br i1 %may_ask, label %ask, label %fail
ask:
  %answer = call ptr (ptr, ptr, ...) @PyObject_CallFunction(ptr %function, ptr @three_numbers, i64 %a, i64 %b, i64 %c)
  %code = call i32 @take_code(ptr %answer)
  ret i32 %code
fail:
  ret i32 -2147483648
}

; Each pass of a loop comes here. Now and then Python looks at the limits, and notices a Ctrl-C.
define i1 @step(ptr %run, ptr %head, i64 %visited) {
  %r = load %Run, ptr %run
  %steps_before = extractvalue %Run %r, 0
  %visits_before = extractvalue %Run %r, 1
  %steps = add i64 %steps_before, 1
  %visits = add i64 %visits_before, %visited
  %visits_field = getelementptr %Run, ptr %run, i32 0, i32 1
  store i64 %steps, ptr %run
  store i64 %visits, ptr %visits_field
  %phase = and i64 %steps, 65535
  %is_due = icmp eq i64 %phase, 0
  br i1 %is_due, label %pause, label %done
pause:
  %check = extractvalue %Run %r, 2
  %count = call i64 @count(ptr %head)
  %answer = call i32 @ask(ptr %check, i64 %count, i64 %visits, i64 0)
  %passed = icmp ne i32 %answer, -2147483648
  ret i1 %passed
done:
  ret i1 true
}

; Arithmetic and order. Small numbers stand for themselves, and Python deals with every other value.

define internal i1 @is_small(i64 %number) {
  %shifted = add i64 %number, 1073741824
  %is_small = icmp ult i64 %shifted, 2147483648
  ret i1 %is_small
}

; The operations are numbered as in values.py.
define i32 @calculate(ptr %run, i64 %operation, i32 %left, i32 %right) {
entry:
  %a = sext i32 %left to i64
  %b = sext i32 %right to i64
  %a_is_small = call i1 @is_small(i64 %a)
  %b_is_small = call i1 @is_small(i64 %b)
  %are_small = and i1 %a_is_small, %b_is_small
  br i1 %are_small, label %choose, label %python
choose:
  %plain_operation = and i64 %operation, 15
  switch i64 %plain_operation, label %python [
    i64 0, label %add
    i64 1, label %subtract
    i64 2, label %multiply
    i64 3, label %divide
    i64 4, label %divide
    i64 5, label %less
    i64 6, label %is_number
    i64 7, label %euclid
  ]
add:
  %sum = add i64 %a, %b
  br label %computed
subtract:
  %difference = sub i64 %a, %b
  br label %computed
multiply:
  %product = mul i64 %a, %b
  br label %computed
divide:
  %a_is_natural = icmp sge i64 %a, 0
  %b_is_positive = icmp sgt i64 %b, 0
  %rounds_down = and i1 %a_is_natural, %b_is_positive
  br i1 %rounds_down, label %divide_naturals, label %python
divide_naturals:
  %quotient = udiv i64 %a, %b
  %remainder = urem i64 %a, %b
  %wants_quotient = icmp eq i64 %plain_operation, 3
  %divided = select i1 %wants_quotient, i64 %quotient, i64 %remainder
  br label %computed
euclid:
  %dividend = phi i64 [ %a, %choose ], [ %divisor, %euclid_step ]
  %divisor = phi i64 [ %b, %choose ], [ %rest, %euclid_step ]
  %divides = icmp eq i64 %divisor, 0
  br i1 %divides, label %found_gcd, label %euclid_step
euclid_step:
  %rest = srem i64 %dividend, %divisor
  br label %euclid
found_gcd:
  %negated = sub i64 0, %dividend
  %is_negative = icmp slt i64 %dividend, 0
  %gcd = select i1 %is_negative, i64 %negated, i64 %dividend
  br label %computed
less:
  %is_less = icmp slt i64 %a, %b
  %truth = zext i1 %is_less to i32
  ret i32 %truth
is_number:
  ret i32 1
computed:
  %result = phi i64 [ %sum, %add ], [ %difference, %subtract ], [ %product, %multiply ],
                    [ %divided, %divide_naturals ], [ %gcd, %found_gcd ]
  %fits = call i1 @is_small(i64 %result)
  br i1 %fits, label %done, label %python
done:
  %code = trunc i64 %result to i32
  ret i32 %code
python:
  %r = load %Run, ptr %run
  %calculate = extractvalue %Run %r, 3
  %answer = call i32 @ask(ptr %calculate, i64 %operation, i64 %a, i64 %b)
  ret i32 %answer
}

; How many numbers a range has. Unless its bounds are small, its step is positive and it has at most %most numbers,
; this gives up: the result is -1, and the stratum is left to Python.
define i32 @range_length(ptr %run, i32 %start, i32 %stop, i32 %step, i64 %most) {
  %from = sext i32 %start to i64
  %to = sext i32 %stop to i64
  %by = sext i32 %step to i64
  %from_is_small = call i1 @is_small(i64 %from)
  %to_is_small = call i1 @is_small(i64 %to)
  %by_is_small = call i1 @is_small(i64 %by)
  %by_is_positive = icmp sgt i64 %by, 0
  %ends_are_plain = and i1 %from_is_small, %to_is_small
  %by_is_plain = and i1 %by_is_small, %by_is_positive
  %is_plain = and i1 %ends_are_plain, %by_is_plain
  br i1 %is_plain, label %divide, label %give_up
divide:
  %distance = sub i64 %to, %from
  %slack = sub i64 %by, 1
  %rounded = add i64 %distance, %slack
  %steps = sdiv i64 %rounded, %by
  %is_empty = icmp slt i64 %steps, 0
  %length = select i1 %is_empty, i64 0, i64 %steps
  %is_short = icmp ule i64 %length, %most
  br i1 %is_short, label %done, label %give_up
done:
  %result = trunc i64 %length to i32
  ret i32 %result
give_up:
  call i32 @calculate(ptr %run, i64 9, i32 0, i32 0)
  ret i32 -1
}

; For a range that has a length. The code of any value but a small number lies past its end.
define i1 @in_range(i32 %value, i32 %start, i32 %stop, i32 %step) {
  %is_from_start = icmp sge i32 %value, %start
  %is_before_stop = icmp slt i32 %value, %stop
  %distance = sub i32 %value, %start
  %rest = urem i32 %distance, %step
  %is_at_step = icmp eq i32 %rest, 0
  %is_between = and i1 %is_from_start, %is_before_stop
  %is_in = and i1 %is_between, %is_at_step
  ret i1 %is_in
}
