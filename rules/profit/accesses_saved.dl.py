"""How many private accesses would go, if a slot became values?

    loop:                                 ; runs 8 times, unless branch weights say otherwise
      call void @step(ptr %s)             ; so 16 go, if @step loads and stores one slice

Counts are in 64ths, for each run of the slot's own function.
"""

#: internal held_registers(S: value, Registers: number)
#: The slices of the slot S that calls take or give back would fill this many registers.
(held_registers[S] == sum_(N, for_each=(At,))) <= (
    estimates_frequency() & slot(S, _) & forwards_slice(S, At, _, _, _) & typed_slice(S, At, _, T)
    & type_registers(T, _, N))
estimates_frequency() <= limit("loop-iterations", N) & (N > 0)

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
counted(Q, At, I, Mode, Often) <= (
    reached(Q, At) & touches(Q, At, Mode, I) & instruction(I, B, _) & block_frequency(B, Often))
counted(Q, At, Q, "none", 0) <= reached(Q, At)
(own_accesses[Q, At] == sum_(Often, for_each=(I, Mode))) <= counted(Q, At, I, Mode, Often)

#: internal slice_accesses(S: value, Slice: number, Count: number)
#: How often the slice is loaded or stored, callees included. Derived for the slots that are heavy or too wide.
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
#: `slice_passes`, summed over the slot.
(values_passed[S] == sum_(Count, for_each=(At,))) <= (slice_passes[S, At] == Count)
