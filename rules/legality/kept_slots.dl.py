"""Is a slot private at a call even if it stays in memory?

    %s = alloca i32
    call void @f(ptr %s)          ; yes: load before the call, and store after it
    store ptr %s, ptr @g
    call void @f(ptr %s)          ; no: @f may reach it through @g
"""

#: internal needs_private_slot(S: value, C: instruction, Q: value)
#: The call C passes the slot S for Q, whose accesses may move only if S is private.
needs_private_slot(S, C, Q) <= passes(S, _, C, Q) & slot(S, _) & sliceable(Q) & ~movable(C, Q)

#: internal exposed_in_memory(S: value, C: instruction, Q: value, Reason: symbol)
#: If the slot S stays in memory, the call C may not pass it as values for Q.
exposed_in_memory(S, C, Q, Reason) <= needs_private_slot(S, C, Q) & exposed(C, Q, Reason)
exposed_in_memory(S, C, Q, "captured") <= needs_private_slot(S, C, Q) & captured_before(S, C)
exposed_in_memory(S, C, Q, "out-of-bounds") <= (
    needs_private_slot(S, C, Q) & passes(S, Offset, C, Q) & slice_at(Q, At, _) & (Offset + At < 0))
exposed_in_memory(S, C, Q, "out-of-bounds") <= (
    needs_private_slot(S, C, Q) & passes(S, Offset, C, Q) & slice_at(Q, At, Size) & extent(S, Bytes)
    & (Offset + At + Size > Bytes))

# The callee may release its store to a thread that is given the address after the call.
releases_store(P) <= after_write(P, _, I) & may_release(I)
releases_store(P) <= releases_store(Q) & forwards(P, _, _, Q) & outgoing(P, _)
published_later(S, Q) <= needs_private_slot(S, _, Q) & releases_store(Q) & may_be_published(S)

#: internal private_in_memory(S: value, C: instruction, Q: value)
#: The call C may pass the slot S as values for Q, and leave it in memory. Every output must be written on every path:
#: a store of the old value could hit a slot that is dead or invariant at the call. The bounds of Q need not hold for S.
private_in_memory(S, C, Q) <= (
    needs_private_slot(S, C, Q) & extent(S, _) & ~exposed_in_memory(S, C, Q, _) & ~unwritten_at_return(Q, _, _)
    & ~needs_bounds(Q) & ~published_later(S, Q))
