"""Which slices of a parameter must be passed in, and which returned?

    define void @f(ptr %a, ptr %b, ptr %c, i1 %flag) {
      %v = load i32, ptr %a                     ; in
      store i32 %v, ptr %b                      ; out
      br i1 %flag, label %then, label %end
    then:
      store i32 %v, ptr %c                      ; in and out: on the other path, the old value must come back
"""

#: outgoing(P: value, Slice: number)
#: The callee may change this slice of its caller's memory.
outgoing(P, At) <= slice_written(P, At) & ~byval(P)

# A forward dataflow: the slice may still hold the caller's value before access N of block B.
unwritten(P, At, B, 0) <= slice_written(P, At) & parameter(P, F, _) & entry(F, B)
unwritten(P, At, B, N + 1) <= unwritten(P, At, B, N) & nth_access(P, At, B, N, I) & may_not_write(P, At, I)
unwritten(P, At, Next, 0) <= unwritten(P, At, B, N) & ~nth_access(P, At, B, N, _) & edge(B, Next)
unwritten(P, At, Handler, 0) <= unwritten(P, At, B, N) & nth_access(P, At, B, N, C) & unwinds_to(C, Handler)
unwritten_before(P, At, I) <= unwritten(P, At, B, N) & nth_access(P, At, B, N, I)

may_not_write(P, At, I) <= slice_written(P, At) & touches(P, At, "reads", I) & ~touches(P, At, "writes", I)
may_not_write(P, At, I) <= conditional_access(P, I) & slice_written(P, At) & nth_access(P, At, _, _, I)
may_not_write(P, At, C) <= slice_written(P, At) & forwards_slice(P, At, C, Q, Step) & ~outgoing(Q, Step)
may_not_write(P, At, C) <= unwritten_at_return(Q, Step, _) & forwards_slice(P, At, C, Q, Step)

#: internal unwritten_at_return(P: value, Slice: number, Return: instruction)
#: An output that is not written on some path to this return. The old value must then come back unchanged.
unwritten_at_return(P, At, Return) <= (
    unwritten(P, At, B, N) & ~nth_access(P, At, B, N, _) & block(B, _, Return) & leaves(Return, _, "returns")
    & outgoing(P, At))

# Some read may see the caller's value.
live_in(P, At) <= touches(P, At, "reads", _) & parameter(P, _, _) & ~slice_written(P, At)
live_in(P, At) <= live_in(Q, Step) & forwards_slice(P, At, _, Q, Step) & parameter(P, _, _) & ~slice_written(P, At)
live_in(P, At) <= unwritten_before(P, At, I) & touches(P, At, "reads", I)
live_in(P, At) <= live_in(Q, Step) & forwards_slice(P, At, C, Q, Step) & unwritten_before(P, At, C)

#: incoming(P: value, Slice: number)
#: The callee needs the value that this slice has at the call.
incoming(P, At) <= live_in(P, At)
incoming(P, At) <= unwritten_at_return(P, At, _)

#: internal in_signature(P: value, Slice: number, Side: symbol)
#: If P is promoted, this slice joins the function's "arguments" or "results".
in_signature(P, At, "arguments") <= incoming(P, At)
in_signature(P, At, "results") <= outgoing(P, At)

#: internal reads_parameter(P: value, I: instruction)
#: I reads the sliceable parameter P, itself or in a callee.
reads_parameter(P, I) <= touches(P, _, "reads", I) & parameter(P, _, _)
reads_parameter(P, C) <= live_in(Q, _) & forwards(P, _, C, Q) & parameter(P, _, _)

#: internal writes_parameter(P: value, I: instruction)
#: I writes the caller's memory through the sliceable parameter P, itself or in a callee.
writes_parameter(P, I) <= outgoing(P, At) & touches(P, At, "writes", I)
writes_parameter(P, C) <= outgoing(Q, _) & forwards(P, _, C, Q) & outgoing(P, _)
