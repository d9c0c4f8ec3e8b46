"""If a slot is too wide for its callees' registers, which of its slices are worth the ones that are left?

    define void @f(ptr %state)      =>      define i32 @f(ptr %state.rest, i32 %state.counter)

The hottest are chosen, and the others are to stay resident. That is only a proposal: once no other promotion is left,
the driver states it as `left_in_memory`, and the rules decide anew whether the split is safe and fits.
"""

# Only the width must stand in the way.
lost(O) <= too_wide_slot(_) & rejected(O, Reason, _) & (Reason != "over-budget")
lost(O) <= lost(Other) & depends_on(O, Other, _, _)

# A hot slice is accessed again and again, and more often than it would be passed.
hot(S, At, Count) <= (
    too_wide_slot(S) & ~lost(S) & (slice_accesses[S, At] == Count) & (Count > 2 * 64) & ~passed_too_often(S, At))
passed_too_often(S, At) <= (slice_accesses[S, At] == Count) & (slice_passes[S, At] == Passes) & (Count <= Passes)

#: internal becomes(S: value, At: number, Q: value, Step: number)
#: The slot S has a hot slice, and its slice At is passed, at any depth, for the slice Step of Q.
becomes(S, At, Q, Step) <= hot(S, _, _) & forwards_slice(S, At, _, Q, Step)
becomes(S, At, Q, Step) <= becomes(S, At, P, From) & forwards_slice(P, From, _, Q, Step)

# In each function, the hot slices queue for the registers.
(coldness[P, Step] == min_(Negated, order_by=Negated)) <= (
    hot(S, At, Count) & becomes(S, At, P, Step) & too_wide(P, _) & (Negated == 0 - Count))
(taken[F, Budget, P, Step] == running_sum_(N, group_by=(F, Budget), order_by=(Negated, P, Step))) <= (
    (coldness[P, Step] == Negated) & parameter(P, F, _) & slice_registers(P, Step, Budget, N))
no_room(S, At) <= (
    (taken[F, Budget, P, Step] == N) & room(F, Budget, Left) & (N > Left) & becomes(S, At, P, Step))
travels(S, At, Count) <= hot(S, At, Count) & ~no_room(S, At)

#: internal accesses_removed(S: value, Count: number)
#: The `slice_accesses` of those that fit.
(accesses_removed[S] == sum_(Count, for_each=(At,))) <= travels(S, At, Count) & becomes(S, At, _, _)

#: internal worth_splitting(S: value)
#: A split frees few bytes and may cost clones, so it must remove half of the slot's accesses.
worth_splitting(S) <= (accesses_removed[S] == Removed) & (accesses_saved[S] == All) & (2 * Removed >= All)

cold(Q, Step) <= worth_splitting(S) & becomes(S, At, Q, Step) & ~travels(S, At, _)

#: internal cold_bytes(P: value, Start: number, End: number)
#: These bytes of the parameter P should stay in memory: it is too wide, or a caller may not access them for it.
cold_bytes(P, At, At + Size) <= cold(P, At) & too_wide(P, _) & slice_at(P, At, Size)
cold_bytes(P, At, At + Size) <= cold(P, At) & speculated(P, At, _) & slice_at(P, At, Size)
cold_bytes(P, At, At + Size) <= cold(P, At) & unwritten_at_return(P, At, _) & slice_at(P, At, Size)
