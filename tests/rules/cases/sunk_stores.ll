; A variable whose address escapes lives in a register between the instructions that need it in memory.

@stash = global ptr null
declare void @external(ptr)
declare void @external.other()
declare void @external.quiet() nosync
declare void @external.reads(ptr readonly captures(none)) nosync memory(argmem: read)
declare void @external.cold(ptr) cold
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare void @llvm.prefetch.p0(ptr readonly captures(none), i32, i32, i32)
declare i32 @personality(...)

;--- out-of-a-loop
; expect: f %sum <DECISION>
; | FIRST                                             | INSIDE                                       | DECISION |
; |                                                   | call void @external.quiet()                  | removed  |
; |                                                   | call void @external.other()                  | kept     |
; | call void @external(ptr %sum)                     | %x = load i32, ptr %p                        | removed  |
; | call void @external(ptr %sum)                     | call void @external.quiet()                  | kept     |
; | call void @external(ptr %sum)                     | fence acquire                                | kept     |
; | call void @external(ptr %sum)                     | fence release                                | kept     |
; | call void @external(ptr %sum)                     | %x = load i32, ptr %loaded                   | kept     |
; | call void @external.reads(ptr %sum)               | call void @external.quiet()                  | removed  |
; |                                                   | call void @external.reads(ptr %sum)          | kept     |
; |                                                   | %x = load i16, ptr %sum                      | kept     |
; | %x = load float, ptr %sum                         |                                              | kept     |
; | %x = insertvalue { ptr } poison, ptr %sum, 0      |                                              | kept     |
; | call void @llvm.prefetch.p0(ptr %sum, i32 0, i32 3, i32 1) |                                     | kept     |
define void @f(ptr %p, i32 %n) {
entry:
  %sum = alloca i32
  %loaded = load ptr, ptr @stash
  <FIRST>
  br label %start
start:
  store i32 0, ptr %sum
  br label %loop
loop:
  %i = phi i32 [ 0, %start ], [ %next, %loop ]
  %old = load i32, ptr %sum
  %new = add i32 %old, %i
  <INSIDE>
  store i32 %new, ptr %sum
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @external(ptr %sum)
  ret void
}

;--- into-a-cold-block
; expect: f %x <DECISION>
; | CALL                                    | END                                     | DECISION |
; | call void @external.cold(ptr %x)        |                                         | removed  |
; | call void @external(ptr %x) noreturn    | call void @llvm.lifetime.end.p0(ptr %x) | removed  |
; | call void @external(ptr %x)             |                                         | kept     |
define void @f(i32 %a, i1 %c, i1 %d) {
  %x = alloca i32
  br i1 %d, label %elsewhere, label %test
elsewhere:
  call void @external.cold(ptr null)
  unreachable
test:
  store i32 %a, ptr %x
  br i1 %c, label %fail, label %fine
fail:
  <CALL>
  unreachable
fine:
  <END>
  ret void
}

;--- no-store-is-invented
; expect: f %x <DECISION>
; | FIRST                                                               | DECISION |
; | store i32 0, ptr %x                                                 | removed  |
; |                                                                     | kept     |
; | store i32 0, ptr %x & call void @external.cold(ptr %x)              | kept     |
; | store i32 0, ptr %x & call void @llvm.lifetime.end.p0(ptr %x)       | kept     |
define void @f(i32 %a, i1 %c, i1 %d) {
  %x = alloca i32
  <FIRST>
  br i1 %c, label %set, label %test
set:
  store i32 %a, ptr %x
  br label %test
test:
  br i1 %d, label %fail, label %fine
fail:
  call void @external.cold(ptr %x)
  unreachable
fine:
  ret void
}

;--- a-marker-that-may-name-it
; verify: no
; expect: f %x kept
define void @f(i32 %a, i1 %c, ptr %p) {
  %x = alloca i32
  %either = select i1 %c, ptr %x, ptr %p
  store i32 %a, ptr %x
  call void @llvm.lifetime.end.p0(ptr %either)
  br i1 %c, label %fail, label %fine
fail:
  call void @external.cold(ptr %x)
  unreachable
fine:
  ret void
}

;--- it-is-loaded-again
; expect: main %x removed
; check: present load i32, ptr %x.copy
; exit: 12
; | KEEP                                               | CHANGE                                          |
; | call void @external.other()                        | call void @bump(ptr %x)                         |
; | store ptr %x, ptr @stash                           | call void @bump.stashed()                       |
; | store ptr %x, ptr @stash & br label %a & a: & br label %b & b: | %p = load ptr, ptr @stash & store i32 12, ptr %p |
define weak void @bump(ptr %p) {
  %old = load i32, ptr %p
  %new = add i32 %old, 5
  store i32 %new, ptr %p
  ret void
}

define weak void @bump.stashed() nosync {
  %p = load ptr, ptr @stash
  call void @bump(ptr %p)
  ret void
}

define i32 @main(i32 %one) {
  %x = alloca i32
  %is.one = icmp eq i32 %one, 1
  store i32 7, ptr %x
  br i1 %is.one, label %rare, label %done
rare:
  <KEEP>
  <CHANGE>
  call void @pure() cold
  br label %done
done:
  %v = load i32, ptr %x
  ret i32 %v
}

define void @pure() nosync memory(none) {
  ret void
}

;--- not-after-an-invoke
; expect: f %x <DECISION>
; | AFTER                 | DECISION |
; |                       | removed  |
; | %v = load i32, ptr %x | kept     |
define void @f(i32 %a, i1 %c) personality ptr @personality {
  %x = alloca i32
  store i32 %a, ptr %x
  br i1 %c, label %fail, label %fine
fail:
  invoke void @external.cold(ptr %x) to label %fine unwind label %handler
handler:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
fine:
  <AFTER>
  ret void
}

;--- a-copy-goes-a-round-before
; rounds: 1
; expect: f %x kept
; check: absent alloca [64
; check: absent call i32 @g(
; | ALSO                                                                                                   |
; | %s = alloca [64 x i32] & call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 256, i1 0) & %at = getelementptr i32, ptr %s, i32 %a & %v = load i32, ptr %at |
; | %v = call i32 @g(ptr byval([64 x i32]) align 4 %p, i32 %a)                                             |
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @g(ptr byval([64 x i32]) align 4 %v, i32 %i) {
  %at = getelementptr i32, ptr %v, i32 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define void @f(ptr %p, i32 %a, i1 %c) {
  %x = alloca i32
  <ALSO>
  store i32 %v, ptr %x
  br i1 %c, label %fail, label %fine
fail:
  call void @external.cold(ptr %x)
  unreachable
fine:
  ret void
}

;--- scratch-is-out-of-reach
; Only a flat pointer can lead to a lane's scratch memory, and no other thread can.
; target: amdgpu
; expect: f %sum <DECISION>
; | INSIDE                                 | DECISION |
; | store i32 0, ptr addrspace(1) %global  | removed  |
; | store i32 0, ptr %flat                 | kept     |
; | fence seq_cst                          | removed  |
; | call void @external.quiet()            | kept     |
define void @f(i32 %n) "target-cpu"="gfx90a" {
entry:
  %sum = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %sum to ptr
  call void @external(ptr %address)
  %flat = load ptr, ptr @stash
  %global = load ptr addrspace(1), ptr @stash
  store i32 0, ptr addrspace(5) %sum
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  <INSIDE>
  store i32 %i, ptr addrspace(5) %sum
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @external(ptr %address)
  ret void
}
