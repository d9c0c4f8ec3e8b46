; Library functions are known by name, where a declaration comes without attributes.
@cell = global i32 0

;--- reads-an-argument
; expect: f %x removed
; | FUNCTION | RESULT | PARAMETERS         | ARGUMENTS                        |
; | strlen   | i64    | ptr                | ptr %x                           |
; | strnlen  | i64    | ptr, i64           | ptr %x, i64 4                    |
; | strcmp   | i32    | ptr, ptr           | ptr %x, ptr %other               |
; | strcmp   | i32    | ptr, ptr           | ptr %other, ptr %x               |
; | strncmp  | i32    | ptr, ptr, i64      | ptr %x, ptr %other, i64 4        |
; | strncmp  | i32    | ptr, ptr, i64      | ptr %other, ptr %x, i64 4        |
; | memcmp   | i32    | ptr, ptr, i64      | ptr %x, ptr %other, i64 4        |
; | memcmp   | i32    | ptr, ptr, i64      | ptr %other, ptr %x, i64 4        |
; | bcmp     | i32    | ptr, ptr, i64      | ptr %x, ptr %other, i64 4        |
; | bcmp     | i32    | ptr, ptr, i64      | ptr %other, ptr %x, i64 4        |
; | memcpy   | ptr    | ptr, ptr, i64      | ptr %other, ptr %x, i64 4        |
; | memmove  | ptr    | ptr, ptr, i64      | ptr %other, ptr %x, i64 4        |
; | strcpy   | ptr    | ptr, ptr           | ptr %other, ptr %x               |
; | strncpy  | ptr    | ptr, ptr, i64      | ptr %other, ptr %x, i64 4        |
; | atoi     | i32    | ptr                | ptr %x                           |
; | puts     | i32    | ptr                | ptr %x                           |
; | fputs    | i32    | ptr, ptr           | ptr %x, ptr %other               |
; | printf   | i32    | ptr, ...           | ptr %x                           |
; | fwrite   | i64    | ptr, i64, i64, ptr | ptr %x, i64 4, i64 4, ptr %other |
declare <RESULT> @<FUNCTION>(<PARAMETERS>)
define i32 @f(ptr %other) {
  %x = alloca i32
  store i32 5, ptr %x
  %result = call <RESULT> (<PARAMETERS>) @<FUNCTION>(<ARGUMENTS>)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- width-of-size_t
; target: <TARGET>
; expect: f %x <DECISION>
; | TARGET  | SIZE | DECISION           |
; | generic | i32  | removed            |
; | generic | i64  | kept external-call |
; | x86_64  | i32  | kept external-call |
declare <SIZE> @strlen(ptr)
define i32 @f() {
  %x = alloca i32
  store i32 5, ptr %x
  %result = call <SIZE> @strlen(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- fortran-output
; each: KIND = integer real real128 complex complex128 logical
; expect: f %written removed, f %read kept external-call
declare void @_gfortran_transfer_<KIND>_write(ptr, ptr, i32)
declare void @_gfortran_transfer_<KIND>(ptr, ptr, i32)
define i32 @f(ptr %unit) {
  %read = alloca i32
  %written = alloca i32
  call void @_gfortran_transfer_<KIND>(ptr %unit, ptr %read, i32 4)
  %v = load i32, ptr %read
  store i32 %v, ptr %written
  call void @_gfortran_transfer_<KIND>_write(ptr %unit, ptr %written, i32 4)
  %w = load i32, ptr %written
  ret i32 %w
}

;--- asynchronous-fortran-output
; expect: f %written kept external-call
declare void @_gfortran_transfer_integer_write(ptr, ptr, i32)
declare void @_gfortran_st_wait_async(ptr)
define i32 @f(ptr %unit) {
  %written = alloca i32
  store i32 5, ptr %written
  call void @_gfortran_transfer_integer_write(ptr %unit, ptr %written, i32 4)
  call void @_gfortran_st_wait_async(ptr %unit)
  %w = load i32, ptr %written
  ret i32 %w
}

;--- caller-without-builtins
; Rust's `no_builtins` marks the function, and not its calls.
; expect: f %x kept external-call
declare i64 @strlen(ptr)
define i32 @f() "no-builtins" {
  %x = alloca i32
  store i32 5, ptr %x
  %length = call i64 @strlen(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- own-function-that-llvm-may-call
; expect: <FUNCTION> %p out, caller %x removed
; check: <ORIGINAL> define internal void @<FUNCTION>(ptr %p)
; | FUNCTION        | ORIGINAL |
; | putchar         | present  |
; | sincosf         | present  |
; | __udivmoddi4    | present  |
; | __aeabi_memclr  | present  |
; | __atomic_load_4 | present  |
; | __sync_swap_4   | present  |
; | __nv_sincosf    | absent   |
define internal void @<FUNCTION>(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @<FUNCTION>(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- destination-gets-no-copy
; expect: main %from removed, main %to kept external-call
; exit: 10
declare ptr @memcpy(ptr, ptr, i64)
define i32 @main() {
  %from = alloca i32
  %to = alloca i32
  store i32 5, ptr %from
  %result = call ptr @memcpy(ptr %to, ptr %from, i64 4)
  %a = load i32, ptr %from
  %b = load i32, ptr %to
  %sum = add i32 %a, %b
  ret i32 %sum
}

;--- mathematics
; expect: f %p <DECISION>
; exit: 9
; | FUNCTION | P       | DECLARED  | DECISION                                                                  |
; | floor    |         |           | out                                                                       |
; | sqrt     |         |           | kept write-after-store not read-after-store synchronises exit-after-store |
; | sqrt     | noalias |           | out                                                                       |
; | floor    |         | nobuiltin | kept read-after-store                                                     |
; | external |         |           | kept read-after-store                                                     |
declare double @<FUNCTION>(double) <DECLARED>
define internal void @f(ptr <P> %p) {
  store i32 9, ptr %p
  %root = call double @<FUNCTION>(double 4.0)
  ret void
}
define i32 @main() {
  call void @f(ptr @cell)
  %v = load i32, ptr @cell
  ret i32 %v
}

;--- works-on-its-arguments-alone
; expect: f %p <DECISION>
; exit: 9
; | FUNCTION | DECISION              |
; | strlen   | out                   |
; | external | kept read-after-store |
@text = constant [3 x i8] c"hi\00"
declare i64 @<FUNCTION>(ptr)
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  %length = call i64 @<FUNCTION>(ptr @text)
  ret void
}
define i32 @main() {
  call void @f(ptr @cell)
  %v = load i32, ptr @cell
  ret i32 %v
}

;--- prototypes
; expect: f %p <DECISION>
; | FUNCTION | RESULT | PARAMETERS     | ARGUMENTS              | DECISION              |
; | strchr   | ptr    | ptr, i32       | ptr %q, i32 1          | out                   |
; | memchr   | ptr    | ptr, i32, i64  | ptr %q, i32 1, i64 1   | out                   |
; | memset   | ptr    | ptr, i32, i64  | ptr %q, i32 1, i64 1   | out                   |
; | abs      | i32    | i32            | i32 1                  | out                   |
; | llabs    | i64    | i64            | i64 1                  | out                   |
; | sinf     | float  | float          | float 1.0              | out                   |
; | pow      | double | double, double | double 1.0, double 1.0 | out                   |
; | powf     | float  | float, float   | float 1.0, float 1.0   | out                   |
; | frexp    | double | double, ptr    | double 1.0, ptr %q     | out                   |
; | modff    | float  | float, ptr     | float 1.0, ptr %q      | out                   |
; | ldexp    | double | double, i32    | double 1.0, i32 1      | out                   |
; | ldexpf   | float  | float, i32     | float 1.0, i32 1       | out                   |
; | log      | i32    | ptr            | ptr %q                 | kept exit-after-store |
; | trunc    | i32    | i32            | i32 1                  | kept exit-after-store |
; | sinf     | double | double         | double 1.0             | kept exit-after-store |
; | memset   | ptr    | ptr, ptr, i64  | ptr %q, ptr %q, i64 1  | kept exit-after-store |
declare <RESULT> @<FUNCTION>(<PARAMETERS>)
define internal void @f(ptr noalias %p, ptr %q) {
  store i32 9, ptr %p
  %result = call <RESULT> @<FUNCTION>(<ARGUMENTS>)
  ret void
}
define void @caller(ptr %q) {
  call void @f(ptr @cell, ptr %q)
  ret void
}

;--- disowned-at-the-call
; With -fno-builtin the name may be the program's own, and clang marks the call, not the declaration.
; expect: f %p kept read-after-store
declare double @floor(double)
define internal void @f(ptr %p) "no-builtins" {
  store i32 9, ptr %p
  %whole = call double @floor(double 4.0) nobuiltin "no-builtins"
  ret void
}
define void @caller() "no-builtins" {
  call void @f(ptr @cell)
  ret void
}

;--- defined-here
; expect: f %p kept read-after-store
; exit: 9
define weak double @floor(double %x) {
  %seen = load i32, ptr @cell
  %result = sitofp i32 %seen to double
  ret double %result
}
define internal double @f(ptr %p) {
  store i32 9, ptr %p
  %seen = call double @floor(double 4.0) nobuiltin
  ret double %seen
}
define i32 @main() {
  %seen = call double @f(ptr @cell)
  %status = fptosi double %seen to i32
  ret i32 %status
}

;--- handed-to-the-openmp-runtime
; target: amdgpu
; expect: f %shared kept stored, f %list kept external-call
; derives: openmp_argument %list
; derives: reaches_openmp %shared
declare void @__kmpc_parallel_60(ptr addrspace(5))
define void @f() {
  %shared = alloca i32, addrspace(5)
  %list = alloca ptr addrspace(5), addrspace(5)
  store ptr addrspace(5) %shared, ptr addrspace(5) %list
  call void @__kmpc_parallel_60(ptr addrspace(5) %list)
  ret void
}
