"""Which flat parameters become private pointers, and at which calls?

    %flat = addrspacecast ptr addrspace(5) %s to ptr
    call void @f(ptr %flat)                     =>      call void @f(ptr addrspace(5) %s)

This is for the slots that stay, so it comes after all other changes. A function gets at most one such clone.
"""

refuses_private(Q, Reason, Witness) <= needs_flat(Q, Reason, Witness)
refuses_private(Q, "flat-is-cheaper", Q) <= flat_is_cheaper(Q)
refuses_private(Q, "split-accesses", I) <= splits_in_vain(Q, I)
refuses_private(Q, "flat-argument", C) <= (
    gets_stack_pointer(C, Q) & may_pass(O, C, Q) & veto(O, Reason, _) & (Reason != "tuned"))

# Where one parameter stays flat, so do those that it is passed to or from.
stays_flat(Q) <= refuses_private(Q, _, _)
stays_flat(Q) <= may_get_stack(Q) & veto(Q, _, _)
stays_flat(Q) <= stays_flat(P) & gets_flat_parameter(_, Q, P)
stays_flat(P) <= stays_flat(Q) & gets_flat_parameter(_, Q, P) & may_get_stack(P)
stays_flat(P) <= gets_flat_parameter(_, _, P) & ~may_get_stack(P) & parameter(P, F, _) & ~is_left_over(F)

# An original whose calls have all gone to its clones stays as it is, and says nothing of what its callees get.
is_left_over(F) <= clone_of(_, F) & ~callee(_, F, _)

# A call that passes on a flat parameter can go to the clone only in the clone of its own function.
may_be_private(Q, G) <= may_get_stack(Q) & ~stays_flat(Q) & parameter(Q, G, _) & ~changes_memory()
passes_on(C, G, P) <= may_be_private(Q, G) & gets_flat_parameter(C, Q, P)
goes_to_clone(C, G, P) <= goes_to_clone(_, F, _) & parameter(P, F, _) & passes_on(C, G, P)
goes_to_clone(C, G, C) <= (
    may_be_private(Q, G) & gets_stack_pointer(C, Q) & ~passes_on(C, _, _) & ~fixed_call(C, _) & call(C, F, _)
    & ~left_alone(F, _) & ~is_left_over(F))

#: internal passes_private(C: instruction, Q: value, Condition: value)
#: Decision: the call C passes a private pointer for Q. If Condition is a parameter, only where that is private too.
passes_private(C, Q, Condition) <= goes_to_clone(C, G, Condition) & may_be_private(Q, G)

# These tell why a parameter that is kept anyway is still flat.
blocked(Q, Reason, Witness) <= flat_because(Q, Reason, Witness) & blocked(Q, _, _)
flat_because(Q, Reason, Witness) <= refuses_private(Q, Reason, Witness)
flat_because(P, "flat-use", C) <= follows_another(P) & gets_flat_parameter(C, Q, P) & stays_flat(Q)
flat_because(Q, "flat-argument", C) <= follows_another(Q) & gets_flat_parameter(C, Q, P) & stays_flat(P)
follows_another(Q) <= may_get_stack(Q) & stays_flat(Q) & ~refuses_private(Q, _, _) & ~veto(Q, _, _)
