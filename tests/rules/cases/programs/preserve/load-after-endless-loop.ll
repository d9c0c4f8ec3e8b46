; Without mustprogress or willreturn the loop may spin for ever, so the load after it is not certain to run.
; check: keeps-pointer wait_then_read

define internal i32 @wait_then_read(ptr %p, i1 %spin) noinline {
entry:
  br label %loop
loop:
  br i1 %spin, label %loop, label %read
read:
  %v = load i32, ptr %p, align 4
  ret i32 %v
}

define i32 @entry_point(ptr %p, i1 %spin) {
  %v = call i32 @wait_then_read(ptr %p, i1 %spin)
  ret i32 %v
}
