; Where variable pointers and split objects meet the other rules. Each case is a program that a simpler rule would break.
@big = global [128 x i32] zeroinitializer
@source = global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@four = global i64 4
@_ZTIi = external constant ptr

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare i32 @__gxx_personality_v0(...)

define void @throw() noinline uwtable {
  %e = call ptr @__cxa_allocate_exception(i64 4)
  call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)
  unreachable
}

;--- bounds-hold-only-for-slots
; @mid's bounds come from %s. Given @big, it reads past them.
; expect: main %s split
; derives: immovable %p forwarded
; exit: 42
define internal i32 @leaf(ptr %a, i64 %i) nounwind willreturn {
  %k = and i64 %i, 15
  %e = getelementptr inbounds i32, ptr %a, i64 %k
  %v = load i32, ptr %e
  ret i32 %v
}
define internal i32 @mid(ptr %p, i64 %i, i1 %is_large) nounwind willreturn {
  %head = load i32, ptr %p
  %array = getelementptr inbounds i8, ptr %p, i64 4
  %v = call i32 @leaf(ptr %array, i64 %i)
  %sum = add i32 %head, %v
  br i1 %is_large, label %large, label %small
large:
  %far = getelementptr inbounds i8, ptr %p, i64 400
  %w = load i32, ptr %far
  ret i32 %w
small:
  ret i32 %sum
}
define i32 @main() {
  %s = alloca [17 x i32], align 4
  store i32 2, ptr %s
  %first = getelementptr i8, ptr %s, i64 4
  %loaded = load i32, ptr @source
  store i32 %loaded, ptr %first
  store i32 39, ptr getelementptr (i8, ptr @big, i64 400)
  %a = call i32 @mid(ptr %s, i64 0, i1 false)
  %b = call i32 @mid(ptr @big, i64 0, i1 true)
  %sum = add i32 %a, %b
  ret i32 %sum
}

;--- resident-store-before-unwind
; What @f writes is resident in %p, so %p has no output. The store must reach the handler all the same.
; exit: 9
; | CALL                                                                                                                         |
; | call void @f(ptr %p)                                                                                                         |
; | invoke void @f(ptr %p) to label %done unwind label %handler & handler: & landingpad { ptr, i32 } catch ptr null & ret i32 0 & done: |
define internal void @f(ptr %q) uwtable {
  %head = load i32, ptr %q
  %element = getelementptr i8, ptr %q, i64 4
  store i32 %head, ptr %element
  call void @throw()
  ret void
}
define internal i32 @relay(ptr %p, i64 %i) uwtable personality ptr @__gxx_personality_v0 {
  %k = and i64 %i, 15
  %array = getelementptr inbounds i8, ptr %p, i64 4
  %e = getelementptr inbounds i32, ptr %array, i64 %k
  %v = load i32, ptr %e
  <CALL>
  ret i32 %v
}
define i32 @main() uwtable personality ptr @__gxx_personality_v0 {
  %s = alloca [17 x i32], align 4
  store i32 9, ptr %s
  %first = getelementptr i8, ptr %s, i64 4
  store i32 5, ptr %first
  invoke i32 @relay(ptr %s, i64 0) to label %done unwind label %handler
handler:
  %caught = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  %v = load i32, ptr %first
  ret i32 %v
}

;--- resident-bytes-seen-through-another-argument
; %r points at resident bytes of %p, which @relay passes on to @f.
; exit: 9
; | BEFORE                          | AFTER                           |
; | store i32 %head, ptr %element   | %v = load i32, ptr %r           |
; | store i32 %head, ptr %r         | %v = load i32, ptr %element     |
define internal i32 @f(ptr %q, ptr %r) {
  %head = load i32, ptr %q
  %element = getelementptr i8, ptr %q, i64 4
  <BEFORE>
  <AFTER>
  ret i32 %v
}
define internal i32 @relay(ptr %p, ptr %r, i64 %i) {
  %k = and i64 %i, 15
  %array = getelementptr inbounds i8, ptr %p, i64 4
  %e = getelementptr inbounds i32, ptr %array, i64 %k
  %unused = load i32, ptr %e
  %v = call i32 @f(ptr %p, ptr %r)
  ret i32 %v
}
define i32 @main() {
  %s = alloca [17 x i32], align 4
  store i32 9, ptr %s
  %first = getelementptr i8, ptr %s, i64 4
  store i32 5, ptr %first
  %v = call i32 @relay(ptr %s, ptr %first, i64 0)
  ret i32 %v
}

