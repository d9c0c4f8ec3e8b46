; On NVPTX, a fill or copy of a slot that stays uses wide accesses. The slots stay because @external gets them.
; target: nvptx
declare void @external(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)

;--- alignment-rises-where-it-adds-no-padding
; check: present %s = alloca [<SIZE> x i8], align <ALIGN>
; check: present store <TYPE> ...align <ALIGN>
; | KIND       | SIZE | BESIDE                              | PARAMETER                | ALIGN | TYPE      |
; | ptx_kernel | 160  |                                     | ptr %t                   | 16    | <2 x i64> |
; | ptx_kernel | 160  | %t = alloca i128                    | i32 %n                   | 16    | <2 x i64> |
; | ptx_kernel | 160  | %t = alloca i64                     | i32 %n                   | 8     | i64       |
; | ptx_kernel | 160  | %t = alloca i32                     | i32 %n                   | 4     | i32       |
; | ptx_kernel | 162  |                                     | ptr %t                   | 8     | i64       |
; | ptx_kernel | 162  | %t = alloca i32                     | i32 %n                   | 4     | i32       |
; |            | 160  |                                     | ptr %t                   | 8     | i64       |
; |            | 160  |                                     | ptr byval(i32) %t        | 4     | i32       |
; | ptx_kernel | 160  | store i32 0, ptr %t                 | ptr byval(i32) %t        | 4     | i32       |
; | ptx_kernel | 160  | %t = getelementptr i8, ptr %s, i8 0 | ptr byval(i32) %in.place | 16    | <2 x i64> |
define <KIND> void @f(<PARAMETER>) {
  %s = alloca [<SIZE> x i8], align 1
  <BESIDE>
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 160, i1 false)
  call void @external(ptr %s)
  call void @external(ptr %t)
  ret void
}

;--- width-by-offset-and-length
; check: <LOOP> store <TYPE>
; check: <LOOP> phi i64
; | OFFSET | LENGTH   | VOLATILE | LOOP    | TYPE      |
; | 16     | 128      | false    | present | <2 x i64> |
; | 8      | 128      | false    | present | i64       |
; | 2      | 128      | false    | present | i16       |
; | 1      | 128      | false    | absent  | i         |
; | 16     | 127      | false    | absent  | i         |
; | 16     | 128      | true     | absent  | i         |
; | 16     | %by.four | false    | present | i32       |
; | 16     | %n       | false    | absent  | i         |
define ptx_kernel void @f(i64 %n, i8 %byte) {
  %s = alloca [512 x i8], align 16
  %by.four = shl i64 %n, 2
  %at = getelementptr inbounds i8, ptr %s, i64 <OFFSET>
  call void @llvm.memset.p0.i64(ptr %at, i8 %byte, i64 <LENGTH>, i1 <VOLATILE>)
  call void @external(ptr %s)
  ret void
}

