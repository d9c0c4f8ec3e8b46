; The bytes that a wide access may reach stay in a smaller slot, and the others become values.
%struct.walker = type { i64, i64, i32, [41 x i32] }
%struct.path = type { [4 x i32], i32, [40 x i32], i32 }
@cell = global i32 40
@zeros = global [400 x i8] zeroinitializer

declare void @external(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- in-its-own-function
; expect: f %w <DECISION>
; check: present alloca <REST>
; exit: <EXIT>
; | FLAGS        | ALSO                                                                           | I  | DECISION             | REST           | EXIT |
; | inbounds nuw |                                                                                | 1  | split variable-index | [168 x i8]     | 5    |
; | inbounds     |                                                                                | -5 | kept variable-index  | %struct.walker | 9    |
; | inbounds nuw | store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %second, align 8             | 1  | split                | [168 x i8]     | 5    |
; | inbounds nuw | call void @llvm.memset.p0.i64(ptr %w, i8 1, i64 184, i1 false)                 | 1  | split                | [168 x i8]     | 1    |
; | inbounds nuw | call void @llvm.memcpy.p0.p0.i64(ptr @zeros, ptr %w, i64 184, i1 false)        | 1  | split                | [168 x i8]     | 5    |
; | inbounds nuw | call void @llvm.memmove.p0.p0.i64(ptr %second, ptr @zeros, i64 40, i1 false)   | 1  | split                | [176 x i8]     | 5    |
; | inbounds nuw | call void @llvm.memmove.p0.p0.i64(ptr @zeros, ptr %second, i64 40, i1 false)   | 1  | split                | [176 x i8]     | 5    |
; | inbounds nuw | call void @llvm.memset.p0.i64(ptr %at, i8 1, i64 %i, i1 false)                 | 1  | split                | [168 x i8]     | 5    |
; | inbounds nuw | %p = select i1 true, ptr %at, ptr @cell                                        | 1  | kept merged-pointer  | %struct.walker | 5    |
; | inbounds nuw | %o = alloca i32 & call void @external(ptr %o) & %p = select i1 true, ptr %at, ptr %o | 1  | kept merged-pointer  | %struct.walker | 5    |
define i32 @f(i64 %i) {
  %w = alloca %struct.walker, align 8
  store i32 5, ptr %w
  %second = getelementptr inbounds i8, ptr %w, i64 8
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr <FLAGS> i32, ptr %array, i64 %i
  store i32 9, ptr %at
  <ALSO>
  %v = load i8, ptr %w
  %status = zext i8 %v to i32
  ret i32 %status
}
define i32 @main() {
  %v = call i32 @f(i64 <I>)
  ret i32 %v
}

;--- with-nothing-to-free
; expect: f %s <DECISION>
; | BYTES | ALIGN     | DECISION            |
; | 80    | , align 1 | split               |
; | 79    | , align 1 | kept variable-index |
; | 80    |           | kept variable-index |
define i8 @f(i64 %n) {
  %s = alloca [<BYTES> x i8] <ALIGN>
  %i = and i64 %n, 63
  %at = getelementptr inbounds i8, ptr %s, i64 %i
  store i8 1, ptr %at
  %v = load i8, ptr %s
  ret i8 %v
}

;--- a-large-fill
; Only its free bytes count towards `copy-bytes`. Those after the array stay out of the rest.
; expect: f %s split
; check: present alloca [256 x i8]
; check: present memset...i64 256
; exit: 3
define i32 @f(i8 %n) {
  %s = alloca [264 x i8], align 4
  call void @llvm.memset.p0.i64(ptr %s, i8 3, i64 264, i1 false)
  %i = zext i8 %n to i64
  %array = getelementptr inbounds i8, ptr %s, i64 4
  %at = getelementptr inbounds i8, ptr %array, i64 %i
  store i8 9, ptr %at
  %last = getelementptr inbounds i8, ptr %s, i64 263
  %v = load i8, ptr %last
  %status = zext i8 %v to i32
  ret i32 %status
}
define i32 @main() {
  %v = call i32 @f(i8 255)
  ret i32 %v
}

;--- a-callee-fills-free-and-resident-bytes
; The fill is all that writes the header, so it alone makes that an output.
; expect: main %s split, clear %p split
; check: type clear i32 (ptr, i8)
; exit: 3
define internal void @clear(ptr %p, i8 %n) {
  call void @llvm.memset.p0.i64(ptr %p, i8 3, i64 260, i1 false)
  %i = zext i8 %n to i64
  %array = getelementptr inbounds i8, ptr %p, i64 4
  %at = getelementptr inbounds i8, ptr %array, i64 %i
  store i8 9, ptr %at
  ret void
}
define i32 @main() {
  %s = alloca [260 x i8], align 4
  store i32 0, ptr %s
  call void @clear(ptr %s, i8 255)
  %v = load i32, ptr %s
  %status = and i32 %v, 255
  ret i32 %status
}

;--- a-large-copy-from-a-choice
; expect: f %s kept merged-pointer
define void @f(i1 %c) {
  %s = alloca [400 x i8], align 4
  %t = alloca [400 x i8], align 4
  %p = select i1 %c, ptr %s, ptr %t
  call void @llvm.memcpy.p0.p0.i64(ptr @zeros, ptr %p, i64 400, i1 false)
  ret void
}

;--- through-callees
; expect: main %w <SLOT>, push %w <PARAMETER>
; check: type push <TYPE>
; budget: <BUDGET>
; exit: 8
; | ALSO                        | BUDGET               | SLOT           | PARAMETER           | TYPE                |
; |                             |                      | split          | split               | i32 (i32, ptr, i32) |
; |                             | argument-registers=2 | kept forwarded | kept over-budget    | void (ptr, i32)     |
; | call void @external(ptr %w) |                      | kept           | kept variable-index | void (ptr, i32)     |
define internal void @push(ptr %w, i32 %v) {
  %depth = getelementptr inbounds i8, ptr %w, i64 16
  %n = load i32, ptr %depth
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i32 %n
  store i32 %v, ptr %at
  %more = add i32 %n, 1
  store i32 %more, ptr %depth
  ret void
}
define internal void @twice(ptr %w) {
  call void @push(ptr %w, i32 5)
  call void @push(ptr %w, i32 6)
  ret void
}
define i32 @main() {
  %w = alloca %struct.walker, align 8
  %depth = getelementptr inbounds i8, ptr %w, i64 16
  store i32 0, ptr %depth
  call void @twice(ptr %w)
  <ALSO>
  %second = getelementptr inbounds i8, ptr %w, i64 24
  %v = load i32, ptr %second
  %n = load i32, ptr %depth
  %sum = add i32 %v, %n
  ret i32 %sum
}

;--- the-pointer-to-the-rest-lies-in-the-rest
; expect: f %s <DECISION>
; check: present alloca [<REST> x i8]
; | AT  | DECISION       | REST |
; | 200 | split          | 160  |
; | 404 | kept forwarded | 400  |
; | -4  | kept forwarded | 400  |
define internal i8 @before(ptr %p, i64 %n) {
  %i = and i64 %n, 63
  %array = getelementptr i8, ptr %p, i64 -160
  %at = getelementptr i8, ptr %array, i64 %i
  %v = load i8, ptr %at
  ret i8 %v
}
define i8 @f(i64 %n) {
  %s = alloca [400 x i8], align 4
  %in = getelementptr i8, ptr %s, i64 200
  %w = call i8 @before(ptr %in, i64 %n)
  %p = getelementptr i8, ptr %s, i64 <AT>
  %v = call i8 @before(ptr %p, i64 %n)
  ret i8 %v
}

;--- an-element-goes-to-a-callee
; The rest must hold all that the callee reaches, and every address that it forms.
; expect: f %w <DECISION>
; check: present alloca [<REST> x i8]
; | LINKAGE      | ATTRIBUTE           | CALLEE                                                                         | DECISION | REST |
; | internal     |                     | store i32 0, ptr %p                                                            | split    | 256  |
; | internal     |                     | store [4 x i64] zeroinitializer, ptr %p, align 4                               | split    | 284  |
; | linkonce_odr |                     | store i32 0, ptr %p                                                            | kept     | 400  |
; | internal     |                     | call void @inline(ptr %p)                                                      | kept     | 400  |
; | internal     |                     | call void @clear(ptr %p)                                                       | split    | 264  |
; | internal     | dereferenceable(12) | store i32 0, ptr %p                                                            | split    | 264  |
; | internal     |                     | call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @zeros, i64 12, i1 false)         | split    | 264  |
; | internal     |                     | call void @llvm.memcpy.p0.p0.i64(ptr @zeros, ptr %p, i64 12, i1 false)         | split    | 264  |
; | internal     |                     | %k = and i64 %n, 12 & call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %k, i1 false) | split    | 264  |
; | internal     |                     | %a = getelementptr inbounds i8, ptr %p, i64 12 & %b = getelementptr inbounds i8, ptr %a, i64 -12 & store i32 0, ptr %b | split    | 264  |
; | internal     |                     | %a = getelementptr inbounds i8, ptr %p, i64 12 & %b = icmp eq ptr %a, %p       | split    | 264  |
; | internal     |                     | %a = getelementptr inbounds i8, ptr %p, i64 12 & %b = icmp eq ptr %a, null     | split    | 264  |
; | internal     |                     | %a = getelementptr <8 x i1>, ptr %p, i64 0, i64 %n & store i8 0, ptr %a        | kept     | 400  |
; | internal     |                     | call void @lanes(ptr %p, i64 %n)                                               | kept     | 400  |
; | internal     |                     | store volatile i8 0, ptr @cell & call void @use(ptr %p, i64 0) & store i8 0, ptr %p & call void @external(ptr null) | kept     | 400  |
define linkonce_odr void @inline(ptr %p) {
  store i32 0, ptr %p
  ret void
}
define internal void @clear(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 12, i1 false)
  ret void
}
define internal void @lanes(ptr %p, i64 %n) {
  %a = getelementptr <8 x i1>, ptr %p, i64 0, i64 %n
  store i8 0, ptr %a
  ret void
}
define <LINKAGE> void @use(ptr <ATTRIBUTE> %p, i64 %n) {
  <CALLEE>
  ret void
}
define i32 @f(i64 %n) {
  %w = alloca [400 x i8], align 4
  store i32 5, ptr %w
  %i = and i64 %n, 63
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds i32, ptr %array, i64 %i
  store i32 1, ptr %at
  call void @use(ptr %at, i64 %n)
  %v = load i32, ptr %w
  ret i32 %v
}