;--- end-pointer-through-a-call
; The call accesses nothing at the end of %s, but its result is used to step back from there.
; expect: main %s removed
; derives: selected_offset %end %s 16
; exit: 4
; | CALL                                                         |
; | %back = call ptr @same(ptr %end)                             |
; | %once = call ptr @same(ptr %end) & %back = call ptr @same(ptr %once) |
define internal ptr @same(ptr %p) {
  ret ptr %p
}
define i32 @main() {
  %s = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr @source, i64 16, i1 false)
  %n = load i64, ptr @four
  %end = getelementptr inbounds i32, ptr %s, i64 %n
  <CALL>
  %last = getelementptr inbounds i8, ptr %back, i64 -4
  %v = load i32, ptr %last
  ret i32 %v
}

;--- copy-that-fits-only-the-other-memory
; expect: main %small kept merged-pointer
; exit: 4
; | OTHER  | USE                                |
; | @big   |                                    |
; | %large | call void @external_keep(ptr %large) |
declare void @external_keep(ptr)
define i32 @main() {
  %small = alloca i32
  %large = alloca [4 x i32]
  <USE>
  %n = load i64, ptr @four
  %is_small = icmp ult i64 %n, 2
  %p = select i1 %is_small, ptr %small, ptr <OTHER>
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @source, i64 16, i1 false)
  %last = getelementptr i8, ptr <OTHER>, i64 12
  %v = load i32, ptr %last
  ret i32 %v
}

;--- fill-that-fits-only-the-other-memory
; expect: main %small kept merged-pointer
; exit: 4
define i32 @main() {
  %small = alloca i32
  %n = load i64, ptr @four
  %is_small = icmp ult i64 %n, 2
  %p = select i1 %is_small, ptr %small, ptr @big
  call void @llvm.memset.p0.i64(ptr %p, i8 4, i64 16, i1 false)
  %v = load i8, ptr getelementptr (i8, ptr @big, i64 12)
  %status = zext i8 %v to i32
  ret i32 %status
}

;--- variable-pointer-through-a-call
; The load through the result cuts %s, so each element is a value of its own.
; rounds: 1
; expect: main %s removed
; check: present = select i1
; check: absent trunc
; exit: <EXIT>
; | STEP | EXIT |
; | 0    | 3    |
; | 4    | 4    |
define internal ptr @step(ptr %p) {
  %next = getelementptr inbounds i8, ptr %p, i64 <STEP>
  ret ptr %next
}
define i32 @main(i32 %one) {
  %s = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr @source, i64 16, i1 false)
  store i32 0, ptr %s
  %i = and i32 %one, 1
  %element = getelementptr inbounds [2 x i32], ptr %s, i32 %i
  %back = call ptr @step(ptr %element)
  %v = load i32, ptr %back
  ret i32 %v
}

;--- steps-unknown-behind-a-constant-pointer
; %base is %s itself, but its call lies on a loop that moves another pointer.
; rounds: 1
; expect: main %s kept
; exit: 4
define internal ptr @first(ptr %p, ptr %q) {
  ret ptr %p
}
define ptr @other(ptr %p) {
  %v = load i32, ptr %p
  ret ptr @big
}
define i32 @main() {
entry:
  %s = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr @source, i64 16, i1 false)
  br label %loop
loop:
  %cursor = phi ptr [ @big, %entry ], [ %next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %more, %loop ]
  %moved = getelementptr i8, ptr %cursor, i64 4
  %base = call ptr @first(ptr %s, ptr %moved)
  %next = call ptr @other(ptr %base)
  %e = getelementptr inbounds i32, ptr %base, i64 %i
  %v = load i32, ptr %e
  %more = add i64 %i, 1
  %again = icmp ult i64 %more, 4
  br i1 %again, label %loop, label %done
done:
  ret i32 %v
}

