"""In what order does each block access a slice of a parameter?

    %v = load i32, ptr %p       ; access 0 of the slice at 0
    store i32 1, ptr %q
    call void @g(ptr %p)        ; access 1, if @g uses that slice

Dataflow over a slice steps from one of its accesses to the next, and not through every instruction. Two kinds of slice
need it: those that are written, and those that may not be dereferenceable.
"""

#: internal slice_written(P: value, Slice: number)
#: The function of P, or a callee, may write this slice.
slice_written(P, At) <= touches(P, At, "writes", _) & parameter(P, _, _)
slice_written(P, At) <= slice_written(Q, Step) & ~byval(Q) & forwards_slice(P, At, _, Q, Step) & parameter(P, _, _)

#: internal not_dereferenceable(P: value, Slice: number)
#: No attribute of the parameter P promises that this slice is there to be loaded.
not_dereferenceable(P, At) <= slice_at(P, At, Size) & parameter(P, _, _) & ~dereferenceable(P, At, Size)
dereferenceable(P, At, Size) <= slice_at(P, At, Size) & extent(P, Bytes) & (0 <= At) & (At + Size <= Bytes)

needs_order(P, At) <= slice_written(P, At)
needs_order(P, At) <= not_dereferenceable(P, At)
slice_user(P, At, I) <= touches(P, At, _, I) & needs_order(P, At)
slice_user(P, At, C) <= forwards_slice(P, At, C, _, _) & needs_order(P, At)

#: internal nth_access(P: value, Slice: number, B: block, N: number, I: instruction)
#: Counting from 0, I is instruction N of those in B that access this slice or pass it to a callee that does.
nth_access(P, At, B, N, I) <= (access_number[P, At, B, I] == N)
(access_number[P, At, B, I] == rank_(group_by=(P, At, B), order_by=(I,))) <= slice_user(P, At, I) & instruction(I, B, _)
