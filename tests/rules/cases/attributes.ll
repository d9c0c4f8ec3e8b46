; What each function attribute asks of a rewrite.

;--- harmless
; expect: f %p out, caller %x removed
; each: ATTRIBUTE = nofree nobuiltin "min-legal-vector-width"="0" cold strictfp sspstrong noprofile "uniform-work-group-size"="true" "amdgpu-no-queue-ptr" "nvvm.maxnreg"="32" "no-builtin-memcpy"
define internal void @f(ptr %p) <ATTRIBUTE> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- switched-off
; expect: f %p out, caller %x removed
; each: ATTRIBUTE = "zero-call-used-regs"="skip" "function-instrument"="xray-never" "patchable-function-entry"="0"
define internal void @f(ptr %p) <ATTRIBUTE> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- entered-some-other-way
; expect: f %p kept calling-convention not unknown-attribute
; each: ATTRIBUTE = "interrupt" "signal" "thunk" "cmse_nonsecure_entry" "wasm-export-name"="f" "no_caller_saved_registers" "no_callee_saved_registers"
define internal void @f(ptr %p) <ATTRIBUTE> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- code-at-the-entry-or-the-return
; expect: f %p kept entry-exit-code not unknown-attribute
; each: ATTRIBUTE = "split-stack" "zero-call-used-regs"="all-gpr" "function-instrument"="xray-always" "xray-instruction-threshold"="200" "fentry-call"="true" "instrument-function-entry"="mcount" "instrument-function-entry-inlined"="mcount" "instrument-function-exit"="__cyg_profile_func_exit" "instrument-function-exit-inlined"="__cyg_profile_func_exit" "patchable-function"="prologue-short-redirect" "patchable-function-entry"="2" hybrid_patchable "marked_for_windows_hot_patching"
define internal void @f(ptr %p) <ATTRIBUTE> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- coroutine
; expect: f %p kept coroutine not unknown-attribute
; each: ATTRIBUTE = presplitcoroutine "coroutine.presplit"="0"
define void @f(ptr %p) <ATTRIBUTE> {
  store i32 9, ptr %p
  ret void
}

;--- replaced-by-the-loader
; expect: f %p kept replaceable not unknown-attribute
define void @f(ptr %p) "loader-replaceable" {
  store i32 9, ptr %p
  ret void
}

;--- only-the-signature-is-fixed
; expect: f %p out, caller %x removed
; each: ATTRIBUTE = "split-stack" "of-some-front-end"
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() <ATTRIBUTE> {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- instrumented-callee
; expect: f %p kept instrumented not unknown-attribute
; each: ATTRIBUTE = sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_thread sanitize_type speculative_load_hardening
define internal void @f(ptr %p) <ATTRIBUTE> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- instrumented-caller
; expect: f %p kept frozen-caller, caller %x kept instrumented
define internal void @f(ptr %p) disable_sanitizer_instrumentation {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() sanitize_address {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- unknown-string
; expect: caller %x <DECISION>
; rules: users.dl.py
; | OF_CALLEE           | OF_CALL             | DECISION               |
; | "of-some-front-end" |                     | kept forwarded         |
; |                     | "of-some-front-end" | kept unknown-attribute |
; | "amdgpu"            |                     | kept forwarded         |
; | "vouched-for"       | "vouched-for"       | removed                |
define internal void @f(ptr %p) <OF_CALLEE> {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() {
  %x = alloca i32
  call void @f(ptr %x) <OF_CALL>
  %v = load i32, ptr %x
  ret i32 %v
}

;--- unknown-keyword
; verify: no
; expect: caller %x kept unknown-attribute
define internal void @f(ptr %p) {
  store i32 9, ptr %p
  ret void
}
define i32 @caller() sanitize_everything {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- float-registers
; expect: caller %x <DECISION>
; | TYPE  | OF_CALLEE                | OF_CALLER       | DECISION                     |
; | float |                          | noimplicitfloat | kept incompatible-attributes |
; | float | "use-soft-float"="true"  |                 | kept incompatible-attributes |
; | float | "use-soft-float"="false" |                 | removed                      |
; | float | noimplicitfloat          | noimplicitfloat | removed                      |
; | i32   |                          | noimplicitfloat | removed                      |
define internal void @f(ptr %p) <OF_CALLEE> {
  store <TYPE> zeroinitializer, ptr %p
  ret void
}
define i32 @caller() <OF_CALLER> {
  %x = alloca i32
  call void @f(ptr %x)
  %v = load i32, ptr %x
  ret i32 %v
}

;--- address-zero
; A load of null that moved to the caller would be undefined there.
; expect: f %p <DECISION>
; | OF_CALLER             | DECISION                     |
; | null_pointer_is_valid | in                           |
; |                       | kept incompatible-attributes |
define internal i32 @f(ptr %p) null_pointer_is_valid {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @caller() <OF_CALLER> {
  %v = call i32 @f(ptr null)
  ret i32 %v
}
