"""Is the object that a call passes private: can nothing but that parameter see it while the call runs?

    %s = alloca i32
    call void @f(ptr %s, ptr %t)                          ; yes
    call void @f(ptr %s, ptr %s)                          ; no, if @f writes through either
    invoke void @f(ptr %s, ptr %t) ... unwind label %h    ; no, if @f may store and then throw, and %h reads %s

The object is a slot of the caller, or a parameter of the caller that is itself promoted. Unknown calls, fences and
barriers in the callee then do not matter, and a store on one path only is harmless. An object that becomes values has
no address to capture, so a call can expose it in two ways only.
"""

#: exposed(C: instruction, Q: value, Reason: symbol)
#: At the call C, the object passed for Q can be seen some other way.
exposed(C, Q, "overlapping-arguments") <= overlaps(C, Q, _)
exposed(C, Q, "store-before-unwind") <= invoke_loses_store(O, C, Q, Handler) & live_at(O, Handler)
exposed(C, Q, "store-before-unwind") <= invoke_loses_store(O, C, Q, _) & ~needs_liveness(O)

# Through another argument

# The arguments Q and R both point into O. A byval argument does not count: it is copied before the callee runs.
same_object(C, Q, R, O) <= (
    may_pass(O, C, Q) & sliceable(Q) & ~byval(Q) & binds(C, R, Base, _) & (Q != R) & based_on(Base, O) & ~byval(R))

# The bytes of O, from Start to End, that each slice of such an argument stands for.
given_at(C, Q, O, Offset) <= same_object(C, Q, _, O) & passes(O, Offset, C, Q)
given_at(C, Q, O, Offset) <= same_object(C, Q, _, O) & may_pass_at(O, Offset, C, Q)
slice_bytes(C, Q, Offset + At, Offset + At + Size, At) <= given_at(C, Q, _, Offset) & slice_at(Q, At, Size)
may_wrap(C, R) <= slice_bytes(C, R, _, End, _) & largest_offset(Most) & (End > Most)
may_wrap(C, R) <= slice_bytes(C, R, Start, _, _) & largest_offset(Most) & (Start + Most < 0)

# The slices of R may not show all that it reaches: some of its bytes are resident, or its bounds are other slots'.
reaches_further(C, R) <= same_object(C, _, R, O) & ~given_at(C, R, O, _)
reaches_further(C, R) <= same_object(C, _, R, _) & may_wrap(C, R)
reaches_further(C, R) <= same_object(C, _, R, _) & wide(R)
reaches_further(C, R) <= same_object(C, _, R, O) & needs_bounds(R) & ~bounds(O, _, _)
writes_into(C, Q, R) <= (
    same_object(C, Q, R, _) & outgoing(Q, At) & slice_bytes(C, Q, Start, End, At)
    & slice_bytes(C, R, OtherStart, OtherEnd, _) & (Start < OtherEnd) & (OtherStart < End))

#: overlaps(C: instruction, Q: value, R: value)
#: At the call C, the argument R may reach bytes of Q that one of the two writes.
overlaps(C, Q, R) <= writes_into(C, Q, R)
overlaps(C, Q, R) <= writes_into(C, R, Q)
overlaps(C, Q, R) <= same_object(C, Q, R, _) & reaches_further(C, R) & outgoing(Q, _)
overlaps(C, Q, R) <= same_object(C, Q, R, _) & reaches_further(C, R) & parameter_mod_ref(R, "writes")

# Resident bytes count too: the callee may pass them on as values, as private as the rest of Q.
overlaps(C, Q, R) <= same_object(C, Q, R, _) & wide(Q) & parameter_mod_ref(Q, "writes")
overlaps(C, Q, R) <= same_object(C, Q, R, _) & wide(Q) & parameter_mod_ref(R, "writes")

# By an exception handler, since outputs come back only on a normal return

#: lost_on_unwind(P: value, I: instruction)
#: An exception may leave the function at I after a store to P.
lost_on_unwind(P, I) <= after_write(P, _, I) & may_unwind(I)
lost_on_unwind(P, C) <= lost_on_unwind(Q, _) & forwards(P, _, C, Q) & may_take_output(P)

# An output of a callee may be resident in P, and so be no output of P.
may_take_output(P) <= outgoing(P, _)
may_take_output(P) <= wide(P) & parameter(P, _, _)

#: internal invoke_loses_store(O: value, C: instruction, Q: value, Handler: block)
#: The invoke C passes O for Q, and may reach its handler after a store to Q.
invoke_loses_store(O, C, Q, Handler) <= unwinds_to(C, Handler) & may_pass(O, C, Q) & lost_on_unwind(Q, _)

# A backward dataflow: from block B on, the contents of O may still be read, or returned to the caller. Where
# the objects are too many for it, all count as live.
at_risk(O, F) <= invoke_loses_store(O, _, _, _) & tracked_object(O, F)
(objects_at_risk[F] == len_(O)) <= at_risk(O, F)
needs_liveness(O) <= at_risk(O, F) & (objects_at_risk[F] == N) & most_walks(F, "blocks", Most) & (N <= Most)
live_at(O, B) <= (
    needs_liveness(O) & based_on(Base, O) & mod_ref(I, Base, Mode) & (Mode != "writes") & instruction(I, B, _))
live_at(P, B) <= (
    needs_liveness(P) & may_take_output(P) & parameter(P, F, _) & leaves(I, F, "returns") & instruction(I, B, _))
live_at(O, B) <= live_at(O, Next) & edge(B, Next)
