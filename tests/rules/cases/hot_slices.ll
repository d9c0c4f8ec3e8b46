; Of a slot that is too wide for the registers, the hot slices travel. With two results, these cases run on the host.
; budget: loop-iterations=8
; budget: result-registers=2
declare void @external_keep(ptr)
!1 = !{!"branch_weights", i32 1, i32 2000}

;--- counter
; expect: main %s <DECISION>
; check: <CHECK>
; exit: 15
; | LOOP       | MORE                                 | DECISION              | CHECK                            |
; |            |                                      | split                 | type f i32 (i32, ptr)            |
; | , !prof !1 |                                      | kept forwarded        | keeps-signature f                |
; |            | call void @external_keep(ptr %s)     | kept external-call    | keeps-signature f                |
define internal void @f(ptr %p) {
  %cold = getelementptr inbounds i8, ptr %p, i64 4
  store [4 x i32] [i32 1, i32 2, i32 3, i32 5], ptr %cold
  br label %loop
loop:
  %n = load i32, ptr %p
  %next = add i32 %n, 1
  store i32 %next, ptr %p
  %again = icmp ult i32 %next, 10
  br i1 %again, label %loop, label %done<LOOP>
done:
  ret void
}
define i32 @main() {
  %s = alloca [5 x i32], align 4
  store i32 0, ptr %s
  call void @f(ptr %s)
  <MORE>
  %n = load i32, ptr %s
  %last = getelementptr inbounds i8, ptr %s, i64 16
  %v = load i32, ptr %last
  %sum = add i32 %n, %v
  ret i32 %sum
}

;--- hottest-first
; Three slices are hot, and two fit. The one at 0 is the least hot.
; expect: main %s split
; check: present i32 %p.4, i32 %p.8, ptr
; exit: 30
define internal void @f(ptr %p) {
  %b = getelementptr inbounds i8, ptr %p, i64 4
  %c = getelementptr inbounds i8, ptr %p, i64 8
  br label %loop
loop:
  %x = load i32, ptr %b
  %y = load i32, ptr %c
  %next = add i32 %x, 1
  store i32 %next, ptr %b
  store i32 %next, ptr %c
  store i32 %next, ptr %p
  %again = icmp ult i32 %y, 9
  br i1 %again, label %loop, label %done
done:
  ret void
}
define i32 @main() {
  %s = alloca [3 x i32], align 4
  store [3 x i32] zeroinitializer, ptr %s
  call void @f(ptr %s)
  %all = load [3 x i32], ptr %s
  %a = extractvalue [3 x i32] %all, 0
  %b = extractvalue [3 x i32] %all, 1
  %c = extractvalue [3 x i32] %all, 2
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %c
  ret i32 %sum
}

;--- too-few-fit
; All eight are as hot, so two would remove only a quarter of the accesses.
; expect: main %s kept forwarded, f %p kept over-budget
define internal void @f(ptr %p, i1 %again) {
  br label %loop
loop:
  store [8 x i32] zeroinitializer, ptr %p
  br i1 %again, label %loop, label %done
done:
  ret void
}
define i32 @main() {
  %s = alloca [8 x i32], align 4
  call void @f(ptr %s, i1 false)
  %v = load i32, ptr %s
  ret i32 %v
}

;--- passed-more-than-used
; The slice is accessed in a loop, but only in some of the calls that would pass it.
; expect: main %s kept forwarded
define internal void @f(ptr %p, i1 %c) {
  br i1 %c, label %sometimes, label %done
sometimes:
  store i32 0, ptr %p
  br i1 %c, label %rare, label %done, !prof !1
rare:
  store [4 x i32] zeroinitializer, ptr %p
  br label %done
done:
  ret void
}
define void @main(i1 %c) {
  %s = alloca [4 x i32], align 4
  br label %loop
loop:
  call void @f(ptr %s, i1 %c)
  br i1 %c, label %loop, label %done
done:
  ret void
}

;--- helpers
; The cold bytes stay in memory in a helper too, if its caller could not access them in its place.
; expect: main %s split, f %p split
; exit: 10
; | HELPER                   |
; | store i32 7, ptr %q      |
; | %v = load i32, ptr %q    |
define internal void @helper(ptr %q, i1 %c) {
  br i1 %c, label %then, label %done
then:
  <HELPER>
  br label %done
done:
  ret void
}
define internal i32 @count(ptr %p) {
  %n = load i32, ptr %p
  %next = add i32 %n, 1
  store i32 %next, ptr %p
  ret i32 %next
}
define internal void @f(ptr %p, i1 %c) {
  %cold = getelementptr inbounds i8, ptr %p, i64 4
  store [3 x i32] zeroinitializer, ptr %cold
  %other = getelementptr inbounds i8, ptr %p, i64 16
  call void @helper(ptr %other, i1 %c)
  br label %loop
loop:
  %next = call i32 @count(ptr %p)
  %finished = icmp uge i32 %next, 10
  br i1 %finished, label %done, label %loop, !prof !1
done:
  ret void
}
define i32 @main() {
  %s = alloca [5 x i32], align 4
  store [5 x i32] zeroinitializer, ptr %s
  br label %loop
loop:
  call void @f(ptr %s, i1 false)
  %n = load i32, ptr %s
  %again = icmp ult i32 %n, 10
  br i1 %again, label %loop, label %done
done:
  ret i32 %n
}

