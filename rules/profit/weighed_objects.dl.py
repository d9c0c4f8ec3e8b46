"""Which objects would hold enough registers to be worth weighing?

    %flag = alloca i32                    ; no: a value or two always pay
    %state = alloca [24 x float]          ; yes, if calls take it or selects choose among it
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

#: internal weighed(S: value)
#: The accesses to each slice of S are worth counting.
weighed(S) <= heavy_slot(S)
weighed(S) <= too_wide_slot(S)
weighed(S) <= has_selects(S)
