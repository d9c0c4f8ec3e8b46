"""Which copies should go, and which of those should not become registers instead?

    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 64, i1 0)
    %at = getelementptr inbounds i32, ptr %s, i64 %i        ; one load from %p is better than sixteen and their selects
"""

#: internal needless(S: value, Way: symbol)
#: If the slot does not become registers, it gives way to its "source", its "destination" or a "constant".
needless(S, Way) <= may_stand_in(S, Way) & ~copy_pays(S, _) & ~veto(S, _, _)

#: internal better_elided(S: value)
#: The slot is left in memory, to be elided, although selects or a split might do for it.
better_elided(S) <= needless(S, "source") & needs_bounds(S) & ~has_slow_source(S) & ~out_of_rounds()
has_slow_source(S) <= other_side(S, "source", _, Base, _) & space(Base, Space) & serialises_reads(Space)
better_elided(S) <= needless(S, _) & wide(S) & ~out_of_rounds()
better_elided(S) <= needless(S, _) & large_write(S, _) & ~out_of_rounds()

#: internal needless_byval(C: instruction, Q: value)
#: If the `byval` parameter Q does not become values, the call C passes a pointer to the original.
needless_byval(C, Q) <= may_pass_original(C, Q) & ~copy_pays(Q, C) & ~veto(Q, _, _)

#: internal copy_stays(O: value, Reason: symbol, Witness: value)
#: O is a copy, and stays one because of the witness.
copy_stays(S, Reason, Witness) <= needs_copy(S, Way, Reason, Witness) & (Way != "constant") & ~needless(S, _)
copy_stays(Q, Reason, Witness) <= needs_byval(Q, Reason, Witness) & ~marked_in_place(Q)
copy_stays(S, "too-many-copies", I) <= not_followed(S, _, I) & ~needless(S, _)
copy_stays(O, "copy-is-cheaper", Witness) <= copy_pays(O, Witness)
copy_stays(P, "copy-placement", C) <= (
    read_only_byval(P) & parameter(P, F, _) & kernel(F) & may_pass(P, C, Q) & ~byval(Q) & ~may_read_in_place(P, _)
    & ~marked_in_place(P))

#: internal marked_in_place(P: value)
#: The kernel's parameter P has the attribute that forbids the back end to copy it.
marked_in_place(P) <= (
    in_place_attribute(F, Attribute) & parameter(P, F, _) & attributes(P, Set) & has_attribute(Set, Attribute))
