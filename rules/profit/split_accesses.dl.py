"""Is a private pointer worth the instructions that it adds?

    %v = load double, ptr %p            ; one flat load, but on some processors two private ones

A flat access is waited for as if it went to every memory, and on some processors together with all other loads. Where
most accesses stay flat, those waits stay too, and nothing repays the added instructions.
"""

flat_access(I, F, Base, Size) <= (
    would_split_above(F, _) & instruction(I, _, F) & load(I, Base, _, Size, _) & space(Base, 0))
flat_access(I, F, Base, Size) <= (
    would_split_above(F, _) & instruction(I, _, F) & store(I, Base, _, Size, _) & space(Base, 0))
would_split_above(F, Widest) <= may_get_stack(Q) & parameter(Q, F, _) & widest_private_access(F, Widest)

becomes_private(I, Q) <= flat_access(I, _, Base, _) & based_on(Base, Q) & may_get_stack(Q)

# The accesses that stay flat, less those that become private.
counts_as_flat(I, F, -1) <= flat_access(I, F, _, _) & becomes_private(I, _)
counts_as_flat(I, F, 1) <= flat_access(I, F, _, _) & ~becomes_private(I, _)
(flat_majority[F] == sum_(Count, for_each=(I,))) <= counts_as_flat(I, F, Count)

#: internal splits_in_vain(Q: value, I: instruction)
#: A private pointer for Q would split the access I, though most accesses of its function would stay flat.
splits_in_vain(Q, I) <= (
    (flat_majority[F] == Majority) & (Majority > 0) & would_split_above(F, Widest) & flat_access(I, F, _, Size)
    & (Size > Widest) & becomes_private(I, Q))
