; Values that do not fit the registers would go back to the stack, so each signature has a budget.
declare void @external_keep(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- results
; expect: f %p <DECISION>
; target: <TARGET>
; | TARGET  | TYPE                        | DECISION         |
; | x86_64  | [3 x i64]                   | out              |
; | x86_64  | [4 x i8]                    | kept over-budget |
; | x86_64  | { [3 x i64], [2 x double] } | out              |
; | x86_64  | [3 x float]                 | kept over-budget |
; | x86_64  | [2 x <4 x float>]           | out              |
; | x86_64  | [2 x <8 x float>]           | kept over-budget |
; | generic | [2 x i32]                   | out              |
; | generic | [3 x i32]                   | kept over-budget |
; | generic | { i64, i8 }                 | kept over-budget |
; | amdgpu  | [32 x float]                | out              |
; | amdgpu  | [33 x i8]                   | kept over-budget |
; | amdgpu  | [16 x i64]                  | out              |
; | amdgpu  | [17 x i64]                  | kept over-budget |
; | amdgpu  | [8 x <4 x i8>]              | out              |
; | amdgpu  | [9 x <4 x i8>]              | kept over-budget |
; | amdgpu  | [32 x <2 x half>]           | out              |
; | amdgpu  | [17 x <3 x half>]           | kept over-budget |
; | nvptx   | [12 x float]                | out              |
; | nvptx   | [13 x i8]                   | kept over-budget |
; | nvptx   | [7 x i64]                   | kept over-budget |
; | nvptx   | [3 x <3 x float>]           | out              |
; | nvptx   | [4 x <3 x float>]           | kept over-budget |
; budget: in-place-registers=64
define internal void @f(ptr %p) {
  store <TYPE> zeroinitializer, ptr %p
  ret void
}
define void @caller(ptr %u) {
  call void @f(ptr %u)
  ret void
}

;--- arguments
; The pointer's own registers come free.
; expect: f %p <DECISION>
; target: <TARGET>
; budget: in-place-registers=64
; | TARGET  | TYPE                          | DECISION         |
; | x86_64  | { [16 x i64], [16 x double] } | in               |
; | x86_64  | [17 x i64]                    | kept over-budget |
; | x86_64  | [17 x double]                 | kept over-budget |
; | generic | [8 x i32]                     | in               |
; | generic | [9 x i32]                     | kept over-budget |
; | amdgpu  | [31 x i32]                    | in               |
; | amdgpu  | [32 x i32]                    | kept over-budget |
; | nvptx   | [12 x i32]                    | in               |
; | nvptx   | [13 x i32]                    | kept over-budget |
define internal void @f(ptr %p) {
  %v = load <TYPE>, ptr %p
  ret void
}
define void @caller(ptr %u) {
  call void @f(ptr %u)
  ret void
}

;--- room-left-by-the-result
; expect: f %p <DECISION>, main %x <SLOT>
; budget: <BUDGET>
; exit: 7
; | RESULT | VALUE | BUDGET             | DECISION         | SLOT           |
; | i64    | 0     |                    | out              | removed        |
; | i128   | 0     |                    | kept over-budget | kept forwarded |
; | i128   | 0     | result-registers=4 | out              | removed        |
; | i64    | 0     | result-registers=2 | kept over-budget | kept forwarded |
; | ptr    | %p    | result-registers=2 | out              | removed        |
; | ptr    | null  | result-registers=2 | kept over-budget | kept forwarded |
define internal <RESULT> @f(ptr %p) {
  store [2 x i32] [i32 7, i32 8], ptr %p
  ret <RESULT> <VALUE>
}
define i32 @main() {
  %x = alloca [2 x i32]
  %result = call <RESULT> @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- queue
; Three results fit. What frees a slot comes first, and then what is cheapest.
; expect: f %p <P>, f %q <Q>
; rounds: 1
; exit: 0
; | WIDE   | NARROW | P    | Q    |
; | %x     | %y     | kept | out  |
; | %x     | @cells | out  | kept |
; | @cells | %y     | kept | out  |
@cells = global [3 x i32] zeroinitializer
define internal void @f(ptr noalias %p, ptr noalias %q) {
  store [3 x i32] zeroinitializer, ptr %p
  store i32 0, ptr %q
  ret void
}
define internal void @relay(ptr noalias %p, ptr noalias %q) {
  call void @f(ptr %p, ptr %q)
  ret void
}
define i32 @main() {
  %x = alloca [3 x i32]
  %y = alloca i32
  call void @relay(ptr <WIDE>, ptr <NARROW>)
  %v = load i32, ptr <WIDE>
  ret i32 %v
}

;--- crowded-out
; expect: f %p <P>, f %q out, main %x <SLOT>
; budget: result-registers=<REGISTERS>
; exit: 0
; | REGISTERS | WIDE   | NARROW | P                | SLOT           |
; | 4         | %x     | %y     | out              | removed        |
; | 3         | %x     | %y     | kept over-budget | kept forwarded |
; | 2         | %x     | @cell  | kept over-budget | kept forwarded |
; | 3         | @cells | @cell  | kept over-budget | removed        |
@cells = global [3 x i32] zeroinitializer
@cell = global i32 0
define internal void @f(ptr noalias %p, ptr noalias %q) {
  store [3 x i32] zeroinitializer, ptr %p
  store i32 0, ptr %q
  ret void
}
define i32 @main() {
  %x = alloca [3 x i32]
  %y = alloca i32
  call void @f(ptr <WIDE>, ptr <NARROW>)
  %v = load i32, ptr <WIDE>
  ret i32 %v
}

;--- no-priority-for-a-slot-that-stays
; %x stays for the sake of @wide, so the wider %p frees nothing and does not go first.
; expect: f %q out, f %p kept, main %x kept forwarded
@cell = global i32 0
define internal void @wide(ptr %w) {
  store [4 x i32] zeroinitializer, ptr %w
  ret void
}
define internal void @f(ptr noalias %p, ptr noalias %q) {
  store [3 x i32] zeroinitializer, ptr %p
  store i32 0, ptr %q
  ret void
}
define void @main() {
  %x = alloca [4 x i32]
  call void @wide(ptr %x)
  call void @f(ptr %x, ptr @cell)
  ret void
}

;--- crowded-out-of-an-exported-function
; The original stays, so the reason stays too.
; expect: f %p kept crowded-out, f %q out, main %x kept forwarded, main %z kept compared
; exit: 0
define void @f(ptr %p, ptr %q) {
  store [3 x i32] zeroinitializer, ptr %p
  store i32 0, ptr %q
  ret void
}
define i32 @main() {
  %x = alloca [3 x i32]
  %y = alloca i32
  %z = alloca i32
  call void @f(ptr %x, ptr %y)
  %same = icmp eq ptr %x, %z
  %v = zext i1 %same to i32
  ret i32 %v
}

;--- many-slices-and-no-slot-to-free
; expect: f %p <DECISION>
; | ARGUMENT | READ                                                                  | DECISION     |
; | %u       | %v = load [5 x i64], ptr %p                                           | in           |
; | %u       | %v = load [6 x i64], ptr %p                                           | kept no-gain |
; | %x       | %v = load [6 x i64], ptr %p                                           | in           |
; | %u       | call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %p, i64 40, i1 false) | in           |
; | %u       | call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %p, i64 80, i1 false) | kept no-gain |
; | %x       | call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %p, i64 80, i1 false) | in           |
@sink = global [80 x i8] zeroinitializer
define internal void @f(ptr %p) {
  <READ>
  ret void
}
define internal void @relay(ptr %p) {
  call void @f(ptr %p)
  ret void
}
define void @caller(ptr %u) {
  %x = alloca [80 x i8]
  call void @relay(ptr <ARGUMENT>)
  ret void
}

