"""The alignment that a moved load or store may claim: only what holds on every path."""

+alignment_step(1)
+alignment_step(2)
+alignment_step(4)
+alignment_step(8)
+alignment_step(16)

# An address this far (modulo 16) from one with the given alignment has at most this one.
step_dividing(Distance, Step) <= up_to_64(Distance) & (Distance < 16) & alignment_step(Step) & (Distance % Step == 0)
(distance_alignment[Distance] == max_(Step, order_by=Step)) <= step_dividing(Distance, Step)

# A wrong `align` only makes the pointer poison, which is harmless until it is used.
vouched_for(P) <= (
    has_attribute(Set, Name) & Name.in_(("noundef", "dereferenceable", "byval", "byref")) & attributes(P, Set))
known_alignment(P, Bytes) <= vouched_for(P) & alignment(P, Bytes)
known_alignment(V, Bytes) <= alignment(V, Bytes) & ~parameter(V, _, _)

# Alignment matters only where the caller's object stays in memory.
really_accesses(C, Q, Base, Offset) <= always_promotes(C, Q) & binds(C, Q, Base, Offset) & ~freed(Base)
measured(Q) <= really_accesses(_, Q, _, _)
measured(Q) <= measured(P) & forwards(P, _, _, Q)

# Some access of the slice is certain to run, but it may be any of them: so each one caps the alignment.
certain(P, At) <= measured(P) & in_doubt(P, At) & ~avoidable(P, At, _) & ~choice(_, P, _)
relies_on(P, At, Bytes, At - Offset - Start) <= (
    certain(P, At) & touches(P, At, _, I) & access_alignment(I, Base, Start, Bytes) & points_into(Base, P, Offset))
relies_on(P, At, Bytes, At - Offset - Inner) <= (
    cap(Q, Inner, Bytes) & hands_on(P, At, C, Q, Inner) & certain(P, At) & forwards(P, Offset, C, Q))
relies_on(P, At, Bytes, At) <= measured(P) & cell(P, At, _) & ~certain(P, At) & known_alignment(P, Bytes)
relies_on(P, At, 1, 0) <= measured(P) & cell(P, At, _) & ~certain(P, At) & ~known_alignment(P, _)

cap(P, At, Bytes) <= relies_on(P, At, Bytes, _)
cap(P, At, Bytes) <= relies_on(P, At, _, Distance) & (distance_alignment[Distance % 16] == Bytes)

#: slice_alignment(P: value, Slice: number, Bytes: number)
#: What the callee proves about the alignment of this slice.
(lowest_cap[P, At] == min_(Bytes, order_by=Bytes)) <= cap(P, At, Bytes)
slice_alignment(P, At, Bytes) <= (lowest_cap[P, At] == Bytes)

pointer_claim(C, Q, Bytes) <= really_accesses(C, Q, _, _) & known_alignment(Q, Bytes)
pointer_claim(C, Q, Step) <= (
    really_accesses(C, Q, Base, Offset) & known_alignment(Base, Bytes) & alignment_step(Step)
    & (Bytes % Step + Offset % Step == 0))

#: argument_alignment(C: instruction, Q: value, Bytes: number)
#: What is known of the pointer that the call passes, if anything.
(best_pointer_claim[C, Q] == max_(Bytes, order_by=Bytes)) <= pointer_claim(C, Q, Bytes)
argument_alignment(C, Q, Bytes) <= (best_pointer_claim[C, Q] == Bytes)
