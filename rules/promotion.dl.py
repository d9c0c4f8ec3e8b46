"""The decisions. Every refusal is derived, as `blocked`; a promotion is the absence of one.

A slot is freed when every call that gets it can take values instead. Those calls go to a copy of the callee, and so on
down. A parameter that frees no slot is promoted only if all calls agree, so that no copy is needed.
"""

#: open veto(O: value, Reason: symbol, Witness: value)
#: Keep this parameter or slot in memory, for a reason of your own. The witness is an instruction, or O itself.

# What no profit can outweigh

sensitive(Q) <= typed_slice(Q, At, _, T) & depends_on_features(T) & travels(Q, At, _)
unfit(C, Q, "vector-abi") <= (
    sensitive(Q) & parameter(Q, G, _) & features(G, Processor, Features) & binds(C, Q, _, _) & call(C, F, _)
    & ~features(F, Processor, Features))

# For an object that dissolves, either ground will do.
unsafe(C, Q, Reason) <= unfit(C, Q, Reason)
unsafe(C, Q, Reason) <= exposed(C, Q, Reason) & ~movable(C, Q)

#: held(O: value, Reason: symbol, Witness: value)
#: O must stay in memory, whatever else is promoted.
held(O, Reason, Witness) <= opaque(O, Reason, Witness)
held(P, Reason, Witness) <= bulky(P, Reason, Witness)
held(O, Reason, Witness) <= misshapen(O, Reason, Witness)
held(O, Reason, Witness) <= veto(O, Reason, Witness)
held(O, "round-limit", O) <= out_of_rounds() & sliceable(O)
held(P, "tail-recursion", C) <= spoils_jump(P, C)
held(P, "over-budget", P) <= too_wide(P, _)
held(O, Reason, C) <= unsafe(C, Q, Reason) & passes(O, _, C, Q) & ~may_lend(O, C, Q)
held(S, "merged-pointer", M) <= held(Other, _, _) & partners(S, Other, M)
held(O, "forwarded", C) <= held(Q, _, _) & tracked_object(Q, _) & passes(O, _, C, Q) & ~may_lend(O, C, Q)

# What the budgets leave out

crowded(P, "crowded-out", P) <= crowded_out(P, _)
crowded(S, "merged-pointer", M) <= crowded(Other, _, _) & partners(S, Other, M)
crowded(O, "forwarded", C) <= crowded(Q, _, _) & passes(O, _, C, Q) & ~may_lend(O, C, Q)

stuck(O) <= held(O, _, _)
stuck(O) <= crowded(O, _, _)

#: freed(S: value)
#: Decision: the slot becomes registers.
freed(S) <= slot(S, _) & ~stuck(S)

serves(C, Q) <= forwards(_, _, C, Q) & ~stuck(Q) & ~unsafe(C, Q, _)

#: frees_slot(P: value)
#: Some slot is freed only because P is promoted.
frees_slot(Q) <= freed(S) & forwards(S, _, C, Q) & serves(C, Q)
frees_slot(Q) <= frees_slot(P) & forwards(P, _, _, Q)

# What would need a copy that frees nothing

candidate(P, F) <= parameter(P, F, _) & has_body(F) & ~stuck(P)

#: stands_alone(C: instruction, Q: value)
#: The call may pass Q as values whatever becomes of the caller's own parameters.
stands_alone(C, Q) <= movable(C, Q)
stands_alone(C, Q) <= guarded(C, Q)
stands_alone(C, Q) <= passes_null(C, Q)
stands_alone(C, Q) <= freed(S) & forwards(S, _, C, Q) & serves(C, Q)

leaning(C, Q) <= candidate(Q, _) & binds(C, Q, _, _) & ~stands_alone(C, Q)
leans_on(C, Q, P) <= leaning(C, Q) & passes(P, _, C, Q) & candidate(P, _)
dissents(C, Q) <= leaning(C, Q) & ~leans_on(C, Q, _)
dissents(C, Q) <= needs_copy(P, _, _) & leans_on(C, Q, P)