;--- far-offset-returned-beside-a-rest
; A returned offset has 32 bits, so the caller must wrap there too.
; expect: main %s split
; exit: 4
define internal ptr @biased(ptr %p, i64 %bias) {
  %q = getelementptr [8 x i32], ptr %p, i64 %bias
  ret ptr %q
}
define i32 @main() {
  %s = alloca [64 x i32], align 4
  %n = load i64, ptr @four
  store i64 %n, ptr %s, align 4
  %free = getelementptr i8, ptr %s, i64 252
  store i32 1, ptr %free
  %bias = shl i64 %n, 30
  %q = call ptr @biased(ptr %s, i64 %bias)
  %back = sub i64 0, %bias
  %e = getelementptr [8 x i32], ptr %q, i64 %back
  %v = load i32, ptr %e
  ret i32 %v
}

;--- padding-past-the-rest
; The rest ends with the last i8, so no access may go on to its padding.
; expect: main %s split
; check: absent store { i32, i8 }
; exit: 3
define i32 @main() {
  %s = alloca { [16 x { i32, i8 }], i32 }, align 4
  %free = getelementptr i8, ptr %s, i64 128
  store i32 3, ptr %free
  %n = load i64, ptr @four
  %k = and i64 %n, 15
  %e = getelementptr inbounds { i32, i8 }, ptr %s, i64 %k
  store { i32, i8 } zeroinitializer, ptr %e
  %v = load i32, ptr %free
  ret i32 %v
}

;--- call-promises-more-than-the-rest
; A call keeps its pointer, and so its attributes, only if the rest holds all that they promise.
; expect: main %s split
; check: <CHECK> @leaf(ptr ...(...) %
; exit: 3
; | AT_CALL                      | AT_CALLEE                    | CHECK   |
; | dereferenceable(64)          |                              | present |
; | dereferenceable(128)         |                              | absent  |
; | dereferenceable_or_null(128) |                              | absent  |
; |                              | dereferenceable_or_null(128) | absent  |
; | sret([128 x i8])             | sret([128 x i8])             | absent  |
define internal void @leaf(ptr <AT_CALLEE> %a, i64 %i) {
  %k = and i64 %i, 15
  %e = getelementptr inbounds i32, ptr %a, i64 %k
  store i32 0, ptr %e
  ret void
}
define i32 @main() {
  %s = alloca [32 x i32], align 4
  %free = getelementptr i8, ptr %s, i64 124
  store i32 3, ptr %free
  call void @leaf(ptr <AT_CALL> %s, i64 1)
  %v = load i32, ptr %free
  ret i32 %v
}

;--- arm-from-dead-code
; expect: main %s removed
; exit: 4
define i32 @main() {
entry:
  %s = alloca [4 x i32], align 4
  %t = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr @source, i64 16, i1 false)
  %n = load i64, ptr @four
  br label %join
dead:
  %self = getelementptr i32, ptr %self, i64 %n
  br i1 true, label %join, label %deader
deader:
  br label %join
join:
  %p = phi ptr [ %s, %entry ], [ %t, %dead ], [ %self, %deader ]
  %e = getelementptr i32, ptr %p, i64 %n
  %last = getelementptr i8, ptr %e, i64 -4
  %v = load i32, ptr %last
  ret i32 %v
}

;--- out-of-bounds-in-code-that-never-runs
; expect: main %s <D>
; exit: 4
; | N  | D       |
; | 4  | removed |
; | 64 | split   |
define i32 @main() {
entry:
  %s = alloca [<N> x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr @source, i64 16, i1 false)
  %n = load i64, ptr @four
  %m = add i64 %n, -1
  %k = and i64 %m, 15
  %e = getelementptr i32, ptr %s, i64 %k
  %v = load i32, ptr %e
  %z = load {}, ptr %e
  store {} %z, ptr %e
  %never = icmp eq i64 %n, 0
  br i1 %never, label %bad, label %done
bad:
  %o = getelementptr i8, ptr %s, i64 1000
  %a = load { ptr, <3 x float>, i1 }, ptr %o
  store { ptr, <3 x float>, i1 } %a, ptr @big
  %u = getelementptr i8, ptr %s, i64 -2
  %b = load <4 x i1>, ptr %u
  %c = load double, ptr %u
  store double %c, ptr @big
  store <4 x i1> %b, ptr @big
  store ptr null, ptr %u
  call void @llvm.memcpy.p0.p0.i64(ptr %u, ptr %o, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr @big, ptr %u, i64 %n, i1 false)
  ret i32 0
done:
  ret i32 %v
}

