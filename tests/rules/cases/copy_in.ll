; A variable that calls only read can live in a register: each such call gets a temporary copy.
@published = global ptr null

;--- by-attributes
; expect: main %x <DECISION>
; exit: 6
; | PARAMETER                                   | FUNCTION     | TYPE      | DECISION               |
; | readonly captures(none)                     |              | i32       | removed                |
; | captures(none)                              | memory(read) | i32       | removed                |
; | readonly                                    |              | i32       | kept external-call     |
; | captures(none)                              |              | i32       | kept external-call     |
; | readonly captures(ret: address, provenance) |              | i32       | kept external-call     |
; | readonly captures(none)                     |              | [16 x i8] | removed                |
; | readonly captures(none)                     |              | [17 x i8] | kept too-large-to-copy |
declare void @external(ptr <PARAMETER>) <FUNCTION>
define i32 @main() {
  %x = alloca <TYPE>
  store i32 5, ptr %x
  call void @external(ptr %x)
  %old = load i32, ptr %x
  %new = add i32 %old, 1
  store i32 %new, ptr %x
  call void @external(ptr %x)
  ret i32 %new
}

;--- by-the-body
; budget: array-elements=1
; The callee's index keeps it from being promoted.
; expect: main %x <DECISION>
; exit: <EXIT>
; | USE                                      | DECISION       | EXIT |
; |                                          | removed        | 12   |
; | store i32 1, ptr %element                | kept forwarded | 7    |
; | store ptr %element, ptr @published       | kept forwarded | 12   |
; | %same = icmp eq ptr %element, @published | kept forwarded | 12   |
define internal i32 @get(ptr %p, i64 %n) {
  %element = getelementptr i32, ptr %p, i64 %n
  %v = load i32, ptr %element
  <USE>
  ret i32 %v
}
define i32 @main() {
  %x = alloca [2 x i32]
  store [2 x i32] [i32 5, i32 6], ptr %x
  %second = getelementptr i32, ptr %x, i64 1
  %seen = call i32 @get(ptr %second, i64 0)
  %v = load i32, ptr %second
  %sum = add i32 %seen, %v
  ret i32 %sum
}

;--- never-twice
; budget: constant-bytes=0
; expect: main %x <DECISION>
; exit: 0
; | OTHER_USE              | DECISION               |
; |                        | kept already-temporary |
; | %v = load i32, ptr %x  | removed                |
; | call void @set(ptr %x) | removed                |
declare void @external(ptr readonly captures(none))
define internal void @set(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  <OTHER_USE>
  call void @external(ptr %x)
  ret i32 0
}

;--- only-if-it-frees-the-variable
; expect: main %x kept volatile
; check: present call void @external(ptr %x)
; exit: 5
declare void @external(ptr readonly captures(none))
define i32 @main() {
  %x = alloca i32
  store volatile i32 5, ptr %x
  call void @external(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- written-through-another-argument
; expect: main %x kept overlapping-arguments
; exit: 9
define internal i32 @f(ptr %out, ptr %in, i64 %n) {
  store i32 9, ptr %out
  %element = getelementptr i32, ptr %in, i64 %n
  %v = load i32, ptr %element
  ret i32 %v
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  %seen = call i32 @f(ptr %x, ptr %x, i64 0)
  %v = load i32, ptr %x
  ret i32 %seen
}

;--- write-through-a-spilled-copy
; clang's `noescape` parameter at -O0.
; expect: main %x kept forwarded
; exit: 9
define internal void @set(ptr captures(none) %p) noinline optnone {
  %spill = alloca ptr
  store ptr %p, ptr %spill
  %q = load ptr, ptr %spill
  store i32 9, ptr %q
  ret void
}
define i32 @main() {
  %x = alloca i32
  store i32 5, ptr %x
  call void @set(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- too-large-to-copy-for-a-callee-that-stays
; The slot is given up before it is sliced.
; expect: f %s kept forwarded
; derives: no sliceable %s
declare i32 @external.peeks(ptr readonly captures(none)) nosync nounwind willreturn memory(argmem: read)
define internal i32 @reads(ptr %p) {
  %v = call i32 @external.peeks(ptr %p)
  ret i32 %v
}
define i32 @f(i64 %x) {
  %s = alloca [8 x i64]
  store i64 %x, ptr %s
  %v = call i32 @reads(ptr %s)
  ret i32 %v
}