;--- block-of-results
; expect: f %p <DECISION>, relay %p <RELAYED>
; | ARGUMENT | BODY                                                                  | DECISION         | RELAYED        |
; | %x       | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 24, i1 false)         | out              | out            |
; | %x       | call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 48, i1 false)         | kept over-budget | kept forwarded |
; | %u       | call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %p, i64 80, i1 false) | kept no-gain     | kept forwarded |
@sink = global [80 x i8] zeroinitializer
define internal void @f(ptr %p) {
  <BODY>
  ret void
}
define internal void @relay(ptr %p) {
  call void @f(ptr %p)
  ret void
}
define void @caller(ptr %u) {
  %x = alloca [80 x i8]
  call void @relay(ptr <ARGUMENT>)
  ret void
}

;--- turned-down-before-slicing
; derives: cut_off %cleared over-budget
; derives: cut_off %copied no-gain
; expect: clear %cleared kept over-budget, copy %copied kept no-gain, relay %handed kept forwarded
@big = global [64 x i8] zeroinitializer
define internal void @clear(ptr %cleared) {
  call void @llvm.memset.p0.i64(ptr %cleared, i8 0, i64 48, i1 false)
  ret void
}
define internal void @copy(ptr %copied) {
  call void @llvm.memcpy.p0.p0.i64(ptr @big, ptr %copied, i64 64, i1 false)
  ret void
}
define internal void @relay(ptr %handed) {
  call void @copy(ptr %handed)
  ret void
}
define void @caller(ptr %any) {
  call void @clear(ptr %any)
  call void @relay(ptr %any)
  ret void
}

