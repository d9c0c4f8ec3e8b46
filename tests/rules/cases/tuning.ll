; The back end's figures choose how much is promoted for each kernel. They are in tuning.dl.py, by the kernel's name.
; target: nvptx
; rules: tuning.dl.py

;--- choices
; %heavy would take twelve registers, and %wide more than the budget.
; whole-program: yes
; expect: <KERNEL> %light <LIGHT>, <KERNEL> %heavy <HEAVY>, <KERNEL> %wide <WIDE>
; | KERNEL          | LIGHT      | HEAVY      | WIDE           |
; | unmeasured      | removed    | removed    | kept forwarded |
; | all_alike       | removed    | removed    | kept forwarded |
; | grows           | kept tuned | kept tuned | kept tuned     |
; | loses_occupancy | removed    | kept tuned | kept tuned     |
; | gains_occupancy | removed    | kept tuned | kept tuned     |
; | trades          | removed    | removed    | removed        |
; | trades_nothing  | kept tuned | kept tuned | kept tuned     |
define internal void @one(ptr %p) {
  store i32 0, ptr %p
  ret void
}
define internal void @twelve(ptr %p) {
  store [12 x i32] zeroinitializer, ptr %p
  ret void
}
define internal void @many(ptr %p) {
  store [100 x i32] zeroinitializer, ptr %p
  ret void
}
define ptx_kernel void @<KERNEL>() {
  %light = alloca i32
  %heavy = alloca [12 x i32]
  %wide = alloca [100 x i32]
  call void @one(ptr %light)
  call void @twelve(ptr %heavy)
  call void @many(ptr %wide)
  ret void
}

;--- light-slot-that-is-too-wide
; budget: result-registers=1
; expect: loses_occupancy %s kept tuned
define internal void @f(ptr %p) {
  store [2 x i32] zeroinitializer, ptr %p
  ret void
}
define ptx_kernel void @loses_occupancy() {
  %s = alloca [2 x i32]
  call void @f(ptr %s)
  ret void
}

;--- the-back-end-outranks-the-estimate
; expect: <KERNEL> %s <DECISION>
; | KERNEL    | DECISION               |
; | all_alike | kept register-pressure |
; | trades    | removed                |
define internal void @f(ptr %p, i1 %c) {
  br i1 %c, label %sometimes, label %done
sometimes:
  %v = load [11 x i32], ptr %p
  br label %done
done:
  ret void
}
define ptx_kernel void @<KERNEL>(i1 %c) "nvvm.maxnreg"="2" {
  %s = alloca [11 x i32]
  call void @f(ptr %s, i1 %c)
  ret void
}

;--- shared-callee
; One kernel keeps the original, with its slot and its pointer to a global. The other calls a clone.
; expect: grows %s kept tuned, <OTHER> %s <DECISION>, f %own kept tuned, unused %own kept tuned
; check: present call void @f(ptr %s, ptr @g)
; | OTHER      | DECISION   |
; | all_alike  | removed    |
; | unmeasured | removed    |
@g = global i32 0
define internal void @f(ptr %p, ptr %q) {
  %own = alloca i32
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  ret void
}
define void @unused() {
  %own = alloca i32
  ret void
}
define ptx_kernel void @grows() {
  %s = alloca i32
  call void @f(ptr %s, ptr @g)
  ret void
}
define ptx_kernel void @<OTHER>() {
  %s = alloca i32
  call void @f(ptr %s, ptr @g)
  ret void
}