;--- the-array-goes-to-a-callee
; expect: f %w <DECISION>
; | AT | CALLEE                                                                         | DECISION               |
; | 20 | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 160, i1 false)                 | split                  |
; | 16 | store i64 0, ptr %p                                                            | split                  |
; | 16 | br i1 %c, label %yes, label %no & yes: & store i64 0, ptr %p & br label %no & no: | kept resident-slice    |
; | 20 | call void @external(ptr %p)                                                    | kept forwarded         |
define internal void @use(ptr %p, i1 %c) {
  <CALLEE>
  ret void
}
define i32 @f(i64 %i, i1 %c) {
  %w = alloca %struct.walker, align 8
  store i32 5, ptr %w
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 1, ptr %at
  %part = getelementptr inbounds i8, ptr %w, i64 <AT>
  call void @use(ptr %part, i1 %c)
  %v = load i32, ptr %w
  ret i32 %v
}

;--- a-callee-reads-resident-bytes-of-a-parameter
; expect: middle %w <DECISION>
; check: <LOAD> load i32, ptr...align 4
; | CALLEE                                                                         | DECISION      | LOAD    |
; | %v = load i64, ptr %p, align 8                                                 | split         | present |
; | br i1 %c, label %yes, label %no & yes: & %v = load i64, ptr %p & br label %no & no: | kept resident-slice | absent  |
; | %i = zext i1 %c to i64 & %a = getelementptr inbounds i32, ptr %p, i64 %i & %v = load i16, ptr %a | kept resident-slice | absent  |
define internal void @use(ptr %p, i1 %c) {
  <CALLEE>
  ret void
}
define internal void @middle(ptr %w, i64 %i, i1 %c) {
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 1, ptr %at
  %part = getelementptr inbounds i8, ptr %w, i64 16
  call void @use(ptr %part, i1 %c)
  ret void
}
define void @f(i64 %i, i1 %c) {
  %w = alloca %struct.walker, align 8
  call void @middle(ptr %w, i64 %i, i1 %c)
  ret void
}

