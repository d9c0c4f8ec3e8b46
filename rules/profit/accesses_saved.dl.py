"""How many private accesses would go, if a slot became values?

    loop:                                 ; runs 8 times, unless branch weights say otherwise
      call void @step(ptr %s)             ; so 16 go, if @step loads and stores one slice

Counts are in 64ths, for each run of the slot's own function.
"""

estimates_frequency() <= limit("loop-iterations", N) & (N > 0)

#: internal has_own_memory(O: value, F: function)
#: O is a slot of F, or a `byval` parameter.
has_own_memory(S, F) <= slot(S, F)
has_own_memory(P, F) <= byval(P) & parameter(P, F, _)

#: internal has_selects(O: value)
#: As values, O would be chosen among by selects, here or in a callee.
has_selects(O) <= has_own_memory(O, _) & chosen_among(O)
chosen_among(O) <= estimates_frequency() & conditional_access(O, _) & sliceable(O)
chosen_among(O) <= chosen_among(Q) & forwards(O, _, _, Q)

#: internal held_registers(S: value, Registers: number)
#: The slices of S that calls take or give back, or that selects choose among, would fill this many registers.
(held_registers[S] == sum_(N, for_each=(At,))) <= held_slice(S, At) & typed_slice(S, At, _, T) & type_registers(T, _, N)
held_slice(S, At) <= estimates_frequency() & slot(S, _) & forwards_slice(S, At, _, _, _)
held_slice(O, At) <= has_own_memory(O, _) & has_selects(O) & conditional_access(O, I) & touches(O, At, _, I)

#: internal heavy_slot(S: value)
#: S would hold enough registers to be worth weighing.
heavy_slot(S) <= (held_registers[S] == N) & limit("light-registers", Most) & (N > Most)

#: internal too_wide_slot(S: value)
#: S is passed, at any depth, for a parameter that is too wide.
too_wide_slot(S) <= lacks_room(S) & slot(S, _)
lacks_room(P) <= estimates_frequency() & too_wide(P, _)
lacks_room(O) <= lacks_room(Q) & forwards(O, _, _, Q)

weighed(S) <= heavy_slot(S)
weighed(S) <= too_wide_slot(S)
weighed(S) <= has_selects(S)

# By way of the call C, the slice At of S is the slice Step of Q, this often. A frequency is a power of two, so the
# products are few.
passed_on(S, At, S, S, At, 64) <= weighed(S) & slice_at(S, At, _)
passed_on(S, At, C, Q, Step, Times) <= product(S, At, C, Q, Step, Times) & (Times > 0) & (Times <= 32768)
passed_on(S, At, C, Q, Step, 32768) <= product(S, At, C, Q, Step, Times) & (Times > 32768)
product(S, At, C, Q, Step, Times * Often // 64) <= (
    passed_on(S, At, _, P, From, Times) & forwards_slice(P, From, C, Q, Step) & ~recursive_call(C)
    & instruction(C, B, _) & block_frequency(B, Often))
(hottest_chain[S, At, C, Q, Step] == max_(Times, order_by=Times)) <= passed_on(S, At, C, Q, Step, Times)

reached(Q, Step) <= passed_on(_, _, _, Q, Step, _)
runs(Q, At, I, Mode, Often) <= (
    reached(Q, At) & touches(Q, At, Mode, I) & instruction(I, B, _) & block_frequency(B, Often))

# An access that chooses among slices is one access, and counts for the first. But it takes a select for each register.
(first_option[Q, I] == min_(At, order_by=At)) <= runs(Q, At, I, _, _) & conditional_access(Q, I)
counted(Q, At, I, Mode, Often) <= runs(Q, At, I, Mode, Often) & ~conditional_access(Q, I)
counted(Q, At, I, Mode, Often) <= runs(Q, At, I, Mode, Often) & (first_option[Q, I] == At)
counted(Q, At, Q, "none", 0) <= reached(Q, At)
(own_accesses[Q, At] == sum_(Often, for_each=(I, Mode))) <= counted(Q, At, I, Mode, Often)
(own_selects[Q, At] == sum_(Count, for_each=(I, Mode))) <= (
    runs(Q, At, I, Mode, Often) & conditional_access(Q, I) & typed_slice(Q, At, _, T) & type_registers(T, _, N)
    & (Count == Often * N))

#: internal selects_added(S: value, Count: number)
#: How many selects would run in the place of the accesses to S, callees included.
(selects_added[S] == sum_(Count, for_each=(At, C, Q, Step))) <= (
    (hottest_chain[S, At, C, Q, Step] == Times) & (own_selects[Q, Step] == Own) & (Count == Times * Own // 64))

#: internal slice_accesses(S: value, Slice: number, Count: number)
#: How often the slice is loaded or stored, callees included. Derived for what is heavy, too wide or has selects.
(slice_accesses[S, At] == sum_(Count, for_each=(C, Q, Step))) <= (
    (hottest_chain[S, At, C, Q, Step] == Times) & (own_accesses[Q, Step] == Own) & (Count == Times * Own // 64))

#: internal slice_passes(S: value, Slice: number, Count: number)
#: How often the slice would be an argument or a result, in the slot's own function.
(slice_passes[S, At] == sum_(Often, for_each=(C, Q, Side))) <= (
    weighed(S) & forwards_slice(S, At, C, Q, Step) & in_signature(Q, Step, Side) & instruction(C, B, _)
    & block_frequency(B, Often))

#: internal accesses_saved(S: value, Count: number)
#: `slice_accesses`, summed over the slot.
(accesses_saved[S] == sum_(Count, for_each=(At,))) <= (slice_accesses[S, At] == Count)

#: internal values_passed(S: value, Count: number)
#: How often a value of S would be passed, or be the result of a select.
(values_passed[S] == sum_(Count, for_each=(At,))) <= moves(S, At, Count)
moves(S, At, Count) <= (slice_passes[S, At] == Count)
moves(S, -1, Count) <= (selects_added[S] == Count)