needs_copy(P, "exported", P) <= candidate(P, F) & visible(F)
needs_copy(P, "address-taken", I) <= mentions_function(I, F) & candidate(P, F)
needs_copy(P, "address-taken", P) <= trait(F, "mentioned-outside") & candidate(P, F)
needs_copy(P, "never-called", P) <= candidate(P, F) & ~called(F) & ~in_demand(F)
needs_copy(P, Reason, C) <= fixed_call(C, Reason) & callee(C, F, _) & candidate(P, F)
needs_copy(P, Reason, C) <= unfit(C, P, Reason) & candidate(P, _)
needs_copy(P, Reason, Witness) <= dissents(_, P) & immovable(P, Reason, Witness)
needs_copy(P, "may-trap", C) <= dissents(C, P) & may_trap(C, P)
needs_copy(P, Reason, C) <= dissents(C, P) & unguarded(C, P, Reason)
needs_copy(P, "forwarded", C) <= needs_copy(Q, _, _) & forwards(P, _, C, Q) & candidate(P, _)

# Values that live across a call cost registers, which only a freed slot repays.
needs_copy(P, "no-gain", P) <= needs(P, _, N) & limit("in-place-registers", Most) & (N > Most) & gainless(P)
gainless(P) <= candidate(P, _) & ~frees_slot(P)

# So a call that passes null pays for nothing. Past a point, it is better left with the original.
needs_copy(P, "no-gain", P) <= (
    passes_null(_, P) & candidate(P, _) & needs(P, _, N) & limit("null-registers", Most) & (N > Most))

# Each round would pull one more link of a list into the signature.
needs_copy(P, "recursive-pointer", C) <= (
    recursive_call(C) & call(C, F, _) & candidate(P, F) & incoming(P, At) & typed_slice(P, At, _, T)
    & pointer_type(_, T))

called(F) <= callee(C, F, _) & call(C, Caller, _) & (Caller != F)
in_demand(F) <= mentions_function(_, F)
in_demand(F) <= trait(F, "mentioned-outside")
in_demand(F) <= visible(F)

# The verdict

#: blocked(O: value, Reason: symbol, Witness: value)
#: The parameter or slot O stays in memory. The witness is the instruction to blame, or O itself.
blocked(O, Reason, Witness) <= held(O, Reason, Witness) & ~held(O, "kernel", O)
blocked(P, "kernel", P) <= held(P, "kernel", P)  # Nothing that the kernel does with it could change that.
blocked(O, Reason, Witness) <= crowded(O, Reason, Witness)
blocked(P, Reason, Witness) <= needs_copy(P, Reason, Witness) & ~frees_slot(P)
blocked(S, Reason, C) <= no_loan(S, Reason) & may_borrow(S, C, _) & held(S, "external-call", C)
blocked(S, "offset-overwritten", I) <= upsets(S, I)

#: promoted(P: value)
#: Decision: some calls pass P as values.
promoted(P) <= candidate(P, _) & ~blocked(P, _, _)

#: in_place(P: value)
#: All calls do.
in_place(P) <= promoted(P) & ~needs_copy(P, _, _)

#: always_promotes(C: instruction, Q: value)
#: Decision: the call C passes Q as values.
always_promotes(C, Q) <= freed(S) & forwards(S, _, C, Q) & serves(C, Q)
always_promotes(C, Q) <= in_place(Q) & stands_alone(C, Q)

#: promotes_with(C: instruction, Q: value, P: value)
#: Decision: it does so in the copies of its own function that promote P.
promotes_with(C, Q, P) <= promoted(P) & forwards(P, _, C, Q) & ~always_promotes(C, Q)

promotes(C, Q) <= always_promotes(C, Q)
promotes(C, Q) <= promotes_with(C, Q, _)

promoted_parameter(P, F, Position) <= promoted(P) & parameter(P, F, Position)
dissolved_slice(P, At, Size, T) <= promoted(P) & typed_slice(P, At, Size, T)
dissolved_slice(S, At, Size, T) <= freed(S) & typed_slice(S, At, Size, T)
