"""Which objects have a variable access that reaches too many places to select among?

    %s = alloca [48 x i32]
    %a = getelementptr inbounds i32, ptr %s, i64 %i       ; a load here would take 47 selects

Budgets decide this, but only between two answers that are both safe: a wide object keeps more of its bytes in memory.
"""

#: internal wide_access(O: value, I: instruction, V: value)
#: Through V, the access or call I may reach more of O than is worth listing.
wide_access(O, I, V) <= (
    may_reach(I, V, O, _, _, First, Last, Stride) & limit("array-elements", Most) & (Stride > 0)
    & (Last - First >= Most * Stride))
wide_access(O, I, V) <= (
    may_reach(I, V, O, _, Size, First, Last, Stride) & limit("array-bytes", Most) & (Last - First > Stride)
    & (Last - First + Size > Most))
wide_access(O, I, V) <= may_reach(I, V, O, _, Size, _, _, _) & limit("copy-bytes", Most) & (Size > Most)
wide_access(O, I, V) <= unsized_access(I, V, _, _) & variable_pointer(V, O) & bounds(O, _, _)
wide_access(O, C, V) <= wide(Q) & binds(C, Q, V, _) & variable_pointer(V, O) & bounds(O, _, _)

#: internal small_copy_in(S: value, C: instruction, Q: value)
#: The slot S is so small that the call C is better given a copy of it than a rest.
small_copy_in(S, C, Q) <= (
    needs_bounds(S) & may_copy_in(S, C, Q) & extent(S, Bytes) & limit("loan-bytes", Most) & (Bytes <= Most))

#: internal passes_wide(O: value, Offset: number, C: instruction, Q: value)
#: `passes`, where Q is wide and so makes O wide.
passes_wide(O, Offset, C, Q) <= wide(Q) & passes(O, Offset, C, Q) & needs_bounds(O) & ~small_copy_in(O, C, Q)

#: internal wide(O: value)
#: No variable access of O selects among values. What they reach stays in memory, and O can at best be split.
wide(O) <= wide_access(O, _, _)
wide(P) <= left_in_memory(P, _, _)
wide(O) <= passes_wide(O, _, _, _)

#: internal large_write(S: value, I: instruction)
#: The memset or memcpy I is too large to cut up, so it fills only the slices that other accesses make of the slot S.
#: Nothing reads the other bytes, unless a call gets a copy of all of S.
large_write(S, I) <= bulk_write(S, I, Size) & limit("copy-bytes", Most) & (Size > Most) & ~may_be_lent(S)
bulk_write(S, I, Size) <= fill(I, Base, _, Size) & points_into(Base, S, _) & slot(S, _)
bulk_write(S, I, Size) <= copy(I, Base, _, From, _, Size) & points_into(Base, S, _) & slot(S, _) & ~based_on(From, S)
may_be_lent(S) <= may_copy_in(S, _, _) & extent(S, Bytes) & limit("loan-bytes", Most) & (Bytes <= Most)
