"""May the caller load an input that the callee might never have accessed?

    call void @f(ptr @global)       ; yes: the bytes are known to be there
    call void @f(ptr %unknown)      ; only if @f is certain to access them, or its parameter is `dereferenceable`
"""

#: internal speculated(P: value, Slice: number, Size: number)
#: A caller would load this input of P although the callee may not access it.
speculated(P, At, Size) <= exit_before_access(P, At, _) & incoming(P, At) & slice_at(P, At, Size)

speculative_load(C, Q, Base, Offset + At, Size) <= speculated(Q, At, Size) & binds(C, Q, Base, Offset)

# The object is still there at the call.
allocated(S) <= slot(S, _)
allocated(G) <= global_variable(G, Linkage) & (Linkage != "extern_weak")
allocated(P) <= speculative_load(_, _, P, _, _) & byval(P)
allocated(P) <= speculated_parameter(P, F) & exact(F) & ~may_be_freed(P)
speculated_parameter(P, F) <= speculative_load(_, _, P, _, _) & parameter(P, F, _)

# `dereferenceable` holds on entry. Since then the function may have freed the memory, or told another thread to. Even a
# relaxed atomic can tell it, if a caller has made the fence.
may_be_freed(P) <= speculated_parameter(P, F) & effect(F, "frees")
may_be_freed(P) <= speculated_parameter(P, F) & may_signal(F) & ~in_thread_private_memory(P)
may_signal(F) <= effect(F, "synchronises")
may_signal(F) <= has_atomic(F)
has_atomic(F) <= ordering(I, _) & instruction(I, _, F)
has_atomic(F) <= has_atomic(G) & callee(C, G, _) & call(C, F, _)

safe_to_load(Base, Start, Size) <= (
    speculative_load(_, _, Base, Start, Size) & allocated(Base) & extent(Base, Bytes)
    & (0 <= Start) & (Start + Size <= Bytes))

#: may_trap(C: instruction, Q: value)
#: Loading the inputs of Q before the call C may fault where the callee would not have.
may_trap(C, Q) <= speculative_load(C, Q, Base, Start, Size) & ~safe_to_load(Base, Start, Size)
