"""What does a function attribute ask of a rewrite?

    define internal void @f(ptr %p) "split-stack" {   ; __morestack keeps only two results, so the signature stays
    define void @g(ptr %p) sanitize_address {         ; each access is checked where it is, so the body stays

Every function attribute of the Language Reference is decided here, with those that clang, flang and rustc add. Any
other is refused. As in `has_attribute`, a string attribute that could pass for a keyword keeps its quotes.
"""

# The body is not the whole story: nothing is derived from it, and nothing in it changes.
+hides_behaviour("naked", "naked")
+hides_behaviour("presplitcoroutine", "coroutine")
+hides_behaviour("coroutine.presplit", "coroutine")

# The body must stay as it is.
+fixes_body("optnone", "optnone")

# An access that moved would gain or lose its check, and one that is speculated could raise a false alarm.
+fixes_body("sanitize_address", "instrumented")
+fixes_body("sanitize_hwaddress", "instrumented")
+fixes_body("sanitize_memory", "instrumented")
+fixes_body("sanitize_memtag", "instrumented")
+fixes_body("sanitize_numerical_stability", "instrumented")
+fixes_body("sanitize_thread", "instrumented")
+fixes_body("sanitize_type", "instrumented")
+fixes_body("speculative_load_hardening", "instrumented")

# The signature must stay as it is.
+fixes_signature("noipa", "noipa")

# Something other than a call in this module enters the function, or it saves other registers than usual.
+fixes_signature('"interrupt"', "calling-convention")
+fixes_signature('"signal"', "calling-convention")
+fixes_signature('"thunk"', "calling-convention")
+fixes_signature('"cmse_nonsecure_entry"', "calling-convention")
+fixes_signature("wasm-export-name", "calling-convention")
+fixes_signature('"no_caller_saved_registers"', "calling-convention")
+fixes_signature('"no_callee_saved_registers"', "calling-convention")

# Code that is added at the entry or the return, or patched in later, keeps only the registers that C would use.
+fixes_signature("split-stack", "entry-exit-code")
+fixes_signature("zero-call-used-regs", "entry-exit-code")
+fixes_signature("function-instrument", "entry-exit-code")
+fixes_signature("xray-instruction-threshold", "entry-exit-code")
+fixes_signature("fentry-call", "entry-exit-code")
+fixes_signature("instrument-function-entry", "entry-exit-code")
+fixes_signature("instrument-function-entry-inlined", "entry-exit-code")
+fixes_signature("instrument-function-exit", "entry-exit-code")
+fixes_signature("instrument-function-exit-inlined", "entry-exit-code")
+fixes_signature("patchable-function", "entry-exit-code")
+fixes_signature("patchable-function-entry", "entry-exit-code")
+fixes_signature("hybrid_patchable", "entry-exit-code")
+fixes_signature('"marked_for_windows_hot_patching"', "entry-exit-code")

# Caller and callee must agree on these, if a float or a vector is to pass between them.
+restricts_floats("noimplicitfloat")
+restricts_floats("use-soft-float")

# With this value, the attribute asks for nothing.
+off_value("zero-call-used-regs", "skip")
+off_value("function-instrument", "xray-never")
+off_value("patchable-function-entry", "0")
+off_value("use-soft-float", "false")

#: open harmless_attribute(Name: symbol)
#: This attribute of a function or a call does not stand in the way of a new signature, nor of accesses that move. A
#: name with no `-` or `.` in it keeps the quotes of a string attribute, as `'"name"'`.

# Promises, which other rules read, and which hold for a clone too.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "argmemonly", "convergent", "inaccessiblemem_or_argmemonly", "inaccessiblememonly", "memory", "mustprogress",
    "nocallback", "nocreateundeforpoison", "nodivergencesource", "nofree", "norecurse", "noreturn", "nosync",
    "nounwind", "readnone", "readonly", "speculatable", "vscale_range", "willreturn", "writeonly", "llvm.assume"))

# Those that have rules of their own.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "builtin", "nobuiltin", "no-builtins", "noduplicate", "null_pointer_is_valid", "preallocated", "returns_twice",
    "loader-replaceable", "target-cpu", "target-features"))
harmless_attribute(Name) <= has_attribute(_, Name) & (Name.startswith("no-builtin-") == True)

# Those that speak of the old signature, which the rewriter drops or updates.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "alloc-family", "alloc-variant-zeroed", "allockind", "allocsize", "min-legal-vector-width", "modular-format",
    "vector-function-abi-variant"))

# Hints to the optimiser and the back end, and requests for diagnostics.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "alwaysinline", "cold", "coro_elide_safe", "coro_only_destroy_when_complete", "flatten", "hot", "inlinehint",
    "jumptable", "minsize", "noinline", "nomerge", "nonlazybind", "nooutline", '"nooutline"', "optdebug",
    "optforfuzzing", "optsize", "disable-tail-calls", "dontcall-error", "dontcall-warn", "function-inline-cost",
    "function-inline-cost-multiplier", "implicit-section-name", "inline-remark", '"memprof"', "no-inline-line-tables",
    "no-jump-tables", "no-prototype", "prefer-vector-width", "profile-sample-accurate",
    "sample-profile-suffix-elision-policy", "trap-func-name", "tune-cpu", "use-sample-profile", "warn-stack-size"))

