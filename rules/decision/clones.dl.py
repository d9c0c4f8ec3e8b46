"""Which calls go to a clone that takes another pointer, and what becomes of the functions that are cloned?

    call i32 @f(ptr addrspace(5) %copy)      =>      call i32 @f.promoted(ptr %source)
"""

#: internal flattened(O: value)
#: Every pointer into O becomes flat: in its function if O is a slot, and otherwise in a clone.
flattened(S) <= elided(S, Way) & ~stays_in_space(S, Way)
flattened(Q) <= passes_original(_, Q)
flattened(Q) <= passes_flat(_, _, Q)

# A callee takes a clone if it relies on the address space, or on a type that the copy may have changed.
passes_flat(O, C, Q) <= flattened(O) & may_pass(O, C, Q) & assumes_space(Q)
passes_flat(O, C, Q) <= untyped(O) & may_pass(O, C, Q) & assumes_type(Q)
untyped(S) <= elided(S, Way) & may_change_type(S, Way)
untyped(Q) <= untyped(O) & may_pass(O, _, Q) & assumes_type(Q)

#: internal retyped(Q: value, Space: number)
#: In a clone, the parameter Q is a plain pointer of this address space.
retyped(Q, 0) <= flattened(Q) & parameter(Q, _, _)
retyped(Q, Space) <= passes_private(_, Q, _) & private_pointer_space(Space)

#: internal passes_to_clone(C: instruction, Q: value, Condition: value)
#: The call C goes to a clone that changes Q. If Condition is a parameter, only in the clones that change that too.
passes_to_clone(C, Q, C) <= always_promotes(C, Q)
passes_to_clone(C, Q, P) <= promotes_with(C, Q, P)
passes_to_clone(C, Q, C) <= passes_original(C, Q)
passes_to_clone(C, Q, O) <= passes_flat(O, C, Q)
passes_to_clone(C, Q, Condition) <= passes_private(C, Q, Condition)

cloned(F) <= promoted_parameter(_, F, _)
cloned(F) <= retyped(Q, _) & parameter(Q, F, _)

#: internal keeps_original(F: function)
#: Decision: the local function F stays beside its clones, even if no call of it is left.
keeps_original(F) <= shadows_library(F) & cloned(F)

#: internal becomes_internal(F: function)
#: Decision: if no use of the original is left, a clone takes the name of F, with internal linkage.
becomes_internal(F) <= internalized(F) & cloned(F)
