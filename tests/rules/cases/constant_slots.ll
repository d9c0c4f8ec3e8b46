; A slot that holds only constants becomes a constant global.

@g = global ptr null
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

;--- what-is-written
; expect: f %s <DECISION>
; | WRITE                                                            | DECISION |
; | store i32 7, ptr %second                                         | removed  |
; | store i32 %x, ptr %second                                        | kept     |
; | store i32 7, ptr %at                                             | kept     |
; | store ptr null, ptr %second                                      | kept     |
; | store float 0x7FF4000000000000, ptr %second                      | kept     |
; | %y = load i32, ptr %at & store i32 7, ptr %second                | kept     |
; | br label %on & on: & store i32 7, ptr %second                    | kept     |
; | store ptr %s, ptr @g                                             | kept     |
; | %y = getelementptr i8, ptr %s, i64 -1 & store i32 7, ptr %y      | kept     |
; | %y = getelementptr i8, ptr %s, i64 253 & store i32 7, ptr %y     | kept     |
define i32 @f(i64 %i, i32 %x) {
  %s = alloca [64 x i32]
  %second = getelementptr inbounds i32, ptr %s, i64 1
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 256, i1 false)
  <WRITE>
  %v = load i32, ptr %at
  ret i32 %v
}

;--- the-bytes
; check: present constant [64 x i8] c"<BYTES>\01
; | VALUE                    | BYTES                            |
; | i32 -2                   | \FE\FF\FF\FF                     |
; | float 1.5                | \00\00\C0\3F                     |
; | double 0x4000000000000003 | \03\00\00\00\00\00\00\40        |
; | <2 x i16> <i16 5, i16 6> | \05\00\06\00                     |
; | <2 x i8> splat (i8 9)    | \09\09                           |
; | <2 x i8> zeroinitializer | \00\00                           |
define i8 @f(i64 %i) {
  %s = alloca [64 x i8]
  call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 64, i1 false)
  store <VALUE>, ptr %s
  %at = getelementptr inbounds i8, ptr %s, i64 %i
  %v = load i8, ptr %at
  ret i8 %v
}

;--- where-it-goes
; <DIRECTIVE>
; check: present <RESULT>
; | DIRECTIVE                 | RESULT                                           |
; | target: nvptx             | private unnamed_addr addrspace(1) constant       |
; | target: aarch64           | private unnamed_addr constant                    |
; | target: generic           | alloca                                           |
; | budget: constant-bytes=63 | alloca                                           |
define i8 @f(i64 %i) {
  %s = alloca [64 x i8]
  call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 64, i1 false)
  %at = getelementptr inbounds i8, ptr %s, i64 %i
  %v = load i8, ptr %at
  ret i8 %v
}

;--- a-copy-of-it-waits-a-round
; expect: main %s removed, main %t removed
; check: absent alloca
; exit: 3
define i32 @main(i32 %one) {
  %s = alloca [400 x i8]
  %t = alloca [400 x i8]
  call void @llvm.memset.p0.i64(ptr %s, i8 3, i64 400, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 400, i1 false)
  %at = getelementptr inbounds i8, ptr %t, i32 %one
  %v = load i8, ptr %at
  %w = load i8, ptr %s
  %wide = zext i8 %v to i32
  ret i32 %wide
}

;--- a-target-must-say-where-constants-go
; target: generic
; derives: no may_stand_in %s
define i8 @f(i64 %i) {
  %s = alloca [64 x i8]
  call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 64, i1 false)
  %at = getelementptr inbounds i8, ptr %s, i64 %i
  %v = load i8, ptr %at
  ret i8 %v
}
