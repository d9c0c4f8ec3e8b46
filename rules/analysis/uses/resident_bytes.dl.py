"""If an object's variable accesses reach too many places to list, which of its bytes must stay in memory?

    %w = alloca { double, i32, [48 x i32] }                 ; split: the first 12 bytes can become values,
    %array = getelementptr inbounds i8, ptr %w, i64 12
    %a = getelementptr inbounds nuw i32, ptr %array, i64 %i ; and the other 192 are resident

The resident bytes go to a smaller slot, the rest. A promoted parameter is given a pointer into it beside its values.
"""

# A memmove cannot be done piece by piece, since a piece may overwrite the source of the next.
indexed(O, First, Last + Size) <= may_reach(_, _, O, _, Size, First, Last, _) & wide(O)
indexed(O, Offset + Step, Offset + Step + Size) <= (
    wide(O) & points_into(V, O, Offset) & moves(V, Step, Size) & (Size > 0))
indexed(O, Offset + Start, Offset + End) <= indexed(Q, Start, End) & passes_wide(O, Offset, _, Q)
indexed(P, Start, End) <= left_in_memory(P, Start, End)
moves(V, Step, Size) <= memmove(I) & copy(I, V, Step, _, _, Size)
moves(V, Step, Size) <= memmove(I) & copy(I, _, _, V, Step, Size)

#: internal keeps_address(C: instruction, Q: value)
#: All that the call C reaches through Q is resident, so it can go on passing a pointer.
keeps_address(C, Q) <= wide(O) & variable_pointer(V, O) & binds(C, Q, V, _) & confined(Q)
keeps_address(C, Q) <= (
    indexed(O, Start, End) & passes(O, Offset, C, Q) & confined(Q) & footprint(Q, Low, High)
    & (Start <= Offset + Low) & (Offset + High <= End))

# The bounds, and the ends of the indexed ranges, divide the object into runs that are resident or free.
edge_at(O, Start) <= bounds(O, Start, _)
edge_at(O, End) <= bounds(O, _, End)
edge_at(O, At) <= indexed(O, At, _) & bounds(O, Start, End) & (Start < At) & (At < End)
edge_at(O, At) <= indexed(O, _, At) & bounds(O, Start, End) & (Start < At) & (At < End)
(edge_number[O, At] == rank_(group_by=(O,), order_by=(At,))) <= edge_at(O, At)
run(O, Start, End) <= (edge_number[O, Start] == N) & (M == N + 1) & (edge_number[O, End] == M)

#: internal resident(O: value, Start: number, End: number)
#: These bytes of O stay in memory if O is split.
resident(O, Start, End) <= run(O, Start, End) & indexed(O, Low, High) & (Low <= Start) & (Start < High)

#: internal free_run(O: value, Start: number, End: number)
#: These bytes are within the bounds of O, and not resident. Only they can be slices.
free_run(O, Start, End) <= run(O, Start, End) & ~resident(O, Start, _)

# The rest holds the resident bytes, and each address that a callee is given for its own rest.
must_hold(O, Start) <= resident(O, Start, _)
must_hold(O, End) <= resident(O, _, End)
must_hold(P, 0) <= must_hold(P, At) & (At < 0)
must_hold(O, Offset + At) <= (
    must_hold(Q, At) & (At >= 0) & passes_wide(O, Offset, _, Q) & bounds(O, Start, End)
    & (Start <= Offset + At) & (Offset + At <= End))
(first_held[O] == min_(At, order_by=At)) <= must_hold(O, At) & (At >= 0)
(last_held[O] == max_(At, order_by=At)) <= must_hold(O, At)

#: internal rest(O: value, Start: number, End: number)
#: The pointer to the rest of O is O + Start. A slot's rest ends at End, and its bytes keep their alignment.
rest(P, Start, End) <= (first_held[P] == Start) & (last_held[P] == End) & parameter(P, _, _)
rest(S, Start - Start % Bytes, End) <= (
    (first_held[S] == Start) & (last_held[S] == End) & slot(S, _) & alignment(S, Bytes))
