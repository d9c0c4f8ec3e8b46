"""How far from its argument can a call reach?

    define internal void @scale(ptr %v) {                   ; from 0 to 8
      %y = getelementptr inbounds i8, ptr %v, i64 4
      store float 0.0, ptr %y

A footprint holds the bytes that are accessed, and every address that is formed on the way: an inbounds getelementptr
would become poison if its object shrank from under it.
"""

#: internal needs_footprint(Q: value)
#: Q is given a variable pointer, or a pointer into an object that has one.
needs_footprint(Q) <= needs_bounds(O) & may_pass(O, _, Q)
needs_footprint(R) <= needs_footprint(Q) & ~unanalysable(Q, _, _) & may_pass(Q, _, R)

#: internal sized_access(I: instruction, Base: value, Offset: number, Size: number)
#: I is a load, store, memcpy or memset of these bytes, from a pointer whose range is needed.
sized_access(I, Base, Offset, Size) <= examined(Base) & load(I, Base, Offset, Size, _)
sized_access(I, Base, Offset, Size) <= examined(Base) & store(I, Base, Offset, Size, _)
sized_access(I, Base, Offset, Size) <= examined(Base) & copy(I, Base, Offset, _, _, Size)
sized_access(I, Base, Offset, Size) <= examined(Base) & copy(I, _, _, Base, Offset, Size)
sized_access(I, Base, Offset, Size) <= examined(Base) & fill(I, Base, Offset, Size)
examined(V) <= needs_bounds(O) & variable_pointer(V, O)
examined(V) <= lies_between(V, _, _, _)

lies_between(V, Q, Offset, Offset) <= needs_footprint(Q) & points_into(V, Q, Offset)
lies_between(V, Q, Low, High) <= needs_footprint(Q) & may_offset(V, Q, Low, High, _)

# From the pointer V, the function reaches this far down and up.
spread(V, 0, 0) <= lies_between(V, _, _, _)
spread(V, Offset, Offset + Size) <= sized_access(_, V, Offset, Size)
spread(V, Offset, Offset + Most) <= unsized_access(I, V, Offset, _) & copy_length(I, Most, _)
spread(V, Offset, Offset) <= lies_between(V, _, _, _) & forms_address(V, Offset)
spread(V, Offset, Offset) <= lies_between(V, _, _, _) & compares(_, V, Offset, _)
spread(V, Offset, Offset) <= lies_between(V, _, _, _) & tests_null(_, V, Offset, _)
spread(Q, 0, Bytes) <= needs_footprint(Q) & extent(Q, Bytes)
spread(Q, 0, Bytes) <= (
    argument_extent(C, Position, Bytes) & direct_call(C, G) & parameter(Q, G, Position) & needs_footprint(Q))
spread(V, Offset + Start, Offset + End) <= (
    reaches(R, Start, End) & binds(C, R, V, Offset) & lies_between(V, _, _, _) & ~recursive_call(C))
reaches(Q, Low + Start, High + End) <= lies_between(V, Q, Low, High) & spread(V, Start, End)

has_no_footprint(Q) <= needs_footprint(Q) & unanalysable(Q, _, _)
has_no_footprint(Q) <= needs_footprint(Q) & range_unknown(_, Q)
has_no_footprint(Q) <= needs_footprint(Q) & may_pass(Q, C, _) & recursive_call(C)
has_no_footprint(Q) <= has_no_footprint(R) & may_pass(Q, _, R) & needs_footprint(Q)

(lowest[Q] == min_(Start, order_by=Start)) <= reaches(Q, Start, _)
(highest[Q] == max_(End, order_by=End)) <= reaches(Q, _, End)

#: internal footprint(Q: value, Start: number, End: number)
#: The bodies in this module reach no further from Q than this.
footprint(Q, Start, End) <= (lowest[Q] == Start) & (highest[Q] == End) & ~has_no_footprint(Q)

may_run_other_body(Q) <= needs_footprint(Q) & parameter(Q, F, _) & ~exact(F)
may_run_other_body(Q) <= may_run_other_body(R) & may_pass(Q, _, R) & needs_footprint(Q)

#: internal confined(Q: value)
#: A call that goes on passing a pointer for Q reaches only its footprint, and does not give the pointer back.
confined(Q) <= footprint(Q, _, _) & ~may_run_other_body(Q) & ~returns_argument(_, _, Q, _) & ~returns_choice(_, Q)
