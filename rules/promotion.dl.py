"""Which slots are freed, which parameters are promoted, and at which calls?

    %s = alloca i32
    call void @f(ptr %s)              =>      %s = call i32 @f.promoted()
    call void @f(ptr %unknown)                call void @f(ptr %unknown)

A slot is freed when every call that gets it can take values instead. Those calls go to a clone of the callee, and so on
down. A parameter that frees no slot is promoted only in place: at every call, so that no clone is needed.

Every refusal is derived, as `blocked`. A promotion is the absence of one.
"""

# Slots

#: internal kept(O: value)
#: O stays in memory, in every version of its function.
kept(O) <= rejected(O, _, _)
kept(P) <= crowded_out(P, _)
kept(P) <= too_many_versions(P)
kept(S) <= better_elided(S)
kept(O) <= kept(Other) & depends_on(O, Other, _, _)

#: internal dissolved(S: value)
#: Decision: the slices of the slot become registers. If it is wide, it is split, and its rest stays in memory.
dissolved(S) <= slot(S, _) & ~kept(S)

#: freed(S: value)
#: Decision: the slot becomes registers.
freed(S) <= slot(S, _) & ~kept(S) & ~wide(S)

#: internal passes_freed_slot(S: value, C: instruction, Q: value)
#: The call C passes the values of the freed or split slot S for Q.
passes_freed_slot(S, C, Q) <= dissolved(S) & safe_if_dissolved(S, C, Q) & ~kept(Q)

#: frees_slot(P: value)
#: Some slot is freed only because P is promoted.
frees_slot(Q) <= passes_freed_slot(_, _, Q)
frees_slot(Q) <= frees_slot(P) & forwards(P, _, _, Q)

# Calls

candidate(P) <= parameter(P, F, _) & has_body(F) & ~kept(P)

# Legality's verdict on the call, given what becomes of the caller's slots.
has_ground(C, Q) <= safe_call(C, Q)
has_ground(C, Q) <= passes_freed_slot(_, C, Q)
has_ground(C, Q) <= private_in_memory(S, C, Q) & ~dissolved(S)

# Any other call is safe only if it passes on a parameter P that is promoted too, and so is private.
unproven_call(C, Q) <= candidate(Q) & binds(C, Q, _, _) & ~has_ground(C, Q)
safe_if_promoted(C, Q, P) <= unproven_call(C, Q) & needs_promotion(P, C, Q) & candidate(P)

#: internal keeps_pointer(C: instruction, Q: value)
#: In some version of its function, the call C must go on passing a pointer for Q.
keeps_pointer(C, Q) <= unproven_call(C, Q) & ~safe_if_promoted(C, Q, _)
keeps_pointer(C, Q) <= not_in_place(P, _, _) & safe_if_promoted(C, Q, P)

# Parameters

not_in_place(P, Reason, C) <= fixed_call(C, Reason) & callee(C, F, _) & parameter(P, F, _) & candidate(P)
not_in_place(P, Reason, C) <= incompatible_call(C, P, Reason) & candidate(P)
not_in_place(P, Reason, Witness) <= keeps_pointer(_, P) & immovable(P, Reason, Witness)
not_in_place(P, "may-trap", C) <= keeps_pointer(C, P) & may_trap(C, P)
not_in_place(P, Reason, C) <= keeps_pointer(C, P) & exposed_in_memory(S, C, P, Reason) & ~dissolved(S)
not_in_place(P, Reason, Witness) <= costs_clone(P, Reason, Witness) & candidate(P)
not_in_place(P, "no-gain", P) <= costs_registers(P) & candidate(P) & ~frees_slot(P)
not_in_place(P, "forwarded", C) <= not_in_place(Q, _, _) & forwards(P, _, C, Q) & candidate(P)

#: blocked(O: value, Reason: symbol, Witness: value)
#: The parameter or slot O stays in memory. The witness is the instruction to blame, or O itself.
blocked(O, Reason, Witness) <= rejected(O, Reason, Witness) & ~kernel_parameter(O)
blocked(P, "crowded-out", P) <= crowded_out(P, _)
blocked(P, "too-many-versions", P) <= too_many_versions(P)
blocked(O, Reason, Witness) <= depends_on(O, Other, Reason, Witness) & kept(Other) & ~kernel_parameter(O)
blocked(P, Reason, Witness) <= not_in_place(P, Reason, Witness) & ~frees_slot(P)

# A kernel's parameter has this one reason: no change to the kernel's body could promote it.
blocked(P, "kernel", P) <= kernel_parameter(P)
kernel_parameter(P) <= rejected(P, "kernel", P)

# These tell why a slot that is kept anyway got no copy-in, or no constant offset.
blocked(S, Reason, C) <= copy_in_too_costly(S, Reason) & may_copy_in(S, C, _) & rejected(S, "external-call", C)
blocked(S, "offset-overwritten", I) <= clobbers_offset(S, I) & kept(S)

# And these, why an object that is kept anyway is still a copy.
blocked(O, Reason, Witness) <= copy_stays(O, Reason, Witness) & blocked(O, _, _)

#: promoted(P: value)
#: Decision: some calls pass P as values.
promoted(P) <= candidate(P) & ~blocked(P, _, _)

#: internal unpacked(P: value)
#: Decision: the kernel loads its parameter P on entry and keeps it in registers, so the back end need not copy it.
unpacked(P) <= (
    scratch_copy(P) & sliceable(P) & ~illegal(P, _, _) & ~not_worth_values(P, _, _) & ~declined(P, _) & ~veto(P, _, _)
    & ~out_of_rounds())

#: in_place(P: value)
#: All calls pass P as values.
in_place(P) <= promoted(P) & ~not_in_place(P, _, _)

#: always_promotes(C: instruction, Q: value)
#: Decision: the call C passes Q as values.
always_promotes(C, Q) <= passes_freed_slot(_, C, Q)
always_promotes(C, Q) <= in_place(Q) & has_ground(C, Q)

#: promotes_with(C: instruction, Q: value, P: value)
#: Decision: the call C passes Q as values, in the clones of its own function that promote P.
promotes_with(C, Q, P) <= promoted(P) & safe_if_dissolved(P, C, Q) & ~always_promotes(C, Q)
