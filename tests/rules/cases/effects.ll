; What a call may do, by its attributes or its body. The store in @f can move past the call in @act only if that does
; nothing; each thing that it may do shows as a reason of its own.
@cell = global i32 5
@other = global i32 1
@to_cell = global ptr @cell
@to_other = global ptr @other

define internal void @f(ptr %p, ptr %q) {
  store i32 9, ptr %p
  call void @act(ptr %q, i64 0)
  ret void
}

define i32 @main() {
  %p = load ptr, ptr @to_cell
  %q = load ptr, ptr @to_other
  call void @f(ptr %p, ptr %q)
  %cell = load i32, ptr @cell
  ret i32 %cell
}
; exit: 9

;--- attributes-of-a-declaration
; expect: f %p <DECISION>
; | ATTRIBUTES                                                    | DECISION                                                              |
; |                                                               | kept read-after-store write-after-store synchronises exit-after-store |
; | nounwind willreturn memory(none)                              | out                                                                   |
; | willreturn memory(none)                                       | kept exit-after-store                                                 |
; | nounwind memory(none)                                         | kept exit-after-store                                                 |
; | nounwind willreturn memory(none) convergent                   | kept synchronises                                                     |
; | nounwind willreturn memory(read)                              | kept read-after-store not write-after-store synchronises              |
; | nounwind willreturn nosync memory(write)                      | kept write-after-store not read-after-store                           |
; | nounwind willreturn nosync memory(inaccessiblemem: readwrite) | out                                                                   |
; | nounwind willreturn memory(inaccessiblemem: readwrite)        | kept synchronises                                                     |
declare void @external() <ATTRIBUTES>
define void @act(ptr %a, i64 %n) {
  call void @external()
  ret void
}

;--- attributes-of-a-call
; each: CALLEE = @external %indirect
; expect: f %p <DECISION>
; | ATTRIBUTES                       | DECISION                                                              |
; |                                  | kept read-after-store write-after-store synchronises exit-after-store |
; | nounwind willreturn memory(none) | out                                                                   |
; | willreturn memory(none)          | kept exit-after-store                                                 |
; | nounwind memory(none)            | kept exit-after-store                                                 |
@table = constant ptr @external
declare void @external()
define void @act(ptr %a, i64 %n) {
  %indirect = load ptr, ptr @table
  call void <CALLEE>() <ATTRIBUTES>
  ret void
}

;--- attributes-of-a-parameter
; expect: f %p <DECISION>
; | PARAMETER  | ARGMEM    | DECISION                                    |
; |            | readwrite | kept read-after-store write-after-store     |
; |            | read      | kept read-after-store not write-after-store |
; |            | write     | kept write-after-store not read-after-store |
; | readonly   | readwrite | kept read-after-store not write-after-store |
; | writeonly  | readwrite | kept write-after-store not read-after-store |
; | readnone   | readwrite | out                                         |
; | byval(i32) | none      | kept read-after-store not write-after-store |
declare void @external(ptr captures(none) <PARAMETER>) nounwind willreturn nosync memory(argmem: <ARGMEM>)
define void @act(ptr %a, i64 %n) {
  call void @external(ptr <PARAMETER> %a)
  ret void
}

;--- variadic-argument
; expect: f %p <DECISION>
; | ARGUMENT | DECISION                                |
; | i64 %n   | out                                     |
; | ptr %a   | kept read-after-store write-after-store |
declare void @external(...) nounwind willreturn nosync memory(argmem: readwrite)
define void @act(ptr %a, i64 %n) {
  call void (...) @external(<ARGUMENT>)
  ret void
}

;--- body
; expect: f %p <DECISION>
; | BODY                                                                              | DECISION                                    |
; |                                                                                   | out                                         |
; | %own = alloca i32 & %r = getelementptr i8, ptr %own, i64 %n & store i32 0, ptr %r | out                                         |
; | %x = load i32, ptr %a                                                             | kept read-after-store not write-after-store |
; | %x = load i32, ptr @other                                                         | kept read-after-store not write-after-store |
; | store i32 0, ptr %a                                                               | kept write-after-store not read-after-store |
; | store i32 0, ptr @other                                                           | kept write-after-store not read-after-store |
; | fence release                                                                     | kept synchronises                           |
; | br label %loop & loop: & br i1 false, label %loop, label %done & done:            | kept exit-after-store                       |
; | br i1 false, label %again, label %done & again: & call void @act(ptr %a, i64 0) & ret void & done: | kept exit-after-store                       |
define void @act(ptr %a, i64 %n) {
  <BODY>
  ret void
}

;--- exception-passed-on
; expect: f %p <DECISION>
; | LAST                        | DECISION              |
; | ret void                    | out                   |
; | resume { ptr, i32 } %caught | kept exit-after-store |
declare void @external() nounwind willreturn memory(none)
declare i32 @__gxx_personality_v0(...)
define void @act(ptr %a, i64 %n) personality ptr @__gxx_personality_v0 {
  invoke void @external() to label %done unwind label %handler
done:
  ret void
handler:
  %caught = landingpad { ptr, i32 } cleanup
  <LAST>
}

;--- body-that-may-not-be-the-one-that-runs
; expect: f %p <DECISION>
; | LINKAGE      | ATTRIBUTES                       | DECISION              |
; | external     |                                  | out                   |
; | linkonce_odr |                                  | kept read-after-store |
; | weak         |                                  | kept read-after-store |
; | linkonce_odr | nounwind willreturn memory(none) | out                   |
define <LINKAGE> void @act(ptr %a, i64 %n) <ATTRIBUTES> {
  ret void
}

;--- pointer-that-comes-back-unseen
; The write is to argument memory, though the rules cannot follow the pointer to it.
; expect: f %p kept write-after-store
; | DETOUR                                                                     |
; | %b = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -4)                         |
; | %spill = alloca ptr & store ptr %a, ptr %spill & %b = load ptr, ptr %spill |
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) nounwind willreturn memory(none)
define void @act(ptr captures(none) %a, i64 %n) nounwind willreturn nosync memory(argmem: readwrite) noinline optnone {
  <DETOUR>
  store i32 0, ptr %b
  ret void
}