;--- rivals
; %other would take the one register, but it stays in memory for another reason, here or in a callee.
; budget: result-registers=1
; expect: main %s split
; | OTHER                                                     |
; | %v = call i8 @overlapping_reader(ptr %other, ptr %other) |
; | call void @forwards(ptr %other)                           |
define internal void @f(ptr %rival, ptr %p, i1 %c) {
  store [2 x i32] zeroinitializer, ptr %rival
  store [2 x i32] zeroinitializer, ptr %p
  br label %loop
loop:
  store i32 1, ptr %rival
  store i32 1, ptr %rival
  store i32 1, ptr %p
  br i1 %c, label %loop, label %done
done:
  ret void
}
define internal i8 @overlapping_reader(ptr %a, ptr %b) {
  store i8 1, ptr %a
  %v = load i8, ptr %b
  ret i8 %v
}
define internal void @forwards(ptr %p) {
  %v = call i8 @overlapping_reader(ptr %p, ptr %p)
  ret void
}
define void @main(i1 %c) {
  %s = alloca [2 x i32], align 4
  %other = alloca [2 x i32], align 4
  call void @f(ptr %other, ptr %s, i1 %c)
  <OTHER>
  ret void
}

;--- cold-in-a-callee
; @helper fits, but @f could not load or store its slice for it, so that stays in memory in both.
; expect: main %s split, f %p split
; check: present <KEPT>
; | FIRST                 | HELPER                | KEPT             |
; | %u = load i32, ptr %q | store i32 7, ptr %q   | store i32 7, ptr |
; |                       | %v = load i32, ptr %q | %v = load i32    |
define void @helper(ptr %q, i1 %c) {
  <FIRST>
  %counter = getelementptr inbounds i8, ptr %q, i64 4
  store i32 1, ptr %counter
  br i1 %c, label %rare, label %done, !prof !1
rare:
  <HELPER>
  br label %done
done:
  ret void
}
define internal void @f(ptr %p, i1 %c) {
  %cold = getelementptr inbounds i8, ptr %p, i64 8
  store [3 x i32] zeroinitializer, ptr %cold
  br label %loop
loop:
  call void @helper(ptr %p, i1 %c)
  br i1 %c, label %loop, label %done
done:
  ret void
}
define void @main(i1 %c) {
  %s = alloca [5 x i32], align 4
  call void @f(ptr %s, i1 %c)
  ret void
}

;--- cold-and-stored-on-one-path
; @helper is sure to read the slice, but @f could not store it back on every path.
; expect: main %s split, f %p split, helper %q split
define internal void @helper(ptr %q, i1 %c) {
  %u = load i32, ptr %q
  %counter = getelementptr inbounds i8, ptr %q, i64 4
  %n = load i32, ptr %counter
  store i32 %n, ptr %counter
  store i32 1, ptr %counter
  br i1 %c, label %rare, label %done, !prof !1
rare:
  store i32 7, ptr %q
  br label %done
done:
  ret void
}
define internal void @f(ptr %p, i1 %c) {
  %own = getelementptr inbounds i8, ptr %p, i64 8
  br label %loop
loop:
  %n = load i32, ptr %own
  store i32 %n, ptr %own
  store i32 1, ptr %own
  call void @helper(ptr %p, i1 %c)
  br i1 %c, label %loop, label %done
done:
  ret void
}
define void @main(i1 %c) {
  %s = alloca [3 x i32], align 4
  call void @f(ptr %s, i1 %c)
  ret void
}

;--- hotter-than-can-be-counted
; Two loops of 2,000 iterations, one inside the other.
; expect: main %s split
define void @count(ptr %p) {
  store i32 1, ptr %p
  ret void
}
define internal void @f(ptr %p, i1 %c) {
  %cold = getelementptr inbounds i8, ptr %p, i64 4
  store [3 x i32] zeroinitializer, ptr %cold
  br label %loop
loop:
  call void @count(ptr %p)
  call void @count(ptr %p)
  call void @count(ptr %p)
  call void @count(ptr %p)
  call void @count(ptr %p)
  br i1 %c, label %done, label %loop, !prof !1
done:
  ret void
}
define void @main(i1 %c) {
  %s = alloca [4 x i32], align 4
  br label %loop
loop:
  call void @f(ptr %s, i1 %c)
  br i1 %c, label %done, label %loop, !prof !1
done:
  ret void
}

;--- byval
; A byval copy cannot be split, and neither can what it passes on.
; expect: f %p kept, g %q kept
; budget: argument-registers=2
define internal void @g(ptr %q, i1 %c) {
  store [4 x i32] zeroinitializer, ptr %q
  br label %loop
loop:
  store i32 1, ptr %q
  br i1 %c, label %loop, label %done
done:
  ret void
}
define internal void @f(ptr byval([4 x i32]) align 4 %p, i1 %c) {
  call void @g(ptr %p, i1 %c)
  ret void
}
define void @main(i1 %c) {
  %s = alloca [4 x i32], align 4
  call void @f(ptr byval([4 x i32]) align 4 %s, i1 %c)
  ret void
}

;--- one-call-frees-nothing
; The split is made only in a clone: the call that passes a global would gain nothing from it.
; expect: main %s split
; check: present call void @f(ptr @g
@g = global [4 x i32] zeroinitializer
define internal void @f(ptr %p) {
  %cold = getelementptr inbounds i8, ptr %p, i64 4
  store [3 x i32] zeroinitializer, ptr %cold
  store i32 1, ptr %p
  store i32 2, ptr %p
  store i32 3, ptr %p
  store i32 4, ptr %p
  ret void
}
define void @main() {
  %s = alloca [4 x i32], align 4
  call void @f(ptr %s)
  call void @f(ptr @g)
  ret void
}
