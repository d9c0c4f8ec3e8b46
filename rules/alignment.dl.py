"""The alignment that a moved load or store may claim: only what holds on every path."""

+alignment_step(2)
+alignment_step(4)
+alignment_step(8)
+alignment_step(16)

# Some access of the slice is certain to run, but it may be any of them.
misaligned(P, At, Step) <= (
    promoted(P) & touches(P, At, _, I) & access_alignment(I, Base, Start, Bytes) & points_into(Base, P, Offset)
    & alignment_step(Step) & (Bytes % Step + (At - Offset - Start) % Step > 0))
misaligned(P, At, Step) <= misaligned(Q, Inner, Step) & hands_on(P, At, _, Q, Inner) & promoted(P)
misaligned(P, At, Step) <= (
    promoted(P) & hands_on(P, At, C, Q, Inner) & forwards(P, Offset, C, Q) & alignment_step(Step)
    & ((At - Offset - Inner) % Step > 0))
misaligned(P, At, Step) <= promoted(P) & avoidable(P, At, _) & alignment_step(Step)
misaligned(P, At, Step) <= promoted(P) & choice(_, P, _) & cell(P, At, _) & alignment_step(Step)
misaligned(P, At, Step) <= promoted(P) & byval(P) & cell(P, At, _) & alignment_step(Step)

slice_claim(P, At, 1) <= promoted(P) & cell(P, At, _)
slice_claim(P, At, Step) <= promoted(P) & cell(P, At, _) & alignment_step(Step) & ~misaligned(P, At, Step)
slice_claim(P, At, Step) <= (
    promoted(P) & alignment(P, Bytes) & vouches_for_alignment(P) & cell(P, At, _) & alignment_step(Step)
    & (Bytes % Step + At % Step == 0))

# A wrong `align` only makes the pointer poison, which is harmless until it is used.
vouches_for_alignment(P) <= (
    has_attribute(Set, Name) & Name.in_(("noundef", "dereferenceable", "byval", "byref")) & attributes(P, Set))

#: slice_alignment(P: value, Slice: number, Bytes: number)
(best_slice_claim[P, At] == max_(Step, order_by=Step)) <= slice_claim(P, At, Step)
slice_alignment(P, At, Bytes) <= (best_slice_claim[P, At] == Bytes)

doubtful_alignment(P) <= parameter(P, _, _) & ~vouches_for_alignment(P)
pointer_claim(C, Q, Step) <= (
    promotes(C, Q) & binds(C, Q, Base, Offset) & alignment(Base, Bytes) & ~doubtful_alignment(Base)
    & alignment_step(Step) & (Bytes % Step + Offset % Step == 0))

#: argument_alignment(C: instruction, Q: value, Bytes: number)
#: What the caller knows of the pointer that it passes, if anything.
(best_pointer_claim[C, Q] == max_(Step, order_by=Step)) <= pointer_claim(C, Q, Step)
argument_alignment(C, Q, Bytes) <= (best_pointer_claim[C, Q] == Bytes)
