; Library functions are known by name, where a declaration comes without attributes.
@cell = global i32 0

;--- reads-its-first-argument
; each: FUNCTION = strlen strnlen strcmp strncmp memcmp bcmp atoi puts fputs printf fwrite
; expect: f %x removed
declare i32 @<FUNCTION>(ptr, ptr, i64)
define i32 @f(ptr %other) {
  %x = alloca i32
  store i32 5, ptr %x
  %result = call i32 @<FUNCTION>(ptr %x, ptr %other, i64 4)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- reads-its-second-argument
; each: FUNCTION = strcmp strncmp memcmp bcmp memcpy memmove strcpy strncpy
; expect: f %x removed
declare i32 @<FUNCTION>(ptr, ptr, i64)
define i32 @f(ptr %other) {
  %x = alloca i32
  store i32 5, ptr %x
  %result = call i32 @<FUNCTION>(ptr %other, ptr %x, i64 4)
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

;--- destination-is-not-lent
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

;--- same-name-with-another-prototype
; expect: f %p kept exit-after-store
declare void @log(ptr)
define internal void @f(ptr %p, ptr %message) {
  store i32 9, ptr %p
  call void @log(ptr %message)
  ret void
}
define void @caller(ptr %message) {
  call void @f(ptr @cell, ptr %message)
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
