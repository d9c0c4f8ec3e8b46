"""In how many ways may a function be called, when each way takes a clone?

    call void @f(ptr %slot, ptr %slot2)         ; one version of @f
    call void @f(ptr %slot, ptr %unknown)       ; another
    call void @f(ptr %unknown, ptr %slot)       ; a third: n such parameters may take 2^n

The parameters that vary from call to call queue, and are promoted for as long as the versions fit the budget. The count
is made before the decision, so it takes each slot that no layer refuses to be freed.
"""

# What each call passes for a parameter that would free a slot

wanted(Q) <= would_free_slot(Q) & ~crowded_out(Q, _)
gets_slot(C, Q) <= wanted(Q) & forwards(S, _, C, Q) & slot(S, _) & ~out_of_queue(S)
gets_parameter(C, Q, P) <= wanted(Q) & forwards(P, _, C, Q) & wanted(P)
gets_other(C, Q) <= wanted(Q) & binds(C, Q, _, _) & ~gets_slot(C, Q) & ~gets_parameter(C, Q, _)

# A parameter varies unless it can be promoted in place, at every call.
varies(Q) <= wanted(Q) & costs_clone(Q, _, _)
varies(Q) <= gets_other(C, Q) & fixed_call(C, _)
varies(Q) <= gets_other(C, Q) & ~movable(C, Q) & ~passes_null(C, Q) & ~private_in_memory(_, C, Q)
varies(Q) <= varies(P) & gets_parameter(C, Q, P) & ~movable(C, Q)
varies(P) <= varies(Q) & gets_parameter(_, Q, P)

# A call passes it as values (1) or as a pointer (0), or follows its own function's parameter and may do either.
follows(C, Q, P) <= gets_parameter(C, Q, P) & varies(Q)
always(C, Q, 1) <= gets_slot(C, Q) & varies(Q)
always(C, Q, 0) <= gets_other(C, Q) & varies(Q)

# Parameters that every call treats alike count as one, and the first of them stands for all

independent(P, Q) <= always(C, P, 1) & always(C, Q, 0)
independent(P, Q) <= always(C, P, _) & follows(C, Q, _)
independent(P, Q) <= follows(C, P, A) & independent(A, B) & follows(C, Q, B)
independent(Q, P) <= independent(P, Q)
(leader[P] == min_(Q, order_by=Q)) <= (
    varies(P) & parameter(P, F, _) & parameter(Q, F, _) & varies(Q) & ~independent(P, Q))

# The queue: first the parameter that the most calls pass values for

(value_calls[Q] == sum_(One, for_each=(C,))) <= (leader[Q] == Q) & binds(C, Q, _, _) & ~always(C, Q, 0) & (One == 1)
(place[F, Q] == rank_(group_by=(F,), order_by=(Fewer, Q))) <= (
    (value_calls[Q] == N) & (Fewer == 0 - N) & parameter(Q, F, _))

# `way(C, F, N, Bits, Ways)`: the call C may pass the first N of the queue as Bits says, which is one of that many ways.
# A call that is over the budget by itself is followed no further, so the rows stay few.
way(C, F, 0, 0, 1) <= (place[F, Q] == 0) & binds(C, Q, _, _)
way(C, F, N + 1, 2 * Bits + Bit, Ways) <= way(C, F, N, Bits, Ways) & (place[F, Q] == N) & always(C, Q, Bit) & (N < 64)
way(C, F, N + 1, 2 * Bits + Bit, 2 * Ways) <= (
    way(C, F, N, Bits, Ways) & (place[F, Q] == N) & follows(C, Q, _) & bit(Bit) & limit("versions", Most)
    & (Ways <= Most) & (N < 64))
+bit(0)
+bit(1)

version(F, N, Bits) <= way(_, F, N, Bits, _)
version(F, N + 1, 0) <= (place[F, Q] == N) & costs_clone(Q, Reason, _) & Reason.in_(("exported", "address-taken"))
(version_count[F, N] == sum_(One, for_each=(Bits,))) <= version(F, N, Bits) & (One == 1)

# A function and the clones that earlier rounds made of it have equal shares of the budget

family(F, Original) <= clone_of(F, Original)
family(F, F) <= has_body(F) & ~clone_of(F, _)
(family_size[Original] == sum_(One, for_each=(F,))) <= (
    (place[G, _] == 0) & family(G, Original) & family(F, Original) & (One == 1))
total_versions(F, N, Count * Size) <= (
    (version_count[F, N] == Count) & family(F, Original) & (family_size[Original] == Size))

# The first N of the queue fit. A single version replaces the function, and so always does.
fits(F, 0) <= (place[F, _] == 0)
fits(F, N + 1) <= fits(F, N) & (M == N + 1) & (version_count[F, M] == 1)
fits(F, N + 1) <= fits(F, N) & (M == N + 1) & total_versions(F, M, Total) & limit("versions", Most) & (Total <= Most)

#: internal too_many_versions(P: value)
#: P and the parameters before it in the queue could take more versions of their function than the budget allows.
too_many_versions(P) <= (leader[P] == Q) & (place[F, Q] == N) & (M == N + 1) & ~fits(F, M)

#: internal versions_needed(P: value, Versions: number)
#: The budget that P and the parameters before it would take, as far as it was counted.
versions_needed(P, Total) <= (leader[P] == Q) & (place[F, Q] == N) & (M == N + 1) & total_versions(F, M, Total)
