"""What offsets can a variable pointer have?

    %i = and i64 %n, 3
    %r = getelementptr {float, i32}, ptr %s, i64 %i       ; from 0 to 24, in strides of 8
    %p = select i1 %c, ptr %r, ptr %t                     ; that range of %s, or offset 0 of %t

A pointer has one range for each way from an object to it. The declared type of the object plays no part, since an
index may leave its member, as in `(&v.x)[i]`.
"""

# `path(V, O, Low, High, Stride, Calls)` counts the calls on the way that move the pointer, so that recursion ends.
path(V, O, Offset, Offset, 0, 0) <= needs_bounds(O) & points_into(V, O, Offset)
path(V, O, Low + Least, High + Most, math.gcd(Stride, Apart), Calls + More) <= (
    path(Base, O, Low, High, Stride, Calls) & step(V, Base, Least, Most, Apart, More) & (Calls + More <= 4))

step(V, Base, Low, High, Stride, 0) <= pointer_step(V, Base, Low, High, Stride)
step(V, Base, Offset, Offset, 0, 1) <= variable_pointer(Base, _) & returned_pointer(V, Base, Offset) & (Offset != 0)
step(V, Base, 0, 0, 0, 0) <= variable_pointer(Base, _) & returned_pointer(V, Base, 0)
step(V, Base, Offset, Offset, 0, 0) <= returned_range(Q, 0, 0, _, _) & returned_choice(V, Q, Base, Offset)
step(V, Base, Offset + Low, Offset + High, Stride, Calls + 1) <= (
    returned_range(Q, Low, High, Stride, Calls) & returned_choice(V, Q, Base, Offset) & ~unmoved(Low, High))
+unmoved(0, 0)
returned_range(P, Low + Offset, High + Offset, Stride, Calls) <= (
    returns_choice(F, P) & returns_pointer(F, Base, Offset) & path(Base, P, Low, High, Stride, Calls))

#: internal range_unknown(V: value, O: value)
#: The ways from O to V are unknown, too many, or too deep in calls to follow.
range_unknown(V, O) <= unknown_step(V) & variable_pointer(V, O)
range_unknown(V, O) <= unknown_step(V) & points_into(V, O, _) & needs_bounds(O)
range_unknown(V, O) <= path(Base, O, _, _, _, Calls) & step(V, Base, _, _, _, More) & (Calls + More > 4)

# A sum that goes far may wrap around, and then only the power of two in its stride is left.
wrapping(V, O, Low, Stride) <= path(V, O, Low, _, Stride, _) & far(Far) & (Low + Far < 0)
wrapping(V, O, Low, Stride) <= path(V, O, Low, High, Stride, _) & far(Far) & (High >= Far)

#: internal may_wrap_around(V: value)
#: The offset of V is known only modulo the width of an index.
may_wrap_around(V) <= wrapping(V, _, _, _)

#: internal may_offset(V: value, O: value, Low: number, High: number, Stride: number)
#: V may be O plus Low, Low + Stride and so on up to High. Derived for the objects that need `bounds`.
may_offset(V, O, Low, High, Stride) <= path(V, O, Low, High, Stride, _) & far(Far) & (Low + Far >= 0) & (High < Far)
may_offset(V, O, Low % Common - 2 * Far, Low % Common + 2 * Far, Common) <= (
    wrapping(V, O, Low, Stride) & far(Far) & (Common == math.gcd(Stride, Far)))

#: internal returns_any_offset(P: value)
#: The function may return a pointer into P other than P itself.
returns_any_offset(P) <= returned_range(P, Low, High, _, _) & ~unmoved(Low, High)
