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
; | tuning_result grows none 8 40 48 | tuning_result grows light 0 99 20    |                    | kept tuned |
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
