"""How many private accesses would go if a slot became values, and how often would those be moved instead?

    loop:
      %v = call i32 @step(i32 %old)       ; was `@step(ptr %s)`: the accesses of @step go, and two values are passed

Counts are in 64ths, for each run of the slot's own function.
"""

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
