; An access through a variable pointer selects among the values that it may reach.
@cell = global i32 40
@pair = global [2 x i32] [i32 1, i32 2]

declare void @external(ptr)
declare void @external.reads(ptr readonly captures(none))
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- how-large
; expect: f %s <DECISION>
; target: <TARGET>
; budget: access-price=32
; | TARGET | TYPE             | ELEMENT    | DECISION            |
; | x86_64 | [4 x i32]        | i32        | removed             |
; | x86_64 | [5 x i32]        | i32        | kept variable-index |
; | x86_64 | [3 x [4 x i32]]  | [4 x i32]  | kept variable-index |
; | x86_64 | [2 x [40 x i32]] | [40 x i32] | removed             |
; | nvptx  | [16 x i64]       | i64        | removed             |
; | nvptx  | [17 x i32]       | i32        | kept variable-index |
; | nvptx  | [12 x [3 x i32]] | [3 x i32]  | kept variable-index |
define i32 @f(i64 %i) {
  %s = alloca <TYPE>, align 4
  %at = getelementptr inbounds <ELEMENT>, ptr %s, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %at
  ret i32 %v
}

;--- which-candidates
; An index may wrap, or leave its member, and the slot's size cuts the range short at both ends.
; expect: f %s removed
; check: present select...%s.<PRESENT>
; check: absent %s.<ABSENT>
; budget: array-elements=8
; exit: <EXIT>
; | INDEX                  | STEP                               | I  | PRESENT | ABSENT | EXIT |
; | and i64 %n, 1          | inbounds i32, ptr %y, i64 %i       | 1  | f2      | f3     | 3    |
; | add i64 %n, 0          | inbounds i32, ptr %y, i64 %i       | -1 | f5      | f6     | 1    |
; | add i64 %n, 0          | inbounds [3 x i32], ptr %y, i64 %i | 1  | f4      | f2     | 5    |
; | add i64 %n, 0          | [3 x i32], ptr %y, i64 %i          | 1  | f2      | f6     | 5    |
; | and i64 %n, 4294967295 | [3 x i32], ptr %y, i64 %i          | 1  | f2      | f6     | 5    |
define i32 @f(i64 %n) {
  %s = alloca [6 x i32]
  store [6 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6], ptr %s
  %y = getelementptr inbounds i8, ptr %s, i64 4
  %i = <INDEX>
  %at = getelementptr <STEP>
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(i64 <I>)
  ret i32 %v
}

;--- offsets-that-wrap
; expect: main %s <DECISION>
; exit: 2
; | THERE          | BACK           | ALSO                                                                           | DECISION            |
; | -1099511627776 | 1099511627776  |                                                                                | removed             |
; | 1099511627776  | -1099511627776 |                                                                                | removed             |
; | 0              | 0              | %x = getelementptr i8, ptr %at, i64 1099511627776 & br i1 false, label %never, label %on & never: & store i8 0, ptr %x & br label %on & on: | kept variable-index |
; | 0              | 0              | %x = getelementptr i8, ptr %at, i64 -1099511627776 & br i1 false, label %never, label %on & never: & call void @nothing(ptr %x) & br label %on & on: | kept variable-index |
; | 0              | 0              | %x = getelementptr i8, ptr %s, i64 1099511627776 & call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 %none, i1 false) | kept                |
; | 0              | 0              | %x = getelementptr i8, ptr %s, i64 1099511627776 & %y = icmp eq ptr %x, %s     | kept                |
; | 0              | 0              | %x = getelementptr i8, ptr %s, i64 4294967296 & br i1 false, label %never, label %on & never: & store i8 0, ptr %x & br label %on & on: | kept out-of-bounds  |
; | 0              | 0              | %x = getelementptr i8, ptr %s, i64 -4294967296 & br i1 false, label %never, label %on & never: & store i8 0, ptr %x & br label %on & on: | kept out-of-bounds  |
define internal void @nothing(ptr %p) {
  %v = load i8, ptr %p
  ret void
}
define i32 @main() {
  %s = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 2], ptr %s
  %n = load i32, ptr @pair
  %i = and i32 %n, 1
  %none = add i64 0, 0
  %away = getelementptr i8, ptr %s, i64 <THERE>
  %moved = getelementptr i32, ptr %away, i32 %i
  %home = getelementptr i8, ptr %moved, i64 <BACK>
  %at = getelementptr i32, ptr %home, i64 %none
  <ALSO>
  %v = load i32, ptr %at
  ret i32 %v
}

