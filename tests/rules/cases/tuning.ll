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
