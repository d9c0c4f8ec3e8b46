; A large memset or memcpy fills only the bytes of a slot that something else uses.
; budget: constant-bytes=0

@source = global [512 x i32] zeroinitializer
@sink = global [512 x i32] zeroinitializer
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
define internal i32 @third(ptr %p) noinline {
  %at = getelementptr inbounds i32, ptr %p, i64 2
  %v = load i32, ptr %at
  ret i32 %v
}

;--- what-reads-it
; expect: f %s <DECISION>
; exit: 2
; | MASK | USE                                                                     | DECISION       |
; | 3    |                                                                         | removed        |
; | 3    | %x = call i32 @third(ptr %s)                                            | removed        |
; | 63   |                                                                         | split          |
; | 511  |                                                                         | kept           |
; | 3    | call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %s, i64 2048, i1 false) | kept too-large |
; | 3    | %high = getelementptr i8, ptr %s, i64 1024 & call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %high, i64 1024, i1 false) | kept too-large |
define i32 @f(i64 %i) {
  %s = alloca [512 x i32], align 4
  call void @llvm.memset.p0.i64(ptr %s, i8 2, i64 2048, i1 false)
  %masked = and i64 %i, <MASK>
  %other = getelementptr inbounds i32, ptr %s, i64 1
  store i32 9, ptr %other
  <USE>
  %at = getelementptr inbounds i32, ptr %s, i64 %masked
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(i64 2)
  ret i32 %v
}

;--- a-copy-whose-source-changes
; The load lies across the start of one copy and the end of another, so it is cut at both.
; expect: main %s removed
; derives: cut %s 1025
; derives: cut %s 1026
; derives: touches %s 1024 writes call
; exit: 7
define i32 @main() {
  %s = alloca [512 x i32], align 4
  %word = getelementptr i8, ptr @source, i64 1024
  store i32 7, ptr %word
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr @source, i64 1025, i1 false)
  %tail = getelementptr i8, ptr %s, i64 1026
  call void @llvm.memset.p0.i64(ptr %tail, i8 0, i64 1000, i1 false)
  store i32 8, ptr %word
  %at = getelementptr i8, ptr %s, i64 1024
  %v = load i32, ptr %at
  %low = and i32 %v, 255
  ret i32 %low
}

;--- a-source-that-can-stand-in-does
; derives: elided %s source
define i32 @f(ptr noalias %p) {
  %s = alloca [512 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 2048, i1 false)
  %v = load i32, ptr %s
  ret i32 %v
}

;--- a-call-that-gets-a-copy-may-read-it-all
; expect: f %s kept too-large
; budget: copy-bytes=8
declare void @external(ptr readonly captures(none)) memory(argmem: read) nosync nounwind willreturn
define i32 @f() {
  %s = alloca [4 x i32]
  call void @llvm.memset.p0.i64(ptr %s, i8 2, i64 16, i1 false)
  call void @external(ptr %s)
  %v = load i32, ptr %s
  ret i32 %v
}
