"""If the user grants C's rule, that a subscript stays in its array, which bytes can it reach?

    %s = alloca %struct.path                                ; { float, [40 x i32] }
    %hit = getelementptr inbounds i8, ptr %s, i64 4
    %a = getelementptr inbounds i32, ptr %hit, i64 %i       ; bytes 4 to 163, although %i may be -1

The IR no longer says which array is meant, so this goes by where element 0 lies among the slot's declared arrays.
"""

element_zero(V, O, Start + Offset) <= subscript(V, Base, Offset) & points_into(Base, O, Start) & needs_bounds(O)
element_zero(V, O, Start + Offset) <= subscript(V, Base, Offset) & element_zero(Base, O, Start)

#: internal unbounded_subscript(V: value, O: value)
#: V is O with subscripts applied, and nothing limits it to 64 elements. The rule is used for no other pointer.
unbounded_subscript(V, O) <= element_zero(V, O, _) & may_offset(V, O, Low, High, Stride) & (High - Low > 64 * Stride)

# An optimiser may have moved a constant from before the subscript to after it.
starts_at(V, O, At, Size) <= (
    strict_arrays() & unbounded_subscript(V, O) & element_zero(V, O, At) & may_offset(V, O, _, _, Size))
starts_at(V, O, At + Step, Size) <= (
    strict_arrays() & unbounded_subscript(V, O) & element_zero(V, O, At) & may_offset(V, O, _, _, Size)
    & adds_to(V, Step))
adds_to(V, Step) <= sized_access(_, V, Step, _)
adds_to(V, Step) <= subscript(V, _, _) & argument(_, _, V, Step)

# An optimiser that folds the constant of `a[i - 20]` moves element 0 out of its array, but must drop `inbounds`.
may_have_moved(V) <= subscript(V, _, _) & ~inbounds(V)
may_have_moved(V) <= may_have_moved(Base) & subscript(V, Base, _)

# Element 0 may also be the end of an array, as in `end[-i]`.
is_near(V, O, Start, End) <= (
    starts_at(V, O, At, Size) & ~may_have_moved(V) & may_lie_in(O, "array", Start, End)
    & (Start <= At) & (At < End + Size))

#: internal subscript_stays_within(V: value, O: value, Start: number, End: number)
#: The accesses through V lie in one of these ranges. A member that is no array counts as an array of one.
subscript_stays_within(V, O, Start, End) <= is_near(V, O, Start, End)
subscript_stays_within(V, O, Start, End) <= (
    starts_at(V, O, _, _) & ~is_near(V, O, _, _) & may_lie_in(O, "array", Start, End))
subscript_stays_within(V, O, At, At + Size) <= starts_at(V, O, At, Size)
