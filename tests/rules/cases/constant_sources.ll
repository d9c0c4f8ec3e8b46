; A copy of constant memory gives way to its source, however it is spelled.

;--- a-loop
; expect: f %s <DECISION>
; exit: <EXIT>
; | KIND     | FROM                                                                     | AFTER                 | EXIT | DECISION |
; | constant | %from = getelementptr inbounds i32, ptr @table, i64 %i                   |                       | 12   | removed  |
; | constant | %second = getelementptr i8, ptr @table, i64 4 & %from = getelementptr inbounds i32, ptr %second, i64 %i | | 13 | removed |
; | global   | %from = getelementptr inbounds i32, ptr @table, i64 %i                   |                       | 12   | kept     |
; | constant | %k = xor i64 %i, 1 & %from = getelementptr inbounds i32, ptr @table, i64 %k |                    | 13   | kept     |
; | constant | %from = getelementptr inbounds i16, ptr @table, i64 %i                   |                       | 11   | kept     |
; | constant | %from = getelementptr inbounds i32, ptr @table, i64 %i                   | store i32 0, ptr %s   | 12   | kept     |
; | constant | %from = getelementptr inbounds i32, ptr @table, i64 %i                   | %c = icmp eq ptr %s, @table | 12 | kept |
; | constant | %from = getelementptr inbounds i32, ptr @table, i64 %i | %w = load i32, ptr @other & store i32 %w, ptr %s | 12 | kept |
@table = <KIND> [9 x i32] [i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18], align 4
@other = constant [8 x i32] zeroinitializer, align 4
define i32 @f(i64 %n) {
entry:
  %s = alloca [8 x i32], align 4
  br label %copy
copy:
  %i = phi i64 [ 0, %entry ], [ %next, %copy ]
  <FROM>
  %word = load i32, ptr %from, align 2
  %to = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 %word, ptr %to
  %next = add i64 %i, 1
  %done = icmp eq i64 %next, 8
  br i1 %done, label %read, label %copy
read:
  <AFTER>
  %at = getelementptr inbounds i32, ptr %s, i64 %n
  %v = load i32, ptr %at
  ret i32 %v
}
define i32 @main() {
  %v = call i32 @f(i64 2)
  ret i32 %v
}

;--- pieces-with-gaps
; The bytes that were not copied may be read too, so the source must have them.
; expect: f %s <DECISION>
; check: <HAS> load i32, ptr %at, align 2
; | TABLE                                    | FROM | HAS     | DECISION |
; | external constant [17 x i32], align 4    | 34   | present | removed  |
; | external constant [16 x i32], align 4    | 34   | absent  | kept     |
; | external constant [17 x i32], align 4    | 30   | absent  | kept     |
; | extern_weak constant [17 x i32], align 4 | 34   | absent  | kept     |
@table = <TABLE>
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define i32 @f(i64 %n, i1 %c) {
  %s = alloca [16 x i32], align 4
  %high = getelementptr i8, ptr %s, i64 32
  br i1 %c, label %copy, label %read
copy:
  call void @llvm.memcpy.p0.p0.i64(ptr %high, ptr getelementptr (i8, ptr @table, i64 <FROM>), i64 16, i1 false)
  br label %read
read:
  %at = getelementptr inbounds i32, ptr %s, i64 %n
  %v = load i32, ptr %at
  ret i32 %v
}

;--- a-kernels-argument
; target: amdgpu
; expect: k %s <DECISION>
; | SPACE | CAST      | FLAG     | DECISION |
; | 4     | zext nneg | inbounds | removed  |
; | 4     | sext      | inbounds | removed  |
; | 4     | zext      | inbounds | kept     |
; | 4     | sext      |          | kept     |
; | 1     | sext      | inbounds | kept     |
define amdgpu_kernel void @k(ptr addrspace(<SPACE>) align 4 dereferenceable(256) %given, ptr %out, i32 %i, i32 %n) {
  %s = alloca [64 x i32], addrspace(5)
  %wide = <CAST> i32 %i to i64
  %from = getelementptr <FLAG> i32, ptr addrspace(<SPACE>) %given, i64 %wide
  %word = load i32, ptr addrspace(<SPACE>) %from
  %to = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %i
  store i32 %word, ptr addrspace(5) %to
  %at = getelementptr inbounds i32, ptr addrspace(5) %s, i32 %n
  %v = load i32, ptr addrspace(5) %at
  store i32 %v, ptr %out
  ret void
}

;--- nvptx
; PTX has no generic pointer to constant memory once a kernel takes a pointer to it. Lanes that read different addresses
; there take turns, so selects come first.
; target: nvptx
; whole-program: <WHOLE>
; expect: k %s <DECISION>
; check: <SELECTS> select
; | BYTES | WHOLE | PARAMETER        | OTHER                                              | SELECTS | DECISION            |
; | 256   | no    | ptr              | %flat = addrspacecast ptr addrspace(4) @table to ptr | absent | removed            |
; | 16    | no    | ptr              | %flat = addrspacecast ptr addrspace(4) @table to ptr | present | removed           |
; | 256   | no    | ptr              |                                                    | absent  | kept copy-placement |
; | 256   | yes   | ptr              |                                                    | absent  | removed             |
; | 256   | yes   | ptr addrspace(4) |                                                    | absent  | kept copy-placement |
@table = addrspace(4) externally_initialized constant [64 x i32] zeroinitializer, align 4
declare void @llvm.memcpy.p0.p4.i64(ptr, ptr addrspace(4), i64, i1)
define ptx_kernel void @k(ptr %out, <PARAMETER> %unused, i32 %n) {
  %s = alloca [<BYTES> x i8]
  <OTHER>
  call void @llvm.memcpy.p0.p4.i64(ptr %s, ptr addrspace(4) @table, i64 <BYTES>, i1 false)
  %at = getelementptr inbounds i32, ptr %s, i32 %n
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}

;--- every-piece-goes
; expect: f %s removed
; check: absent store
; check: absent load i16
; check: present load i32, ptr %at, align 1
@table = external constant [16 x i32]
define i32 @f(i64 %n) {
  %s = alloca [16 x i32], align 4
  %second = getelementptr i8, ptr %s, i64 2
  %low = load i16, ptr @table, align 1
  %high = load i16, ptr getelementptr (i8, ptr @table, i64 2), align 1
  store i16 %low, ptr %s
  store i16 %high, ptr %second
  %at = getelementptr inbounds i32, ptr %s, i64 %n
  %v = load i32, ptr %at
  ret i32 %v
}
