"""What instructions and functions may do: everything, unless an attribute, a model or an exact body says less.

"reads" and "writes" mean memory that is reached neither through an argument nor in the function's own slots.
"interacts" is whatever lets an endless loop count as progress, such as I/O and atomics.
"""

+effect_name("reads")
+effect_name("writes")
+effect_name("frees")
+effect_name("synchronises")
+effect_name("interacts")
+effect_name("unwinds")

# What attributes promise

attribute_set(Set) <= function(_, Set)
attribute_set(Set) <= call(_, _, Set)
allows_visible(Set, Mode) <= allows(Set, Location, Mode) & Location.not_in_(("argmem", "inaccessiblemem"))
only_looks(Set) <= attribute_set(Set) & ~allows(Set, _, "writes")

rules_out(Set, Mode) <= attribute_set(Set) & access_mode(Mode) & ~allows_visible(Set, Mode)
rules_out(Set, "unwinds") <= has_attribute(Set, "nounwind")
rules_out(Set, "diverges") <= has_attribute(Set, "willreturn")
rules_out(Set, "frees") <= has_attribute(Set, "nofree")
rules_out(Set, "frees") <= only_looks(Set)
rules_out(Set, "synchronises") <= has_attribute(Set, "nosync")
rules_out(Set, "synchronises") <= only_looks(Set) & ~has_attribute(Set, "convergent")
rules_out(Set, "interacts") <= only_looks(Set)

+access_mode("reads")
+access_mode("writes")

#: open never(F: function, Effect: symbol)
#: F never "reads" or "writes" (other than through its arguments), "frees", "synchronises", "interacts", "unwinds" or
#: "diverges" (fails to return).
never(F, Effect) <= barrier(F) & access_mode(Effect)

ruled_out(F, Effect) <= function(F, Set) & rules_out(Set, Effect)
ruled_out(F, Effect) <= never(F, Effect)

#: open only_reads(F: function, Position: number)
#: F reads through this argument while it runs, and does nothing else with it.

#: open does_not_capture(F: function, Position: number)
#: F neither keeps this pointer, nor returns it, nor depends on its address.

spares(P, "writes") <= has_attribute(Set, Name) & Name.in_(("readonly", "readnone", "byval")) & attributes(P, Set)
spares(P, "reads") <= has_attribute(Set, Name) & Name.in_(("writeonly", "readnone")) & attributes(P, Set)
spares(P, "captures") <= has_attribute(Set, Name) & Name.in_(("nocapture", "byval")) & attributes(P, Set)
spares(P, Mode) <= spares_arguments(Set, Mode) & function(F, Set) & parameter(P, F, _)
spares(P, "writes") <= only_reads(F, Position) & parameter(P, F, Position)
spares(P, "captures") <= only_reads(F, Position) & parameter(P, F, Position)
spares(P, "captures") <= does_not_capture(F, Position) & parameter(P, F, Position)
spares_arguments(Set, Mode) <= attribute_set(Set) & access_mode(Mode) & ~allows(Set, "argmem", Mode)

# What is done through pointers

+pointer_mode("reads")
+pointer_mode("writes")
+pointer_mode("captures")

#: acts_on(I: instruction, Base: value, Mode: symbol)
#: I, or what it calls, "reads" or "writes" through the pointer, or "captures" it.
acts_on(I, Base, "reads") <= load(I, Base, _, _, _)
acts_on(I, Base, "writes") <= store(I, Base, _, _, _)
acts_on(I, Base, "reads") <= copy(I, _, _, Base, _, _)
acts_on(I, Base, "writes") <= copy(I, Base, _, _, _, _)
acts_on(I, Base, "writes") <= fill(I, Base, _, _)
acts_on(I, Base, Mode) <= irregular_access(I, Base, _) & access_mode(Mode)
acts_on(I, Base, "captures") <= irregular_access(I, Base, "volatile")
acts_on(I, Base, "captures") <= leaks(I, Base, _)
acts_on(C, Base, Mode) <= unbound_argument(C, Base) & pointer_mode(Mode)
acts_on(C, Base, Mode) <= through(Q, Mode) & binds(C, Q, Base, _)

#: through(P: value, Mode: symbol)
#: A call may do this with the pointer that it is given for P.
through(P, Mode) <= acts_on(_, Base, Mode) & based_on(Base, P) & parameter(P, _, _) & ~spares(P, Mode)
# Once let out, the pointer may come back under another name, even if no copy outlives the call.
through(P, Mode) <= (
    acts_on(_, Base, "captures") & based_on(Base, P) & parameter(P, _, _) & access_mode(Mode) & ~spares(P, Mode))
through(P, Mode) <= parameter(P, F, _) & ~exact(F) & pointer_mode(Mode) & ~spares(P, Mode)
through(P, "reads") <= byval(P)

# What is done besides

#: does(I: instruction, Effect: symbol)
#: I may have this effect, apart from what it does through the pointers that it is given.
does(I, "synchronises") <= ordering(I, Ordering) & Ordering.not_in_(("unordered", "monotonic"))
does(I, "synchronises") <= irregular_access(I, _, "volatile")
does(I, "interacts") <= irregular_access(I, _, "volatile")
does(I, "interacts") <= ordering(I, _)
does(I, "unwinds") <= leaves(I, _, "unwinds")
does(C, Effect) <= call(C, _, Set) & ~direct_call(C, _) & effect_name(Effect) & ~rules_out(Set, Effect)
does(C, Effect) <= effect(G, Effect) & direct_call(C, G) & call(C, _, Set) & ~rules_out(Set, Effect)

#: effect(F: function, Effect: symbol)
#: A call of F may have this effect.
effect(F, Effect) <= function(F, _) & ~exact(F) & effect_name(Effect) & ~ruled_out(F, Effect)
effect(F, Effect) <= does(I, Effect) & instruction(I, _, F) & ~ruled_out(F, Effect)
effect(F, Mode) <= (
    acts_on(I, Base, Mode) & foreign(Base, _) & access_mode(Mode) & instruction(I, _, F) & ~ruled_out(F, Mode))

#: may_unwind(I: instruction)
#: An exception may leave the function at I. An invoke counts, since its handler need not match.
may_unwind(I) <= does(I, "unwinds") & instruction(I, _, F) & ~ruled_out(F, "unwinds")

# A loop or a recursion ends only if it must progress, and has no other way to.
repeats(I) <= back_edge(I)
repeats(C) <= recursive_call(C)
must_progress(I) <= loop_must_progress(I)
must_progress(I) <= repeats(I) & instruction(I, _, F) & function(F, Set) & has_attribute(Set, "mustprogress")
must_end(I) <= must_progress(I) & instruction(I, _, F) & exact(F) & ~effect(F, "interacts")

stalls(I) <= repeats(I) & ~must_end(I)
stalls(I) <= irregular_access(I, _, "volatile")
stalls(C) <= call(C, _, Set) & ~direct_call(C, _) & ~rules_out(Set, "diverges")
stalls(C) <= diverges(G) & direct_call(C, G) & call(C, _, Set) & ~rules_out(Set, "diverges")

#: may_not_return(I: instruction)
#: The program may exit, jump away or run for ever at I.
may_not_return(I) <= stalls(I) & instruction(I, _, F) & ~ruled_out(F, "diverges")

diverges(F) <= function(F, _) & ~exact(F) & ~ruled_out(F, "diverges")
diverges(F) <= may_not_return(I) & instruction(I, _, F)
