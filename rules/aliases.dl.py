"""Older names, which keep working. No shipped rule reads these, so each is derived only when it is asked for."""

# Renamed

#: alias frozen(F: function, Reason: symbol)
#: Nothing in the body of F may change.
frozen(F, Reason) <= fixed_body(F, Reason)

#: alias pinned(F: function, Reason: symbol)
#: No clone of F may have another signature.
pinned(F, Reason) <= fixed_signature(F, Reason)

#: alias foreign(V: value, Space: number)
#: V may point to writable memory of this address space that the function reaches by no object of its own.
foreign(V, Space) <= points_to_untracked(V, Space)

#: alias leaks(I: instruction, Base: value, How: symbol)
#: After I, the address may be anywhere.
leaks(I, Base, How) <= address_escapes(I, Base, How)

#: alias acts_on(I: instruction, Base: value, Mode: symbol)
#: I, or what it calls, "reads" or "writes" through the pointer, or "captures" it.
acts_on(I, Base, Mode) <= mod_ref(I, Base, Mode)

#: alias through(P: value, Mode: symbol)
#: A call may do this with the pointer that it is given for P.
through(P, Mode) <= parameter_mod_ref(P, Mode)

#: alias does(I: instruction, Effect: symbol)
#: I may have this effect, apart from what it does through the pointers that it is given.
does(I, Effect) <= instruction_effect(I, Effect)

#: alias may_borrow(S: value, C: instruction, Q: value)
#: The call C only reads the slot S, through Q, and does not return the pointer.
may_borrow(S, C, Q) <= may_copy_in(S, C, Q)

#: alias no_loan(S: value, Reason: symbol)
#: A copy of S would not pay.
no_loan(S, Reason) <= copy_in_too_costly(S, Reason)

#: alias lends(S: value, C: instruction, Q: value)
#: Decision: the call C gets a copy of S for Q.
lends(S, C, Q) <= copies_in(S, C, Q)

#: alias floods_results(P: value, Registers: number)
#: One memcpy or memset to P fills more registers than results may use, of all classes together.
floods_results(P, Registers) <= write_exceeds_results(P, Registers)

#: alias hands_on(O: value, Slice: number, C: instruction, Q: value, CalleeSlice: number)
#: At the call C, this slice of O is part of that slice of the parameter Q.
hands_on(O, At, C, Q, Step) <= forwards_slice(O, At, C, Q, Step)

#: alias rides_through(P: value, Slice: number, Return: instruction)
#: An output that is not written on some path to this return.
rides_through(P, At, Return) <= unwritten_at_return(P, At, Return)

#: alias avoidable(P: value, Slice: number, WayOut: instruction)
#: The function may get as far as WayOut, and no further, without having accessed this slice.
avoidable(P, At, Exit) <= exit_before_access(P, At, Exit)

#: alias upsets(S: value, I: instruction)
#: I may change the bytes of S that its offsets were derived from.
upsets(S, I) <= clobbers_offset(S, I)

#: alias stands_alone(C: instruction, Q: value)
#: The call may pass Q as values whatever becomes of the caller's own parameters.
stands_alone(C, Q) <= safe_call(C, Q)

# Replaced by `nearest_clobber`

#: alias clobbers(I: instruction, P: value)
#: I may change bytes of P under another name, between the entry and a read of them.
clobbers(I, P) <= before_read(P, Type, I) & may_touch(I, P, Type, "writes")
before_read(P, Type, State) <= location_read(P, Type, I) & defining_access(I, State)
before_read(P, Type, Earlier) <= before_read(P, Type, State) & previous_state(State, Earlier)

# Divided among the layers

#: alias choice(M: value, O: value, Offset: number)
#: The phi or select M may be O + Offset, is never anything unknown, and is only loaded from and stored to.
choice(M, O, Offset) <= merges(M, O, Offset) & tracked_object(O, _) & ~no_plain_choice(M)
no_plain_choice(M) <= merges(M, Base, _) & ~tracked_object(Base, _)
no_plain_choice(M) <= may_stay_pointer(M, _)
no_plain_choice(M) <= too_many_options(M)
no_plain_choice(M) <= derived_from(_, M)
no_plain_choice(M) <= tests_null(_, M, _, _)
no_plain_choice(M) <= mod_ref(I, M, _) & ~load(I, M, _, _, _) & ~store(I, M, _, _, _)
no_plain_choice(M) <= address_escapes(_, M, _)
no_plain_choice(M) <= argument(_, _, M, _)

#: alias opaque(O: value, Reason: symbol, Witness: value)
#: The witness keeps the rules from knowing which bytes of O are used.
opaque(O, Reason, Witness) <= unanalysable(O, Reason, Witness)
opaque(O, Reason, Witness) <= unknown_offset(O, Reason, Witness)
opaque(O, Reason, Witness) <= cut_off(O, Reason, Witness) & (Reason != "no-gain")
opaque(O, "forwarded", C) <= opaque(Q, _, _) & depends_on(O, Q, "forwarded", C)

#: alias bulky(P: value, Reason: symbol, Witness: value)
#: P is plainly too large for a parameter that frees no slot, or is passed on to one that is.
bulky(P, "no-gain", P) <= cut_off(P, "no-gain", P)
bulky(P, "forwarded", C) <= bulky(Q, _, _) & passes(P, _, C, Q) & parameter(P, _, _) & ~opaque(P, _, _)

#: alias misshapen(O: value, Reason: symbol, Witness: value)
#: The slices are known, but one of them has no type or lies out of bounds.
misshapen(O, Reason, Witness) <= illegal(O, Reason, Witness) & Reason.in_(("unsupported-type", "out-of-bounds"))

#: alias spoils_jump(P: value, C: instruction)
#: With P promoted, the tail call C might need a frame: for work left to do after it, or for its arguments.
spoils_jump(P, C) <= illegal(P, "tail-recursion", C)
spoils_jump(P, C) <= unprofitable(P, "tail-recursion", C)

#: alias unguarded(C: instruction, Q: value, Reason: symbol)
#: The call C passes a slot that stays in memory, and it is not private enough for Q.
unguarded(C, Q, Reason) <= exposed_in_memory(S, C, Q, Reason) & ~freed(S)

#: alias held(O: value, Reason: symbol, Witness: value)
#: O must stay in memory, whatever else is promoted.
held(O, Reason, Witness) <= rejected(O, Reason, Witness)
held(O, Reason, Witness) <= held(Other, _, _) & depends_on(O, Other, Reason, Witness)