;--- the-other-end-counts-too
; check: <RESULT>
; | CALL                                                          | RESULT                          |
; | memcpy.p0.p0.i64(ptr %s, ptr align 16 %p, i64 128             | present load <2 x i64>          |
; | memcpy.p0.p0.i64(ptr %s, ptr align 4 %p, i64 128              | present load i32                |
; | memcpy.p0.p0.i64(ptr align 4 %p, ptr %s, i64 128              | present load i32                |
; | memcpy.p0.p0.i64(ptr %s, ptr align 4 %p, i64 %length          | present load i32                |
; | memcpy.p0.p0.i64(ptr %s, ptr %p, i64 128                      | absent load                     |
; | memcpy.p0.p0.i64(ptr align 4 %p, ptr %s, i64 64               | present (ptr align 4 %p, ptr align 4 %s, |
; | memcpy.p0.p0.i64(ptr align 16 %p, ptr align 8 %s, i64 64      | present (ptr align 16 %p, ptr align 8 %s, |
; | memmove.p0.p0.i64(ptr %s, ptr align 16 %p, i64 128            | absent load                     |
; | memcpy.p0.p0.i64(ptr align 16 %p, ptr align 16 %q, i64 128    | absent load                     |
define ptx_kernel void @f(ptr %p, ptr %q, i64 %n) {
  %s = alloca [512 x i8], align 8
  %length = shl i64 %n, 4
  call void @external(ptr %s)
  call void @llvm.<CALL>, i1 false)
  call void @external(ptr %s)
  ret void
}

;--- in-a-callee
; check: <LOOP> store i64 0
; | PARAMETER           | ARGUMENT             | LOOP    |
; |                     | %s                   | present |
; |                     | %memory              | absent  |
; | byval([64 x i64])   | byval([64 x i64]) %memory | present |
define void @clear(ptr <PARAMETER> %p) {
  call void @llvm.memset.p0.i64(ptr align 8 %p, i8 0, i64 512, i1 false)
  call void @external(ptr %p)
  ret void
}
define ptx_kernel void @f(ptr %memory) {
  %s = alloca [64 x i64], align 8
  call void @clear(ptr <ARGUMENT>)
  ret void
}

;--- a-long-loop-is-not-unrolled
; check: <MARK> llvm.loop.unroll.disable
; | LENGTH  | MARK    |
; | 1024    | absent  |
; | 1040    | present |
; | %length | present |
define ptx_kernel void @f(i32 %n) {
  %s = alloca [4096 x i8], align 16
  %length = shl i32 %n, 4
  call void @llvm.memset.p0.i32(ptr %s, i8 -1, i32 <LENGTH>, i1 false)
  call void @external(ptr %s)
  ret void
}

;--- left-as-it-is
; states: <STATED>
; check: <CALL> call void @llvm.memset
; | ATTRIBUTES       | STATED                    | CALL    |
; |                  | tuning_trial no-registers | absent  |
; |                  | tuning_trial none         | present |
; | noinline optnone | tuning_trial estimated    | present |
; |                  | tuning_trial estimated    | absent  |
define ptx_kernel void @f() <ATTRIBUTES> {
  %s = alloca [160 x i8], align 16
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 160, i1 false)
  call void @external(ptr %s)
  ret void
}

;--- runs-as-before
; The bytes on either side are spared, and the edge into the phi comes from the loop's last block.
; target: x86_64
; rules: bytewise_copies.dl.py
; check: absent call void @llvm.mem
; exit: <STATUS>
; | LENGTH | PROBE | STATUS |
; | 143    | 15    | 1      |
; | 143    | 16    | 7      |
; | 143    | 144   | 7      |
; | 143    | 158   | 7      |
; | 143    | 159   | 1      |
; | %none  | 16    | 1      |
; | %some  | 39    | 7      |
; | %some  | 40    | 1      |
@three = global i64 3
define i32 @main() {
entry:
  %s = alloca [176 x i8], align 16
  call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 176, i1 false)
  %t = alloca [176 x i8], align 16
  %count = load i64, ptr @three
  %some = shl i64 %count, 3
  %none = and i64 %some, 32
  %at = getelementptr inbounds i8, ptr %s, i64 16
  call void @llvm.memset.p0.i64(ptr %at, i8 7, i64 <LENGTH>, i1 false)
  call void @external(ptr %s)
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 175, i1 false)
  call void @external(ptr %t)
  call void @external(ptr %s)
  br label %end
end:
  %offset = phi i64 [ <PROBE>, %entry ]
  %probe = getelementptr inbounds i8, ptr %t, i64 %offset
  %byte = load i8, ptr %probe
  %status = zext i8 %byte to i32
  ret i32 %status
}

;--- a-length-is-unsigned
; check: present %fill.length = zext i8 -56 to i64
; check: present icmp ult i64 %fill.next, %fill.length
declare void @llvm.memset.p0.i8(ptr, i8, i8, i1)

define ptx_kernel void @f() {
  %s = alloca [200 x i8], align 8
  call void @llvm.memset.p0.i8(ptr %s, i8 1, i8 -56, i1 false)
  call void @external(ptr %s)
  ret void
}

;--- a-veto-keeps-its-function
; rules: private_vetoes.dl.py
; check: <CALL> call void @llvm.memset
; | NAME   | CALL    |
; | vetoed | present |
; | other  | absent  |
define ptx_kernel void @<NAME>() {
  %s = alloca [160 x i8], align 16
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 160, i1 false)
  call void @external(ptr %s)
  ret void
}

;--- a-short-fill-raises-the-alignment
; check: present %s = alloca [64 x i8], align 16
; derives: finishing f wide
; derives: widened_object call %s
define ptx_kernel void @f() {
  %s = alloca [64 x i8], align 1
  call void @llvm.memset.p0.i64(ptr align 1 %s, i8 0, i64 64, i1 false)
  call void @external(ptr %s)
  ret void
}

;--- a-slot-may-be-better-aligned-than-its-fill-says
; Beside %odd, the alignment of %s could not rise.
; check: present store <2 x i64>
define ptx_kernel void @f() {
  %s = alloca [160 x i8], align 16
  %odd = alloca i8
  call void @llvm.memset.p0.i64(ptr align 1 %s, i8 0, i64 160, i1 false)
  call void @external(ptr %s)
  call void @external(ptr %odd)
  ret void
}

;--- a-byval-parameter-is-part-of-the-frame
; check: present %s = alloca [160 x i8], align 4
define void @f(ptr byval(i32) %t) {
  %s = alloca [160 x i8], align 1
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 160, i1 false)
  call void @external(ptr %s)
  ret void
}
