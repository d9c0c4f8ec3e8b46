; A `byval` parameter that a kernel writes becomes values, so that the back end makes no copy of it.
; target: nvptx
declare void @external(ptr)

;--- written
; expect: k %p kept kernel
; check: keeps-signature k
; check: <STORE> store i32 7
; | ATTRIBUTES       | ALSO                                                                    | STORE   |
; |                  |                                                                         | absent  |
; |                  | %at = getelementptr inbounds i32, ptr %p, i32 %i & store i32 1, ptr %at | absent  |
; |                  | call void @external(ptr %p)                                             | present |
; |                  | store ptr %p, ptr %out                                                  | present |
; |                  | store i128 0, ptr %p                                                    | present |
; | noinline optnone |                                                                         | present |
define ptx_kernel void @k(ptr byval([3 x i32]) align 4 %p, ptr %out, i32 %i) <ATTRIBUTES> {
  %old = load i32, ptr %p
  store i32 7, ptr %p
  <ALSO>
  %last = getelementptr inbounds i8, ptr %p, i64 8
  %v = load i32, ptr %last
  %sum = add i32 %old, %v
  store i32 %sum, ptr %out
  ret void
}

;--- a-copy-of-it-waits
; check: absent alloca
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
@table = constant [100 x i32] zeroinitializer
define ptx_kernel void @k(ptr byval(i32) align 4 %p, ptr %out) {
  %s = alloca [100 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 @table, i64 400, i1 false)
  %i = load i32, ptr %p
  store i32 0, ptr %p
  %at = getelementptr inbounds i32, ptr %s, i32 %i
  %v = load i32, ptr %at
  store i32 %v, ptr %out
  ret void
}
