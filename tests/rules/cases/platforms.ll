; What object files, exception schemes and back ends demand beyond the IR's own meaning.

;--- asynchronous-exceptions
; SEH unwinds through @f although it is nounwind, and the handler must see the first store.
; expect: caller %x <DECISION>
; | PERSONALITY          | EHA | DECISION                     |
; | __CxxFrameHandler3   | 0   | removed                      |
; | __CxxFrameHandler3   | 1   | kept asynchronous-exceptions |
; | __C_specific_handler | 0   | kept asynchronous-exceptions |
; | _except_handler3     | 0   | kept asynchronous-exceptions |
declare i32 @<PERSONALITY>(...)
declare void @external() nounwind
define internal void @f(ptr %p) nounwind {
  store i32 1, ptr %p
  call void @external()
  store i32 2, ptr %p
  ret void
}
define i32 @caller() personality ptr @<PERSONALITY> {
  %x = alloca i32
  store i32 0, ptr %x
  invoke void @f(ptr %x) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null]
  catchret from %pad to label %done
done:
  %v = load i32, ptr %x
  ret i32 %v
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"eh-asynch", i32 <EHA>}

;--- call-in-a-funclet
; expect: f %p out, caller %x removed
declare i32 @__CxxFrameHandler3(...)
declare void @external()
define internal void @f(ptr %p) nounwind {
  store i32 1, ptr %p
  ret void
}
define void @caller() personality ptr @__CxxFrameHandler3 {
  %x = alloca i32
  invoke void @external() to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  call void @f(ptr %x) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
done:
  ret void
}

;--- call-with-a-convergence-token
; expect: f %p out, caller %x removed
declare token @llvm.experimental.convergence.entry()
define internal void @f(ptr %p) convergent {
  store i32 1, ptr %p
  ret void
}
define void @caller() convergent {
  %x = alloca i32
  %threads = call token @llvm.experimental.convergence.entry()
  call void @f(ptr %x) [ "convergencectrl"(token %threads) ]
  ret void
}

