"""Is the body in this module the one that runs, and does it show all that the function does?

    define internal void @f(ptr %p)        ; yes: an exact definition
    define linkonce_odr void @g(ptr %p)    ; the linker may pick an equivalent body that was optimised less
    define weak void @h(ptr %p)            ; the linker may pick a body that does something else
"""

#: function_attribute(F: function, Name: symbol)
#: F has this attribute.
function_attribute(F, Name) <= function(F, Set) & has_attribute(Set, Name)

#: replaceable(F: function)
#: The linker or loader may put a function that does something else in its place.
replaceable(F) <= linkage(F, Linkage) & Linkage.in_(("weak", "linkonce", "extern_weak")) & ~internalized(F)
replaceable(F) <= module_flag("SemanticInterposition", 1) & exported(F) & ~trait(F, "dso_local")
replaceable(F) <= has_attribute(Set, "loader-replaceable") & function(F, Set)

# A shared library calls its own exported functions through the loader. Any other `_odr` body would do the same.
replaceable(F) <= shared_library() & linkage(F, "external") & exported(F) & has_body(F) & ~trait(F, "dso_local")
shared_library() <= module_flag("PIC Level", Level) & (Level > 0) & ~module_flag("PIE Level", _) & ~has_gpu_kernel()
has_gpu_kernel() <= kernel_convention(Convention) & convention(_, Convention)

#: internal incomplete_body(F: function, Reason: symbol)
#: F does more than the facts about its instructions say.
incomplete_body(F, Reason) <= attribute_hides_body(Set, Reason) & function(F, Set)
incomplete_body(F, "address-space-cast") <= opaque_cast(F, _, _)
incomplete_body(F, "unknown-instruction") <= unknown_instruction(I) & instruction(I, _, F)

#: exact(F: function)
#: Calls run this very body. An `_odr` body does not count: the linker may pick one that was optimised less.
exact(F) <= only_definition(F) & ~replaceable(F) & ~incomplete_body(F, _) & ~no_ipa(F)
only_definition(F) <= has_body(F) & linkage(F, Linkage) & Linkage.in_(("external", "internal", "private"))
only_definition(F) <= internalized(F)
no_ipa(F) <= has_attribute(Set, "noipa") & function(F, Set)

#: internal call_marked(C: instruction, Name: symbol)
#: The call C, or its callee, is "returns_twice", "noduplicate" or "nobuiltin".
call_marked(C, Name) <= mark(Set, Name) & call(C, _, Set)
call_marked(C, Name) <= mark(Set, Name) & function(G, Set) & callee(C, G, _)
mark(Set, Name) <= has_attribute(Set, Name) & Name.in_(("returns_twice", "noduplicate", "nobuiltin"))
