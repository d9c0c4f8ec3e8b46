"""Which inputs the callee is certain to access, so that its caller may load them without a new trap.

Post-dominance is not enough: whatever may unwind or fail to return ends what must execute.
"""

# The attributes of a parameter may promise the bytes already.
in_doubt(P, At) <= cell(P, At, Size) & parameter(P, _, _) & ~promised(P, At, Size)
promised(P, At, Size) <= cell(P, At, Size) & extent(P, Bytes) & (0 <= At) & (At + Size <= Bytes)

doubting(F) <= in_doubt(P, _) & parameter(P, F, _)
way_out(I) <= may_unwind(I)
way_out(I) <= may_not_return(I)
way_out(I) <= leaves(I, _, "returns")
(first_way_out[B] == min_(I, order_by=I)) <= way_out(I) & instruction(I, B, F) & doubting(F)
exits_at(B, I) <= (first_way_out[B] == I)

# Nothing has accessed the slice before turn N of block B.
untouched(P, At, B, 0) <= in_doubt(P, At) & parameter(P, F, _) & entry(F, B)
untouched(P, At, B, N + 1) <= untouched(P, At, B, N) & turn(P, At, B, N, C) & may_skip(P, At, C)
untouched(P, At, Next, 0) <= untouched(P, At, B, N) & ~turn(P, At, B, N, _) & ~exits_at(B, _) & edge(B, Next)

may_skip(P, At, C) <= avoidable(Q, Step, _) & hands_on(P, At, C, Q, Step)
may_skip(P, At, C) <= recursive_call(C) & hands_on(P, At, C, _, _)

#: avoidable(P: value, Slice: number, WayOut: instruction)
#: The function may get as far as WayOut, and no further, without having accessed this slice.
avoidable(P, At, Exit) <= untouched(P, At, B, N) & ~turn(P, At, B, N, _) & exits_at(B, Exit)
avoidable(P, At, Exit) <= untouched(P, At, B, N) & turn(P, At, B, N, I) & exits_at(B, Exit) & (Exit < I)

speculated(P, At, Size) <= avoidable(P, At, _) & incoming(P, At) & cell(P, At, Size)

# What the caller knows to be there.
lasting(S) <= slot(S, _)
lasting(G) <= global_variable(G, Linkage) & (Linkage != "extern_weak")
lasting(P) <= loads_early(_, _, P, _, _) & parameter(P, F, _) & exact(F) & ~effect(F, "frees")

loads_early(C, Q, Base, Offset + At, Size) <= speculated(Q, At, Size) & binds(C, Q, Base, Offset)
within_readable(Base, Start, Size) <= (
    loads_early(_, _, Base, Start, Size) & lasting(Base) & extent(Base, Bytes) & (0 <= Start) & (Start + Size <= Bytes))

#: may_trap(C: instruction, Q: value)
#: Loading the inputs of Q before the call C may fault where the callee would not have.
may_trap(C, Q) <= loads_early(C, Q, Base, Start, Size) & ~within_readable(Base, Start, Size)
