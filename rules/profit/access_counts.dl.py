"""How often is an object loaded or stored, in its own function and in all that it is passed to?

    loop:                                 ; runs 8 times, unless branch weights say otherwise
      call void @step(ptr %s)             ; so 16 times, if @step loads and stores one slice

Counts are in 64ths, for each run of the object's own function. Profit counts each slice of the objects that it weighs.
`measure` counts every object whole, which is written here as the slice at -1.
"""

counted_part(O, At) <= weighed(O) & slice_at(O, At, _)
counted_part(O, -1) <= counts_every_object() & has_own_memory(O, _)

passes_part(O, At, C, Q, Step) <= weighed(_) & forwards_slice(O, At, C, Q, Step)
passes_part(O, -1, C, Q, -1) <= counts_every_object() & may_pass(O, C, Q)

# By way of the call C, the slice At of S is the slice Step of Q, this often. A frequency is a power of two, so the
# products are few.
passed_on(S, At, S, S, At, 64) <= counted_part(S, At)
passed_on(S, At, C, Q, Step, Times) <= product(S, At, C, Q, Step, Times) & (Times > 0) & (Times <= 32768)
passed_on(S, At, C, Q, Step, 32768) <= product(S, At, C, Q, Step, Times) & (Times > 32768)
product(S, At, C, Q, Step, Times * Often // 64) <= (
    passed_on(S, At, _, P, From, Times) & passes_part(P, From, C, Q, Step) & ~recursive_call(C) & runs(C, Often))
(hottest_chain[S, At, C, Q, Step] == max_(Times, order_by=Times)) <= passed_on(S, At, C, Q, Step, Times)
reached(Q, Step) <= passed_on(_, _, _, Q, Step, _)

runs(I, Often) <= is_counting() & instruction(I, B, _) & block_frequency(B, Often)
is_counting() <= counted_part(_, _)

# `counted(Q, At, I, Which, Count)`. An access that chooses among slices is one access, and counts for the first.
(first_option[Q, I] == min_(At, order_by=At)) <= reached(Q, At) & touches(Q, At, _, I) & conditional_access(Q, I)
counted(Q, At, I, Mode, Often) <= reached(Q, At) & touches(Q, At, Mode, I) & ~conditional_access(Q, I) & runs(I, Often)
counted(Q, At, I, Mode, Often) <= (first_option[Q, I] == At) & touches(Q, At, Mode, I) & runs(I, Often)
counted(Q, -1, I, Mode, N * Often) <= reached(Q, -1) & based_on(V, Q) & machine_accesses(I, V, Mode, N) & runs(I, Often)
counted(Q, At, Q, "none", 0) <= reached(Q, At)
(own_accesses[Q, At] == sum_(Count, for_each=(I, Mode))) <= counted(Q, At, I, Mode, Count)

# One instruction of a GPU moves up to 16 bytes.
machine_accesses(I, V, "reads", 1) <= load(I, V, _, _, _)
machine_accesses(I, V, "writes", 1) <= store(I, V, _, _, _)
machine_accesses(I, V, "either", 1) <= irregular_access(I, V, _)
machine_accesses(I, V, "reads", (Size + 15) // 16) <= copy(I, _, _, V, _, Size)
machine_accesses(I, V, "writes", (Size + 15) // 16) <= copy(I, V, _, _, _, Size)
machine_accesses(I, V, "writes", (Size + 15) // 16) <= fill(I, V, _, Size)

#: internal slice_accesses(S: value, Slice: number, Count: number)
#: How often the slice is loaded or stored, callees included.
(slice_accesses[S, At] == sum_(Count, for_each=(C, Q, Step))) <= (
    (hottest_chain[S, At, C, Q, Step] == Times) & (own_accesses[Q, Step] == Own) & (Count == Times * Own // 64))

#: internal selects_added(S: value, Count: number)
#: How many selects would run in the place of the accesses to S: one for each register that an access chooses among.
(selects_added[S] == sum_(Count, for_each=(At, C, Q, Step))) <= (
    (hottest_chain[S, At, C, Q, Step] == Times) & (own_selects[Q, Step] == Own) & (Count == Times * Own // 64))
(own_selects[Q, At] == sum_(Count, for_each=(I, Mode))) <= (
    reached(Q, At) & touches(Q, At, Mode, I) & conditional_access(Q, I) & runs(I, Often) & typed_slice(Q, At, _, T)
    & type_registers(T, _, N) & (Count == Often * N))

# For `measure`

#: internal object_accesses(O: value, Count: number)
#: The count for the whole of O. There is none if no access is seen, and the address goes out of sight.
object_accesses(O, Count) <= (slice_accesses[O, -1] == Count) & (Count > 0)
object_accesses(O, 0) <= (slice_accesses[O, -1] == 0) & ~goes_out_of_sight(O)
goes_out_of_sight(O) <= passed_on(O, -1, _, Q, _, _) & based_on(V, Q) & address_escapes(_, V, _)
goes_out_of_sight(O) <= passed_on(O, -1, _, Q, _, _) & parameter(Q, F, _) & ~has_body(F)

#: internal runs_in_kernel(K: function, F: function, Times: number)
#: How often F runs in one run of the kernel K. Of several chains to one call, the hottest counts.
(runs_in_kernel[K, F] == sum_(Times, for_each=(C,))) <= (hottest_call[K, C] == Times) & callee(C, F, _)
(hottest_call[K, C] == max_(Times, order_by=Times)) <= call_runs(K, C, Times)
call_runs(K, C, Often) <= kernel(K) & call(C, K, _) & runs(C, Often)
call_runs(K, Inner, Times * Often // 64) <= (
    call_runs(K, C, Times) & callee(C, F, _) & ~recursive_call(C) & call(Inner, F, _) & runs(Inner, Often)
    & (Times * Often >= 64) & (Times * Often <= 64 * 32768))

#: internal has_lifetime_marker(S: value)
#: So the back end may let the slot S share its bytes with another.
has_lifetime_marker(S) <= lifetime_marker(_, S)
