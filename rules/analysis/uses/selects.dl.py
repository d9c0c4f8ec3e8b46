"""Among which places does an access choose, if they are few enough to list?

    %p = select i1 %c, ptr %a, ptr %b                 %a.new = select i1 %c, i32 %x, i32 %a.old
    store i32 %x, ptr %p                      =>      %b.new = select i1 %c, i32 %b.old, i32 %x

Each candidate counts as an access that may or may not happen.
"""

listed(I, V, O, Step, Size, At) <= may_reach(I, V, O, Step, Size, At, _, 0) & ~wide(O)
listed(I, V, O, Step, Size, At) <= (
    may_reach(I, V, O, Step, Size, First, Last, Stride) & ~wide(O) & (Stride > 0)
    & At.in_(range_(First, Last + 1, Stride)))

#: internal may_choose(I: instruction, V: value, O: value, Offset: number)
#: When I uses the variable pointer V, that may be O + Offset.
may_choose(I, V, O, At - Step) <= listed(I, V, O, Step, _, At) & variable_pointer(V, O)

#: internal may_pass_at(O: value, Offset: number, C: instruction, Q: value)
#: By way of a variable pointer, the call C may give O + Offset to Q. In `f(p, p + 1)`, each has its own places.
may_pass_at(O, At - Start, C, Q) <= (
    listed(C, V, O, Step, Size, At) & binds(C, Q, V, Offset) & reach_of(Q, Start, Size) & (Step == Offset + Start))

#: internal may_copy_unit(O: value, Offset: number, Size: number, Mode: symbol, I: instruction)
#: If its length is enough, the memcpy or memset I "reads" or "writes" these bytes of O.
may_copy_unit(O, At, Size, Mode, I) <= listed(I, V, O, Step, Size, At) & unsized_access(I, V, Step, Mode)

#: internal conditional_access(O: value, I: instruction)
#: Which bytes of O the access or call I reaches, if any, is decided at run time.
conditional_access(O, I) <= listed(I, _, O, _, _, _)
