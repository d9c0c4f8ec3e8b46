"""What do attributes, and the facts that users state, promise that a function does not do?

    declare void @show(ptr readonly captures(none)) nounwind memory(argmem: read)

An effect is "reads" or "writes" (of memory that is neither reached through an argument nor the function's own slots),
"frees", "synchronises", "unwinds", or "interacts": I/O, or a volatile or atomic access, which lets an endless loop
count as progress. A function that may fail to return "diverges".
"""

#: open never(F: function, Effect: symbol)
#: F never "reads" or "writes" (other than through its arguments), "frees", "synchronises", "interacts", "unwinds" or
#: "diverges" (fails to return).
never(F, Effect) <= barrier(F) & access_mode(Effect)

#: open only_reads(F: function, Position: number)
#: F reads through this argument while it runs, and does nothing else with it.

#: open only_writes(F: function, Position: number)
#: This argument of F is an output: F may write through it while it runs, and does nothing else with it.

#: open does_not_capture(F: function, Position: number)
#: F neither keeps this pointer, nor returns it, nor depends on its address.

#: internal access_mode(Mode: symbol)
#: The two ways to access memory.
+access_mode("reads")
+access_mode("writes")

#: internal effect_name(Effect: symbol)
#: The effects, other than "diverges".
+effect_name("reads")
+effect_name("writes")
+effect_name("frees")
+effect_name("synchronises")
+effect_name("interacts")
+effect_name("unwinds")

#: internal attribute_set(Set: attributes)
#: Some function or call has these attributes.
attribute_set(Set) <= function(_, Set)
attribute_set(Set) <= call(_, _, Set)

allows_other_memory(Set, Mode) <= allows(Set, Location, Mode) & Location.not_in_(("argmem", "inaccessiblemem"))
read_only(Set) <= attribute_set(Set) & ~allows(Set, _, "writes")

#: internal attributes_exclude(Set: attributes, Effect: symbol)
#: A function or call with these attributes does not have this effect.
attributes_exclude(Set, Mode) <= attribute_set(Set) & access_mode(Mode) & ~allows_other_memory(Set, Mode)
attributes_exclude(Set, "unwinds") <= has_attribute(Set, "nounwind")
attributes_exclude(Set, "diverges") <= has_attribute(Set, "willreturn")
attributes_exclude(Set, "frees") <= has_attribute(Set, "nofree")
attributes_exclude(Set, "frees") <= read_only(Set)
attributes_exclude(Set, "synchronises") <= has_attribute(Set, "nosync")
attributes_exclude(Set, "synchronises") <= read_only(Set) & ~has_attribute(Set, "convergent")
attributes_exclude(Set, "interacts") <= read_only(Set)

#: internal function_never(F: function, Effect: symbol)
#: F is promised not to have this effect.
function_never(F, Effect) <= function(F, Set) & attributes_exclude(Set, Effect)
function_never(F, Effect) <= never(F, Effect)

#: internal parameter_never(P: value, Mode: symbol)
#: The function is promised not to do this with the caller's pointer: "reads", "writes" or "captures".
parameter_never(P, "writes") <= (
    has_attribute(Set, Name) & Name.in_(("readonly", "readnone", "byval")) & attributes(P, Set))
parameter_never(P, "reads") <= has_attribute(Set, Name) & Name.in_(("writeonly", "readnone")) & attributes(P, Set)
parameter_never(P, "captures") <= has_attribute(Set, Name) & Name.in_(("nocapture", "byval")) & attributes(P, Set)
parameter_never(P, Mode) <= excludes_argmem(Set, Mode) & function(F, Set) & parameter(P, F, _)
parameter_never(P, "writes") <= only_reads(F, Position) & parameter(P, F, Position)
parameter_never(P, "captures") <= only_reads(F, Position) & parameter(P, F, Position)
parameter_never(P, "reads") <= only_writes(F, Position) & parameter(P, F, Position)
parameter_never(P, "captures") <= only_writes(F, Position) & parameter(P, F, Position)
parameter_never(P, "captures") <= does_not_capture(F, Position) & parameter(P, F, Position)
excludes_argmem(Set, Mode) <= attribute_set(Set) & access_mode(Mode) & ~allows(Set, "argmem", Mode)