;--- local-symbols-of-a-comdat
; expect: f %p <DECISION>
; | SYMBOL                                            | DECISION          |
; | @s = private global i8 0                          | out               |
; | @s = linkonce_odr global i8 0, comdat($f)         | out               |
; | @s = private global i8 0, comdat($f)              | kept local-symbol |
; | define internal void @s() comdat($f) { ret void } | kept local-symbol |
$f = comdat any
<SYMBOL>
declare void @external_keep(ptr)
define linkonce_odr void @f(ptr %p) comdat {
  call void @external_keep(ptr @s)
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- labels-in-assembly
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET | ASSEMBLY                               | DECISION          |
; | x86_64 | again: nop                             | kept local-symbol |
; | x86_64 | nop\0A\09.Lagain:                      | kept local-symbol |
; | x86_64 | 1: nop; again${:uid}: movl %fs:0, %eax | out               |
; | nvptx  | again: bra again;                      | out               |
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void asm sideeffect "<ASSEMBLY>", ""()
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- other-names-that-assembly-defines
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET | ASSEMBLY                                         | DECISION          |
; | x86_64 | .macro twice r\0A addl \5Cr, \5Cr\0A.endm        | kept local-symbol |
; | x86_64 | nop; .equiv width, 4                             | kept local-symbol |
; | x86_64 | count = count + 1                                | kept local-symbol |
; | x86_64 | 1: again: nop                                    | kept local-symbol |
; | x86_64 | ${:private}again: nop                            | kept local-symbol |
; | x86_64 | MARK                                             | kept local-symbol |
; | x86_64 | .data\0A1: .long 0\0A.text\0Aincl 1b(%rip)       | kept local-symbol |
; | x86_64 | $(again: nop$\7Cagain: nop$)                     | kept local-symbol |
; | x86_64 | .irp n,1,2\0Astep\5Cn: nop\0A.endr               | kept local-symbol |
; | x86_64 | .ascii \22/*\22\0Aagain: nop /* end */           | kept local-symbol |
; | x86_64 | again@1: nop                                     | kept local-symbol |
; | x86_64 | nop # a /* b\0Aagain: nop # c */                 | kept local-symbol |
; | x86_64 | cmpb $$'\22',%al; again: cmpb $$'\22',%al        | kept local-symbol |
; | x86_64 | /*\0A Note: idle\0A*/\0Anop                      | out               |
; | x86_64 | .cfi_label again                                 | kept local-symbol |
; | x86_64 | .rept 2\0A.byte 144\0A.endr; .ascii \22;a:\22    | out               |
; | nvptx  | { .shared .b32 counter; }                        | kept local-symbol |
; | nvptx  | { .reg .pred p; setp.eq.u32 p, 1, 2; }           | out               |
module asm ".macro mark"
module asm "marked:"
module asm ".endm"
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void asm sideeffect "<ASSEMBLY>", ""()
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- assembly-names-a-function
; expect: caller %x removed
; check: <ORIGINAL> define internal void @fetch(ptr %p)
; | MODULE              | INLINE                    | ORIGINAL |
; |                     | call fetched              | absent   |
; |                     | call.uni (r), fetch, (a); | present  |
; |                     | call _fetch@PLT           | present  |
; |                     | movl $$fetch, %eax        | present  |
; | movl $fetch, %eax   |                           | present  |
; | .quad \22fetch\22   |                           | present  |
module asm "<MODULE>"
define internal void @fetch(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @fetch(ptr %x)
  call void asm sideeffect inteldialect "<INLINE>", ""()
  %v = load i32, ptr %x
  ret i32 %v
}

;--- an-attribute-names-a-function
; expect: caller %x removed
; check: <ORIGINAL> define internal void @enter(ptr %p)
; | HOOK  | ORIGINAL |
; | enter | present  |
; | other | absent   |
define internal void @enter(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() "trap-func-name"="<HOOK>" {
  %x = alloca i32
  call void @enter(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- an-intrinsic-need-not-be-declared
; expect: f %x <DECISION>
; | CALL                                                    | DECISION            |
; | %a = call float @llvm.fabs.f32(float 1.0)               | removed             |
; | call void @llvm.prefetch.p0(ptr %x, i32 0, i32 3, i32 1) | kept unknown-callee |
; | %a = call i32 @llvm.eh.sjlj.setjmp(ptr %buffer)         | kept returns-twice  |
define i32 @f(ptr %buffer) {
  %x = alloca i32
  store i32 9, ptr %x
  <CALL>
  %v = load i32, ptr %x
  ret i32 %v
}

;--- calls-that-touch-no-memory
; These still bind their caller.
; expect: f %p <DECISION>
; | CALL                                                                     | DECISION            |
; | call void @pure(i64 0)                                                   | out                 |
; | call void @pure(i64 0) noduplicate                                       | kept not-duplicable |
; | call void @pure(i64 0) returns_twice                                     | kept returns-twice  |
; | musttail call void @llvm.donothing()                                     | kept musttail       |
; | musttail call void @llvm.memset.p0.i64(ptr @cell, i8 0, i64 4, i1 false) | kept musttail       |
@cell = global i32 0
declare void @pure(i64) nounwind willreturn memory(none)
declare void @llvm.donothing() nounwind willreturn memory(none)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  <CALL>
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- setjmp-without-its-attribute
; expect: f %p <DECISION>
; | FUNCTION | DECISION           |
; | external | out                |
; | _setjmp  | kept returns-twice |
declare i32 @<FUNCTION>(ptr)
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  %again = call i32 @<FUNCTION>(ptr null) nobuiltin
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- casts-between-address-spaces
; target: <TARGET>
; expect: f %p <DECISION>
; | TARGET  | FROM | TO  | DECISION                |
; | x86_64  | 0    | 256 | kept address-space-cast |
; | x86_64  | 0    | 270 | kept address-space-cast |
; | x86_64  | 0    | 272 | in                      |
; | generic | 0    | 1   | kept address-space-cast |
; | amdgpu  | 5    | 0   | in                      |
; | amdgpu  | 1    | 4   | in                      |
; | amdgpu  | 0    | 99  | kept address-space-cast |
; | amdgpu  | 1    | 99  | kept address-space-cast |
; | nvptx   | 0    | 1   | in                      |
; | nvptx   | 3    | 7   | in                      |
; | nvptx   | 1    | 3   | kept address-space-cast |
define internal i32 @f(ptr addrspace(<FROM>) %p) {
  %cast = addrspacecast ptr addrspace(<FROM>) %p to ptr addrspace(<TO>)
  %v = load i32, ptr addrspace(<TO>) %cast
  ret i32 %v
}
define i32 @caller(ptr addrspace(<FROM>) %any) {
  %v = call i32 @f(ptr addrspace(<FROM>) %any)
  ret i32 %v
}

;--- casts-of-a-target-that-names-none
; target: generic
; target-file: disjoint_target.dl.py
; expect: f %p <DECISION>
; | FROM | TO | DECISION                |
; | 1    | 4  | in                      |
; | 4    | 1  | in                      |
; | 1    | 3  | kept address-space-cast |
; | 4    | 5  | kept address-space-cast |
define internal i32 @f(ptr addrspace(<FROM>) %p) {
  %cast = addrspacecast ptr addrspace(<FROM>) %p to ptr addrspace(<TO>)
  %v = load i32, ptr addrspace(<TO>) %cast
  ret i32 %v
}
define i32 @caller(ptr addrspace(<FROM>) %any) {
  %v = call i32 @f(ptr addrspace(<FROM>) %any)
  ret i32 %v
}

;--- cast-of-a-slot
; target: generic
; expect: caller %x <DECISION>
; | FROM | TO  | DECISION                |
; | 5    | 0   | removed                 |
; | 0    | 256 | kept address-space-cast |
define internal void @f(ptr addrspace(<TO>) %p) {
  store i32 9, ptr addrspace(<TO>) %p
  ret void
}
define void @caller() {
  %x = alloca i32, addrspace(<FROM>)
  %cast = addrspacecast ptr addrspace(<FROM>) %x to ptr addrspace(<TO>)
  call void @f(ptr addrspace(<TO>) %cast)
  ret void
}

;--- result-of-a-cast
; What comes back from a cast to a segment is no longer the slot, nor the constant, and may be what %p points to.
; expect: f %p <DECISION>
; | SPACE | POINTER                                          | DECISION                |
; | 272   | %back                                            | in                      |
; | 256   | %back                                            | kept clobbered          |
; | 256   | addrspacecast (ptr @fixed to ptr addrspace(256)) | kept address-space-cast |
@fixed = constant i32 0
define ptr addrspace(<SPACE>) @cast(ptr %q) nounwind willreturn memory(none) {
  %cast = addrspacecast ptr %q to ptr addrspace(<SPACE>)
  ret ptr addrspace(<SPACE>) %cast
}
define internal i32 @f(ptr %p) {
  %own = alloca i32
  %back = call ptr addrspace(<SPACE>) @cast(ptr %own)
  store i32 1, ptr addrspace(<SPACE>) <POINTER>
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller(ptr %any) {
  %v = call i32 @f(ptr %any)
  ret i32 %v
}

;--- types-that-cannot-pass
; budget: in-place-registers=4
; target: <TARGET>
; expect: f %p <DECISION>
; check: type f <PASSED>
; | TARGET | TYPE       | DECISION              | PASSED     |
; | nvptx  | i56        | out                   | i56 ()     |
; | nvptx  | i96        | kept unsupported-type | void (ptr) |
; | nvptx  | fp128      | out                   | i128 ()    |
; | nvptx  | <1 x i128> | out                   | i128 ()    |
; | nvptx  | <6 x half> | kept unsupported-type | void (ptr) |
; | nvptx  | <2 x i8>   | out                   | i16 ()     |
; | nvptx  | <12 x i8>  | kept unsupported-type | void (ptr) |
; | amdgpu | <1 x i8>   | out                   | i8 ()      |
; | amdgpu | i96        | out                   | i96 ()     |
define internal void @f(ptr %p) {
  store <TYPE> zeroinitializer, ptr %p
  ret void
}
define void @caller(ptr %any) {
  call void @f(ptr %any)
  ret void
}

;--- floats-that-a-target-would-convert
; target: <TARGET>
; check: type f <PASSED>
; | TARGET | PROCESSOR | TYPE        | PASSED  |
; | amdgpu | gfx700    | half        | i16 ()  |
; | amdgpu | gfx700    | <2 x half>  | i32 ()  |
; | amdgpu | gfx803    | half        | half () |
; | bpf    | v3        | <1 x float> | i32 ()  |
define internal void @f(ptr %p) "target-cpu"="<PROCESSOR>" {
  store <TYPE> zeroinitializer, ptr %p
  ret void
}
define void @caller(ptr %any) "target-cpu"="<PROCESSOR>" {
  call void @f(ptr %any)
  ret void
}

;--- results-that-cannot-join-a-struct
; target: <TARGET>
; expect: f %p <DECISION>, f %q in
; | TARGET | RESULT           | DECISION              |
; | amdgpu | ptr addrspace(1) | out                   |
; | amdgpu | ptr addrspace(8) | kept unsupported-type |
; | nvptx  | <2 x i8>         | kept unsupported-type |
define internal <RESULT> @f(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  ret <RESULT> poison
}
define void @caller(ptr %p, ptr %q) {
  %result = call <RESULT> @f(ptr %p, ptr %q)
  ret void
}

;--- floats-that-hold-an-integer
; x87 quiets a signalling NaN that it moves, and either half of the integer may look like one.
; target: generic
; expect: f %x removed
; check: present phi <HELD>
; | STORE     | HELD  |
; | float 1.0 | float |
; | i64 %bits | i32   |
define float @f(i64 %bits, i1 %c) {
  %x = alloca i64
  store <STORE>, ptr %x
  br i1 %c, label %change, label %done
change:
  store float 2.0, ptr %x
  br label %done
done:
  %v = load float, ptr %x
  ret float %v
}

;--- bpf-passes-a-float-as-it-is
; target: bpf
; check: type f void (float)
define internal void @f(ptr %p) {
  %v = load float, ptr %p
  ret void
}
define void @caller(ptr %any) {
  call void @f(ptr %any)
  ret void
}
