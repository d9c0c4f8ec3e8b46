"""Is an offset that is loaded from memory a constant all the same, as that of a C++ virtual base is?

    store ptr @table, ptr %s                          ; @table is constant
    %table = load ptr, ptr %s
    %offset = load i64, ptr %table
    %base = getelementptr i8, ptr %s, i64 %offset     ; a constant offset, unless a store overwrites %s

The reasoning is circular: the offset is constant because no store through it overwrites the table's address. So assume
that none does, derive every offset, and then check. If the check holds, no store can be the first to go astray.
"""

# The values that the offsets into a slot are computed from, and the loads among them that read the slot itself.
loaded_index(S, F, Index) <= scaled_index(_, Base, _, _, Index, _) & based_on(Base, S) & slot(S, F) & ~fixed_body(F, _)
(indexed_slots[F] == sum_(One, for_each=(S,))) <= loaded_index(S, F, _) & (One == 1)
feeds_offset(S, Index) <= (
    loaded_index(S, F, Index) & (indexed_slots[F] == N) & most_walks(F, "instructions", Most) & (N <= Most))
feeds_offset(S, Base) <= feeds_offset(S, Load) & load(Load, Base, _, _, _) & load(Base, _, _, _, _)
feeds_offset(S, Base) <= source_load(S, At, Size, _) & object_store(S, At, Size, _, I) & stored_value(I, Base, _)
source_load(S, At, Size, Load) <= (
    feeds_offset(S, Load) & object_load(S, At, Size, _, Load) & ~conditional_access(S, Load))

# Assume that only the stores to exactly these bytes change them, and find the values that reach each load.
source_store(S, At, Size, I) <= (
    source_load(S, At, Size, _) & object_store(S, At, Size, _, I) & ~conditional_access(S, I)
    & stored_value(I, _, _))
reaches(S, At, Size, Base, Offset, I) <= source_store(S, At, Size, I) & stored_value(I, Base, Offset)
reaches(S, At, Size, Base, Offset, Next) <= (
    reaches(S, At, Size, Base, Offset, Point) & next_point(Point, Next) & ~source_store(S, At, Size, Next))

may_load(Load, Base, Offset) <= source_load(S, At, Size, Load) & reaches(S, At, Size, Base, Offset, Load)
(loadable_values[Load] == sum_(One, for_each=(Base, Offset))) <= may_load(Load, Base, Offset) & (One == 1)

# Derive: `equals(S, V, Root, Offset)` says that V is Root + Offset. An integer is an offset from the root 0.
constant_table(G) <= (
    constant_variable(G) & global_variable(G, Linkage) & Linkage.not_in_(("weak", "linkonce", "extern_weak"))
    & ~module_flag("SemanticInterposition", 1))
equals(S, 0, 0, 0) <= source_load(S, _, _, _)
equals(S, G, G, 0) <= feeds_offset(S, G) & constant_table(G)
equals(S, G, G, 0) <= feeds_offset(S, Load) & load(Load, G, _, _, _) & constant_table(G)
equals(S, Load, Root, Offset + Step) <= (
    source_load(S, _, _, Load) & (loadable_values[Load] == 1) & may_load(Load, Base, Step)
    & equals(S, Base, Root, Offset))
equals(S, Load, Root, Value) <= (
    equals(S, Base, G, Offset) & load(Load, Base, Step, Size, _) & feeds_offset(S, Load) & constant_table(G)
    & (At == Offset + Step) & initial_value(G, At, Size, Root, Value))

index_adds(S, V, Constant + Scale * N) <= equals(S, Index, 0, N) & scaled_index(V, _, _, Constant, Index, Scale)
resolved(V, S, Offset) <= feeds_offset(S, _) & points_into(V, S, Offset)
resolved(V, S, Offset + Step + Bytes) <= (
    resolved(Base, S, Offset) & scaled_index(V, Base, Step, _, _, _) & index_adds(S, V, Bytes))

# Check the assumption against every write to the slot.
to_check(S) <= resolved(V, S, _) & indexes(V, _)
resolved_write(S, Offset + Step, Size, I) <= to_check(S) & resolved(Base, S, Offset) & store(I, Base, Step, Size, _)
resolved_write(S, Offset + Step, Size, I) <= to_check(S) & resolved(Base, S, Offset) & copy(I, Base, Step, _, _, Size)
resolved_write(S, Offset + Step, Size, I) <= to_check(S) & resolved(Base, S, Offset) & fill(I, Base, Step, Size)

#: internal clobbers_offset(S: value, I: instruction)
#: I may change the bytes of S that its offsets were derived from.
clobbers_offset(S, I) <= (
    resolved_write(S, Start, Length, I) & source_load(S, At, Size, _) & (Start < At + Size) & (At < Start + Length)
    & ~source_store(S, At, Size, I))
clobbers_offset(S, I) <= to_check(S) & based_on(Base, S) & mod_ref(I, Base, "captures")
clobbers_offset(S, I) <= to_check(S) & based_on(Base, S) & mod_ref(I, Base, "writes") & ~resolved_write(S, _, _, I)

# An offset outside the slot may wrap around to any byte of it.
clobbers_offset(S, I) <= resolved_write(S, Start, _, I) & (Start < 0)
clobbers_offset(S, I) <= resolved_write(S, Start, Length, I) & largest_offset(Most) & (Start + Length > Most)

#: constant_offset(S: value, V: instruction, Bytes: number)
#: The getelementptr V, into the slot S, always adds this many bytes to its base. The rewriter writes that in.
constant_offset(S, V, Bytes) <= to_check(S) & ~clobbers_offset(S, _) & index_adds(S, V, Bytes) & resolved(V, S, _)
