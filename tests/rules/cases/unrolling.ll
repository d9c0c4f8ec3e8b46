; Which loops LLVM is asked to unroll. tests/driver/test_unrolling.py has it do so.
; target: nvptx
; states: tuning_variant unrolled estimated 0 2
; states: tuning_kernel_trial k unrolled
declare void @external(ptr)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
define void @reads(ptr %p) {
  %v = load i32, ptr %p
  ret void
}
@order = constant [2 x i32] [i32 5, i32 3]
@changing = global [2 x i32] [i32 5, i32 3]
!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.count", i32 2}}
!3 = distinct !{!3, !{!"llvm.loop.disable_nonforced"}}
!4 = distinct !{!4, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.disable"}}
!5 = !{!"branch_weights", i32 1, i32 5000}

;--- every-index-must-fold
; expect: k %s <DECISION>
; | END | INDEX                                                                       | AFTER                                                        | DECISION |
; | 40  | %j = add i32 %i, 0                                                          |                                                              | removed  |
; | %n  | %j = add i32 %i, 0                                                          |                                                              | kept     |
; | 40  | %j = add i32 %i, %n                                                         |                                                              | kept     |
; | 2   | %o = getelementptr i32, ptr @order, i32 %i & %j = load i32, ptr %o          |                                                              | removed  |
; | 2   | %o = getelementptr i32, ptr @changing, i32 %i & %j = load i32, ptr %o       |                                                              | kept     |
; | 40  | %o = getelementptr i32, ptr %s, i32 %i & %j = load i32, ptr %o              |                                                              | kept     |
; | 40  | %j = add i32 %i, 0                                                          | %any = getelementptr i32, ptr %s, i32 %n & store i32 0, ptr %any | kept |
; | 40  | %j = add i32 %i, 0 & %o = getelementptr i32, ptr %s, i32 %i & store i32 1, ptr %o | %any = getelementptr i32, ptr %s, i32 %n & %x = load i32, ptr %any | kept |
; | 40  | %j = add i32 %i, 0                                                          | call void @external(ptr %s)                                  | kept     |
; | 40  | %j = add i32 %i, 0                                                          | call void @reads(ptr %s)                                     | kept     |
; | 40  | %j = add i32 %i, 0                                                          | store ptr %s, ptr %out                                       | kept     |
; | 40  | %j = add i32 %i, 0                                                          | call void @llvm.memset.p0.i32(ptr %s, i8 0, i32 %n, i1 0)    | kept     |
define ptx_kernel void @k(ptr %out, i32 %n) {
entry:
  %s = alloca [40 x i32]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  <INDEX>
  %at = getelementptr inbounds i32, ptr %s, i32 %j
  %v = load i32, ptr %at
  store i32 %n, ptr %at
  store i32 %v, ptr %out
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, <END>
  br i1 %done, label %exit, label %loop
exit:
  <AFTER>
  ret void
}

;--- what-the-user-asked-for
; expect: k %s <DECISION>
; <STATED>
; | LOOP | ATTRIBUTE | STATED                           | DECISION |
; | !0   |           |                                  | removed  |
; | !0   |           | target: amdgpu                   | removed  |
; | !1   |           |                                  | kept     |
; | !2   |           |                                  | kept     |
; | !3   |           |                                  | kept     |
; | !0   | optsize   |                                  | kept     |
; | !0   | minsize   |                                  | kept     |
; | !0   |           | budget: unrolled-bytes=159       | kept     |
; | !0   |           | budget: unrolled-instructions=38 | kept     |
; | !0   |           | budget: unrolled-instructions=39 | removed  |
; | !0   |           | states: tuning_result k none 160 9 48 | removed |
; | !0   |           | states: tuning_result k none 160 9 64 | kept    |
; | !0   |           | rules: vetoes_flag.dl.py         | kept     |
; verify: no
define spir_kernel void @k(i32 %n) <ATTRIBUTE> {
entry:
  %s = alloca [40 x i32]
  %flag = alloca i1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  store i32 %n, ptr %at
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 40
  br i1 %done, label %exit, label %loop, !llvm.loop <LOOP>
exit:
  %v = load i32, ptr %s
  ret void
}

;--- early-exit
; The counter is a constant in each iteration, but which iteration was the last is not.
; expect: k %s <DECISION>
; | INDEX | WEIGHTS    | DECISION |
; | 0     |            | removed  |
; | %i    |            | kept     |
; | 0     | , !prof !5 | kept     |
define ptx_kernel void @k(i32 %n, i1 %c) {
entry:
  %s = alloca [40 x i32]
  store i32 %n, ptr %s
  br i1 %c, label %loop, label %end<WEIGHTS>
loop:
  %i = phi i32 [ 39, %entry ], [ %next, %latch ]
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  %v = load i32, ptr %at
  %found = icmp eq i32 %v, %n
  br i1 %found, label %exit, label %latch
latch:
  %next = add i32 %i, -1
  %more = icmp sgt i32 %i, 0
  br i1 %more, label %loop, label %exit
exit:
  %last = getelementptr inbounds i32, ptr %s, i32 <INDEX>
  store i32 0, ptr %last
  br label %end
end:
  ret void
}

;--- a-pointer-counts
; expect: k %s removed
; derives: tries_unrolling k
; derives: counted_loop br 40
define ptx_kernel void @k(i32 %n) {
entry:
  %s = alloca [40 x i32]
  %end = getelementptr inbounds i8, ptr %s, i64 160
  br label %loop
loop:
  %at = phi ptr [ %s, %entry ], [ %next, %loop ]
  %v = load i32, ptr %at
  store i32 %n, ptr %at
  %next = getelementptr inbounds i8, ptr %at, i64 4
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

;--- every-kernel-that-runs-it-must-agree
; expect: fill %s <DECISION>
; states: tuning_variant cleaned estimated 0 1
; states: tuning_kernel_trial other <CHOICE>
; | CHOICE    | DECISION |
; | unrolled  | removed  |
; | cleaned   | kept     |
; | estimated | kept     |
define void @fill(i32 %n) {
entry:
  %s = alloca [40 x i32]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  store i32 %n, ptr %at
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 40
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
define ptx_kernel void @k(i32 %n) {
  call void @fill(i32 %n)
  ret void
}
define ptx_kernel void @other(i32 %n) {
  call void @fill(i32 %n)
  ret void
}

;--- nested-loops-share-the-budget
; Unrolling the inner loop adds 2 instructions for each of 19 more iterations, and the outer one then multiplies that.
; expect: k %inner <INNER>, k %outer <OUTER>
; budget: unrolled-instructions=<BUDGET>
; | LOOP | BUDGET | INNER   | OUTER   |
; | !0   | 874    | removed | removed |
; | !0   | 873    | kept    | removed |
; | !1   | 38     | removed | kept    |
; | !1   | 37     | kept    | kept    |
define ptx_kernel void @k(i32 %n) {
entry:
  %inner = alloca [20 x i32]
  %outer = alloca [20 x i32]
  br label %rows
rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  br label %columns
columns:
  %j = phi i32 [ 0, %rows ], [ %j.next, %columns ]
  %a = getelementptr inbounds i32, ptr %inner, i32 %j
  %x = load i32, ptr %a
  store i32 %n, ptr %a
  %j.next = add i32 %j, 1
  %j.done = icmp eq i32 %j.next, 20
  br i1 %j.done, label %latch, label %columns
latch:
  %b = getelementptr inbounds i32, ptr %outer, i32 %i
  %y = load i32, ptr %b
  %i.next = add i32 %i, 1
  %i.done = icmp eq i32 %i.next, 20
  br i1 %i.done, label %exit, label %rows, !llvm.loop <LOOP>
exit:
  ret void
}

;--- a-table-of-computed-constants
; The inner loop is the remainder of one that LLVM unrolled in part, unless its mark has the signs of a pragma.
; expect: k %s <DECISION>
; budget: constant-bytes=<BYTES>
; | FACTOR | FROM   | LOOP | BYTES | DECISION |
; | %i     | %s     | !1   | 160   | removed  |
; | %i     | %s     | !1   | 159   | kept     |
; | %i     | %s     | !4   | 160   | kept     |
; | %j     | %s     | !1   | 160   | kept     |
; | %j     | %s     | !0   | 160   | removed  |
; | %n     | %s     | !0   | 160   | kept     |
; | %i     | %other | !0   | 160   | kept     |
define ptx_kernel void @k(ptr %out, i32 %n) {
entry:
  %s = alloca [40 x i32]
  %other = alloca [40 x i32]
  call void @external(ptr %other)
  store i32 1, ptr %s
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %from = getelementptr inbounds i32, ptr <FROM>, i32 %i
  %before = load i32, ptr %from
  %left = and i32 %i, 3
  %none = icmp eq i32 %left, 0
  br i1 %none, label %latch, label %rest
rest:
  %j = phi i32 [ 0, %fill ], [ %j.next, %rest ]
  %product = phi i32 [ %before, %fill ], [ %more, %rest ]
  %more = mul i32 %product, <FACTOR>
  %j.next = add i32 %j, 1
  %j.done = icmp eq i32 %j.next, %left
  br i1 %j.done, label %latch, label %rest, !llvm.loop <LOOP>
latch:
  %value = phi i32 [ %before, %fill ], [ %more, %rest ]
  %i.next = add i32 %i, 1
  %to = getelementptr inbounds i32, ptr %s, i32 %i.next
  store i32 %value, ptr %to
  %i.done = icmp eq i32 %i.next, 39
  br i1 %i.done, label %exit, label %fill
exit:
  %any = getelementptr inbounds i32, ptr %s, i32 %n
  %v = load i32, ptr %any
  store i32 %v, ptr %out
  ret void
}

;--- a-table-needs-no-registers
; target: amdgpu
; states: tuning_result k unrolled 160 64 8
; states: tuning_detail k unrolled 8 40 12 90 0
; derives: tries_unrolling k
; derives: register_file k 256
; verify: no
define amdgpu_kernel void @k(i32 %n) {
entry:
  %s = alloca [40 x i32], addrspace(5)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %i
  store i32 %i, ptr addrspace(5) %at
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 40
  br i1 %done, label %exit, label %loop
exit:
  %any = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %n
  %v = load i32, ptr addrspace(5) %any
  ret void
}