;--- index-in-the-callee
; expect: get %p <DECISION>, main %s <SLOT>
; check: type get <TYPE>
; exit: 7
; | PASSED | ALSO                        | DECISION            | SLOT    | TYPE                     |
; | %s     |                             | in                  | removed | i32 (i32, i32, i32, i64) |
; | %y     |                             | in                  | removed | i32 (i32, i32, i32, i64) |
; | %s     | call void @external(ptr %s) | kept variable-index | kept    | i32 (ptr, i64)           |
define internal i32 @get(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define internal i32 @wrapper(ptr %p, i64 %i) {
  %v = call i32 @get(ptr %p, i64 %i)
  ret i32 %v
}
define i32 @main() {
  %s = alloca [3 x i32]
  store [3 x i32] [i32 7, i32 7, i32 7], ptr %s
  %y = getelementptr inbounds i8, ptr %s, i64 4
  %v = call i32 @wrapper(ptr <PASSED>, i64 1)
  <ALSO>
  ret i32 %v
}

;--- bounds-hold-only-for-the-slots-that-set-them
; The larger array stays in memory, so its call must keep the original, though the callee only reads.
; expect: main %small removed, main %large kept
; check: present call i32 @get(ptr <OTHER>
; exit: 14
; | OTHER  |
; | %large |
; | null   |
define internal i32 @get(ptr %p, i64 %i) {
  %absent = icmp eq ptr %p, null
  br i1 %absent, label %no, label %yes
yes:
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
no:
  ret i32 9
}
define i32 @main() {
  %small = alloca [2 x i32]
  %large = alloca [4 x i32]
  store [2 x i32] [i32 4, i32 5], ptr %small
  store [4 x i32] [i32 6, i32 7, i32 8, i32 9], ptr %large
  %a = call i32 @get(ptr %small, i64 1)
  %b = call i32 @get(ptr <OTHER>, i64 3)
  call void @external(ptr %large)
  %sum = add i32 %a, %b
  ret i32 %sum
}

;--- slots-of-two-sizes
; expect: main %small removed, main %large removed
; exit: 14
define internal void @set(ptr %p, i64 %i, i32 %v) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %v, ptr %at
  ret void
}
define i32 @main() {
  %small = alloca [2 x i32]
  %large = alloca [3 x i32]
  store [2 x i32] [i32 5, i32 0], ptr %small
  call void @set(ptr %small, i64 1, i32 1)
  call void @set(ptr %large, i64 2, i32 9)
  %a = load i32, ptr %small
  %last = getelementptr i32, ptr %large, i64 2
  %b = load i32, ptr %last
  %sum = add i32 %a, %b
  ret i32 %sum
}

;--- a-slot-too-large-to-bound
; expect: f %huge kept forwarded, f %small removed
define internal void @set(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %at
  ret void
}
define void @f(i64 %i) {
  %huge = alloca [16777217 x i8], align 4
  %small = alloca [2 x i32]
  call void @set(ptr %huge, i64 %i)
  call void @set(ptr %small, i64 %i)
  ret void
}

;--- byval
; expect: get %p <DECISION>
; | COUNT | DECISION            |
; | 3     | in                  |
; | 40    | kept variable-index |
define internal i32 @get(ptr byval([<COUNT> x i32]) %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @f(ptr %p, i64 %i) {
  %v = call i32 @get(ptr byval([<COUNT> x i32]) %p, i64 %i)
  ret i32 %v
}

;--- recursion
; expect: f %s <DECISION>
; | NEXT | DECISION       |
; | %p   | removed        |
; | %at  | kept forwarded |
define internal i32 @walk(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  %done = icmp eq i32 %v, 0
  br i1 %done, label %end, label %again
again:
  %w = call i32 @walk(ptr <NEXT>, i64 1)
  br label %end
end:
  ret i32 %v
}
define i32 @f(i64 %i) {
  %s = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 0], ptr %s
  %v = call i32 @walk(ptr %s, i64 %i)
  ret i32 %v
}

;--- moved-on-a-cycle-of-calls
; The pointer does not come back to the first function, but the second's bounds are unknown.
; expect: f %s <DECISION>, first %p <PARAMETER>
; | INDEX         | DECISION | PARAMETER |
; | and i64 %n, 1 | removed  | in        |
; | add i64 %n, 1 | kept     | kept      |
define internal i32 @first(ptr %p, i64 %n) {
  %next = getelementptr inbounds i8, ptr %p, i64 4
  %v = call i32 @second(ptr %next, i64 %n)
  ret i32 %v
}
define internal i32 @second(ptr %p, i64 %n) {
  %w = call i32 @first(ptr @pair, i64 0)
  %v = call i32 @third(ptr %p, i64 %n)
  ret i32 %v
}
define internal i32 @third(ptr %p, i64 %n) {
  %i = <INDEX>
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @f(i64 %n) {
  %s = alloca [3 x i32], align 4
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %s
  %v = call i32 @first(ptr %s, i64 %n)
  ret i32 %v
}

;--- passing-an-element
; expect: main %s <DECISION>
; budget: result-registers=8
; exit: <EXIT>
; | CALLEE                                                                         | ALSO                                   | DECISION                   | EXIT |
; | store i32 9, ptr %p                                                            |                                        | removed                    | 9    |
; | store [1 x i32] [i32 9], ptr %p & %x = load i32, ptr %q                        |                                        | removed                    | 9    |
; | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 false)                   |                                        | removed                    | 0    |
; | %x = icmp eq ptr %p, null                                                      |                                        | removed                    | 2    |
; | %i = and i64 %n, 1 & %x = getelementptr inbounds i32, ptr %p, i64 %i & store i32 9, ptr %x |                                        | removed                    | 9    |
; | %x = getelementptr inbounds i32, ptr %p, i64 %n & store i32 9, ptr %x          |                                        | kept                       | 9    |
; | call void @external(ptr %p)                                                    |                                        | kept forwarded             | 2    |
; | store i32 9, ptr %p & %x = load i32, ptr %q                                    | call void @use(ptr %at, ptr %s, i64 0) | kept overlapping-arguments | 9    |
define internal void @use(ptr %p, ptr %q, i64 %n) {
  <CALLEE>
  ret void
}
define i32 @main() {
  %s = alloca [3 x i32], align 4
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %s
  %n = load i32, ptr @pair
  %at = getelementptr inbounds i32, ptr %s, i32 %n
  call void @use(ptr %at, ptr @cell, i64 0)
  <ALSO>
  %second = getelementptr inbounds i8, ptr %s, i64 4
  %v = load i32, ptr %second
  ret i32 %v
}

;--- passing-an-element-of-a-parameter
; Only one element is written, so the others must come in.
; check: type pick { i32, i32 } (i32, i32, i32)
; expect: main %s removed
; exit: 1
define internal void @set(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define internal void @pick(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  call void @set(ptr %at)
  ret void
}
define i32 @main() {
  %s = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 2], ptr %s
  call void @pick(ptr %s, i32 1)
  %v = load i32, ptr %s
  ret i32 %v
}

;--- other-elements-of-the-same-array
; expect: main %s <DECISION>
; exit: <EXIT>
; | MASK | DECISION                   | EXIT |
; | 1    | removed                    | 3    |
; | 2    | kept overlapping-arguments | 9    |
define internal i32 @f(ptr %p, ptr %q) {
  store i32 9, ptr %p
  %v = load i32, ptr %q
  ret i32 %v
}
define i32 @main() {
  %s = alloca [3 x i32]
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %s
  %n = add i32 1, 2
  %i = and i32 %n, <MASK>
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  %last = getelementptr inbounds i8, ptr %s, i64 8
  %v = call i32 @f(ptr %at, ptr %last)
  ret i32 %v
}

;--- another-argument-with-bounds-of-its-own
; The slices of %q are those of the small slot, and do not show that it reaches the last word of the large one.
; check: present call i32 @f(ptr %last
; exit: 9
define internal i32 @f(ptr %p, ptr %q, i64 %i) {
  store i32 9, ptr %p
  %at = getelementptr inbounds i32, ptr %q, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @main() {
  %small = alloca i32
  %large = alloca [3 x i32]
  %other = alloca i32
  store i32 0, ptr %small
  %last = getelementptr inbounds i8, ptr %large, i64 8
  %u = call i32 @f(ptr %other, ptr %small, i64 0)
  %v = call i32 @f(ptr %last, ptr %large, i64 2)
  call void @external(ptr %large)
  call void @external(ptr %other)
  ret i32 %v
}

;--- passing-a-choice
; expect: main %x <DECISION>
; exit: 5
; | OTHER   | ALSO                        | DECISION            |
; | %y      |                             | removed             |
; | %y      | call void @external(ptr %y) | kept merged-pointer |
; | @cell   |                             | kept merged-pointer |
; | %either |                             | kept merged-pointer |
; | %past   |                             | removed             |
define i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  %y = alloca i32
  store i32 5, ptr %x
  <ALSO>
  %either = select i1 true, ptr %y, ptr @cell
  %past = getelementptr i8, ptr %x, i64 40
  %chosen = select i1 true, ptr %x, ptr <OTHER>
  %v = call i32 @get(ptr %chosen)
  ret i32 %v
}

;--- passing-a-choice-of-parameters
; expect: f %p kept merged-pointer
define i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define internal i32 @f(ptr %p, ptr %q, i1 %c) {
  %chosen = select i1 %c, ptr %p, ptr %q
  %v = call i32 @get(ptr %chosen)
  ret i32 %v
}
define i32 @caller(i1 %c) {
  %x = alloca i32
  %y = alloca i32
  %v = call i32 @f(ptr %x, ptr %y, i1 %c)
  ret i32 %v
}

;--- passing-what-is-never-in-bounds
; expect: f %x kept merged-pointer
define void @ignore(ptr %p) {
  ret void
}
define void @f(i1 %c) {
  %x = alloca i32
  %a = getelementptr i8, ptr %x, i64 40
  %b = getelementptr i8, ptr %x, i64 80
  %chosen = select i1 %c, ptr %a, ptr %b
  call void @ignore(ptr %chosen)
  ret void
}

;--- returned-by-reference
; expect: main %x removed
; check: type least <TYPE>
; exit: <EXIT>
; budget: result-registers=4
; | SECOND | OTHERWISE | TYPE                    | EXIT |
; | %y     | %b        | i32 (i32, i32)          | 3    |
; | @cell  | %b        | { ptr, i32 } (i32, ptr) | 5    |
; | %y     | @cell     | { ptr, i32 } (i32, i32) | 40   |
; | %y     | %mixed    | { ptr, i32 } (i32, i32) | 40   |
; | %y     | %own      | { ptr, i32 } (i32, i32) | 3    |
define internal ptr @least(ptr %a, ptr %b) {
  %slot = alloca i32
  %first = load i32, ptr %a
  %second = load i32, ptr %b
  %mixed = select i1 true, ptr @cell, ptr %b
  %own = select i1 false, ptr %slot, ptr %b
  %less = icmp slt i32 %second, %first
  br i1 %less, label %other, label %same
same:
  ret ptr %a
other:
  ret ptr <OTHERWISE>
}
define i32 @main() {
  %x = alloca i32
  %y = alloca i32
  store i32 5, ptr %x
  store i32 3, ptr %y
  %chosen = call ptr @least(ptr %x, ptr <SECOND>)
  %v = load i32, ptr %chosen
  ret i32 %v
}

;--- returned-and-passed-on
; expect: main %x <DECISION>
; exit: 5
; | OTHERWISE | DECISION            |
; | %a        | removed             |
; | @cell     | kept returned       |
define internal ptr @either(ptr %a, i1 %c) {
  %chosen = select i1 %c, ptr %a, ptr <OTHERWISE>
  ret ptr %chosen
}
define i32 @get(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %chosen = call ptr @either(ptr %x, i1 true)
  %v = call i32 @get(ptr %chosen)
  ret i32 %v
}

;--- registers-for-a-returned-pointer
; expect: at %p <DECISION>
; budget: result-registers=<REGISTERS>
; | RETURNED | REGISTERS | DECISION         |
; | %element | 2         | unused           |
; | %element | 1         | kept over-budget |
; | %either  | 2         | kept over-budget |
; | %both    | 2         | kept over-budget |
define internal ptr @at(ptr %p, ptr %q, i64 %i, i1 %c) {
  %element = getelementptr inbounds i32, ptr %p, i64 %i
  %either = select i1 %c, ptr %element, ptr @cell
  %both = select i1 %c, ptr %element, ptr %q
  ret ptr <RETURNED>
}
define i32 @f(i64 %i, i1 %c) {
  %s = alloca [2 x i32]
  %element = call ptr @at(ptr %s, ptr @cell, i64 %i, i1 %c)
  %v = load i32, ptr %element
  ret i32 %v
}

;--- through-calls-that-move-the-pointer
; expect: main %s <DECISION>
; check: present %v.chosen
; exit: <EXIT>
; | CALLS                                                                          | DECISION            | EXIT |
; | %p = call ptr @at(ptr %s, i64 1)                                               | removed             | 2    |
; | %a = call ptr @at(ptr %s, i64 1) & %p = call ptr @next(ptr %a)                 | removed             | 3    |
; | %a = call ptr @at(ptr %s, i64 1) & %p = call ptr @same(ptr %a)                 | removed             | 2    |
define internal ptr @at(ptr %p, i64 %n) {
  %i = and i64 %n, 1
  %element = getelementptr inbounds i32, ptr %p, i64 %i
  ret ptr %element
}
define ptr @next(ptr %p) {
  %element = getelementptr inbounds i8, ptr %p, i64 4
  ret ptr %element
}
define ptr @same(ptr %p) {
  ret ptr %p
}
define i32 @main() {
  %s = alloca [3 x i32]
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %s
  <CALLS>
  %v = load i32, ptr %p
  ret i32 %v
}

;--- returned-by-a-jump
; expect: find %p kept tail-recursion
define internal ptr @find(ptr %p, i64 %i) {
  %done = icmp eq i64 %i, 0
  br i1 %done, label %end, label %again
again:
  %found = tail call ptr @find(ptr %p, i64 0)
  ret ptr %found
end:
  ret ptr %p
}
define i32 @f(i64 %i) {
  %s = alloca i32
  %found = call ptr @find(ptr %s, i64 %i)
  %v = load i32, ptr %found
  ret i32 %v
}

;--- stepping-through-a-loop
; expect: main %s <DECISION>
; exit: 6
; | NEXT                                     | TEST                | DECISION            |
; | getelementptr inbounds i8, ptr %p, i64 4 | ne ptr %next, %end  | removed             |
; | getelementptr inbounds i8, ptr %p, i64 4 | ult ptr %next, %end | removed             |
; | getelementptr inbounds i8, ptr %p, i64 4 | slt ptr %next, %end | kept compared       |
; | getelementptr i8, ptr %p, i64 4          | ne ptr %next, %end  | kept compared       |
; | getelementptr i8, ptr %p, i64 4          | ne i32 %sum, 6      | removed             |
; | call ptr @same(ptr %on)                  | ne i32 %sum, 6      | kept merged-pointer |
define ptr @same(ptr %p) {
  ret ptr %p
}
define i32 @main() {
entry:
  %s = alloca [3 x i32]
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %s
  %end = getelementptr inbounds i8, ptr %s, i64 12
  br label %loop
loop:
  %p = phi ptr [ %s, %entry ], [ %next, %loop ]
  %before = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %v = load i32, ptr %p
  %sum = add i32 %before, %v
  %on = getelementptr i8, ptr %p, i64 4
  %next = <NEXT>
  %more = icmp <TEST>
  br i1 %more, label %loop, label %done
done:
  ret i32 %sum
}

;--- comparing
; expect: f %x <DECISION>
; exit: <EXIT>
; | TEST                | ALSO                        | DECISION      | EXIT |
; | eq ptr %chosen, %x  |                             | removed       | 0    |
; | ne ptr %y, %x       |                             | removed       | 1    |
; | ne ptr %y, %x       | call void @external(ptr %y) | kept compared | 1    |
; | eq ptr %x, %p       |                             | kept compared | 0    |
; | eq ptr %mixed, %x   |                             | kept compared | 0    |
; | eq ptr %mixed, null |                             | removed       | 1    |
define internal i32 @f(ptr %p, i1 %c) {
  %x = alloca i32
  %y = alloca i32
  <ALSO>
  %chosen = select i1 %c, ptr %x, ptr %y
  %mixed = select i1 %c, ptr %x, ptr null
  %test = icmp <TEST>
  %v = zext i1 %test to i32
  ret i32 %v
}
define i32 @main() {
  %z = alloca i32
  %v = call i32 @f(ptr %z, i1 false)
  ret i32 %v
}

;--- order-of-two-slots
; expect: f %x kept compared
define i1 @f() {
  %x = alloca i32
  %y = alloca i32
  %test = icmp ugt ptr %x, %y
  ret i1 %test
}

;--- run-time-length
; expect: main %word <DECISION>
; exit: <EXIT>
; | LENGTH        | COPY                                                          | DECISION              | EXIT |
; | and i64 %n, 3 | memcpy.p0.p0.i64(ptr %word, ptr @pair, i64 %length, i1 false) | removed               | 1    |
; | add i64 %n, 0 | memset.p0.i64(ptr %word, i8 3, i64 %length, i1 false)         | removed               | 3    |
; | and i64 %n, 3 | memcpy.p0.p0.i64(ptr @cell, ptr %word, i64 %length, i1 false) | removed               | 7    |
; | and i64 %n, 3 | memset.p0.i64(ptr %at, i8 3, i64 %length, i1 false)           | split variable-length | 7    |
define i32 @main() {
  %word = alloca i32, align 4
  store i32 7, ptr %word
  %n = add i64 0, 1
  %length = <LENGTH>
  %at = getelementptr inbounds i8, ptr %word, i64 %length
  call void @llvm.<COPY>
  %v = load i8, ptr %word
  %status = zext i8 %v to i32
  ret i32 %status
}

;--- run-time-length-in-the-callee
; expect: clear %p <DECISION>
; | PASSED | DECISION             |
; | %s     | inout                |
; | @cell  | kept variable-length |
define internal void @clear(ptr %p, i64 %n) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
  ret void
}
define i16 @f(i64 %n) {
  %s = alloca i16
  call void @clear(ptr <PASSED>, i64 %n)
  %v = load i16, ptr %s
  ret i16 %v
}

;--- what-must-stay-in-the-first-block
; expect: f %x kept
; | USE                                                                   |
; | %p = select i1 %c, ptr %x, ptr @cell & store i32 1, ptr %p            |
; | call void @llvm.memcpy.p0.p0.i64(ptr %x, ptr @cell, i64 %n, i1 false) |
declare void @llvm.localescape(...)
define void @f(i1 %c, i64 %n) {
  %x = alloca i32
  %escaped = alloca i32
  <USE>
  call void (...) @llvm.localescape(ptr %escaped)
  ret void
}

;--- narrow-indexes
; With 16-bit indexes, a slot must be small enough for its offsets not to wrap.
; expect: f %s <DECISION>
; | BYTES | DECISION            |
; | 8000  | removed             |
; | 20000 | kept variable-index |
; target: 16-bit
define i8 @f(i16 %n) {
  %s = alloca [<BYTES> x i8]
  %i = and i16 %n, 1
  %at = getelementptr inbounds i8, ptr %s, i16 %i
  %v = load i8, ptr %at
  ret i8 %v
}

;--- non-integral-elements
; expect: f %s kept unsupported-type
; target: amdgpu
; | ACCESS                                            |
; | %v = load ptr addrspace(7), ptr addrspace(5) %at  |
; | store ptr addrspace(7) null, ptr addrspace(5) %at |
define void @f(i32 %i) {
  %s = alloca [2 x ptr addrspace(7)], addrspace(5)
  %at = getelementptr inbounds ptr addrspace(7), ptr addrspace(5) %s, i32 %i
  <ACCESS>
  ret void
}

;--- left-to-the-back-end
; expect: f %s <DECISION>
; budget: access-price=32
; target: amdgpu
; | CONVENTION    | COUNT | ALSO                                                                        | DECISION              |
; | amdgpu_kernel | 9     |                                                                             | kept left-to-back-end |
; | amdgpu_kernel | 8     |                                                                             | removed               |
; |               | 9     |                                                                             | removed               |
; | amdgpu_kernel | 9     | store i16 0, ptr addrspace(5) %s                                            | removed               |
; | amdgpu_kernel | 9     | call void @set(ptr addrspace(5) %s)                                         | removed               |
; | amdgpu_kernel | 9     | call void @llvm.memset.p5.i32(ptr addrspace(5) %at, i8 0, i32 4, i1 false)  | removed               |
; | amdgpu_kernel | 9     | %p = select i1 true, ptr addrspace(5) %s, ptr addrspace(5) %at              | removed               |
declare void @llvm.memset.p5.i32(ptr addrspace(5), i8, i32, i1)
define void @set(ptr addrspace(5) %p) {
  store float 0.0, ptr addrspace(5) %p
  ret void
}
define <CONVENTION> void @f(i32 %i) {
  %s = alloca [<COUNT> x float], addrspace(5)
  %at = getelementptr inbounds float, ptr addrspace(5) %s, i32 %i
  store float 1.0, ptr addrspace(5) %at
  <ALSO>
  ret void
}

;--- too-large-for-the-back-end
; It has a quarter of the kernel's 128 registers for all arrays, and takes none of over 128 bytes.
; expect: f %s <DECISION>
; budget: access-price=32
; target: amdgpu
; | COUNT | OTHER | INDEX    | DECISION              |
; | 16    | 16    | %few     | kept left-to-back-end |
; | 17    | 16    | %few     | removed               |
; | 16    | 17    | %i       | removed               |
; | 16    | 33    | %i       | kept left-to-back-end |
; | 33    | 1     | 0        | removed               |
define amdgpu_kernel void @f(i32 %i) "target-cpu"="gfx90a" {
  %other = alloca [<OTHER> x float], addrspace(5)
  %s = alloca [<COUNT> x float], addrspace(5)
  %few = and i32 %i, 7
  %there = getelementptr inbounds float, ptr addrspace(5) %other, i32 <INDEX>
  store float 1.0, ptr addrspace(5) %there
  %at = getelementptr inbounds float, ptr addrspace(5) %s, i32 %few
  store float 1.0, ptr addrspace(5) %at
  ret void
}

;--- too-many-calls-that-move-the-pointer
; expect: f %s kept returned
define internal ptr @at(ptr %p, i64 %n) {
  %i = and i64 %n, 1
  %element = getelementptr inbounds i32, ptr %p, i64 %i
  ret ptr %element
}
define i32 @f(i64 %n) {
  %s = alloca [3 x i32]
  %a = call ptr @at(ptr %s, i64 %n)
  %b = call ptr @at(ptr %a, i64 %n)
  %c = call ptr @at(ptr %b, i64 %n)
  %d = call ptr @at(ptr %c, i64 %n)
  %e = call ptr @at(ptr %d, i64 %n)
  %v = load i32, ptr %e
  ret i32 %v
}

;--- one-of-two-returns
; expect: pick %p <DECISION>
; check: <SELECT> %v.chosen
; exit: 2
; | PASSED | DECISION      | SELECT  |
; | %s     | unused        | present |
; | @pair  | kept returned | absent  |
define internal ptr @pick(ptr %p, i1 %c) {
  %second = getelementptr inbounds i8, ptr %p, i64 4
  br i1 %c, label %yes, label %no
yes:
  ret ptr %second
no:
  ret ptr %p
}
define i32 @main() {
  %s = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 2], ptr %s
  %p = call ptr @pick(ptr <PASSED>, i1 true)
  %v = load i32, ptr %p
  ret i32 %v
}