# Floating-point modes. They govern arithmetic, and a rewrite only moves values.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "denormal_fpenv", "strictfp", "approx-func-fp-math", "correctly-rounded-divide-sqrt-fp-math", "denormal-fp-math",
    "denormal-fp-math-f32", "less-precise-fpmad", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math",
    "no-trapping-math", "nvptx-f32ftz", "reciprocal-estimates", "unsafe-fp-math"))

# The layout and protection of the frame and of branches, which the back end fits to any signature.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "alignstack", "fn_ret_thunk_extern", "nocf_check", "noredzone", "safestack", "shadowcallstack", "ssp", "sspreq",
    "sspstrong", "uwtable", '"backchain"', "branch-protection-pauth-lr", "branch-target-enforcement",
    "cfi-canonical-jump-table", "frame-pointer", '"guard_nocf"', "guarded-control-stack", "no-frame-pointer-elim",
    "no-frame-pointer-elim-non-leaf", "no-realign-stack", "no-stack-arg-probe", "packed-stack", "probe-stack",
    "ptrauth-auth-traps", "ptrauth-calls", "ptrauth-indirect-gotos", "ptrauth-returns", "aarch64-jump-table-hardening",
    "sign-return-address", "sign-return-address-key", "stack-probe-size", "stack-protector-buffer-size",
    '"stackrealign"', "align", "indirect-tls-seg-refs", "long-call", "short-call", "target-abi"))

# Instrumentation that watches no access, or is switched off, and the settings of instrumentation decided above.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    "disable_sanitizer_instrumentation", "noprofile", "nosanitize_bounds", "nosanitize_coverage",
    "sanitize_alloc_token", "sanitize_realtime", "sanitize_realtime_blocking", "skipprofile", "mnop-mcount",
    "mrecord-mcount", "patchable-function-entry-section", "patchable-function-prefix", "xray-ignore-loops",
    "xray-log-args", "xray-skip-entry", "xray-skip-exit"))

# How kernels are launched, and which of a GPU's resources a function uses.
harmless_attribute(Name) <= has_attribute(_, Name) & Name.in_((
    '"kernel"', '"omp_target_num_teams"', '"omp_target_thread_limit"', "sycl-module-id", "sycl-optlevel",
    "uniform-work-group-size"))
harmless_attribute(Name) <= has_attribute(_, Name) & (Name.startswith("amdgpu-") == True)
harmless_attribute(Name) <= has_attribute(_, Name) & (Name.startswith("nvvm.") == True)

# What a set of attributes asks for

known_attribute(Name) <= hides_behaviour(Name, _)
known_attribute(Name) <= fixes_body(Name, _)
known_attribute(Name) <= fixes_signature(Name, _)
known_attribute(Name) <= restricts_floats(Name)
known_attribute(Name) <= harmless_attribute(Name)
unknown_attribute(Set, Name) <= attribute_set(Set) & has_attribute(Set, Name) & ~known_attribute(Name)

switched_off(Set, Name) <= string_attribute(Set, Name, Value) & off_value(Name, Value)

#: internal attribute_hides_body(Set: attributes, Reason: symbol)
#: A function with these attributes does more than its instructions say.
attribute_hides_body(Set, Reason) <= hides_behaviour(Name, Reason) & has_attribute(Set, Name)

#: internal attribute_fixes_body(Set: attributes, Name: symbol, Reason: symbol)
#: The attribute Name forbids any change to a function's body. An unknown keyword may, but LLVM's own passes edit a body
#: whatever its string attributes say.
attribute_fixes_body(Set, Name, Reason) <= fixes_body(Name, Reason) & has_attribute(Set, Name)
attribute_fixes_body(Set, Name, "unknown-attribute") <= unknown_attribute(Set, Name) & ~string_attribute(Set, Name, _)

#: internal attribute_fixes_signature(Set: attributes, Name: symbol, Reason: symbol)
#: The attribute Name, of a function or a call, forbids a new signature.
attribute_fixes_signature(Set, Name, Reason) <= (
    fixes_signature(Name, Reason) & has_attribute(Set, Name) & ~switched_off(Set, Name))
attribute_fixes_signature(Set, Name, "unknown-attribute") <= unknown_attribute(Set, Name)

#: internal float_restriction(F: function, Name: symbol)
#: The attribute Name keeps F from using float registers as other functions do.
float_restriction(F, Name) <= (
    restricts_floats(Name) & has_attribute(Set, Name) & ~switched_off(Set, Name) & function(F, Set))