;--- size-is-not-blamed-beside-a-better-reason
; expect: f %p kept <REASON> not no-gain over-budget
; | BYTES | USE                            | REASON    |
; | 256   | %v = load volatile i8, ptr %p  | volatile  |
; | 256   | call void @polls(ptr %p)       | forwarded |
; | 257   |                                | too-large |
@big = global [257 x i8] zeroinitializer
define internal void @polls(ptr %p) {
  %v = load volatile i8, ptr %p
  ret void
}
define internal void @f(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr @big, ptr %p, i64 <BYTES>, i1 false)
  <USE>
  ret void
}
define void @caller(ptr %any) {
  call void @f(ptr %any)
  ret void
}

;--- no-gain-from-a-slot-too-large-to-copy
; %x stays for the sake of @look, so @copy is turned down without being sliced.
; expect: caller %x kept forwarded, copy %p kept no-gain not over-budget
@big = global [256 x i8] zeroinitializer
define internal i8 @look(ptr %p, i64 %i) {
  %at = getelementptr i8, ptr %p, i64 %i
  %v = load i8, ptr %at
  ret i8 %v
}
define internal void @copy(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr @big, ptr %p, i64 256, i1 false)
  ret void
}
define void @caller(i64 %i) {
  %x = alloca [256 x i8]
  %v = call i8 @look(ptr %x, i64 %i)
  call void @copy(ptr %x)
  ret void
}

;--- bpf
; target: bpf
; expect: f %p <DECISION>
; | ACCESS                                  | DECISION         |
; | store i64 1, ptr %p                     | out              |
; | store [2 x i32] zeroinitializer, ptr %p | kept over-budget |
; | %v = load [5 x i64], ptr %p             | in               |
; | %v = load [6 x i64], ptr %p             | kept over-budget |
define internal void @f(ptr %p) {
  <ACCESS>
  ret void
}
define void @caller() {
  %x = alloca [6 x i64]
  call void @f(ptr %x)
  ret void
}

;--- what-a-target-leaves-unsaid
; target: generic
; derives: limit occupancy-registers 64
; derives: limit trials 6
; derives: limit back-end-elements 0
; derives: limit back-end-bytes 0
; derives: limit unsaved-registers 0
define void @f() {
  ret void
}
