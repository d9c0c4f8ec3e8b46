"""The ground that holds for a private object: nothing but the callee can see it while the call runs.

The object is a slot of the caller, or a parameter of the caller that is itself being promoted. Unknown calls, fences
and barriers then do not matter, and a store on one path only is harmless.
"""

#: exposed(C: instruction, Q: value, Reason: symbol)
#: At the call C, the object passed for Q can be seen some other way.
exposed(C, Q, "overlapping-arguments") <= overlaps(C, Q, _)
exposed(C, Q, "store-before-unwind") <= handled(O, C, Q, Handler) & still_used(O, Handler)

# Two arguments reach the same bytes, and one of them writes. A byval argument is copied before either can.
rivals(C, Q, R, O) <= (
    passes(O, _, C, Q) & sliceable(Q) & ~byval(Q) & binds(C, R, Base, _) & (Q != R) & based_on(Base, O) & ~byval(R))

reach(C, Q, Offset + At, Offset + At + Size, At) <= rivals(C, Q, _, O) & passes(O, Offset, C, Q) & cell(Q, At, Size)
may_wrap(C, R) <= reach(C, R, _, End, _) & largest_offset(Most) & (End > Most)
may_wrap(C, R) <= reach(C, R, Start, _, _) & largest_offset(Most) & (Start + Most < 0)
in_sight(C, R) <= rivals(C, _, R, O) & passes(O, _, C, R) & sliceable(R) & ~may_wrap(C, R)
collides(C, Q, R) <= (
    rivals(C, Q, R, _) & outgoing(Q, At) & reach(C, Q, Start, End, At) & reach(C, R, OtherStart, OtherEnd, _)
    & (Start < OtherEnd) & (OtherStart < End))

#: overlaps(C: instruction, Q: value, R: value)
#: At the call C, the argument R may reach bytes of Q that one of the two writes.
overlaps(C, Q, R) <= collides(C, Q, R)
overlaps(C, Q, R) <= collides(C, R, Q)
overlaps(C, Q, R) <= rivals(C, Q, R, _) & ~in_sight(C, R) & outgoing(Q, _)
overlaps(C, Q, R) <= rivals(C, Q, R, _) & ~in_sight(C, R) & through(R, "writes")

# Outputs come back only on a normal return. That matters if a frame that still uses the object regains control.
#: lost_on_unwind(P: value, I: instruction)
#: An exception may leave the function at I after a store to P.
lost_on_unwind(P, I) <= after_write(P, _, I) & may_unwind(I)
lost_on_unwind(P, C) <= lost_on_unwind(Q, _) & forwards(P, _, C, Q) & outgoing(P, _)

handled(O, C, Q, Handler) <= unwinds_to(C, Handler) & passes(O, _, C, Q) & lost_on_unwind(Q, _)
watched(O) <= handled(O, _, _, _)
still_used(O, B) <= watched(O) & based_on(Base, O) & acts_on(I, Base, Mode) & (Mode != "writes") & instruction(I, B, _)
still_used(P, B) <= watched(P) & outgoing(P, _) & parameter(P, F, _) & leaves(I, F, "returns") & instruction(I, B, _)
still_used(O, B) <= still_used(O, Next) & edge(B, Next)

# A slot that becomes registers has no address to give away. One that stays in memory must not have lost it yet.
staying(S, C, Q) <= passes(S, _, C, Q) & slot(S, _) & sliceable(Q) & ~movable(C, Q) & ~freed(S)
capture(S, I, B) <= staying(S, _, _) & based_on(Base, S) & acts_on(I, Base, "captures") & instruction(I, B, _)
(first_capture[S, B] == min_(I, order_by=I)) <= capture(S, I, B)
captured_on_entry(S, Next) <= capture(S, _, B) & edge(B, Next)
captured_on_entry(S, Next) <= captured_on_entry(S, B) & edge(B, Next)

#: unguarded(C: instruction, Q: value, Reason: symbol)
#: The call C passes a slot that stays in memory, and it is not private enough for Q.
unguarded(C, Q, Reason) <= staying(_, C, Q) & exposed(C, Q, Reason)
unguarded(C, Q, "captured") <= staying(S, C, Q) & instruction(C, B, _) & captured_on_entry(S, B)
unguarded(C, Q, "captured") <= staying(S, C, Q) & instruction(C, B, _) & (first_capture[S, B] == I) & (I <= C)
unguarded(C, Q, "out-of-bounds") <= staying(S, C, Q) & passes(S, Offset, C, Q) & cell(Q, At, _) & (Offset + At < 0)
unguarded(C, Q, "out-of-bounds") <= (
    staying(S, C, Q) & passes(S, Offset, C, Q) & cell(Q, At, Size) & extent(S, Bytes) & (Offset + At + Size > Bytes))

# Writing the old value back gains nothing here, and the slot may be dead or invariant at the call.
guarded(C, Q) <= staying(S, C, Q) & extent(S, _) & ~unguarded(C, Q, _) & ~rides_through(Q, _, _)
