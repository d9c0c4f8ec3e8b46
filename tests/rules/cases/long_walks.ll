; Where a function has too many slots to follow each through it, every question gets its cautious answer.
; budget: walk-steps=<STEPS>
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @external(ptr)
declare i32 @personality(...)

;--- a-source
; expect: f %s <DECISION>
; | STEPS | DECISION             |
; | 2     | removed              |
; | 1     | kept too-many-copies |
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [128 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-use-before-the-copy
; expect: f %s kept <REASON>
; | STEPS | REASON          |
; | 5     | copy-placement  |
; | 4     | too-many-copies |
define i32 @f(ptr %p, i64 %i) {
  %s = alloca [128 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 false)
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-destination
; expect: f %s <DECISION>
; | STEPS | DECISION             |
; | 5     | removed              |
; | 4     | kept too-many-copies |
define void @f(ptr noalias %out, i64 %i) {
  %s = alloca [128 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 512, i1 false)
  ret void
}

;--- a-store-that-could-sink
; expect: f %s <DECISION>
; | STEPS | DECISION |
; | 100   | removed  |
; | 1     | kept     |
define void @f(i1 %c) {
  %s = alloca i32
  store i32 1, ptr %s
  br i1 %c, label %rare, label %done
rare:
  call void @external(ptr %s) cold
  br label %done
done:
  ret void
}

;--- a-capture
; expect: f %p <DECISION>
; | STEPS | DECISION      |
; | 1     | out           |
; | 0     | kept captured |
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void @external(ptr null) nosync
  ret void
}
define void @caller() {
  %s = alloca i32
  call void @f(ptr %s)
  call void @external(ptr %s)
  ret void
}

;--- a-handler
; expect: caller %s <DECISION>
; | STEPS | DECISION                 |
; | 3     | removed                  |
; | 2     | kept store-before-unwind |
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  call void @external(ptr null)
  ret void
}
define void @caller() personality ptr @personality {
  %s = alloca i32
  invoke void @f(ptr %s) to label %done unwind label %handler
handler:
  %caught = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  ret void
}
