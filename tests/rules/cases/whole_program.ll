; With --whole-program, only the host and the runtime call into the module.
@g = global i32 7
declare void @external_keep(ptr)

;--- linkage
; Promoting %p frees no slot, so it pays only if the original can go.
; expect: f %p <DECISION>
; check: <CHECK>
; whole-program: <WHOLE>
; exit: 7
; | LINKAGE              | WHOLE | DECISION         | CHECK                                    |
; | dso_local            | yes   | in               | present define internal i32 @f(i32       |
; | hidden               | yes   | in               | absent hidden                            |
; | linkonce_odr         | yes   | in               | present define internal i32 @f(i32       |
; | weak                 | yes   | in               | absent @f.promoted                       |
; | dllexport            | yes   | kept exported    | keeps-signature f                        |
; | dso_local            | no    | kept exported    | keeps-signature f                        |
; | weak                 | no    | kept replaceable | keeps-signature f                        |
define <LINKAGE> i32 @f(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(ptr @g)
  ret i32 %v
}

;--- definition
; expect: f %p <DECISION>
; check: <CHECK>
; whole-program: yes
; | LINKAGE              | CLAUSE          | DECISION           | CHECK               |
; | linkonce_odr         | comdat($f)      | in                 | absent @f(...comdat |
; | available_externally |                 | kept exported      | keeps-signature f   |
; | dso_local            | section "hooks" | kept exported      | keeps-signature f   |
$f = comdat any
define <LINKAGE> i32 @f(ptr %p) <CLAUSE> {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(ptr @g)
  ret i32 %v
}

;--- used
; expect: f %q in
; check: present define i32 @f(ptr %p, ptr %q)
; whole-program: yes
@llvm.used = appending global [1 x ptr] [ptr @f], section "llvm.metadata"
define i32 @f(ptr %p, ptr %q) {
  %v = load i32, ptr %p
  %w = load i32, ptr %q
  ret i32 %v
}
define i32 @main() {
  %s = alloca i32
  %v = call i32 @f(ptr @g, ptr %s)
  ret i32 %v
}

;--- main-stays-external
; expect: main %argv kept exported
; whole-program: yes
define i32 @main(i32 %argc, ptr %argv) {
  %name = load ptr, ptr %argv
  ret i32 0
}

;--- names-that-a-runtime-calls
; each: NAME = free memchr __asan_on_error _Znam _Znwm _ZdaPv _ZdlPv ??2@YAPEAX_K@Z ??3@YAXPEAX@Z ??_U@YAPEAX_K@Z ??_V@YAXPEAX@Z
; expect: <NAME> %p kept exported
; whole-program: yes
define i32 @"<NAME>"(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @"<NAME>"(ptr @g)
  ret i32 %v
}

;--- entries
; A module with no entry is a library.
; expect: f %p <DECISION>
; whole-program: yes
; target: nvptx
; | ENTRY                 | DECISION      |
; | ptx_kernel void @run  | in            |
; | void @main            | in            |
; | void @run             | kept exported |
define i32 @f(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define <ENTRY>() {
  %v = call i32 @f(ptr @g)
  ret void
}

;--- exact-body
; The body of @harmless is the one that runs, so it is known not to write %p.
; expect: f %p <DECISION>
; whole-program: <WHOLE>
; | WHOLE | DECISION       |
; | yes   | in             |
; | no    | kept clobbered |
define linkonce_odr void @harmless() {
  ret void
}
define internal i32 @f(ptr %p) {
  call void @harmless()
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(ptr @g)
  ret i32 %v
}

;--- budgets
; expect: f %p <DECISION>
; whole-program: <WHOLE>
; target: nvptx
; budget: <BUDGET>
; | WHOLE | COUNT | BUDGET              | DECISION         |
; | no    | 13    |                     | kept over-budget |
; | yes   | 64    |                     | inout            |
; | yes   | 65    |                     | kept over-budget |
; | yes   | 13    | result-registers=12 | kept over-budget |
define internal void @f(ptr %p) {
  %v = load [<COUNT> x i32], ptr %p
  store [<COUNT> x i32] %v, ptr %p
  ret void
}
define ptx_kernel void @run() {
  %s = alloca [<COUNT> x i32]
  call void @f(ptr %s)
  ret void
}

;--- an-unknown-convention-may-be-a-kernel
; whole-program: yes
; derives: entry_point shader
define spir_kernel void @shader() {
  ret void
}
define i32 @main() {
  ret i32 0
}
