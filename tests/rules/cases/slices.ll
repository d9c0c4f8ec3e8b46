; Accesses cut an object into slices, and each slice gets a type that keeps all of its bits.
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- types-of-inputs
; expect: f %p in
; target: <TARGET>
; check: type f void (<PASSED>)
; | TARGET  | FIRST         | OFFSET | SECOND      | PASSED                     |
; | x86_64  | i32           | 16     | double      | i32, double                |
; | x86_64  | { i8, float } | 0      | i8          | i8, float                  |
; | x86_64  | float         | 0      | i32         | i32                        |
; | x86_64  | ptr           | 0      | i64         | ptr                        |
; | x86_64  | <2 x float>   | 0      | double      | <2 x float>                |
; | x86_64  | i64           | 4      | i32         | i32, i32                   |
; | x86_64  | i32           | 1      | i32         | i8, i24, i8                |
; | x86_64  | <4 x float>   | 0      | <4 x float> | <4 x float>                |
; | x86_64  | <4 x float>   | 4      | float       | float, float, float, float |
; | x86_64  | i1            | 0      | i1          | i8                         |
; | x86_64  | <8 x i1>      | 0      | <8 x i1>    | i8                         |
; | x86_64  | x86_fp80      | 0      | x86_fp80    | i80                        |
; | x86_64  | half          | 2      | bfloat      | i16, i16                   |
; | x86_64  | <3 x float>   | 0      | <3 x float> | i96                        |
; | generic | float         | 0      | float       | i32                        |
; | generic | <2 x float>   | 0      | <2 x float> | i64                        |
; | generic | <2 x i32>     | 0      | <2 x i32>   | <2 x i32>                  |
@sink = global [64 x i8] zeroinitializer
define internal void @f(ptr %p) {
  %first = load <FIRST>, ptr %p
  %q = getelementptr i8, ptr %p, i64 <OFFSET>
  %second = load <SECOND>, ptr %q
  store volatile <FIRST> %first, ptr @sink
  store volatile <SECOND> %second, ptr @sink
  ret void
}
define void @caller(i64 %n) {
  %x = alloca [32 x i8]
  %element = getelementptr i8, ptr %x, i64 %n
  store volatile i8 0, ptr %element
  call void @f(ptr %x)
  ret void
}

;--- bytes-without-a-type
; They are cut at word boundaries, except inside a typed access.
; check: type f void (<PASSED>)
; | START | SIZE | TYPED                       | PASSED        |
; | 0     | 3    |                             | i24           |
; | 0     | 20   |                             | i64, i64, i32 |
; | 4     | 8    |                             | i32, i32      |
; | 0     | 16   | %v = load <4 x i32>, ptr %p | <4 x i32>     |
@source = global [32 x i8] zeroinitializer
@sink = global [32 x i8] zeroinitializer
define internal void @f(ptr %p) {
  <TYPED>
  %q = getelementptr i8, ptr %p, i64 <START>
  call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %q, i64 <SIZE>, i1 false)
  ret void
}
define void @caller() {
  call void @f(ptr @source)
  ret void
}

;--- caller-is-cut-where-its-callee-is
; expect: main %x removed, outer %p in
; check: type outer i32 (<PASSED>)
; exit: 3
; | INNER                                                  | PASSED               |
; | %v = load i32, ptr %q                                  | i32, i32, i32, i32   |
; | %f = load float, ptr %q & %v = bitcast float %f to i32 | i32, i32, float, i32 |
; | %own = alloca i64 & call void @llvm.memcpy.p0.p0.i64(ptr %own, ptr %q, i64 8, i1 false) & %v = load i32, ptr %own | i32, i32, i32, i32   |
define internal i32 @inner(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  <INNER>
  ret i32 %v
}
define internal i32 @outer(ptr %p) {
  %low = load i32, ptr %p
  %all = load i128, ptr %p
  %top = getelementptr i8, ptr %p, i64 12
  %high = load i32, ptr %top
  %q = getelementptr i8, ptr %p, i64 4
  %v = call i32 @inner(ptr %q)
  ret i32 %v
}
define i32 @main() {
  %x = alloca [4 x i32]
  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %x
  %v = call i32 @outer(ptr %x)
  ret i32 %v
}

