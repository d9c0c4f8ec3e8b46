; A load or store that moves to the caller claims only the alignment that holds on every path.

;--- known-to-the-callee
; check: present load i32, ptr ..., align <ALIGN>
; | ATTRIBUTES      | OFFSET | FIRST | SECOND | ALIGN |
; |                 | 0      | 16    | 16     | 16    |
; |                 | 0      | 8     | 4      | 4     |
; |                 | 0      | 2     | 8      | 2     |
; |                 | 0      | 1     | 8      | 1     |
; |                 | 4      | 8     | 8      | 8     |
; | noundef align 8 | 0      | 1     | 1      | 8     |
; | noundef align 8 | 4      | 1     | 1      | 4     |
; | align 8         | 0      | 1     | 1      | 1     |
define internal i32 @f(ptr <ATTRIBUTES> %p, i1 %c) {
  %q = getelementptr i8, ptr %p, i64 <OFFSET>
  br i1 %c, label %yes, label %no
yes:
  %first = load i32, ptr %q, align <FIRST>
  ret i32 %first
no:
  %second = load i32, ptr %q, align <SECOND>
  ret i32 %second
}
define i32 @caller(ptr %u, i1 %c) {
  %v = call i32 @f(ptr %u, i1 %c)
  ret i32 %v
}

;--- load-that-may-not-run
; check: present load i32, ptr ..., align <ALIGN>
; | CALLEE                     | CALLER          | BASE     | OFFSET | ALIGN |
; | dereferenceable(4)         |                 | %u       | 0      | 1     |
; | dereferenceable(4) align 2 |                 | %u       | 0      | 2     |
; | dereferenceable(4)         | align 8         | %u       | 0      | 1     |
; | dereferenceable(4)         | noundef align 8 | %u       | 0      | 8     |
; | dereferenceable(4)         | noundef align 8 | %u       | 2      | 2     |
; |                            |                 | @aligned | 0      | 16    |
; |                            |                 | @aligned | 4      | 4     |
; |                            |                 | @aligned | 1      | 1     |
@aligned = global [8 x i8] zeroinitializer, align 16
define internal i32 @f(ptr <CALLEE> %p, i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  %v = load i32, ptr %p, align 32
  ret i32 %v
no:
  ret i32 0
}
define i32 @caller(ptr <CALLER> %u, i1 %c) {
  %p = getelementptr i8, ptr <BASE>, i64 <OFFSET>
  %v = call i32 @f(ptr %p, i1 %c)
  ret i32 %v
}

;--- part-of-a-wider-access
; check: present load i16, ptr ..., align 2
; check: present load i16, ptr ..., align 16
; check: present load i32, ptr ..., align 4
; check: present load i64, ptr ..., align 8
define internal i128 @f(ptr %p) {
  %all = load i128, ptr %p, align 16
  %second = getelementptr i8, ptr %p, i64 2
  %short = load i16, ptr %second, align 16
  %upper = getelementptr i8, ptr %p, i64 8
  %long = load i64, ptr %upper, align 16
  ret i128 %all
}
define i128 @caller(ptr %u) {
  %v = call i128 @f(ptr %u)
  ret i128 %v
}

;--- known-further-down
; check: present load i32, ptr ..., align <ALIGN>
; | INNER | OUTER | ALIGN |
; | 8     | 8     | 8     |
; | 2     | 8     | 2     |
define internal i32 @inner(ptr %p) {
  %v = load i32, ptr %p, align <INNER>
  ret i32 %v
}
define internal i32 @f(ptr %p, i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  %first = call i32 @inner(ptr %p)
  ret i32 %first
no:
  %second = load i32, ptr %p, align <OUTER>
  ret i32 %second
}
define i32 @caller(ptr %u, i1 %c) {
  %v = call i32 @f(ptr %u, i1 %c)
  ret i32 %v
}

;--- odd-part-of-a-wider-access
; check: present load i24, ptr ..., align 1
define internal i32 @f(ptr %p) {
  %all = load i32, ptr %p, align 4
  %first = load i8, ptr %p, align 4
  ret i32 %all
}
define i32 @caller(ptr %u) {
  %v = call i32 @f(ptr %u)
  ret i32 %v
}

;--- slot-that-stays-and-is-handed-on
; check: present load i32, ptr ..., align <ALIGN>
; | ATTRIBUTES                 | ALIGN |
; |                            | 2     |
; | dereferenceable(4)         | 1     |
; | dereferenceable(4) align 4 | 4     |
declare void @external() nounwind willreturn
declare void @external_keep(ptr)
define internal i32 @inner(ptr <ATTRIBUTES> %p) {
  call void @external()
  %v = load i32, ptr %p, align 2
  ret i32 %v
}
define internal i32 @f(ptr %p, i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  %first = call i32 @inner(ptr %p)
  ret i32 %first
no:
  %second = load i32, ptr %p, align 8
  ret i32 %second
}
define i32 @caller(i1 %c) {
  %x = alloca i32, align 1
  %v = call i32 @f(ptr %x, i1 %c)
  call void @external_keep(ptr %x)
  ret i32 %v
}