;--- another-argument-reaches-the-rest
; expect: main %w kept overlapping-arguments
; exit: 9
define internal i32 @f(ptr %w, ptr %element, i64 %i) {
  store i64 38654705664, ptr %element
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @main() {
  %w = alloca %struct.walker, align 8
  %inside = getelementptr inbounds i8, ptr %w, i64 16
  %v = call i32 @f(ptr %w, ptr %inside, i64 0)
  ret i32 %v
}

;--- a-small-slot-gets-a-copy
; The large one makes the parameter wide, and then the small one is better off with a copy-in.
; expect: f %small <DECISION>
; rounds: 1
; | ALSO                      | DECISION |
; | %v = load i32, ptr %small | removed  |
; |                           | kept     |
define internal i32 @get(ptr %p, i64 %i) {
  %at = getelementptr inbounds nuw i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @f(i64 %i) {
  %small = alloca [2 x i32], align 4
  %large = alloca [44 x i32], align 4
  store i32 1, ptr %small
  %array = getelementptr inbounds i8, ptr %large, i64 16
  %a = call i32 @get(ptr %array, i64 %i)
  %b = call i32 @get(ptr %small, i64 %i)
  <ALSO>
  ret i32 %b
}

;--- a-split-slot-gets-no-copy
; expect: f %s kept external-call
declare void @external.reads(ptr readonly captures(none))
define i8 @f(i64 %i) {
  %s = alloca [16 x i8], align 1
  store i8 1, ptr %s
  %array = getelementptr inbounds i8, ptr %s, i64 1
  %at = getelementptr inbounds nuw i8, ptr %array, i64 %i
  store i8 2, ptr %at
  call void @external.reads(ptr %s)
  %v = load i8, ptr %s
  ret i8 %v
}

;--- strict-arrays
; expect: f %p <DECISION>
; check: present alloca <REST>
; strict-arrays: <STRICT>
; | STRICT | TYPE         | AT  | SUBSCRIPT                        | STEP | DECISION            | REST         |
; | no     | %struct.path | 20  | inbounds i32, ptr %array, i64 %i | 0    | kept variable-index | %struct.path |
; | yes    | %struct.path | 20  | inbounds i32, ptr %array, i64 %i | 0    | split               | [160 x i8]   |
; | yes    | %struct.path | 180 | inbounds i32, ptr %array, i64 %i | 0    | split               | [164 x i8]   |
; | yes    | %struct.path | 0   | inbounds i32, ptr %array, i64 %i | 20   | split               | [180 x i8]   |
; | yes    | %struct.path | 20  | i32, ptr %array, i64 %i          | 0    | split               | [180 x i8]   |
; | yes    | %struct.path | 20  | inbounds i8, ptr %array, i64 %i  | 0    | kept variable-index | %struct.path |
; | yes    | [46 x i32]   | 20  | inbounds i32, ptr %array, i64 %i | 0    | kept variable-index | [46 x i32]   |
define i32 @f(i64 %i) {
  %p = alloca <TYPE>, align 4
  %count = getelementptr inbounds i8, ptr %p, i64 16
  store i32 5, ptr %count
  %array = getelementptr inbounds i8, ptr %p, i64 <AT>
  %outer = getelementptr <SUBSCRIPT>
  %at = getelementptr i8, ptr %outer, i64 <STEP>
  store i32 9, ptr %at
  %v = load i32, ptr %count
  ret i32 %v
}

;--- strict-arrays-in-a-callee
; A member that is no array may still be subscripted with 0.
; expect: main %p <DECISION>
; strict-arrays: yes
; budget: result-registers=8
; check: <LONE> %v.0
; exit: <EXIT>
; | TYPE         | AT | DECISION | LONE    | EXIT |
; | %struct.path | 20 | split    | absent  | 5    |
; | %struct.path | 16 | removed  | present | 9    |
; | [46 x i32]   | 16 | kept     | absent  | 9    |
define internal void @set(ptr %v, i64 %i) {
  %at = getelementptr inbounds i32, ptr %v, i64 %i
  store i32 9, ptr %at
  ret void
}
define i32 @main() {
  %p = alloca <TYPE>, align 4
  %count = getelementptr inbounds i8, ptr %p, i64 16
  store i32 5, ptr %count
  %member = getelementptr inbounds i8, ptr %p, i64 <AT>
  call void @set(ptr %member, i64 0)
  %v = load i32, ptr %count
  ret i32 %v
}

;--- strict-arrays-with-two-subscripts
; check: present alloca [<REST> x i8]
; strict-arrays: yes
; | FLAGS    | REST |
; | inbounds | 160  |
; |          | 180  |
define i32 @f(i64 %i, i64 %j) {
  %p = alloca %struct.path, align 4
  %count = getelementptr inbounds i8, ptr %p, i64 16
  store i32 5, ptr %count
  %array = getelementptr inbounds i8, ptr %p, i64 20
  %row = getelementptr <FLAGS> [2 x i32], ptr %array, i64 %i
  %at = getelementptr inbounds i32, ptr %row, i64 %j
  store i32 9, ptr %at
  %v = load i32, ptr %count
  ret i32 %v
}

;--- strict-arrays-and-a-call
; expect: f %p split
; check: present alloca [180 x i8]
; strict-arrays: yes
define void @set(ptr %element) {
  store i32 9, ptr %element
  ret void
}
define i32 @f(i64 %i) {
  %p = alloca %struct.path, align 4
  %count = getelementptr inbounds i8, ptr %p, i64 16
  store i32 5, ptr %count
  %moved = getelementptr inbounds i32, ptr %p, i64 %i
  %at = getelementptr inbounds i8, ptr %moved, i64 20
  call void @set(ptr %at)
  %v = load i32, ptr %count
  ret i32 %v
}

;--- calls-that-may-reach-the-header
; expect: f %w kept
; | CALL                                                                                    |
; | call void @unoptimised(ptr %array, i64 %i)                                              |
; | %far = getelementptr i8, ptr %at, i64 -9223372036854775808 & call void @set(ptr %far)   |
; | call void @copied(ptr byval(%struct.walker) %w, i64 %i)                                 |
define internal void @unoptimised(ptr %p, i64 %i) noinline optnone {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %v = load i32, ptr %at
  ret void
}
define void @set(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define internal void @copied(ptr byval(%struct.walker) %w, i64 %i) {
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %w
  ret void
}
define i32 @f(i64 %i) {
  %w = alloca %struct.walker, align 8
  store i32 5, ptr %w
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 1, ptr %at
  <CALL>
  %v = load i32, ptr %w
  ret i32 %v
}

;--- a-byval-copy-is-not-split
; expect: copied %w kept variable-index
define internal i32 @copied(ptr byval([12 x i32]) %w, i64 %i) {
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %w
  ret i32 %v
}
define i32 @f(i64 %i) {
  %w = alloca [12 x i32], align 8
  store i32 5, ptr %w
  %v = call i32 @copied(ptr byval([12 x i32]) %w, i64 %i)
  ret i32 %v
}

;--- wide-by-way-of-a-callee
; expect: f %s <DECISION>
; | USE                                                                | DECISION      |
; | %p = select i1 %c, ptr %s, ptr %second & call void @set(ptr %p, i64 %i) | kept     |
; | %p = call ptr @at(ptr %s, i64 %i) & store i32 1, ptr %p            | kept returned |
define internal void @set(ptr %p, i64 %n) {
  %i = and i64 %n, 7
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %at
  ret void
}
define internal ptr @at(ptr %p, i64 %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  ret ptr %at
}
define i32 @f(i64 %i, i1 %c) {
  %s = alloca [9 x i32], align 4
  %second = getelementptr inbounds i8, ptr %s, i64 4
  <USE>
  %v = load i32, ptr %s
  ret i32 %v
}

;--- a-constant-too-long-for-decimal
; expect: f %s split
define i64 @f(i64 %i) {
  %s = alloca [256 x i64], align 8
  store i16384 -1, ptr %s
  %low = load i64, ptr %s
  %rest = getelementptr inbounds i8, ptr %s, i64 8
  %j = and i64 %i, 255
  %at = getelementptr inbounds i64, ptr %rest, i64 %j
  store i64 %low, ptr %at
  %v = load i64, ptr %rest
  ret i64 %v
}

;--- the-rest-and-another-argument-meet
; derives: overlaps %v %w %element
; exit: 9
; | FIRST                     | THEN                        |
; | store i32 9, ptr %at      | %v = load i32, ptr %element |
; | store i32 9, ptr %element | %v = load i32, ptr %at      |
define internal i32 @f(ptr %w, ptr %element, i64 %i) {
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  <FIRST>
  <THEN>
  ret i32 %v
}
define i32 @main() {
  %w = alloca %struct.walker, align 8
  %inside = getelementptr inbounds i8, ptr %w, i64 20
  %v = call i32 @f(ptr %w, ptr %inside, i64 0)
  ret i32 %v
}

;--- a-slice-ends-where-the-rest-begins
; expect: main %w split
; derives: cut %w 20
; exit: 9
define i32 @main() {
  %w = alloca %struct.walker, align 8
  store i64 5, ptr %w
  %forty = load i32, ptr @cell
  %i = sub i32 %forty, 39
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i32 %i
  store i32 4, ptr %at
  %element = load i32, ptr %at
  %head = load i32, ptr %w
  %v = add i32 %head, %element
  ret i32 %v
}

;--- a-callee-stores-to-the-rest-and-throws
; expect: run %w kept store-before-unwind
declare void @external.throws()
declare i32 @external.personality(...)
define internal i32 @leaf(ptr %edge) {
  %free = load i32, ptr %edge
  %resident = getelementptr inbounds i8, ptr %edge, i64 4
  store i32 %free, ptr %resident
  call void @external.throws()
  ret i32 %free
}
define internal i32 @mid(ptr %p, i64 %i) {
  %edge = getelementptr inbounds i8, ptr %p, i64 16
  %free = call i32 @leaf(ptr %edge)
  %array = getelementptr inbounds i8, ptr %p, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @run(i64 %i) personality ptr @external.personality {
  %w = alloca %struct.walker, align 8
  %v = invoke i32 @mid(ptr %w, i64 %i) to label %done unwind label %handler
done:
  ret i32 %v
handler:
  %caught = landingpad { ptr, i32 } cleanup
  %first = getelementptr inbounds i8, ptr %w, i64 20
  %stored = load i32, ptr %first
  ret i32 %stored
}

;--- building-in-place-beats-a-split
; derives: better_elided %w
; check: no-alloca f
define void @f(ptr noalias dereferenceable(184) %out, i64 %i) nounwind {
  %w = alloca %struct.walker, align 8
  store i64 5, ptr %w
  %array = getelementptr inbounds i8, ptr %w, i64 20
  %at = getelementptr inbounds nuw i32, ptr %array, i64 %i
  store i32 4, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr align 8 %w, i64 184, i1 false)
  ret void
}
