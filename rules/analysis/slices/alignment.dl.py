"""What alignment may a load or store claim, once it has moved to the caller?

    define i32 @f(ptr %p, i1 %c) {
      br i1 %c, label %then, label %end
    then:
      %v = load i32, ptr %p, align 4      ; says nothing of %p when %c is false

Only what holds on every path. No decision depends on this: where nothing is derived, the alignment is 1.
"""

# A wrong `align` on a parameter only makes it poison, which is harmless until it is used. So it takes `noundef` too.
noundef(P) <= has_attribute(Set, Name) & Name.in_(("noundef", "dereferenceable", "byval", "byref")) & attributes(P, Set)
known_alignment(P, Bytes) <= noundef(P) & alignment(P, Bytes)
known_alignment(V, Bytes) <= alignment(V, Bytes) & ~parameter(V, _, _)

# `aligned_near(P, At, Bytes, Distance)`: the slice lies this far from an address with that alignment. If some access of
# the slice is certain to run, it may be any of them, so the least aligned counts. Otherwise only P's attribute does.
must_access(P, At) <= not_dereferenceable(P, At) & ~exit_before_access(P, At, _) & ~needs_bounds(P)
may_skip(P, At) <= slice_at(P, At, _) & parameter(P, _, _) & ~must_access(P, At)
aligned_near(P, At, Bytes, At - Offset - Start) <= (
    must_access(P, At) & touches(P, At, _, I) & access_alignment(I, Base, Start, Bytes) & points_into(Base, P, Offset))
aligned_near(P, At, Bytes, At - Offset - Inner) <= (
    upper_bound(Q, Inner, Bytes) & forwards_slice(P, At, C, Q, Inner) & must_access(P, At) & forwards(P, Offset, C, Q))
aligned_near(P, At, Bytes, At) <= may_skip(P, At) & known_alignment(P, Bytes)
aligned_near(P, At, 1, 0) <= may_skip(P, At) & ~known_alignment(P, _)

upper_bound(P, At, Bytes) <= aligned_near(P, At, Bytes, _)
upper_bound(P, At, math.gcd(Distance, 16)) <= aligned_near(P, At, _, Distance)

#: slice_alignment(P: value, Slice: number, Bytes: number)
#: What the callee proves about the alignment of this slice.
slice_alignment(P, At, Bytes) <= (least_bound[P, At] == Bytes)
(least_bound[P, At] == min_(Bytes, order_by=Bytes)) <= upper_bound(P, At, Bytes)

lower_bound(C, Q, Bytes) <= sliceable(Q) & binds(C, Q, _, _) & known_alignment(Q, Bytes)
lower_bound(C, Q, math.gcd(Bytes, math.gcd(Offset, 16))) <= (
    sliceable(Q) & binds(C, Q, Base, Offset) & known_alignment(Base, Bytes))

#: argument_alignment(C: instruction, Q: value, Bytes: number)
#: What is known of the pointer that the call passes, if anything.
argument_alignment(C, Q, Bytes) <= (greatest_bound[C, Q] == Bytes)
(greatest_bound[C, Q] == max_(Bytes, order_by=Bytes)) <= lower_bound(C, Q, Bytes)
