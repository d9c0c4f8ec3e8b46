; Which signatures may change, and when a copy of the function is worth making.
@cell = global i32 5

declare void @external()
declare void @external_keep(ptr)

;--- pinned-by-the-header
; expect: f %p <DECISION>
; | LINKAGE              | CONVENTION      | ATTRIBUTES        | DECISION                |
; | internal             | ccc             |                   | out                     |
; | private              | fastcc          |                   | out                     |
; | internal             | coldcc          |                   | kept calling-convention |
; | linkonce_odr         | ccc             |                   | out                     |
; | available_externally | ccc             |                   | out                     |
; | internal             | preserve_mostcc |                   | kept calling-convention |
; | external             | ccc             | "interrupt"       | kept calling-convention |
; | internal             | ccc             | prefix i32 7      | kept calling-convention |
; | internal             | ccc             | noinline optnone  | kept optnone            |
; | internal             | ccc             | presplitcoroutine | kept coroutine          |
; | weak                 | ccc             |                   | kept replaceable        |
; | linkonce             | ccc             |                   | kept replaceable        |
define <LINKAGE> <CONVENTION> void @f(ptr %p) <ATTRIBUTES> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call <CONVENTION> void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- pinned-by-another-parameter
; expect: f %p <DECISION>
; | OTHER                 | DECISION                |
; | i32 %n                | kept never-called       |
; | ...                   | kept variadic           |
; | ptr inalloca(i32) %q  | kept calling-convention |
; | ptr swifterror %q     | kept calling-convention |
; | <vscale x 4 x i32> %v | kept unsupported-type   |
define internal void @f(ptr %p, <OTHER>) {
  store i32 9, ptr %p
  ret void
}

;--- pinned-by-the-body
; expect: f %p <DECISION>
; | BODY                                                           | DECISION            |
; | call void @external()                                          | out                 |
; | call void @external() noduplicate                              | kept not-duplicable |
; | call void @external_once()                                     | kept not-duplicable |
; | call void @external() [ "deopt"() ]                            | kept not-duplicable |
; | call void (...) @llvm.localescape()                            | kept not-duplicable |
; | %again = call i32 @llvm.eh.sjlj.setjmp(ptr @label)             | kept returns-twice  |
; | store ptr blockaddress(@f, %last), ptr @label                  | kept block-address  |
; | musttail call void @external_keep(ptr null) & ret void & dead: | kept musttail       |
@label = global ptr null
declare void @external_once() noduplicate
declare void @llvm.localescape(...)
declare i32 @llvm.eh.sjlj.setjmp(ptr)
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  <BODY>
  br label %last
last:
  ret void
}
define void @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  ret void
}

;--- noipa
; The attribute is newer than the bundled LLVM.
; verify: no
; expect: f %p kept noipa, g %p kept read-after-store
define internal void @f(ptr %p) noipa {
  ret void
}
define internal void @g(ptr %p) {
  store i32 9, ptr %p
  call void @f(ptr null)
  ret void
}
define void @caller() {
  call void @g(ptr @cell)
  ret void
}

;--- naked
; expect: f %p kept naked, caller %x kept forwarded
define internal void @f(ptr %p) naked {
  call void asm sideeffect "movl $$9, (%rdi); ret", ""()
  unreachable
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- semantic-interposition
; expect: f %p <DECISION>
; exit: 9
; | LINKAGE   | FLAG | DECISION         |
; |           | 0    | out              |
; | dso_local | 1    | out              |
; |           | 1    | kept replaceable |
; | weak_odr  | 1    | kept replaceable |
define <LINKAGE> void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @main() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"SemanticInterposition", i32 <FLAG>}

;--- a-shared-library-calls-itself-through-the-loader
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET | LINKAGE      | PIC | SECOND    | KERNEL        | DECISION         |
; | x86_64 |              | 2   | other     |               | kept replaceable |
; | x86_64 |              | 0   | other     |               | out              |
; | x86_64 |              | 2   | PIE Level |               | out              |
; | x86_64 | dso_local    | 2   | other     |               | out              |
; | x86_64 | protected    | 2   | other     |               | out              |
; | x86_64 | linkonce_odr | 2   | other     |               | out              |
; | nvptx  |              | 2   | other     |               | out              |
; | generic |             | 2   | other     |               | kept replaceable |
; | generic |             | 2   | other     | spir_kernel   | out              |
define <LINKAGE> void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}
declare <KERNEL> void @k()
!llvm.module.flags = !{!0, !1}
!0 = !{i32 8, !"PIC Level", i32 <PIC>}
!1 = !{i32 7, !"<SECOND>", i32 2}

