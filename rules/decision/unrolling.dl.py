"""Which loops alone keep an array in memory, and may be unrolled?

    for (int i = 0; i < 6; i++) sum += a[i];              ; unrolled, every index is a constant, so `a` becomes values
    for (int i = 1; i < 24; i++) w[i] = w[i - 1] * i;     ; unrolled, `w` holds constants, so it becomes a global

The rules only choose the loops. LLVM unrolls them, in a trial of tuning, and so decides whether that is safe.
"""

# Arrays that would go

looped(S) <= (
    folds_with_loop(V, _) & variable_pointer(V, S) & instruction(V, B, _) & ~unlikely_block(B) & static_slot(S, _)
    & blocked(S, _, _) & ~unanalysable(S, _, _) & ~may_pass(S, _, _))

has_run_time_offset(S) <= looped(S) & variable_pointer(V, S) & ~foldable(V)
has_run_time_offset(S) <= looped(S) & variable_pointer(V, S) & folds_with_contents(V, _)
has_run_time_offset(S) <= looped(S) & based_on(Base, S) & unsized_access(_, Base, _, _)

writes_to(S, I) <= looped(S) & based_on(Base, S) & mod_ref(I, Base, "writes")
holds_data(S) <= writes_to(S, I) & ~foldable(I) & ~writes_constant(I, S, _, _)
holds_data(S) <= writes_to(S, I) & folds_with_contents(I, Other) & (Other != S)

#: internal would_become(S: value, What: symbol)
#: With its loops unrolled, the slot S would become "values" or a "constant".
would_become(S, "values") <= (
    looped(S) & ~has_run_time_offset(S) & extent(S, Bytes) & limit("unrolled-bytes", Most) & (Bytes <= Most))
would_become(S, "constant") <= (
    has_run_time_offset(S) & ~holds_data(S) & extent(S, Bytes) & limit("constant-bytes", Most) & (Bytes <= Most))

#: internal needs_unrolled(S: value, L: instruction)
#: The loop L is one of those.
needs_unrolled(S, L) <= would_become(S, "values") & variable_pointer(V, S) & folds_with_loop(V, L)
needs_unrolled(S, L) <= would_become(S, "constant") & writes_to(S, I) & folds_with_loop(I, L)

# What the user has asked for

#: internal unrolling_forbidden(S: value, By: symbol)
#: The loops of S stay as they are, because of a "pragma", of "optsize" or of a "veto" in its function.
unrolling_forbidden(S, "pragma") <= needs_unrolled(S, L) & loop_property(L, Name) & Name.in_((
    "llvm.loop.unroll.disable", "llvm.loop.unroll.count", "llvm.loop.disable_nonforced"))
unrolling_forbidden(S, "optsize") <= (
    needs_unrolled(S, _) & slot(S, F) & function(F, Set) & has_attribute(Set, Name) & Name.in_(("optsize", "minsize")))

# LLVM knows nothing of vetoes, and might free that slot too.
unrolling_forbidden(S, "veto") <= (
    needs_unrolled(S, _) & slot(S, F) & slot(Other, F) & veto(Other, Reason, _) & (Reason != "tuned"))

# The size of the code

allowed(S, L) <= needs_unrolled(S, L) & ~unrolling_forbidden(S, _)

# An inner loop is copied with each iteration of those around it.
copies(L, 1) <= counted_loop(L, _, _) & ~inner_loop(L, _)
copies(L, N) <= inner_loop(L, Outer) & copies(Outer, N) & ~allowed(_, Outer)
copies(L, N * Trips) <= inner_loop(L, Outer) & copies(Outer, N) & allowed(_, Outer) & counted_loop(Outer, Trips, _)
adds(L, N * (Trips - 1) * Size) <= allowed(_, L) & copies(L, N) & counted_loop(L, Trips, Size)
(own_growth[S] == sum_(N, for_each=(L,))) <= allowed(S, L) & adds(L, N)

# The arrays of a function share the budget, the cheapest first.
unrolled_by_then(S, L) <= (
    (own_growth[S] == N) & slot(S, F) & slot(Other, F) & (own_growth[Other] == M) & (M <= N) & allowed(Other, L))

#: internal unrolling_adds(S: value, Instructions: number)
#: To the function of S, with the loops of its arrays that cost no more.
(unrolling_adds[S] == sum_(N, for_each=(L,))) <= unrolled_by_then(S, L) & adds(L, N)

# Whether a trial is worth its time

#: internal exceeds_registers(S: value, K: function, Occupancy: number, Registers: number)
#: At the least occupancy that the kernel K may have, a thread has so many registers. S would take them all.
exceeds_registers(S, K, Waves, File // Waves) <= (
    would_become(S, "values") & slot(S, F) & serves(F, K) & (occupancy_to_hold[K] == Waves) & (Waves > 0)
    & register_file(K, File) & extent(S, Bytes) & (Bytes >= 4 * (File // Waves)))

#: internal worth_unrolling(S: value, F: function)
#: The slot S of F may be freed by unrolling.
worth_unrolling(S, F) <= (
    (unrolling_adds[S] == N) & limit("unrolled-instructions", Most) & (N <= Most) & slot(S, F)
    & ~exceeds_registers(S, _, _, _))

#: internal already_spills(K: function)
#: With its choice, the kernel K has no registers left for more.
already_spills(K) <= tuned(K, Choice) & details(K, Choice, _, Spills, _, _, _) & (Spills > 0)

#: internal tries_unrolling(K: function)
#: Tuning should try the kernel K with its loops unrolled.
tries_unrolling(K) <= worth_unrolling(_, F) & serves(F, K) & ~already_spills(K)
tries_unrolling(K) <= worth_unrolling(S, F) & serves(F, K) & would_become(S, "constant")

#: internal unrolled_away(S: value, L: instruction)
#: Decision: LLVM unrolls the loop L, and the slot S goes.
unrolled_away(S, L) <= worth_unrolling(S, F) & cleaned_up(F, 2) & needs_unrolled(S, L)
