"""Which bodies, signatures and calls does the IR fix?

    define void @f(ptr %p) noinline optnone    ; the body is fixed, and so is the signature
    define void @g(ptr %p, ...)                ; the signature is fixed, but the slots of @g may still be freed
      musttail call void @h(ptr %p)            ; this call is fixed
"""

#: internal fixed_body(F: function, Reason: symbol)
#: Nothing in the body of F may change.
fixed_body(F, Reason) <= incomplete_body(F, Reason)
fixed_body(F, Reason) <= attribute_fixes_body(Set, _, Reason) & function(F, Set)
fixed_body(F, "returns-twice") <= call_marked(C, "returns_twice") & call(C, F, _)
fixed_body(F, "block-address") <= trait(F, "block-address")

# With -fno-builtin, clang may leave `returns_twice` off these.
fixed_body(F, "returns-twice") <= callee(C, G, _) & call(C, F, _) & G.in_((
    "llvm.eh.sjlj.setjmp", "setjmp", "_setjmp", "_setjmp3", "_setjmpex", "sigsetjmp", "__sigsetjmp", "savectx",
    "getcontext", "vfork"))

# Windows SEH catches faults, and what `nounwind` callees raise. No access may leave the `__try`, and no store may wait.
fixed_body(F, "asynchronous-exceptions") <= (
    personality_routine(F, Routine) & Routine.in_(("__C_specific_handler", "_except_handler3", "_except_handler4")))
fixed_body(F, "asynchronous-exceptions") <= personality_routine(F, _) & module_flag("eh-asynch", 1)

#: internal fixed_signature(F: function, Reason: symbol)
#: Neither F nor a clone of it may have another signature.
fixed_signature(F, Reason) <= fixed_body(F, Reason)
fixed_signature(F, Reason) <= attribute_fixes_signature(Set, _, Reason) & function(F, Set)
fixed_signature(F, "kernel") <= kernel(F)
fixed_signature(F, "calling-convention") <= convention(F, Convention) & ~plain_convention(Convention) & ~kernel(F)
fixed_signature(F, "calling-convention") <= trait(F, "prefix-data")
fixed_signature(F, "calling-convention") <= (
    has_attribute(Set, Name) & Name.in_(("inalloca", "preallocated", "swifterror", "swiftasync"))
    & attributes(P, Set) & parameter(P, F, _))
fixed_signature(F, "unsupported-type") <= type_kind(T, "other", _) & signature_part(F, _, _, T)
fixed_signature(F, "replaceable") <= replaceable(F)
fixed_signature(F, "variadic") <= trait(F, "variadic")
fixed_signature(F, "musttail") <= call_trait(C, "musttail") & call(C, F, _)
fixed_signature(F, "not-duplicable") <= call_marked(C, "noduplicate") & call(C, F, _)

# Other code finds its frame by the function's name, or takes over from it and returns a result of the old type.
fixed_signature(F, "not-duplicable") <= callee(C, "llvm.localescape", _) & call(C, F, _)
fixed_signature(F, "not-duplicable") <= call_trait(C, "deopt") & call(C, F, _)

# A clone lies outside the comdat, and would refer to symbols that the linker may discard with it.
fixed_signature(F, "local-symbol") <= trait(F, "uses-comdat-local")

# A clone would define the label, the macro or the variable again.
fixed_signature(F, "local-symbol") <= trait(F, "assembly-directive")
fixed_signature(F, "local-symbol") <= trait(F, "assembly-label") & ~assembly_labels_are_local()

#: fixed_call(C: instruction, Reason: symbol)
#: The call C cannot be sent to a clone of its callee.
fixed_call(C, "musttail") <= call_trait(C, "musttail")
fixed_call(C, "operand-bundle") <= call_trait(C, "bundle")
fixed_call(C, "mismatched-call") <= callee(C, G, Signature) & ~signature(G, Signature) & function(G, _)
fixed_call(C, Reason) <= attribute_fixes_signature(Set, _, Reason) & call(C, _, Set) & callee(C, G, _) & has_body(G)
fixed_call(C, "frozen-caller") <= fixed_body(F, _) & call(C, F, _)
