/* Legal, but nothing like what LLVM prints: ptr* define @x() { */
%0 = type { i32,
            i32 }   ; a type that is spelled like a value

  define
  %0 @"café \22"(i32, ptr %"p", i32   ; { a comment
                 ) prefix { i8 } { i8 1 }
  {
    add i32 %0,
        %1   %"x y" = load %0, ptr %p   br label %4
    insertvalue %0 %"x y", i32 %3, 0 ; ret void
    call void @one() tail call void @one()
    store i64 add (i64 ptrtoint (ptr @one to i64), i64 1), ptr %p
      , align 8
    atomicrmw volatile add ptr %p, i32 1 seq_cst
    br label %"the end"
  "the end": ret %0 %5
    uselistorder ptr %p, { 1, 0, 2 }
  }

define void @one() { ret void } define void @two() { call void @one() unreachable }

uselistorder ptr @one, { 1, 0, 2, 3 }
