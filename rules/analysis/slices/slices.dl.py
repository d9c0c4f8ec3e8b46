"""Into which slices do the cuts divide an object, and what type has each?

    store i64 %packed, ptr %s       ; touches both slices, and is split between them
    %x = load float, ptr %s         ; the slice at 0 is a float; no access fits the one at 4, so it is an i32

A slice is a run of used bytes between two neighbouring cuts: what LLVM's SROA calls a partition. It is named by its
offset, and becomes one SSA value.
"""

(cut_number[O, Offset] == rank_(group_by=(O,), order_by=(Offset,))) <= cut(O, Offset)
between_cuts(O, Start, End - Start) <= (cut_number[O, Start] == N) & (M == N + 1) & (cut_number[O, End] == M)

# Each range of bytes in use covers the slices from its start to its end.
used_range(O, Offset, Size) <= typed_range(O, Offset, Size, _)
used_range(O, Offset, Size) <= untyped_range(O, Offset, Size)
used_range(O, Offset + Step, Size) <= slice_at(Q, Step, Size) & forwards(O, Offset, _, Q)
covers(O, Offset, Size, Offset) <= used_range(O, Offset, Size)
covers(O, Offset, Size, At + Length) <= (
    covers(O, Offset, Size, At) & between_cuts(O, At, Length) & (At + Length < Offset + Size))

# Resident bytes are no slices. Nor are those out of bounds, which a callee may use when it is given a larger object.
is_free(O, At) <= free_run(O, Start, End) & cut(O, At) & (Start <= At) & (At < End)
left_out(O, At) <= bounds(O, _, _) & cut(O, At) & ~is_free(O, At)

#: internal slice_at(O: value, Offset: number, Size: number)
#: These bytes are a slice of O.
slice_at(O, At, Size) <= covers(O, _, _, At) & between_cuts(O, At, Size) & ~left_out(O, At)

#: touches(O: value, Slice: number, Mode: symbol, I: instruction)
#: I itself "reads" or "writes" the slice of O that starts at this offset.
touches(O, At, Mode, I) <= access(O, Offset, Size, Mode, I) & covers(O, Offset, Size, At) & ~left_out(O, At)
touches(S, At, "writes", I) <= (
    large_write(S, I) & copied_to(S, Offset, Size, I) & slice_at(S, At, _) & (Offset <= At) & (At < Offset + Size))

#: internal forwards_slice(O: value, Slice: number, C: instruction, Q: value, CalleeSlice: number)
#: At the call C, this slice of O is part of that slice of the parameter Q.
forwards_slice(O, At, C, Q, Step) <= (
    forwards(O, Offset, C, Q) & slice_at(Q, Step, Size) & (Start == Offset + Step) & covers(O, Start, Size, At)
    & ~left_out(O, At))

#: splits(O: value, I: instruction)
#: The load or store I is wider than the slices of O, and is split among them.
splits(O, I) <= typed_access(O, Offset, Size, _, I) & slice_at(O, Offset, Narrower) & (Narrower < Size)

# A slice takes the type of an access that fits it exactly, if that type keeps every bit; else it is an integer.
+preference("pointer", 0)
+preference("integer", 1)
+preference("vector", 2)
+preference("float", 3)

fitting_type(O, At, T) <= slice_at(O, At, Size) & typed_range(O, At, Size, T)
fitting_type(O, At, T) <= lane(O, At, Size, T) & slice_at(O, At, Size)

may_change_bits(P, T) <= travels_as_integer(T) & fitting_type(P, _, T) & parameter(P, _, _)
may_change_bits(S, T) <= travels_as_integer(T) & fitting_type(S, _, T) & untyped_range(S, _, _)
may_change_bits(S, T) <= (
    travels_as_integer(T) & fitting_type(S, At, T) & covers(S, Offset, Size, At) & typed_range(S, Offset, Size, Other)
    & (Other != T))
cannot_pass(P, At, T) <= unpassable_type(T) & candidate_type(P, At, T, _) & parameter(P, _, _)

candidate_type(O, At, T, Rank) <= (
    fitting_type(O, At, T) & ~loses_bits(T) & ~may_change_bits(O, T) & type_kind(T, Kind, _) & preference(Kind, Rank))
candidate_type(O, At, T, 4) <= slice_at(O, At, Size) & integer_type(Size, T)
(best_type[O, At] == min_(T, order_by=(Rank, T))) <= candidate_type(O, At, T, Rank) & ~cannot_pass(O, At, T)

#: typed_slice(O: value, Offset: number, Size: number, Type: type)
#: These bytes of O can live in one value of this type.
typed_slice(O, At, Size, T) <= slice_at(O, At, Size) & (best_type[O, At] == T)