;--- words-of-the-callee-straddle-those-of-the-caller
; expect: f %p out, main %x removed
; exit: 7
define internal void @f(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 7, i64 16, i1 false)
  ret void
}
define i32 @main() {
  %x = alloca [24 x i8]
  %inner = getelementptr i8, ptr %x, i64 4
  call void @f(ptr %inner)
  %word = getelementptr i8, ptr %x, i64 8
  %long = load i64, ptr %word
  %top = lshr i64 %long, 56
  %status = trunc i64 %top to i32
  ret i32 %status
}

;--- cut-at-the-words-of-the-callee
; check: type outer void (i32, i32, i32, i32)
@source = global [24 x i8] zeroinitializer
@sink = global [16 x i8] zeroinitializer
define internal void @inner(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %p, i64 16, i1 false)
  ret void
}
define internal void @outer(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  call void @inner(ptr %q)
  ret void
}
define void @caller() {
  call void @outer(ptr @source)
  ret void
}

;--- lanes-of-the-callee
; expect: outer %p in
; check: type outer void (i32, i32, i32, i32)
@source = global <4 x i32> zeroinitializer
define internal void @inner(ptr %p) {
  %all = load <4 x i32>, ptr %p
  %first = load i32, ptr %p
  ret void
}
define internal void @outer(ptr %p) {
  call void @inner(ptr %p)
  ret void
}
define void @caller() {
  call void @outer(ptr @source)
  ret void
}

;--- union
; expect: f %p inout, main %x removed
; exit: 67
define internal void @f(ptr %p) {
  %whole = load float, ptr %p
  %twice = fadd float %whole, %whole
  store float %twice, ptr %p
  %second = getelementptr i8, ptr %p, i64 1
  store i8 3, ptr %second
  ret void
}
define i32 @main() {
  %x = alloca i32
  store float 1.0, ptr %x
  call void @f(ptr %x)
  %bytes = load <4 x i8>, ptr %x
  %exponent = extractelement <4 x i8> %bytes, i32 3
  %second = extractelement <4 x i8> %bytes, i32 1
  %sum = add i8 %exponent, %second
  %status = zext i8 %sum to i32
  ret i32 %status
}

;--- blocks-of-bytes
; expect: f %p <DECISION>, main %x removed
; exit: <EXIT>
; | BODY                                                                   | DECISION | EXIT |
; | call void @llvm.memset.p0.i64(ptr %p, i8 7, i64 12, i1 false)          | out      | 7    |
; | call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @table, i64 12, i1 false) | out      | 6    |
; | call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 8, i1 false)     | inout    | 2    |
; | call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %p, i64 12, i1 false)    | inout    | 3    |
@table = constant [3 x i32] [i32 4, i32 5, i32 6]
define internal void @f(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  <BODY>
  ret void
}
define i32 @main() {
  %x = alloca [3 x i32]
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %x
  call void @f(ptr %x)
  %last = getelementptr i8, ptr %x, i64 8
  %byte = load i8, ptr %last
  %status = zext i8 %byte to i32
  ret i32 %status
}

;--- copy-of-a-half-written-word
; The unwritten half must not spoil the other.
; expect: copy %to out, copy %from in
; exit: 5
; | OTHER_HALF                  |
; |                             |
; | store i32 poison, ptr %high |
define internal void @copy(ptr %to, ptr %from) noinline {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 8, i1 false)
  ret void
}
define i32 @main() {
  %a = alloca i64
  %b = alloca i64
  store i32 5, ptr %a
  %high = getelementptr i8, ptr %a, i64 4
  <OTHER_HALF>
  call void @copy(ptr %b, ptr %a)
  %v = load i32, ptr %b
  ret i32 %v
}