;--- choice-returned-by-an-invoke
; expect: main %a removed
; exit: 8
define internal ptr @pick(ptr %p, ptr %q, i1 %c) uwtable {
  br i1 %c, label %1, label %2
1:
  call void @throw()
  br label %2
2:
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %lt = icmp slt i32 %x, %y
  %r = select i1 %lt, ptr %p, ptr %q
  ret ptr %r
}
define i32 @main() uwtable personality ptr @__gxx_personality_v0 {
  %a = alloca i32
  %b = alloca i32
  store i32 7, ptr %a
  store i32 9, ptr %b
  %n = load i64, ptr @four
  %1 = invoke ptr @pick(ptr %a, ptr @big, i1 false) to label %2 unwind label %h
2:
  %p = phi ptr [ %1, %0 ], [ %3, %l ], [ %p, %2 ], [ %p, %2 ]
  %i = phi i32 [ 0, %0 ], [ 1, %l ], [ 2, %2 ], [ 2, %2 ]
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  switch i32 %i, label %e [ i32 0, label %l  i32 5, label %2  i32 6, label %2 ]
l:
  %3 = invoke ptr @pick(ptr %a, ptr %b, i1 false) to label %2 unwind label %h
h:
  %hp = phi ptr [ %b, %0 ], [ %p, %l ]
  %lp = landingpad { ptr, i32 } catch ptr null
  %hv = load i32, ptr %hp
  ret i32 %hv
e:
  %r = load i32, ptr %a
  ret i32 %r
}

;--- an-element-and-its-neighbour
; The places of one argument say nothing of the other's. A pointer that goes to a recursion has no footprint.
; expect: main %v <DECISION>
; exit: 5
; | USE                                 | DECISION |
; | %own = load i32, ptr %here          | removed  |
; | %own = call i32 @deep(ptr %here, i32 2) | kept |
define internal i32 @deep(ptr %p, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %read, label %again
read:
  %v = load i32, ptr %p
  ret i32 %v
again:
  %less = sub i32 %n, 1
  %w = call i32 @deep(ptr %p, i32 %less)
  ret i32 %w
}
define internal i32 @term(ptr %here, ptr %next, i1 %has_next) {
  <USE>
  br i1 %has_next, label %both, label %one
both:
  %more = load i32, ptr %next
  ret i32 %more
one:
  ret i32 %own
}
define i32 @main() {
  %v = alloca [3 x i32]
  store [3 x i32] [i32 2, i32 3, i32 5], ptr %v
  %four = load volatile i64, ptr @four
  %i = sub i64 %four, 2
  %p = getelementptr inbounds i32, ptr %v, i64 %i
  %next = getelementptr inbounds i32, ptr %p, i64 1
  %has_next = icmp ult i64 %i, 2
  %result = call i32 @term(ptr %p, ptr %next, i1 %has_next)
  ret i32 %result
}

;--- an-element-without-a-footprint-may-be-its-neighbour
; derives: overlaps %result %next %here
; exit: 7
define internal i32 @deep(ptr %p, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %read, label %again
read:
  %v = load i32, ptr %p
  ret i32 %v
again:
  %less = sub i32 %n, 1
  %w = call i32 @deep(ptr %p, i32 %less)
  ret i32 %w
}
define internal i32 @term(ptr %here, ptr %next) {
  store i32 7, ptr %next
  %own = call i32 @deep(ptr %here, i32 2)
  ret i32 %own
}
define i32 @main() {
  %v = alloca [3 x i32]
  store [3 x i32] [i32 2, i32 3, i32 5], ptr %v
  %four = load volatile i64, ptr @four
  %i = sub i64 %four, 3
  %p = getelementptr inbounds i32, ptr %v, i64 %i
  %second = getelementptr inbounds i32, ptr %v, i64 1
  %result = call i32 @term(ptr %p, ptr %second)
  ret i32 %result
}
