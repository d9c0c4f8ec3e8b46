; Library routines that write through a pointer, or read through one, and do not keep it.

declare void @external()

;--- it-is-not-captured
; expect: f %x <DECISION>
; | RESULT | NAME                    | ARGUMENTS                             | DECISION |
; | double | frexp                   | double %d, ptr %x                     | removed  |
; | void   | sincos                  | double %d, ptr %p, ptr %x             | removed  |
; | void   | sincosf                 | float %f, ptr %x, ptr %p              | removed  |
; | double | remquo                  | double %d, double %e, ptr %x          | removed  |
; | float  | remquof                 | float %f, float %g, ptr %x            | removed  |
; | float  | __ocml_frexp_f32        | float %f, ptr %x                      | removed  |
; | void   | __nv_sincosf            | float %f, ptr %p, ptr %x              | removed  |
; | i1     | _FortranAioInputReal64  | ptr %p, ptr %x                        | removed  |
; | i1     | _FortranAioOutputAscii  | ptr %p, ptr %x, i64 %n                | removed  |
; | void   | sincos                  | ptr %x                                | kept     |
; | i32    | vprintf                 | ptr %p, ptr %x                        | kept     |
declare <RESULT> @<NAME>(<ARGUMENTS>)

define void @f(ptr %p, double %d, double %e, float %f, float %g, i64 %n) {
entry:
  %x = alloca i64
  call <RESULT> @<NAME>(<ARGUMENTS>)
  store i64 0, ptr %x
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @external()
  store i64 %i, ptr %x
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  call <RESULT> @<NAME>(<ARGUMENTS>)
  ret void
}

;--- it-neither-reads-nor-leaves
; target: nvptx
; expect: f %s removed
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @sincos(double, ptr, ptr)

define void @f(ptr noalias %out, i64 %i) {
  %s = alloca [64 x double], align 8
  %at = getelementptr inbounds double, ptr %s, i64 %i
  call void @sincos(double 1.0, ptr %s, ptr %at)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr align 8 %s, i64 512, i1 false)
  ret void
}

;--- printf-on-nvptx
; target: nvptx
; expect: k %arguments removed
; check: present private unnamed_addr addrspace(1) constant [4 x i8]
declare i32 @vprintf(ptr, ptr)

define ptx_kernel void @k(ptr %format) {
  %arguments = alloca i32
  store i32 7, ptr %arguments
  %printed = call i32 @vprintf(ptr %format, ptr %arguments)
  ret void
}