;--- call-that-cannot-change
; expect: f %p <DECISION>, caller %u <PASSED>
; | CALL                               | ATTRIBUTES       | DECISION             | PASSED               |
; | call void @f(ptr %u)               |                  | out                  | kept exported        |
; | musttail call void @f(ptr %u)      |                  | kept musttail        | kept musttail        |
; | call void @f(ptr %u) [ "deopt"() ] |                  | kept operand-bundle  | kept operand-bundle  |
; | call fastcc void @f(ptr %u)        |                  | kept mismatched-call | kept mismatched-call |
; | call void @f(ptr %u, i32 0)        |                  | kept mismatched-call | kept mismatched-call |
; | call void @f(ptr byval(i32) %u)    |                  | kept mismatched-call | kept mismatched-call |
; | call void @f(ptr %u)               | noinline optnone | kept frozen-caller   | kept optnone         |
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define void @caller(ptr %u) <ATTRIBUTES> {
  <CALL>
  ret void
}

;--- copy-only-to-free-a-slot
; expect: f %p <DECISION>
; check: <COPY> @f.promoted
; exit: 9
; | LINKAGE  | GLOBAL                 | USE                                            | ARGUMENT | DECISION           | COPY    |
; | internal |                        |                                                | @cell    | out                | absent  |
; | external |                        |                                                | %x       | out                | present |
; | external |                        |                                                | @cell    | kept exported      | absent  |
; | internal |                        | call void @external_keep(ptr @f)               | %x       | out                | present |
; | internal |                        | call void @external_keep(ptr @f)               | @cell    | kept address-taken | absent  |
; | internal |                        | %address = add i64 ptrtoint (ptr @f to i64), 1 | @cell    | kept address-taken | absent  |
; | internal | @table = global ptr @f |                                                | %x       | out                | present |
; | internal | @table = global ptr @f |                                                | @cell    | kept address-taken | absent  |
<GLOBAL>
define <LINKAGE> void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @main() {
  %x = alloca i32
  <USE>
  call void @f(ptr <ARGUMENT>)
  %v = load i32, ptr <ARGUMENT>
  ret i32 %v
}

;--- not-called-here
; expect: f %p <DECISION>
; | LINKAGE  | USER                                     | DECISION                            |
; | internal |                                          | kept never-called                   |
; | external |                                          | kept exported not never-called      |
; | internal | @table = global ptr @f                   | kept address-taken not never-called |
; | internal | define ptr @address() { & ret ptr @f & } | kept address-taken not never-called |
<USER>
define <LINKAGE> void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}

;--- one-unsafe-caller
; expect: f %p out, main %x removed
; check: keeps-signature f
; exit: 14
define internal i32 @f(ptr %p) {
  store i32 7, ptr %p
  %seen = load i32, ptr @cell
  ret i32 %seen
}
define i32 @main() {
  %x = alloca i32
  %old = call i32 @f(ptr %x)
  %new = call i32 @f(ptr @cell)
  %v = load i32, ptr %x
  %sum = add i32 %new, %v
  ret i32 %sum
}

;--- chain-of-exported-functions
; expect: inner %p <INNER>, outer %p <OUTER>
; exit: 9
; | OUTER_LINKAGE | INNER_LINKAGE | AFTER                 | ARGUMENT | OUTER          | INNER                 |
; | external      | external      | call void @external() | %x       | out            | out                   |
; | internal      | external      |                       | @cell    | kept forwarded | kept exported         |
; | external      | internal      |                       | @cell    | kept exported  | out                   |
; | external      | internal      | call void @external() | @cell    | kept exported  | kept exit-after-store |
define <INNER_LINKAGE> void @inner(ptr %p) {
  store i32 9, ptr %p
  <AFTER>
  ret void
}
define <OUTER_LINKAGE> void @outer(ptr %p) {
  call void @inner(ptr %p)
  ret void
}
define i32 @main() {
  %x = alloca i32
  call void @outer(ptr <ARGUMENT>)
  %v = load i32, ptr <ARGUMENT>
  ret i32 %v
}

