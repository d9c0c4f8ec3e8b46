"""Which costs are worth paying only to free a stack slot?

    define void @f(ptr %p)          ; exported, so the original stays and the promoted function is a clone
    call void @f(ptr %slot)         ; pays: %slot becomes registers
    call void @f(ptr @global)       ; does not: the load would only move to the caller
"""

sliceable_parameter(P, F) <= sliceable(P) & parameter(P, F, _)

#: internal costs_clone(P: value, Reason: symbol, Witness: value)
#: Even if every call could pass P as values, its function would not simply be replaced by the promoted one.
costs_clone(P, "exported", P) <= sliceable_parameter(P, F) & exported(F)
costs_clone(P, "address-taken", I) <= mentions_function(I, F) & sliceable_parameter(P, F)
costs_clone(P, "address-taken", P) <= trait(F, "mentioned-outside") & sliceable_parameter(P, F)
costs_clone(P, "tuned", P) <= left_alone(F, _) & sliceable_parameter(P, F)
costs_clone(P, "tuned", P) <= declined(S, _) & forwards(S, _, _, P) & sliceable_parameter(P, _)
costs_clone(P, "never-called", P) <= sliceable_parameter(P, F) & ~in_use_elsewhere(F)

in_use_elsewhere(F) <= callee(C, F, _) & call(C, Caller, _) & (Caller != F)
in_use_elsewhere(F) <= mentions_function(_, F)
in_use_elsewhere(F) <= trait(F, "mentioned-outside")
in_use_elsewhere(F) <= exported(F)

# A call that passes null frees no slot, yet would pass and receive every value. If they are many, it is left to call
# the original.
costs_clone(P, "no-gain", P) <= passes_null(_, P) & needs(P, _, N) & limit("null-registers", Most) & (N > Most)

# In a recursion along a linked list, each round would pull one more link into the signature.
costs_clone(P, "recursive-pointer", C) <= (
    recursive_call(C) & call(C, F, _) & sliceable_parameter(P, F) & incoming(P, At) & typed_slice(P, At, _, T)
    & pointer_type(_, T))

# A wide parameter keeps a pointer, to its rest, which each round would split again.
costs_clone(P, Reason, Witness) <= wide_use(P, Reason, Witness) & sliceable_parameter(P, _)

#: internal costs_registers(P: value)
#: The values of P would take more registers than a parameter that frees no slot is worth.
costs_registers(P) <= needs(P, _, N) & limit("in-place-registers", Most) & (N > Most) & ~evens_out(P)

# A value that goes in and comes back may take the same register, and the pointer needs none any more.
evens_out(P) <= (
    (widest_side[P] == N) & space(P, Space) & pointer_type(Space, T) & type_registers(T, _, Pointer) & (N <= Pointer))
(side_registers[P, Budget] == sum_(N, for_each=(At,))) <= needs(P, _, _) & slice_registers(P, At, Budget, N)
(widest_side[P] == max_(N, order_by=N)) <= (side_registers[P, _] == N)

#: internal copy_in_pays(S: value, C: instruction, Q: value)
#: If Q stays a pointer, the call C may be given a copy of the slot S, and that is worth it.
copy_in_pays(S, C, Q) <= may_copy_in(S, C, Q) & ~copy_in_too_costly(S, _)

# A split must free some bytes, or shrink the slot by more than rounding would take back.
shrinks(S) <= rest(S, Start, End) & slot(S, _) & extent(S, Bytes) & (End - Start + 16 <= Bytes)
unprofitable(S, Reason, Witness) <= (
    wide_use(S, Reason, Witness) & slot(S, _) & sliceable(S) & ~slice_at(S, _, _) & ~shrinks(S))
