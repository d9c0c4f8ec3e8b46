; A choice between addresses becomes a choice between values, with a branch round what may go to other memory.
@cell = global i32 0
@published = global ptr null

declare void @external_keep(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

;--- between-slots
; expect: main %x <DECISION>
; budget: <BUDGET>
; exit: 14
; | OTHER | USE                                                                       | BUDGET    | DECISION            |
; | %y    |                                                                           |           | removed             |
; | %y    |                                                                           | choices=1 | kept merged-pointer |
; | @cell |                                                                           |           | removed             |
; | %y    | call void @external_keep(ptr %y)                                          |           | removed             |
; | %y    | call void @external_keep(ptr %chosen)                                     |           | kept external-call  |
; | %y    | %r = getelementptr i8, ptr %chosen, i64 %zero & store i32 9, ptr %r       |           | removed             |
; | %y    | store ptr %chosen, ptr @published                                         |           | kept stored         |
; | %y    | %null = icmp eq ptr %chosen, null                                         |           | removed             |
; | %y    | store volatile i32 9, ptr %chosen                                         |           | kept volatile       |
; | %y    | call void @llvm.memcpy.p0.p0.i64(ptr @cell, ptr %chosen, i64 4, i1 false) |           | removed             |
; | %y    | call void @llvm.memcpy.p0.p0.i64(ptr %chosen, ptr @cell, i64 0, i1 false) |           | removed             |
; | @cell | call void @llvm.memset.p0.i64(ptr %chosen, i8 9, i64 1, i1 false)         |           | removed             |
define i32 @main() {
  %x = alloca i32
  %y = alloca i32
  %zero = add i64 0, 0
  store i32 5, ptr %x
  store i32 6, ptr %y
  %chosen = select i1 false, ptr %x, ptr <OTHER>
  store i32 9, ptr %chosen
  <USE>
  %a = load i32, ptr %x
  %b = load i32, ptr %chosen
  %sum = add i32 %a, %b
  ret i32 %sum
}

;--- returned
; expect: f %p unused, caller %x removed
define internal ptr @f(ptr %p, i1 %c) {
  %second = getelementptr i8, ptr %p, i64 4
  %chosen = select i1 %c, ptr %p, ptr %second
  ret ptr %chosen
}
define i32 @caller(i1 %c) {
  %x = alloca i64
  %chosen = call ptr @f(ptr %x, i1 %c)
  %v = load i32, ptr %chosen
  ret i32 %v
}

;--- within-a-parameter
; expect: f %p <DECISION>
; exit: <EXIT>
; | ARGUMENT | OTHER   | ACCESS                     | DECISION            | EXIT |
; | %x       | %second | store i32 9, ptr %chosen   | inout               | 5    |
; | %x       | %second | %v = load i32, ptr %chosen | in                  | 5    |
; | %x       | %q      | store i32 9, ptr %chosen   | inout               | 5    |
; | @pair    | %second | %v = load i32, ptr %chosen | kept merged-pointer | 4    |
@pair = global [2 x i32] [i32 4, i32 0]
define internal void @f(ptr %p, ptr %q, i1 %c) {
  %second = getelementptr i8, ptr %p, i64 4
  %chosen = select i1 %c, ptr %p, ptr <OTHER>
  <ACCESS>
  ret void
}
define i32 @main() {
  %x = alloca [2 x i32]
  %y = alloca i32
  store i32 5, ptr %x
  call void @f(ptr <ARGUMENT>, ptr %y, i1 false)
  %v = load i32, ptr <ARGUMENT>
  ret i32 %v
}

;--- slot-of-an-earlier-iteration
; expect: main %x kept merged-pointer
; exit: 1
define i32 @main() {
entry:
  %first = alloca i32
  store i32 0, ptr %first
  br label %loop
loop:
  %previous = phi ptr [ %first, %entry ], [ %x, %loop ]
  %n = phi i32 [ 1, %entry ], [ 2, %loop ]
  %x = alloca i32
  store i32 %n, ptr %x
  %v = load i32, ptr %previous
  %again = icmp eq i32 %n, 1
  br i1 %again, label %loop, label %done
done:
  ret i32 %v
}

;--- among-many
; expect: f %x <DECISION>
; | LAST | DECISION            |
; | 7    | removed             |
; | 8    | kept merged-pointer |
define i8 @f(i8 %n) {
entry:
  %x = alloca [9 x i8]
  %x1 = getelementptr i8, ptr %x, i64 1
  %x2 = getelementptr i8, ptr %x, i64 2
  %x3 = getelementptr i8, ptr %x, i64 3
  %x4 = getelementptr i8, ptr %x, i64 4
  %x5 = getelementptr i8, ptr %x, i64 5
  %x6 = getelementptr i8, ptr %x, i64 6
  %x7 = getelementptr i8, ptr %x, i64 7
  %x8 = getelementptr i8, ptr %x, i64 <LAST>
  switch i8 %n, label %join [ i8 1, label %b1 i8 2, label %b2 i8 3, label %b3 i8 4, label %b4
                              i8 5, label %b5 i8 6, label %b6 i8 7, label %b7 i8 8, label %b8 ]
b1:
  br label %join
b2:
  br label %join
b3:
  br label %join
b4:
  br label %join
b5:
  br label %join
b6:
  br label %join
b7:
  br label %join
b8:
  br label %join
join:
  %chosen = phi ptr [ %x, %entry ], [ %x1, %b1 ], [ %x2, %b2 ], [ %x3, %b3 ], [ %x4, %b4 ],
                    [ %x5, %b5 ], [ %x6, %b6 ], [ %x7, %b7 ], [ %x8, %b8 ]
  %v = load i8, ptr %chosen
  ret i8 %v
}

;--- store-leaves-the-bits-of-the-others
; expect: main %b <DECISION>
; exit: 100
; | STORED   | DECISION |
; | i8 1     | removed  |
; | i1 true  | removed  |
; | half 1.0 | removed  |
@first = global i1 true
define i32 @main() {
  %a = alloca i16
  %b = alloca i16
  store i16 100, ptr %b
  %which = load volatile i1, ptr @first
  %p = select i1 %which, ptr %a, ptr %b
  store <STORED>, ptr %p
  %v = load i16, ptr %b
  %status = zext i16 %v to i32
  ret i32 %status
}

;--- a-convergence-token-stays-in-its-block
; expect: f %s removed
; check: present .then:
declare token @llvm.experimental.convergence.entry()
declare token @llvm.experimental.convergence.loop()

define i32 @f(ptr %other, i1 %c) convergent {
entry:
  %s = alloca i32
  %first = select i1 %c, ptr %s, ptr %other
  store i32 1, ptr %first
  %outer = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %p = phi ptr [ %s, %entry ], [ %other, %loop ]
  %v = load i32, ptr %p
  %heart = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  br i1 %c, label %loop, label %done
done:
  ret i32 %v
}
