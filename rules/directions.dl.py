"""Which slices of a parameter must travel in, and which out."""

#: outgoing(P: value, Slice: number)
#: The callee may change this slice of its caller's memory.
outgoing(P, At) <= written(P, At) & ~byval(P)
written(P, At) <= touches(P, At, "writes", _) & parameter(P, _, _)
written(P, At) <= written(Q, Step) & ~byval(Q) & hands_on(P, At, _, Q, Step) & parameter(P, _, _)

# The instructions that concern a slice, numbered within their block.
followed(P, At) <= written(P, At)
followed(P, At) <= in_doubt(P, At)
concerns(P, At, I) <= touches(P, At, _, I) & followed(P, At)
concerns(P, At, C) <= hands_on(P, At, C, _, _) & followed(P, At)
(turn_number[P, At, B, I] == rank_(group_by=(P, At, B), order_by=(I,))) <= concerns(P, At, I) & instruction(I, B, _)
turn(P, At, B, N, I) <= (turn_number[P, At, B, I] == N)

# The caller's value may still be in the slice before turn N of block B.
pristine(P, At, B, 0) <= written(P, At) & parameter(P, F, _) & entry(F, B)
pristine(P, At, B, N + 1) <= pristine(P, At, B, N) & turn(P, At, B, N, I) & may_keep(P, At, I)
pristine(P, At, Next, 0) <= pristine(P, At, B, N) & ~turn(P, At, B, N, _) & edge(B, Next)
pristine(P, At, Handler, 0) <= pristine(P, At, B, N) & turn(P, At, B, N, C) & unwinds_to(C, Handler)
pristine_at(P, At, I) <= pristine(P, At, B, N) & turn(P, At, B, N, I)

may_keep(P, At, I) <= written(P, At) & touches(P, At, "reads", I) & ~touches(P, At, "writes", I)
may_keep(P, At, I) <= chosen_store(P, _, _, _, I) & touches(P, At, "writes", I) & parameter(P, _, _)
may_keep(P, At, C) <= written(P, At) & hands_on(P, At, C, Q, Step) & ~outgoing(Q, Step)
may_keep(P, At, C) <= rides_through(Q, Step, _) & hands_on(P, At, C, Q, Step)

#: rides_through(P: value, Slice: number, Return: instruction)
#: An output that is not written on some path to this return. The old value must then come back unchanged.
rides_through(P, At, Return) <= (
    pristine(P, At, B, N) & ~turn(P, At, B, N, _) & block(B, _, Return) & leaves(Return, _, "returns")
    & outgoing(P, At))

reads_old(P, At) <= touches(P, At, "reads", _) & parameter(P, _, _) & ~written(P, At)
reads_old(P, At) <= reads_old(Q, Step) & hands_on(P, At, _, Q, Step) & parameter(P, _, _) & ~written(P, At)
reads_old(P, At) <= pristine_at(P, At, I) & touches(P, At, "reads", I)
reads_old(P, At) <= reads_old(Q, Step) & hands_on(P, At, C, Q, Step) & pristine_at(P, At, C)

#: incoming(P: value, Slice: number)
#: The callee needs the value that this slice has at the call.
incoming(P, At) <= reads_old(P, At)
incoming(P, At) <= rides_through(P, At, _)

travels(P, At, "arguments") <= incoming(P, At)
travels(P, At, "results") <= outgoing(P, At)

# Instructions that read or write a sliceable parameter, themselves or in a callee.
reads_parameter(P, I) <= touches(P, _, "reads", I) & parameter(P, _, _)
reads_parameter(P, C) <= reads_old(Q, _) & forwards(P, _, C, Q) & parameter(P, _, _)
writes_parameter(P, I) <= outgoing(P, At) & touches(P, At, "writes", I)
writes_parameter(P, C) <= outgoing(Q, _) & forwards(P, _, C, Q) & outgoing(P, _)
