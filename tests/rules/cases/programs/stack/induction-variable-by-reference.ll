; Two library calls only read the counter. With a copy for each call it becomes a register and the loop is countable.
; The first call is known by name, the second by its attributes.
; counted-loop: print_all log_all

declare void @_gfortran_transfer_integer_write(ptr, ptr, i32)
declare void @log_value(ptr readonly captures(none))

define void @print_all(ptr %unit) {
entry:
  %i = alloca i32, align 4
  store i32 1, ptr %i, align 4
  br label %loop
loop:
  call void @_gfortran_transfer_integer_write(ptr %unit, ptr %i, i32 4)
  %now = load i32, ptr %i, align 4
  %next = add nsw i32 %now, 1
  store i32 %next, ptr %i, align 4
  %more = icmp sle i32 %next, 100
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @log_all() {
entry:
  %i = alloca i32, align 4
  store i32 1, ptr %i, align 4
  br label %loop
loop:
  call void @log_value(ptr %i)
  %now = load i32, ptr %i, align 4
  %next = add nsw i32 %now, 1
  store i32 %next, ptr %i, align 4
  %more = icmp sle i32 %next, 100
  br i1 %more, label %loop, label %done
done:
  ret void
}
