"""Offsets that are constant only by way of memory, such as that of a virtual base.

The object holds a pointer to a constant table, and the table holds the offset. The reasoning is circular: the offset is
constant because no store through it overwrites the pointer. So assume that none does, derive every offset, and then
check. If the check holds, no store can be the first to go astray.
"""

# The loads that the offsets into a slot come from.
feeds(S, Index) <= scaled_index(_, Base, _, _, Index, _) & based_on(Base, S) & slot(S, F) & ~frozen(F, _)
feeds(S, Base) <= feeds(S, Load) & load(Load, Base, _, _, _) & load(Base, _, _, _, _)
feeds(S, Base) <= source(S, At, Size, _) & own_store(S, At, Size, _, I) & stored_value(I, Base, _)
source(S, At, Size, Load) <= feeds(S, Load) & own_load(S, At, Size, _, Load) & ~chosen_load(S, _, _, _, Load)

# Assume: only the stores that name these very bytes change them.
sets(S, At, Size, I) <= (
    source(S, At, Size, _) & own_store(S, At, Size, _, I) & ~chosen_store(S, _, _, _, I) & stored_value(I, _, _))
holds(S, At, Size, Base, Offset, I) <= sets(S, At, Size, I) & stored_value(I, Base, Offset)
holds(S, At, Size, Base, Offset, I) <= (
    holds(S, At, Size, Base, Offset, Before) & (I == Before + 1) & instruction(I, _, _) & ~sets(S, At, Size, I))
holds(S, At, Size, Base, Offset, Next) <= holds(S, At, Size, Base, Offset, End) & block(B, _, End) & edge(B, Next)

may_load(Load, Base, Offset) <= source(S, At, Size, Load) & holds(S, At, Size, Base, Offset, Load)
(loadable_values[Load] == sum_(One, for_each=(Base, Offset))) <= may_load(Load, Base, Offset) & (One == 1)

# Derive. An integer is an offset from 0.
final_table(G) <= (
    constant_variable(G) & global_variable(G, Linkage) & Linkage.not_in_(("weak", "linkonce", "extern_weak"))
    & ~module_flag("SemanticInterposition", 1))
evaluates(S, 0, 0, 0) <= source(S, _, _, _)
evaluates(S, G, G, 0) <= feeds(S, G) & final_table(G)
evaluates(S, G, G, 0) <= feeds(S, Load) & load(Load, G, _, _, _) & final_table(G)
evaluates(S, Load, Root, Offset + Step) <= (
    source(S, _, _, Load) & (loadable_values[Load] == 1) & may_load(Load, Base, Step)
    & evaluates(S, Base, Root, Offset))
evaluates(S, Load, Root, Value) <= (
    evaluates(S, Base, G, Offset) & load(Load, Base, Step, Size, _) & feeds(S, Load) & final_table(G)
    & (At == Offset + Step) & initial_value(G, At, Size, Root, Value))

lands(V, S, Offset) <= feeds(S, _) & points_into(V, S, Offset)
lands(V, S, Offset + Step + Bytes) <= lands(Base, S, Offset) & scaled_index(V, Base, Step, _, _, _) & adds(S, V, Bytes)
adds(S, V, Constant + Scale * N) <= evaluates(S, Index, 0, N) & scaled_index(V, _, _, Constant, Index, Scale)

# Check.
#: upsets(S: value, I: instruction)
#: I may change the bytes of S that its offsets were derived from.
upsets(S, I) <= (
    late_write(S, Start, Length, I) & source(S, At, Size, _) & (Start < At + Size) & (At < Start + Length)
    & ~sets(S, At, Size, I))
upsets(S, I) <= resolving(S) & based_on(Base, S) & acts_on(I, Base, "captures")
upsets(S, I) <= resolving(S) & based_on(Base, S) & acts_on(I, Base, "writes") & ~late_write(S, _, _, I)

# An offset outside the slot may wrap around to any byte of it.
upsets(S, I) <= late_write(S, Start, _, I) & (Start < 0)
upsets(S, I) <= late_write(S, Start, Length, I) & largest_offset(Most) & (Start + Length > Most)

resolving(S) <= lands(V, S, _) & indexes(V, _)
late_write(S, Offset + Step, Size, I) <= resolving(S) & lands(Base, S, Offset) & store(I, Base, Step, Size, _)
late_write(S, Offset + Step, Size, I) <= resolving(S) & lands(Base, S, Offset) & copy(I, Base, Step, _, _, Size)
late_write(S, Offset + Step, Size, I) <= resolving(S) & lands(Base, S, Offset) & fill(I, Base, Step, Size)

#: constant_offset(S: value, V: instruction, Bytes: number)
#: Decision: the getelementptr V, into the slot S, always adds this many bytes to its base.
constant_offset(S, V, Bytes) <= resolving(S) & ~upsets(S, _) & adds(S, V, Bytes) & lands(V, S, _)
