; Offsets that are constant only by way of memory: the object points to a table, and the table holds the offset.
@other_table = constant [2 x i64] [i64 0, i64 16]
@published = global ptr null

declare void @external_fill(ptr captures(none))
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- virtual-base
; expect: main %x <DECISION>
; exit: 7
; | TABLE                 | BEFORE                           | USE                             | DECISION                |
; | constant              |                                  |                                 | removed                 |
; | linkonce_odr constant |                                  |                                 | removed                 |
; | global                |                                  |                                 | kept variable-index     |
; | weak constant         |                                  |                                 | kept variable-index     |
; | constant              | br label %on & on:               |                                 | removed                 |
; | constant              | br i1 false, label %set, label %on & set: & store ptr @table, ptr %x & br label %on & on: |                                 | removed                 |
; | constant              | br i1 false, label %set, label %on & set: & store ptr @other_table, ptr %x & br label %on & on: |                                 | kept variable-index     |
; | constant              |                                  | call void @llvm.memset.p0.i64(ptr %base, i8 0, i64 2, i1 false) & store i32 7, ptr %base | removed                 |
; | constant              |                                  | call void @llvm.memcpy.p0.p0.i64(ptr %base, ptr @table, i64 2, i1 false) & store i32 7, ptr %base | removed                 |
; | constant              |                                  | %back = getelementptr i8, ptr %base, i64 -9 & store i8 0, ptr %back | kept offset-overwritten |
; | constant              |                                  | store ptr %base, ptr @published | kept offset-overwritten |
; | constant              | call void @external_fill(ptr %x) |                                 | kept offset-overwritten |
@table = <TABLE> [2 x i64] [i64 0, i64 16]
define i32 @main() {
  %x = alloca [32 x i8]
  store ptr @table, ptr %x
  <BEFORE>
  %table = load ptr, ptr %x
  %entry = getelementptr i8, ptr %table, i64 8
  %offset = load i64, ptr %entry
  %base = getelementptr i8, ptr %x, i64 %offset
  store i32 7, ptr %base
  <USE>
  %field = getelementptr i8, ptr %x, i64 16
  %v = load i32, ptr %field
  ret i32 %v
}

;--- size-of-a-table
; expect: main %x <DECISION>
; budget: <BUDGET>
; | BYTES | BUDGET           | DECISION            |
; | 4088  |                  | removed             |
; | 4089  |                  | kept variable-index |
; | 4089  | table-bytes=5000 | removed             |
@table = constant <{ i64, [<BYTES> x i8] }> <{ i64 8, [<BYTES> x i8] zeroinitializer }>
define i32 @main() {
  %x = alloca [3 x i32]
  store ptr @table, ptr %x
  %table = load ptr, ptr %x
  %offset = load i64, ptr %table
  %base = getelementptr i8, ptr %x, i64 %offset
  %v = load i32, ptr %base
  ret i32 %v
}

;--- index-that-overwrites-itself
; budget: array-elements=1
; expect: main %x <DECISION>
; exit: <EXIT>
; | START | DECISION                | EXIT |
; | 2     | removed                 | 2    |
; | 0     | kept offset-overwritten | 1    |
define i32 @main() {
entry:
  %x = alloca [4 x i32]
  store i32 <START>, ptr %x
  br label %loop
loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %index = load i32, ptr %x
  %wide = sext i32 %index to i64
  %element = getelementptr i32, ptr %x, i64 %wide
  store i32 1, ptr %element
  br i1 %again, label %loop, label %done
done:
  ret i32 %index
}

;--- offset-copied-within-the-object
; expect: main %x removed
; exit: 7
; | SOURCE                                                                             |
; | store i64 16, ptr %x & %first = load i64, ptr %x                                   |
; | %entry = getelementptr i8, ptr @other_table, i64 8 & %first = load i64, ptr %entry |
define i32 @main() {
  %x = alloca [32 x i8]
  <SOURCE>
  %second = getelementptr i8, ptr %x, i64 8
  store i64 %first, ptr %second
  %offset = load i64, ptr %second
  %base = getelementptr i8, ptr %x, i64 %offset
  store i32 7, ptr %base
  %field = getelementptr i8, ptr %x, i64 16
  %v = load i32, ptr %field
  ret i32 %v
}

;--- base-of-a-base
; The second table pointer lies at an offset from the first table.
; expect: main %x removed
; exit: 7
@small = constant i64 8
define i32 @main() {
  %x = alloca [32 x i8]
  store ptr @small, ptr %x
  %table = load ptr, ptr %x
  %offset = load i64, ptr %table
  %base = getelementptr i8, ptr %x, i64 %offset
  %inner = getelementptr i8, ptr %base, i64 %offset
  store i32 7, ptr %inner
  %field = getelementptr i8, ptr %x, i64 16
  %v = load i32, ptr %field
  ret i32 %v
}

;--- index-that-wraps-around-to-itself
; budget: array-elements=1
; expect: main %x kept offset-overwritten
; each: START = 4611686018427387904 -4611686018427387904
; exit: 1
define i32 @main() {
entry:
  %x = alloca [4 x i64]
  store i64 <START>, ptr %x
  br label %loop
loop:
  %again = phi i1 [ true, %entry ], [ false, %loop ]
  %index = load i64, ptr %x
  %element = getelementptr i64, ptr %x, i64 %index
  store i64 1, ptr %element
  br i1 %again, label %loop, label %done
done:
  %narrow = trunc i64 %index to i32
  ret i32 %narrow
}

;--- a-constant-is-written-in-before-the-slot-is-sliced
; rounds: 1
; expect: main %x kept
; check: absent i64 %index
; exit: 7
define i32 @main() {
  %x = alloca [3 x i64], align 8
  store i64 2, ptr %x
  %index = load i64, ptr %x
  %base = getelementptr inbounds i64, ptr %x, i64 %index
  store i64 7, ptr %base, align 8
  %last = getelementptr inbounds i8, ptr %x, i64 16
  %v = load i64, ptr %last
  %status = trunc i64 %v to i32
  ret i32 %status
}

;--- a-constant-needs-no-selects
; expect: main %x removed
; check: absent select
; exit: 7
define i32 @main() {
  %x = alloca [3 x i64], align 8
  store i64 2, ptr %x
  %index = load i64, ptr %x
  %base = getelementptr inbounds i64, ptr %x, i64 %index
  store i64 7, ptr %base, align 8
  %last = getelementptr inbounds i8, ptr %x, i64 16
  %v = load i64, ptr %last
  %status = trunc i64 %v to i32
  ret i32 %status
}
