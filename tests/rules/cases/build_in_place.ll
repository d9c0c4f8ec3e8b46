; A value that is built in a slot and then copied out is built in its destination.

@g = global ptr null
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @external.throws() willreturn nosync memory(none)
declare void @external.exits() nounwind nosync memory(none)
declare void @external.reads() nounwind willreturn nosync memory(read)
declare void @external.shows(ptr readonly captures(none)) nounwind willreturn nosync memory(argmem: read)

;--- what-lies-between
; expect: f %s <DECISION>
; | OUT     | BETWEEN                                   | AFTER                  | DECISION                 |
; | noalias | store i32 0, ptr %q                       |                        | removed                  |
; |         |                                           |                        | kept destination-visible |
; | noalias | %x = load i32, ptr %out                   |                        | kept destination-visible |
; | noalias | store i32 0, ptr %out                     |                        | kept destination-visible |
; | noalias | call void @external.reads()               |                        | removed                  |
; | noalias | call void @external.reads()               | store ptr %out, ptr @g | kept destination-visible |
; | noalias | call void @external.throws()              |                        | kept destination-visible |
; | noalias | call void @external.exits()               |                        | kept destination-visible |
; | noalias | fence release                             |                        | kept destination-visible |
; | noalias | br i1 %c, label %stop, label %on & stop: & ret void & on: |        | kept destination-visible |
; | noalias | store atomic i32 0, ptr %s unordered, align 4 |                    | kept                     |
; | noalias | %x = load i32, ptr %s                     | %y = load i32, ptr %out | removed                 |
; | noalias |                                           | %x = load i32, ptr %s  | kept not destination-visible |
; | noalias |                                           | br label %on & on: & br label %far & far: & %x = load i32, ptr %s | kept not destination-visible |
define void @f(ptr <OUT> %out, ptr %q, i64 %i, i1 %c) {
  %s = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  br label %next
next:
  <BETWEEN>
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 256, i1 false)
  <AFTER>
  ret void
}

;--- two-destinations
; expect: f %s kept not destination-visible
define void @f(ptr noalias %a, ptr noalias %b, i64 %i, i1 %c) {
  %s = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  br i1 %c, label %first, label %second
first:
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %s, i64 256, i1 false)
  ret void
second:
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %s, i64 256, i1 false)
  ret void
}

;--- into-another-slot
; expect: f %s <DECISION>
; | BETWEEN                                   | DECISION                 |
; |                                           | removed                  |
; | call void @llvm.lifetime.start.p0(ptr %d) | kept destination-visible |
; | call void @llvm.lifetime.start.p0(ptr %d) & store i32 2, ptr %at | kept destination-visible |
define i32 @f(i64 %i, i64 %j) {
  %s = alloca [64 x i32]
  %d = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  <BETWEEN>
  call void @llvm.memcpy.p0.p0.i64(ptr %d, ptr %s, i64 256, i1 false)
  %word = getelementptr inbounds i32, ptr %d, i64 %j
  store i32 3, ptr %word
  %v = load i32, ptr %d
  ret i32 %v
}

;--- the-destination-may-now-be-read
; check: present define void @f(ptr noalias %out, i64 %i) memory(argmem: readwrite)
define void @f(ptr noalias writeonly initializes((0, 256)) %out, i64 %i) memory(argmem: write) {
  %s = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  %v = load i32, ptr %s
  store i32 %v, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 256, i1 false)
  ret void
}

;--- threads-may-all-store-the-same
; target: <TARGET>
; expect: f %s <DECISION>
; | TARGET  | OUT                      | BETWEEN               | DECISION                 |
; | nvptx   | noalias                  |                       | removed                  |
; | nvptx   | noalias                  | %v = load i32, ptr %s | kept destination-visible |
; | nvptx   | noalias sret([64 x i32]) | %v = load i32, ptr %s | removed                  |
; | aarch64 | noalias                  | %v = load i32, ptr %s | removed                  |
; | bpf     | noalias                  | %v = load i32, ptr %s | removed                  |
define void @f(ptr <OUT> %out, i64 %i) {
  %s = alloca [64 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  <BETWEEN>
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 256, i1 false)
  ret void
}

;--- loads-and-stores-are-a-copy-too
; budget: array-elements=0
; expect: f %s <DECISION>
; | RESULT | DECISION |
; | 0      | removed  |
; | %x     | kept     |
define i32 @f(ptr noalias %out, i64 %i) {
  %s = alloca [2 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  %s.4 = getelementptr inbounds i8, ptr %s, i64 4
  %out.4 = getelementptr inbounds i8, ptr %out, i64 4
  %x = load i32, ptr %s
  %y = load i32, ptr %s.4
  store i32 %x, ptr %out
  store i32 %y, ptr %out.4
  ret i32 <RESULT>
}

;--- built-through-two-slots
; | ROUNDS | FIRST   |
; | 1      | kept    |
; | 2      | removed |
; rounds: <ROUNDS>
; expect: f %s <FIRST>, f %t removed
define void @f(ptr noalias %out, i64 %i) {
  %s = alloca [99 x i32]
  %t = alloca [99 x i32]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 396, i1 false)
  store i32 2, ptr %t
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 396, i1 false)
  ret void
}

;--- not-while-the-destination-stands-in-for-a-copy
; expect: f %old removed, f %new kept destination-visible
define void @f(ptr noalias %out, i64 %i, i64 %j) {
  %old = alloca [64 x i32]
  %new = alloca [64 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %old, ptr %out, i64 256, i1 false)
  %to = getelementptr inbounds i32, ptr %new, i64 %i
  store i32 1, ptr %to
  %from = getelementptr inbounds i32, ptr %old, i64 %j
  %v = load i32, ptr %from
  store i32 %v, ptr %new
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %new, i64 256, i1 false)
  ret void
}

;--- a-constant-rather-than-both
; expect: f %s removed
; check: present call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr @__const.f.s
; check: present writeonly %out
define void @f(ptr noalias writeonly %out) {
  %s = alloca [400 x i8]
  call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 400, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 400, i1 false)
  ret void
}

;--- rather-than-a-split
; rounds: 1
; expect: f %s removed
; check: absent load i32
define void @f(ptr noalias %out, i64 %i, i32 %x) {
  %s = alloca [64 x i32]
  %low = and i64 %i, 31
  %at = getelementptr inbounds i32, ptr %s, i64 %low
  store i32 1, ptr %at
  %last = getelementptr inbounds i32, ptr %s, i64 63
  store i32 %x, ptr %last
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 256, i1 false)
  ret void
}

;--- built-a-little-further-in-each-trip
; expect: f %s kept
define void @f(ptr noalias %out, i64 %n) mustprogress {
entry:
  %s = alloca [64 x i32]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i32, ptr %s, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 256, i1 false)
  store i32 2, ptr %out
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

;--- a-shared-destination-with-nothing-in-between
; expect: f %s kept destination-visible
define void @f(ptr %out) {
  %s = alloca [99 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %s, i64 396, i1 false)
  ret void
}
