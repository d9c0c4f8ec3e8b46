; Aggregates: sort the answers of a body, then go through them with a running total. fold.py says how for each function.
; This continues runtime.ll.

%Fold = type { ptr, ptr, ptr, i64, i64, i64 } ; order, groups, results, method, column, start

; By the columns of `order`. Those of `groups` come first, and need only bring equal values together.
define internal i1 @precedes(ptr %run, ptr %fold, i64 %one, i64 %other) {
entry:
  %f = load %Fold, ptr %fold
  %order = extractvalue %Fold %f, 0
  %groups = extractvalue %Fold %f, 1
  %width = call i64 @width(ptr %order)
  %grouping = call i64 @width(ptr %groups)
  %one_row = call ptr @row(ptr %order, i64 %one)
  %other_row = call ptr @row(ptr %order, i64 %other)
  br label %loop
loop:
  %position = phi i64 [ 0, %entry ], [ %following, %compare ]
  %is_done = icmp eq i64 %position, %width
  br i1 %is_done, label %no, label %compare
compare:
  %a = call i32 @key_value(ptr %order, ptr %one_row, i64 %position)
  %b = call i32 @key_value(ptr %order, ptr %other_row, i64 %position)
  %following = add i64 %position, 1
  %is_same = icmp eq i32 %a, %b
  br i1 %is_same, label %loop, label %differ
differ:
  %is_group = icmp ult i64 %position, %grouping
  br i1 %is_group, label %by_code, label %by_value
by_code:
  %is_lower = icmp slt i32 %a, %b
  ret i1 %is_lower
by_value:
  %answer = call i32 @calculate(ptr %run, i64 5, i32 %a, i32 %b)
  %is_less = icmp eq i32 %answer, 1
  ret i1 %is_less
no:
  ret i1 false
}

; A merge sort of one or more rows. It gives the first, and takes over the links of `order` that @next follows.
define internal i64 @sort(ptr %run, ptr %fold, i64 %first, i64 %count) {
entry:
  %list = alloca i32
  %order = load ptr, ptr %fold
  %is_single = icmp eq i64 %count, 1
  br i1 %is_single, label %single, label %split
single:
  %end = call ptr @link(ptr %order, i64 2, i64 %first)
  store i32 0, ptr %end
  ret i64 %first
split:
  %half = lshr i64 %count, 1
  %middle = add i64 %first, %half
  %remaining = sub i64 %count, %half
  %front = call i64 @sort(ptr %run, ptr %fold, i64 %first, i64 %half)
  %back = call i64 @sort(ptr %run, ptr %fold, i64 %middle, i64 %remaining)
  br label %merge
merge:
  %tail = phi ptr [ %list, %split ], [ %link, %merge ]
  %one = phi i64 [ %front, %split ], [ %waiting, %merge ]
  %other = phi i64 [ %back, %split ], [ %successor, %merge ]
  %is_before = call i1 @precedes(ptr %run, ptr %fold, i64 %one, i64 %other)
  %taken = select i1 %is_before, i64 %one, i64 %other
  %waiting = select i1 %is_before, i64 %other, i64 %one
  call void @point(ptr %tail, i64 %taken)
  %link = call ptr @link(ptr %order, i64 2, i64 %taken)
  %successor = call i64 @follow(ptr %link)
  %has_run_out = icmp eq i64 %successor, 0
  br i1 %has_run_out, label %done, label %merge
done:
  call void @point(ptr %link, i64 %waiting)
  %sorted = call i64 @follow(ptr %list)
  ret i64 %sorted
}

; The total after one more answer. The methods are numbered as in fold.py.
define internal i32 @total(ptr %run, ptr %fold, i32 %before, ptr %row, i1 %opens_group) {
  %f = load %Fold, ptr %fold
  %method = extractvalue %Fold %f, 3
  %column = extractvalue %Fold %f, 4
  %wide_start = extractvalue %Fold %f, 5
  %start = trunc i64 %wide_start to i32
  %so_far = select i1 %opens_group, i32 %start, i32 %before
  %cell = getelementptr i32, ptr %row, i64 %column
  %value = load i32, ptr %cell
  switch i64 %method, label %last [
    i64 0, label %count
    i64 1, label %sum
    i64 2, label %first
  ]
count:
  %counted = call i32 @calculate(ptr %run, i64 0, i32 %so_far, i32 1)
  ret i32 %counted
sum:
  %added = call i32 @calculate(ptr %run, i64 0, i32 %so_far, i32 %value)
  ret i32 %added
first:
  %kept = select i1 %opens_group, i32 %value, i32 %before
  ret i32 %kept
last:
  ret i32 %value
}

; There is at least one answer. `results` is on the keys, which lead both an answer and a result.
define void @fold(ptr %run, ptr %fold) {
entry:
  %f = load %Fold, ptr %fold
  %order = extractvalue %Fold %f, 0
  %groups = extractvalue %Fold %f, 1
  %results = extractvalue %Fold %f, 2
  %keys = call i64 @width(ptr %results)
  %has_links = call i1 @update(ptr %order)
  %has_index = call i1 @update(ptr %results)
  %is_ready = and i1 %has_links, %has_index
  br i1 %is_ready, label %sort, label %done
sort:
  %count = call i64 @count(ptr %order)
  %first = call i64 @sort(ptr %run, ptr %fold, i64 1, i64 %count)
  br label %loop
loop:
  %number = phi i64 [ %first, %sort ], [ %successor, %record ]
  %previous = phi i64 [ %first, %sort ], [ %number, %record ]
  %before = phi i32 [ 0, %sort ], [ %total, %record ]
  %row = call ptr @row(ptr %order, i64 %number)
  %previous_row = call ptr @row(ptr %order, i64 %previous)
  %group_width = call i64 @width(ptr %groups)
  %is_same_group = call i1 @agree(ptr %groups, ptr %row, ptr %previous_row, i64 %group_width)
  %is_first = icmp eq i64 %number, %first
  %is_new_group = xor i1 %is_same_group, true
  %opens_group = or i1 %is_first, %is_new_group
  %total = call i32 @total(ptr %run, ptr %fold, i32 %before, ptr %row, i1 %opens_group)
  %is_there = call i1 @insert(ptr %results, ptr %row)
  br i1 %is_there, label %record, label %done
record:
  %place = call i64 @first(ptr %results, ptr %row)
  %result = call ptr @row(ptr %results, i64 %place)
  %cell = getelementptr i32, ptr %result, i64 %keys
  store i32 %total, ptr %cell
  %successor = call i64 @next(ptr %order, i64 %number)
  %is_last = icmp eq i64 %successor, 0
  br i1 %is_last, label %done, label %loop
done:
  ret void
}