;--- callee-of-one-kernel
; expect: f %p kept tuned not no-gain
; derives: veto %p tuned
@g = global i32 0
define internal i32 @f(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define ptx_kernel void @grows() {
  %v = call i32 @f(ptr @g)
  ret void
}

;--- tied
; Alone, @first would take "generous". That is worse for @second, so both take "light".
; expect: first %heavy kept tuned, first %light removed
define internal void @f(ptr %p, ptr %q) {
  store [11 x i32] zeroinitializer, ptr %p
  store i32 0, ptr %q
  ret void
}
define ptx_kernel void @first() {
  %heavy = alloca [11 x i32]
  %light = alloca i32
  call void @f(ptr %heavy, ptr %light)
  ret void
}

;--- what-the-driver-states
; While it tunes, the figures of rule files do not count.
; expect: grows %s <DECISION>
; states: <A>
; states: <B>
; states: <C>
; | A                                | B                                    | C                  | DECISION   |
; | tuning_trial light               |                                      |                    | removed    |
; | tuning_result other none 8 40 48 |                                      |                    | removed    |
; | tuning_result grows none 8 40 48 | tuning_result grows light 0 99 16    |                    | kept tuned |
; | tuning_result grows none 8 40 48 | tuning_result grows light 0 99 20    | occupancy_option 4 | removed    |
define ptx_kernel void @grows() {
  %s = alloca i32
  ret void
}

;--- trial
; expect: all_alike %s kept tuned
; states: tuning_trial none
define ptx_kernel void @all_alike() {
  %s = alloca i32
  ret void
}

;--- trial-of-a-library
; With no kernel, each function takes the choice in its own name.
; expect: second %s kept tuned
; derives: follows_choice second second no-registers
; states: tuning_trial no-registers
define void @first() {
  ret void
}
define void @second() {
  %s = alloca i32
  ret void
}

;--- combination-that-fails
; @a came out worse, and @b shares code with it. Once they are tied, @b gives up the choice that suits it alone.
; derives: must_be_tied b
; expect: b %s kept tuned
; states: tuning_result a none 8 40 48
; states: tuning_result a light 16 40 48
; states: tuning_result a combined 16 40 48
; states: tuning_result b none 8 40 48
; states: tuning_result b light 0 40 48
; states: tied_option a
; states: tied_option b
define internal void @shared() {
  ret void
}
define ptx_kernel void @a() {
  call void @shared()
  ret void
}
define ptx_kernel void @b() {
  %s = alloca i32
  call void @shared()
  ret void
}

;--- what-counts-as-harm
; expect: <KERNEL> %s <DECISION>
; states: <OPTION>
; | KERNEL            | OPTION              | DECISION   |
; | spills_more       |                     | kept tuned |
; | spills_instead    |                     | removed    |
; | frees_nothing     |                     | kept tuned |
; | own_trade         |                     | removed    |
; | own_floor         |                     | kept tuned |
; | loses_whole_block |                     | kept tuned |
; | trades            | occupancy_option 44 | removed    |
; | only_trades       | occupancy_option 44 | kept tuned |
; | only_trades       |                     | removed    |
define ptx_kernel void @<KERNEL>() {
  %s = alloca i32
  ret void
}

;--- details-that-the-driver-states
; expect: k %s <DECISION>
; states: tuning_result k none 8 40 48
; states: tuning_result k estimated 0 40 48
; states: tuning_detail k none 48 0 2 50 0
; states: tuning_detail k estimated 48 <SPILLS> 4 50 0
; | SPILLS | DECISION   |
; | 0      | removed    |
; | 8      | kept tuned |
define ptx_kernel void @k() {
  %s = alloca i32
  ret void
}

;--- ranks
; %small saves more accesses for each register than %large does, so it has the lower rank, 66 against 258.
; expect: k %small <SMALL>, k %large <LARGE>, k %scalar <SCALAR>, k %table removed
; states: tuning_kernel_trial k some
; states: tuning_variant some estimated 0 0
; states: tuning_rank some 1
; states: tuning_rank some <RANK>
; | RANK | SMALL      | LARGE      | SCALAR     |
; | 2    | kept tuned | kept tuned | removed    |
; | 66   | removed    | kept tuned | kept tuned |
; | 257  | kept tuned | removed    | kept tuned |
define ptx_kernel void @k(i64 %i, ptr %out) {
  %scalar = alloca i32
  %small = alloca [2 x i32]
  %large = alloca [8 x i32]
  %table = alloca [2 x i32]
  %a = getelementptr inbounds i32, ptr %small, i64 %i
  store i32 1, ptr %a
  %x = load i32, ptr %a
  %b = getelementptr inbounds i32, ptr %large, i64 %i
  store i32 %x, ptr %b
  %y = load i32, ptr %b
  store i32 %y, ptr %scalar
  store i32 3, ptr %table
  %second = getelementptr inbounds i32, ptr %table, i64 1
  store i32 5, ptr %second
  %c = getelementptr inbounds i32, ptr %table, i64 %i
  %z = load i32, ptr %c
  store i32 %z, ptr %out
  ret void
}

;--- declined-slot-keeps-its-callee
; The callee could take the value at every call, but that would change the kernel for nothing.
; expect: k %s kept tuned, f %p kept tuned
; states: tuning_trial no-registers
define internal i32 @f(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define ptx_kernel void @k(i32 %x) {
  %s = alloca i32
  store i32 %x, ptr %s
  %v = call i32 @f(ptr %s)
  ret void
}

;--- declined-kernel-parameter
; states: tuning_trial <CHOICE>
; check: <UNPACKED>
; | CHOICE       | UNPACKED                  |
; | estimated    | absent store i32 1, ptr %p  |
; | no-registers | present store i32 1, ptr %p |
define ptx_kernel void @k(ptr byval(i32) %p) {
  store i32 1, ptr %p
  ret void
}

;--- exported-function
; In relocatable code it has figures of its own, and its callees follow it.
; expect: helper %s <DECISION>, all_alike %s removed
; | NAME       | DECISION   |
; | grows      | kept tuned |
; | trades     | removed    |
define internal void @helper() {
  %s = alloca i32
  ret void
}
define void @<NAME>() {
  call void @helper()
  ret void
}
define ptx_kernel void @all_alike() {
  %s = alloca i32
  ret void
}
define ptx_kernel void @loses_occupancy() {
  ret void
}

;--- caps
; A bound of the user's that is tighter stays, and so does the rest of the attribute's list.
; target: <TARGET>
; check: present <RESULT>
; | TARGET | CONVENTION    | KERNEL   | BOUND                         | RESULT                        |
; | nvptx  | ptx_kernel    | capped   |                               | "nvvm.maxnreg"="40"           |
; | nvptx  | ptx_kernel    | capped   | "nvvm.maxnreg"="64"           | "nvvm.maxnreg"="40"           |
; | nvptx  | ptx_kernel    | capped   | "nvvm.maxnreg"="32"           | "nvvm.maxnreg"="32"           |
; | amdgpu | amdgpu_kernel | at_waves | "amdgpu-waves-per-eu"="2,7"   | "amdgpu-waves-per-eu"="4,7"   |
; | amdgpu | amdgpu_kernel | at_waves | "amdgpu-waves-per-eu"="5,7"   | "amdgpu-waves-per-eu"="5,7"   |
define <CONVENTION> void @<KERNEL>() <BOUND> {
  ret void
}

;--- what-the-driver-asks
; derives: <ROW>
; states: tuning_result k none 8 40 48
; states: tuning_result k estimated 0 99 16
; states: <STATED>
; | ROW                         | STATED                                     |
; | occupancy_to_hold k 48      | occupancy_option 64                        |
; | occupancy_to_hold k 32      | occupancy_option 32                        |
; | has_only_harmful_trials k   |                                            |
; | already_spills k            | tuning_detail k none 48 4 2 90 0           |
; | tuned_figures k 8 40 48     |                                            |
; | ranked_change k 2           | tuning_kernel_trial k estimated            |
; | worth_cleaning_up k         | tuning_kernel_trial k estimated            |
define ptx_kernel void @k(i64 %i) {
  %s = alloca i32
  %large = alloca [100 x i32]
  %at = getelementptr inbounds i32, ptr %large, i64 %i
  store i32 1, ptr %at
  ret void
}

;--- llvm-must-buy-less-stack
; derives: tuned k <CHOICE>
; states: tuning_variant cleaned estimated 0 1
; states: tuning_result k none 8 40 48
; states: tuning_result k cleaned <STACK> 32 64
; | STACK | CHOICE  |
; | 4     | cleaned |
; | 8     | none    |
define ptx_kernel void @k() {
  ret void
}

;--- cleaning-up
; derives: cleaned_up own
define internal void @own() {
  ret void
}
define ptx_kernel void @cleans() {
  call void @own()
  ret void
}

;--- byval-parameters-are-ranked-too
; states: tuning_result k none 8 40 48
; states: tuning_kernel_trial k estimated
; derives: ranked_change f 2
define internal i32 @f(ptr byval(i32) %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define ptx_kernel void @k(ptr %memory) {
  %v = call i32 @f(ptr byval(i32) %memory)
  ret void
}

;--- so-are-unpacked-parameters-and-sunk-stores
; states: tuning_result k none 8 40 48
; states: tuning_kernel_trial k estimated
; derives: ranked_change k
; | PARAMETER         | SLOT            | END                         |
; | ptr byval(i32) %s |                 |                             |
; | i32 %n            | %s = alloca i32 | call void @external(ptr %s) |
declare void @external(ptr)
define ptx_kernel void @k(<PARAMETER>) {
entry:
  <SLOT>
  store i32 0, ptr %s
  br label %loop
loop:
  %old = load i32, ptr %s
  %new = add i32 %old, 1
  store i32 %new, ptr %s
  %more = icmp ult i32 %new, 9
  br i1 %more, label %loop, label %done
done:
  <END>
  ret void
}

;--- what-each-choice-takes
; states: tuning_trial <CHOICE>
; expect: k %s <DECISION>
; check: <CALL> call void @llvm.memset
; | CHOICE       | DECISION   | CALL    |
; | none         | kept tuned | present |
; | no-registers | kept tuned | absent  |
; | light        | removed    | absent  |
declare void @external(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define ptx_kernel void @k(i32 %n) {
  %s = alloca i32
  %stays = alloca [160 x i8], align 16
  store i32 %n, ptr %s
  %v = load i32, ptr %s
  store i32 %v, ptr %stays
  call void @llvm.memset.p0.i64(ptr %stays, i8 0, i64 160, i1 false)
  call void @external(ptr %stays)
  ret void
}

;--- changes-that-need-no-registers-can-be-chosen
; states: tuning_result k none 64 40 48
; states: tuning_result k no-registers 32 40 48
; derives: tuned k no-registers
define ptx_kernel void @k() {
  ret void
}

;--- a-tied-choice-needs-figures-for-all
; The sum for "estimated" is the least only because it lacks @other.
; states: tied_option k
; states: tied_option other
; states: tuning_result k none 64 40 48
; states: tuning_result other none 64 40 48
; states: tuning_result k estimated 0 40 48
; derives: tuned k none
define ptx_kernel void @k() {
  ret void
}
define ptx_kernel void @other() {
  ret void
}

;--- spare-registers-for-a-generous-choice
; whole-program: yes
; budget: result-registers=4
; states: tuning_trial <CHOICE>
; expect: k %s <DECISION>
; | CHOICE    | COUNT | DECISION |
; | estimated | 6     | kept     |
; | generous  | 68    | removed  |
; | generous  | 69    | kept     |
define internal void @f(ptr %p) {
  store [<COUNT> x i32] zeroinitializer, ptr %p
  ret void
}
define ptx_kernel void @k() {
  %s = alloca [<COUNT> x i32]
  call void @f(ptr %s)
  ret void
}

;--- one-harmless-trial-is-enough
; states: tuning_result k none 8 40 48
; states: tuning_result k estimated 0 99 16
; states: tuning_result k light 4 40 48
; derives: no has_only_harmful_trials
; derives: makes_rank light 1
define ptx_kernel void @k() {
  ret void
}

;--- unused-code-follows-a-kernel-that-takes-nothing
; states: tuning_result k none 8 40 48
; expect: unused %own kept tuned
define i32 @unused() {
  %own = alloca i32
  store i32 1, ptr %own
  %v = load i32, ptr %own
  ret i32 %v
}
define ptx_kernel void @k() {
  ret void
}
