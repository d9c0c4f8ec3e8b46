"""May the caller load an input that the callee might never have accessed?

    call void @f(ptr @global)       ; yes: the bytes are known to be there
    call void @f(ptr %unknown)      ; only if @f is certain to access them, or its parameter is `dereferenceable`
"""

#: internal speculated(P: value, Slice: number, Size: number)
#: A caller would load this input of P although the callee may not access it.
speculated(P, At, Size) <= exit_before_access(P, At, _) & incoming(P, At) & slice_at(P, At, Size)

speculative_load(C, Q, Base, Offset + At, Size) <= speculated(Q, At, Size) & binds(C, Q, Base, Offset)

# The object is still there at the call. A parameter was dereferenceable on entry, but might have been freed since.
allocated(S) <= slot(S, _)
allocated(G) <= global_variable(G, Linkage) & (Linkage != "extern_weak")
allocated(P) <= speculative_load(_, _, P, _, _) & parameter(P, F, _) & exact(F) & ~effect(F, "frees")

safe_to_load(Base, Start, Size) <= (
    speculative_load(_, _, Base, Start, Size) & allocated(Base) & extent(Base, Bytes)
    & (0 <= Start) & (Start + Size <= Bytes))

#: may_trap(C: instruction, Q: value)
#: Loading the inputs of Q before the call C may fault where the callee would not have.
may_trap(C, Q) <= speculative_load(C, Q, Base, Start, Size) & ~safe_to_load(Base, Start, Size)
