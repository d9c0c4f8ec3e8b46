"""What else must the rewriter be told, to carry the decisions out?

    define void @f(ptr %p)      =>      define i32 @f(i32 %p.0, i1 %p.present)      ; the slices, and a flag for null
"""

#: internal promoted_parameter(P: value, F: function, Position: number)
#: A promoted parameter, and where it stands.
promoted_parameter(P, F, Position) <= promoted(P) & parameter(P, F, Position)

#: internal dissolved_slice(O: value, Offset: number, Size: number, T: type)
#: A slice of a promoted or unpacked parameter, or of a freed or split slot.
dissolved_slice(O, At, Size, T) <= becomes_values(O) & typed_slice(O, At, Size, T)

#: internal becomes_values(O: value)
#: O is such a parameter or slot.
becomes_values(S) <= dissolved(S)
becomes_values(P) <= promoted(P)
becomes_values(P) <= unpacked(P)

#: selects_values(M: value, O: value)
#: Decision: where O becomes values, the accesses through the phi or select M select among them.
selects_values(M, O) <= variable_pointer(M, O) & merges(M, _, _) & becomes_values(O) & ~wide(O)

#: internal tagged_pointer(V: value, O: value)
#: V may point into O, and becomes a tag and an offset where one of its objects becomes values.
tagged_pointer(V, O) <= variable_pointer(V, Some) & becomes_values(Some) & variable_pointer(V, O)

#: internal selected_offset(V: value, O: value, Offset: number)
#: The accesses through V, or through a call's result that is V plus a constant, test whether V is O + Offset.
selected_offset(V, O, Offset) <= may_choose(_, V, O, Offset) & becomes_values(O)
selected_offset(Base, O, Offset - Step) <= selected_offset(V, O, Offset) & returned_pointer(V, Base, Step)

#: internal chosen_result(F: function, P: value, Position: number)
#: `returns_choice`, where some such parameter of F is promoted.
chosen_result(F, P, Position) <= (
    returns_choice(F, Some) & promoted(Some) & returns_choice(F, P) & parameter(P, F, Position))

#: internal unrolled_copy(I: instruction, Most: number, Unit: number)
#: Where its object becomes values, this memcpy or memset of run-time length is done one unit at a time.
unrolled_copy(I, Most, Unit) <= (
    unsized_access(I, Base, _, _) & points_into(Base, O, _) & becomes_values(O) & ~wide(O) & copy_length(I, Most, Unit))

#: internal folded_comparison(I: instruction)
#: Where its objects become values, I compares tags and offsets.
folded_comparison(I) <= compares_offsets(I, O) & becomes_values(O)

#: internal split_object(O: value, Start: number, End: number)
#: The `rest` of a split slot, or of a promoted parameter that is split.
split_object(O, Start, End) <= rest(O, Start, End) & becomes_values(O)

#: internal folds_offset(S: value, V: instruction, Bytes: number)
#: Decision: the `constant_offset` is written into V.
folds_offset(S, V, Bytes) <= constant_offset(S, V, Bytes) & ~veto(S, "tuned", _)

#: flagged(P: value)
#: Decision: a flag that says whether P is null is passed with its values.
flagged(Q) <= may_need_flag(Q) & passes_null(C, Q) & always_promotes(C, Q)
flagged(Q) <= flagged(P) & forwards(P, 0, _, Q) & null_tested(Q, 0)

#: internal copies_in(S: value, C: instruction, Q: value)
#: Decision: the call C gets a copy of the freed slot S for Q.
copies_in(S, C, Q) <= copy_in_pays(S, C, Q) & freed(S) & ~passes_freed_slot(S, C, Q)