;--- every-call-has-its-own-ground
; One slot is freed and one stays in memory; between them no call needs the original.
; expect: f %p out, main %x removed, main %y kept external-call
; check: no-pointer f
; check: absent @f.promoted
; exit: 9
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void @external() nosync
  ret void
}
define i32 @main() {
  %x = alloca i32
  %y = alloca i32
  call void @f(ptr %x)
  call void @f(ptr %y)
  call void @external_keep(ptr %y)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- target-features
; budget: constant-bytes=0
; expect: f %p <DECISION>, caller %x <SLOT>
; target: <TARGET>
; | TARGET  | TYPE      | FEATURES    | DECISION        | SLOT            |
; | x86_64  | <8 x i32> | +avx        | in              | removed         |
; | x86_64  | i64       | -avx        | in              | removed         |
; | x86_64  | <8 x i32> | -avx        | kept vector-abi | kept vector-abi |
; | x86_64  | double    | -avx        | kept vector-abi | kept vector-abi |
; | generic | <2 x i32> | +avx        | in              | removed         |
; | generic | <2 x i32> | -avx        | kept vector-abi | kept vector-abi |
define internal void @f(ptr %p) "target-features"="+avx" {
  %v = load <TYPE>, ptr %p
  ret void
}
define void @caller() "target-features"="<FEATURES>" {
  %x = alloca <TYPE>
  store <TYPE> zeroinitializer, ptr %x
  call void @f(ptr %x)
  ret void
}

;--- takes-the-type-of-a-library-function
; expect: abs %p in
; exit: 7
@input = global i32 -2
define internal i32 @abs(ptr %p) noinline {
  %v = load i32, ptr %p
  %less = sub i32 %v, 1
  ret i32 %less
}
define i32 @main() {
  %x = alloca i32
  %unknown = load volatile i32, ptr @input
  store i32 %unknown, ptr %x
  %v = call i32 @abs(ptr %x)
  %status = add i32 %v, 10
  ret i32 %status
}

;--- called-only-from-unreachable-code
; expect: f %p kept never-called not round-limit
define internal i32 @f(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller() {
  ret i32 0
dead:
  %v = call i32 @f(ptr @cell)
  ret i32 %v
}

;--- floats-without-sse
; check: type f <RESULT> ()
; | FEATURES    | RESULT |
; | +sse2       | double |
; | -sse        | i64    |
; | +soft-float | i64    |
define internal void @f(ptr %p) "target-features"="<FEATURES>" {
  store double 1.0, ptr %p
  ret void
}
define void @caller(ptr %any) "target-features"="<FEATURES>" {
  call void @f(ptr %any)
  ret void
}

;--- tail-recursion
; One result can come back as it is, and the call stays a jump.
; expect: ping %p <DECISION>
; | MARK | BEFORE                 | AFTER                 | HANDED | DECISION            |
; | tail |                        |                       | %p     | inout               |
; | tail | store i8 1, ptr %q     |                       | %p     | kept tail-recursion |
; | tail | store i8 1, ptr %q     | store i8 2, ptr @cell | %p     | inout               |
; |      | store i8 1, ptr %q     |                       | %p     | inout               |
; | tail |                        |                       | @cell  | kept tail-recursion |
define internal void @ping(ptr %p, i32 %n) {
  %v = load i32, ptr %p
  %sum = add i32 %v, %n
  store i32 %sum, ptr %p
  %q = getelementptr i8, ptr %p, i64 4
  <BEFORE>
  %done = icmp eq i32 %n, 0
  br i1 %done, label %end, label %more
more:
  %m = sub i32 %n, 1
  <MARK> call void @pong(ptr <HANDED>, i32 %m)
  <AFTER>
  br label %end
end:
  ret void
}
define internal void @pong(ptr %p, i32 %n) {
  call void @ping(ptr %p, i32 %n)
  ret void
}
define void @caller(i32 %n) {
  %x = alloca i64
  store i64 0, ptr %x
  call void @ping(ptr %x, i32 %n)
  ret void
}

;--- tail-recursion-with-a-result
; expect: f %p <DECISION>
; | MARK | DECISION            |
; |      | out                 |
; | tail | kept tail-recursion |
define internal i32 @f(ptr %p, i1 %again) {
  store i32 1, ptr %p
  br i1 %again, label %more, label %end
more:
  %v = <MARK> call i32 @f(ptr %p, i1 false)
  ret i32 %v
end:
  ret i32 0
}
define i32 @caller(i1 %again) {
  %x = alloca i32
  %v = call i32 @f(ptr %x, i1 %again)
  ret i32 %v
}

;--- tail-recursion-with-many-inputs
; Arguments on the stack would make the jump a call.
; expect: f %p <DECISION>
; | MARK | READS     | MORE                  | DECISION            |
; | tail | [2 x i64] | i64                   | in                  |
; | tail | [3 x i64] | i64                   | kept tail-recursion |
; |      | [3 x i64] | i64                   | in                  |
; | tail | <2 x i32> | i64                   | kept tail-recursion |
; | tail | i128      | i64                   | kept tail-recursion |
; | tail | i64       | [3 x i64]             | kept tail-recursion |
; | tail | i64       | ptr byval([2 x i64])  | kept tail-recursion |
define internal void @f(ptr %p, <MORE> %more, i1 %again) {
  %v = load <READS>, ptr %p
  br i1 %again, label %on, label %end
on:
  <MARK> call void @f(ptr %p, <MORE> %more, i1 false)
  ret void
end:
  ret void
}
define void @caller(<MORE> %more, i1 %again) {
  %x = alloca [3 x i64]
  call void @f(ptr %x, <MORE> %more, i1 %again)
  ret void
}

;--- tail-calls-through-a-pointer
; A threaded interpreter: @step, @relay, @f and @dispatch jump to one another for ever.
; expect: f %p <DECISION>
; | TABLE | STORED | MARK | DECISION            |
; | @step | null   | tail | kept tail-recursion |
; | null  | @step  | tail | kept tail-recursion |
; | null  | null   | tail | in                  |
; | @step | null   |      | in                  |
@table = global ptr <TABLE>
define internal void @dispatch(i64 %a, i64 %b) {
  %next = load ptr, ptr @table
  <MARK> call void %next(ptr null, i64 %a, i64 %b)
  ret void
}
define internal void @f(ptr %p, i64 %a, i64 %b) {
  %v = load [3 x i64], ptr %p
  tail call void @dispatch(i64 %a, i64 %b)
  ret void
}
define void @relay(ptr %p, i64 %a, i64 %b) {
  tail call void @f(ptr %p, i64 %a, i64 %b)
  ret void
}
define void @step(ptr %p, i64 %a, i64 %b) {
  store ptr <STORED>, ptr @table
  tail call void @relay(ptr %p, i64 %a, i64 %b)
  ret void
}

;--- registers-of-a-jump
; expect: f %p <DECISION>
; target: <TARGET>
; | TARGET  | READS      | DECISION            |
; | amdgpu  | [30 x i32] | in                  |
; | nvptx   | [11 x i32] | in                  |
; | generic | i32        | kept tail-recursion |
; budget: in-place-registers=64
define internal void @f(ptr %p, i1 %again) {
  %v = load <READS>, ptr %p
  br i1 %again, label %on, label %end
on:
  tail call void @f(ptr %p, i1 false)
  ret void
end:
  ret void
}
define void @caller(ptr %u, i1 %again) {
  call void @f(ptr %u, i1 %again)
  ret void
}

;--- store-after-a-tail-call
; expect: pong %p <DECISION>
; | MARK | DECISION            |
; |      | out                 |
; | tail | kept tail-recursion |
define void @ping(i1 %again) {
  <MARK> call void @pong(ptr @cell, i1 %again)
  ret void
}
define internal void @pong(ptr %p, i1 %again) {
  br i1 %again, label %more, label %end
more:
  call void @ping(i1 false)
  br label %end
end:
  store i32 1, ptr %p
  ret void
}