;--- bits-that-ride-through
; The callee sees an i1, and the caller a whole byte.
; expect: f %p inout, main %x removed
; exit: 6
define internal void @f(ptr %p, i1 %c) {
  br i1 %c, label %set, label %done
set:
  store i1 true, ptr %p
  br label %done
done:
  ret void
}
define i32 @main() {
  %x = alloca i8
  store i8 6, ptr %x
  call void @f(ptr %x, i1 false)
  %byte = load i8, ptr %x
  %status = zext i8 %byte to i32
  ret i32 %status
}

;--- packed-struct-in-a-loop
; expect: f %x removed
; target: <TARGET>
; check: absent phi i64
; check: <SHIFT> lshr i64 %packed, 32
; | TARGET     | FIELD | SHIFT   |
; | x86_64     | 0     | absent  |
; | x86_64     | 4     | present |
; | big-endian | 0     | present |
; | big-endian | 4     | absent  |
define i32 @f(i64 %packed) {
entry:
  %x = alloca i64
  store i64 %packed, ptr %x
  %field = getelementptr i8, ptr %x, i64 <FIELD>
  br label %loop
loop:
  %old = load i32, ptr %field
  %new = add i32 %old, 2
  store i32 %new, ptr %field
  %more = icmp slt i32 %new, 100
  br i1 %more, label %loop, label %done
done:
  ret i32 %new
}

;--- slot-that-may-hold-any-bytes
; target: <TARGET>
; check: present = phi <CARRIER> [
; | TARGET     | TYPE         | CARRIER   |
; | generic    | double       | double    |
; | x86_64     | x86_fp80     | i80       |
; | x86_64     | <2 x bfloat> | i32       |
; | big-endian | ppc_fp128    | i128      |
define void @f(ptr %from, ptr %to, i1 %c) {
entry:
  %x = alloca <TYPE>
  br i1 %c, label %set, label %end
set:
  %v = load <TYPE>, ptr %from
  store <TYPE> %v, ptr %x
  br label %end
end:
  %w = load <TYPE>, ptr %x
  store <TYPE> %w, ptr %to
  ret void
}

;--- float-slot-filled-with-bytes
; target: generic
; check: present = phi i64 [
define double @f(ptr %from, i1 %c) {
entry:
  %x = alloca double
  br i1 %c, label %set, label %end
set:
  call void @llvm.memcpy.p0.p0.i32(ptr %x, ptr %from, i32 8, i1 false)
  br label %end
end:
  %w = load double, ptr %x
  ret double %w
}

;--- lane-by-its-address
; Lanes of 24 bits lie three bytes apart, though a lone i24 takes four.
; expect: f %p in, main %x removed
; exit: 9
define internal i8 @f(ptr %p) {
  %lane = getelementptr <4 x i24>, ptr %p, i64 0, i64 1
  %v = load i8, ptr %lane
  ret i8 %v
}
define i32 @main() {
  %x = alloca <4 x i24>
  store i64 u0x0000000409000000, ptr %x
  %v = call i8 @f(ptr %x)
  %wide = zext i8 %v to i32
  ret i32 %wide
}

;--- empty-aggregate
; expect: main %x removed
; exit: 3
; check: absent poison
; | TYPE           |
; | {}             |
; | [0 x i32]      |
; | { i32, {} }    |
; | [2 x [0 x i8]] |
declare void @external_take(<TYPE> noundef)
define i32 @main() {
  %x = alloca i32
  store i32 3, ptr %x
  %empty = load <TYPE>, ptr %x
  call void @external_take(<TYPE> noundef %empty)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- offsets-that-wrap-around
; Four steps of a quarter of the address space come back to the start.
; expect: outer %p <DECISION>
; | STEP                 | DECISION           |
; | 4                    | inout              |
; | 4611686018427387904  | kept out-of-bounds |
; | -4611686018427387904 | kept out-of-bounds |
define internal void @inner(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 <STEP>
  store i32 2, ptr %q
  ret void
}
define internal void @second(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 <STEP>
  call void @inner(ptr %q)
  ret void
}
define internal void @first(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 <STEP>
  call void @second(ptr %q)
  ret void
}
define internal i32 @outer(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 <STEP>
  call void @first(ptr %q)
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller(ptr %p) {
  %v = call i32 @outer(ptr %p)
  ret i32 %v
}