;--- steps-that-add-up-to-a-whole-turn
; check: present %v.chosen
; exit: 2
; | STEP                 | REST |
; | -9223372036854775808 | 0    |
; | 9223372036854775807  | 2    |
define i32 @main() {
  %s = alloca [2 x i32]
  store [2 x i32] [i32 1, i32 2], ptr %s
  %n = load i32, ptr @pair
  %i = and i32 %n, 1
  %none = add i64 0, 0
  %half = getelementptr i8, ptr %s, i64 <STEP>
  %moved = getelementptr i32, ptr %half, i32 %i
  %whole = getelementptr i8, ptr %moved, i64 <STEP>
  %near = getelementptr i32, ptr %whole, i64 %none
  %at = getelementptr i8, ptr %near, i64 <REST>
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-slot-that-stays-sets-no-bounds
; expect: f %small removed
; rounds: 1
; | ESCAPE                          |
; | call void @external(ptr %large) |
; | call void @publish(ptr %large)  |
define internal void @publish(ptr %p) {
  call void @external(ptr %p)
  ret void
}
define internal void @set(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %at
  ret void
}
define void @f(i64 %i) {
  %small = alloca [2 x i32], align 4
  %large = alloca [40 x i32], align 4
  call void @set(ptr %small, i64 %i)
  call void @set(ptr %large, i64 %i)
  <ESCAPE>
  ret void
}

;--- bounds-round-a-cycle-of-calls
; expect: f %s removed
define internal i32 @even(ptr %p, i64 %i) {
  %v = call i32 @odd(ptr %p, i64 %i)
  ret i32 %v
}
define internal i32 @odd(ptr %p, i64 %i) {
  %w = call i32 @even(ptr %p, i64 0)
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %w, ptr %at
  ret i32 %w
}
define i32 @f(i64 %i) {
  %s = alloca [2 x i32]
  %v = call i32 @even(ptr %s, i64 %i)
  ret i32 %v
}

;--- an-index-that-is-constant-after-all
; expect: f %s removed
; check: absent select
define i32 @f() {
entry:
  %s = alloca [4 x i32]
  store i32 2, ptr %s
  br label %next
next:
  %i = load i32, ptr %s
  %at = getelementptr i32, ptr %s, i32 %i
  %v = load i32, ptr %at
  %w = load i32, ptr %s
  store i32 %w, ptr @cell
  ret i32 %v
}

;--- a-pointer-without-bounds-is-not-sliced
; expect: f %p kept variable-index
; derives: no sliceable %p
define internal i32 @f(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @caller(ptr %memory, i64 %i) {
  %v = call i32 @f(ptr %memory, i64 %i)
  ret i32 %v
}

;--- a-select-of-slots-selects-their-values
; derives: selects_values %chosen %x
; check: no-alloca f
define i32 @f(i1 %c) {
  %x = alloca i32
  %y = alloca i32
  store i32 1, ptr %x
  store i32 2, ptr %y
  %chosen = select i1 %c, ptr %x, ptr %y
  %v = load i32, ptr %chosen
  ret i32 %v
}

;--- comparing-where-nothing-is-chosen
; expect: main %x removed
; check: absent i1 true
; exit: 0
define i32 @main() {
  %x = alloca [2 x i32]
  %second = getelementptr inbounds i8, ptr %x, i64 4
  %again = getelementptr inbounds i32, ptr %x, i64 1
  %test = icmp ne ptr %again, %second
  %v = zext i1 %test to i32
  ret i32 %v
}
