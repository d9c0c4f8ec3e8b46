"""Which bodies, signatures and calls does the IR fix?

    define void @f(ptr %p) noinline optnone    ; the body is fixed, and so is the signature
    define void @g(ptr %p, ...)                ; the signature is fixed, but the slots of @g may still be freed
      musttail call void @h(ptr %p)            ; this call is fixed
"""

#: internal fixed_body(F: function, Reason: symbol)
#: Nothing in the body of F may change.
fixed_body(F, Reason) <= incomplete_body(F, Reason)
fixed_body(F, "optnone") <= has_attribute(Set, "optnone") & function(F, Set)
fixed_body(F, "returns-twice") <= call_marked(C, "returns_twice") & call(C, F, _)
fixed_body(F, "returns-twice") <= callee(C, "llvm.eh.sjlj.setjmp", _) & call(C, F, _)
fixed_body(F, "block-address") <= trait(F, "block-address")

#: internal fixed_signature(F: function, Reason: symbol)
#: Neither F nor a clone of it may have another signature.
fixed_signature(F, Reason) <= fixed_body(F, Reason)
fixed_signature(F, "kernel") <= kernel(F)
fixed_signature(F, "calling-convention") <= convention(F, Convention) & ~plain_convention(Convention) & ~kernel(F)
fixed_signature(F, "calling-convention") <= has_attribute(Set, Name) & function(F, Set) & Name.in_((
    '"interrupt"', '"signal"', '"cmse_nonsecure_entry"', "wasm-export-name", '"marked_for_windows_hot_patching"'))
fixed_signature(F, "calling-convention") <= trait(F, "prefix-data")
fixed_signature(F, "calling-convention") <= (
    has_attribute(Set, Name) & Name.in_(("inalloca", "preallocated", "swifterror", "swiftasync"))
    & attributes(P, Set) & parameter(P, F, _))
fixed_signature(F, "unsupported-type") <= type_kind(T, "other", _) & signature_part(F, _, _, T)
fixed_signature(F, "replaceable") <= replaceable(F)
fixed_signature(F, "noipa") <= no_ipa(F)
fixed_signature(F, "variadic") <= trait(F, "variadic")
fixed_signature(F, "musttail") <= call_trait(C, "musttail") & call(C, F, _)
fixed_signature(F, "not-duplicable") <= call_marked(C, "noduplicate") & call(C, F, _)

# Other code finds its frame by the function's name, or takes over from it and returns a result of the old type.
fixed_signature(F, "not-duplicable") <= callee(C, "llvm.localescape", _) & call(C, F, _)
fixed_signature(F, "not-duplicable") <= call_trait(C, "deopt") & call(C, F, _)

#: fixed_call(C: instruction, Reason: symbol)
#: The call C cannot be sent to a clone of its callee.
fixed_call(C, "musttail") <= call_trait(C, "musttail")
fixed_call(C, "operand-bundle") <= call_trait(C, "bundle")
fixed_call(C, "mismatched-call") <= callee(C, G, Signature) & ~signature(G, Signature)
fixed_call(C, "frozen-caller") <= fixed_body(F, _) & call(C, F, _)
