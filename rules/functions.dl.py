"""Which bodies may be trusted, which may be edited, and which signatures and calls must stay as they are."""

#: function_attribute(F: function, Name: symbol)
function_attribute(F, Name) <= function(F, Set) & has_attribute(Set, Name)

#: replaceable(F: function)
#: The linker or loader may put a function that does something else in its place.
replaceable(F) <= linkage(F, Linkage) & Linkage.in_(("weak", "linkonce", "extern_weak"))
replaceable(F) <= module_flag("SemanticInterposition", 1) & visible(F) & ~trait(F, "dso_local")
visible(F) <= linkage(F, Linkage) & Linkage.not_in_(("internal", "private"))

# The body is not the whole story.
misleading(F, "naked") <= has_attribute(Set, "naked") & function(F, Set)
misleading(F, "coroutine") <= (
    has_attribute(Set, Name) & Name.in_(("presplitcoroutine", "coroutine.presplit")) & function(F, Set))
misleading(F, "unknown-instruction") <= unknown_instruction(I) & instruction(I, _, F)

no_ipa(F) <= has_attribute(Set, "noipa") & function(F, Set)

#: exact(F: function)
#: Calls run this very body. An `_odr` body does not count: the linker may pick one that was optimised less.
exact(F) <= (
    has_body(F) & linkage(F, Linkage) & Linkage.in_(("external", "internal", "private"))
    & ~replaceable(F) & ~misleading(F, _) & ~no_ipa(F))

# A call with the attribute, on itself or on its callee.
mark(Set, Name) <= has_attribute(Set, Name) & Name.in_(("returns_twice", "noduplicate", "nobuiltin"))
marked_call(C, Name) <= mark(Set, Name) & call(C, _, Set)
marked_call(C, Name) <= mark(Set, Name) & function(G, Set) & callee(C, G, _)

#: frozen(F: function, Reason: symbol)
#: Nothing in the body of F may change.
frozen(F, Reason) <= misleading(F, Reason)
frozen(F, "optnone") <= has_attribute(Set, "optnone") & function(F, Set)
frozen(F, "returns-twice") <= marked_call(C, "returns_twice") & call(C, F, _)
frozen(F, "returns-twice") <= callee(C, "llvm.eh.sjlj.setjmp", _) & call(C, F, _)
frozen(F, "block-address") <= trait(F, "block-address")

+plain_convention("ccc")
+plain_convention("fastcc")

kernel(F) <= kernel_convention(Convention) & convention(F, Convention)

#: pinned(F: function, Reason: symbol)
#: No copy of F may have another signature.
pinned(F, Reason) <= frozen(F, Reason)
pinned(F, "kernel") <= kernel(F)
pinned(F, "calling-convention") <= convention(F, Convention) & ~plain_convention(Convention) & ~kernel(F)
pinned(F, "calling-convention") <= has_attribute(Set, Name) & function(F, Set) & Name.in_((
    '"interrupt"', '"signal"', '"cmse_nonsecure_entry"', "wasm-export-name", '"marked_for_windows_hot_patching"'))
pinned(F, "calling-convention") <= trait(F, "prefix-data")
pinned(F, "calling-convention") <= (
    has_attribute(Set, Name) & Name.in_(("inalloca", "preallocated", "swifterror", "swiftasync"))
    & attributes(P, Set) & parameter(P, F, _))
pinned(F, "unsupported-type") <= type_kind(T, "other", _) & signature_part(F, _, _, T)
pinned(F, "replaceable") <= replaceable(F)
pinned(F, "noipa") <= no_ipa(F)
pinned(F, "variadic") <= trait(F, "variadic")
pinned(F, "musttail") <= call_trait(C, "musttail") & call(C, F, _)
pinned(F, "not-duplicable") <= marked_call(C, "noduplicate") & call(C, F, _)

# Other code refers to its frame, or finishes its work and returns its old result.
pinned(F, "not-duplicable") <= callee(C, "llvm.localescape", _) & call(C, F, _)
pinned(F, "not-duplicable") <= call_trait(C, "deopt") & call(C, F, _)

#: fixed_call(C: instruction, Reason: symbol)
#: The call C cannot be sent to a copy of its callee.
fixed_call(C, "musttail") <= call_trait(C, "musttail")
fixed_call(C, "operand-bundle") <= call_trait(C, "bundle")
fixed_call(C, "mismatched-call") <= callee(C, G, Signature) & ~signature(G, Signature)
fixed_call(C, "frozen-caller") <= frozen(F, _) & call(C, F, _)
