; An object is cut into slices only if every use of it is in plain sight.
@sink = global ptr null

declare void @external(ptr)
declare void @external_variadic(...)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)

;--- use-of-a-parameter
; budget: constant-bytes=0
; expect: f %p <DECISION>, main %x <SLOT>
; exit: 5
; | USE                                                           | DECISION             | SLOT           |
; | %r = getelementptr i8, ptr %p, i64 3 & %w = load i8, ptr %r   | in                   | removed        |
; | %r = getelementptr i8, ptr %p, i64 %n & %w = load i8, ptr %r  | kept variable-index  | kept forwarded |
; | %r = select i1 %c, ptr %p, ptr @sink                          | in                   | removed        |
; | store ptr %p, ptr @sink                                       | kept stored          | kept forwarded |
; | %r = ptrtoint ptr %p to i64                                   | kept converted       | kept forwarded |
; | %r = icmp eq ptr %p, @sink                                    | kept compared        | kept forwarded |
; | %r = insertvalue { ptr } poison, ptr %p, 0                    | kept used-as-value   | kept forwarded |
; | %r = bitcast ptr %p to <1 x ptr>                              | kept used-as-value   | kept forwarded |
; | %r = getelementptr <8 x i1>, ptr %p, i64 0, i64 1             | kept variable-index  | kept forwarded |
; | %w = load volatile i32, ptr %p                                | kept volatile        | kept forwarded |
; | %w = load atomic i32, ptr %p unordered, align 4               | kept atomic          | kept forwarded |
; | %w = cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic         | kept atomic          | kept forwarded |
; | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 0, i1 false)  | in                   | removed        |
; | %w = load {}, ptr %p                                          | in                   | removed        |
; | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false) | kept variable-length | kept forwarded |
; | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 true)   | kept volatile        | kept forwarded |
; | call void @external(ptr %p)                                   | kept external-call   | kept forwarded |
; | call void (...) @external_variadic(ptr %p)                    | kept unknown-callee  | kept forwarded |
; | call void asm "", "r"(ptr %p)                                 | kept unknown-callee  | kept forwarded |
define internal i32 @f(ptr %p, i1 %c, i64 %n) {
  %v = load i32, ptr %p
  <USE>
  ret i32 %v
}
define i32 @main() {
  %x = alloca [8 x i32]
  call void @llvm.lifetime.start.p0(ptr %x)
  store i32 5, ptr %x
  %v = call i32 @f(ptr %x, i1 true, i64 0)
  call void @llvm.lifetime.end.p0(ptr %x)
  ret i32 %v
}

;--- limits-of-the-facts
; budget: <BUDGET>
; expect: f %x <DECISION>
; | BUDGET              | TYPE       | DECISION              |
; | aggregate-parts=257 | [257 x i8] | removed               |
; | aggregate-parts=2   | [3 x i8]   | kept too-large        |
; | integer-bytes=128   | i1023      | removed               |
; | integer-bytes=2     | i23        | kept unsupported-type |
define void @f() {
  %x = alloca <TYPE>
  store <TYPE> zeroinitializer, ptr %x
  ret void
}

;--- kinds-of-slot
; budget: constant-bytes=0
; expect: f %x <DECISION>
; | SLOT           | USE                                                            | DECISION                |
; | i32, i64 2     | store i32 0, ptr %x                                            | removed                 |
; | i32, i64 %n    | store i32 0, ptr %x                                            | kept variable-size      |
; | inalloca i32   | store i32 0, ptr %x                                            | kept calling-convention |
; | swifterror ptr | store ptr null, ptr %x                                         | kept calling-convention |
; | i16            | store i32 0, ptr %x                                            | kept out-of-bounds      |
; | [256 x i8]     | call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 256, i1 false) | removed                 |
; | [257 x i8]     | call void @llvm.memset.p0.i64(ptr %x, i8 0, i64 257, i1 false) | removed                 |
; | [257 x i8]     | store [257 x i8] zeroinitializer, ptr %x                       | kept too-large          |
; | [64 x i8]      | store <vscale x 1 x i8> zeroinitializer, ptr %x                | kept unsupported-type   |
; | i1023          | store i1023 0, ptr %x                                          | kept unsupported-type   |
define void @f(i64 %n) {
  %x = alloca <SLOT>
  <USE>
  ret void
}

;--- unused-pointer-to-anything
; expect: f %p unused
; check: type f i32 (i32)
; exit: 3
define internal i32 @f(ptr %p, i32 %n) {
  ret i32 %n
}
define i32 @main() {
  %v = call i32 @f(ptr null, i32 3)
  ret i32 %v
}

;--- returned-argument
; expect: f %p <DECISION>, main %x <SLOT>
; exit: 7
; | LINKAGE      | OTHERWISE | DECISION      | SLOT           |
; | internal     | %second   | out           | removed        |
; | linkonce_odr | %second   | out           | removed        |
; | internal     | %p        | out           | removed        |
; | weak         | %second   | kept          | kept forwarded |
define <LINKAGE> ptr @f(ptr %p, i1 %c) {
  %second = getelementptr i8, ptr %p, i64 4
  store i32 7, ptr %second
  br i1 %c, label %yes, label %no
yes:
  ret ptr %second
no:
  ret ptr <OTHERWISE>
}
define i32 @main() {
  %x = alloca [4 x i32]
  %first = call ptr @f(ptr %x, i1 true)
  %next = call ptr @f(ptr %first, i1 true)
  %v = load i32, ptr %next
  ret i32 %v
}

;--- argument-returned-in-a-struct
; expect: main %x <SLOT>
; exit: 7
; | USE                                 | SLOT               |
; |                                     | removed            |
; | store { i32, ptr } %pair, ptr @kept | kept used-as-value |
@kept = global { i32, ptr } zeroinitializer
define internal { i32, ptr } @f(ptr %p) {
  store i32 7, ptr %p
  %pair = insertvalue { i32, ptr } zeroinitializer, ptr %p, 1
  ret { i32, ptr } %pair
}
define i32 @main() {
  %x = alloca i32
  %pair = call { i32, ptr } @f(ptr %x)
  <USE>
  %back = extractvalue { i32, ptr } %pair, 1
  %v = load i32, ptr %back
  ret i32 %v
}

;--- returned-slot
; expect: f %x kept returned
define ptr @f() {
  %x = alloca i32
  ret ptr %x
}

;--- unoptimised-code
; Every argument is spilled to a slot first.
; expect: f %p <DECISION>, f %spill <SPILL>, main %x <SLOT>
; exit: 9
; | ATTRIBUTES       | DECISION     | SPILL        | SLOT           |
; | noinline         | out          | removed      | removed        |
; | noinline optnone | kept optnone | kept optnone | kept forwarded |
define internal void @f(ptr %p) <ATTRIBUTES> {
  %spill = alloca ptr
  store ptr %p, ptr %spill
  %q = load ptr, ptr %spill
  store i32 9, ptr %q
  ret void
}
define i32 @main() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- unknown-instruction
; verify: no
; expect: f %p kept unknown-instruction, f %x kept unknown-instruction
define internal void @f(ptr %p) {
  %x = alloca i32
  frobnicate ptr %p, ptr %x
  ret void
}
