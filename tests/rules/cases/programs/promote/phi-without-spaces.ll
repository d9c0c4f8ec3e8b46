; The two phis differ only in their digits, and a bracket hides the value that the second one takes.
; check: no-alloca main
; exit: 5

define internal i32 @f(ptr %p) noinline {
entry:
  %v9 = load i32, ptr %p
  br label %loop
loop:
  %v1 = phi i32 [%v1, %loop], [0, %entry]
  %v2 = phi i32 [%v9, %loop], [0, %entry]
  %again = icmp eq i32 %v2, 0
  br i1 %again, label %loop, label %done
done:
  ret i32 %v2
}

define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %r = call i32 @f(ptr %x)
  ret i32 %r
}
