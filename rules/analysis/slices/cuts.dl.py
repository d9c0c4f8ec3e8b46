"""Where do an object's accesses, here and in its callees, cut it?

    store i64 0, ptr %s             ; cuts %s at 0 and 8
    call void @f(ptr %s)            ; and at 4, if @f loads an i32 from its parameter

The declared type plays no part. An object is cut wherever its callees cut it, so each of its slices lies within one
slice of a callee's parameter, or in none.
"""

# What a callee does with the pointer is a use too, unless the callee can be given a copy.
unknown_use(O, Reason, Witness) <= unanalysable(O, Reason, Witness)
unknown_use(O, Reason, Witness) <= cut_off(O, Reason, Witness)
unknown_use(O, Reason, Witness) <= unknown_offset(O, Reason, Witness)
unknown_use(O, "forwarded", C) <= (
    unknown_use(Q, _, _) & may_pass(O, C, Q) & ~may_copy_in(O, C, Q) & ~keeps_address(C, Q))

#: sliceable(O: value)
#: Every use of O is known, through any depth of calls, so O is cut into slices.
sliceable(O) <= tracked_object(O, _) & ~unknown_use(O, _, _)

#: forwards(O: value, Offset: number, C: instruction, Q: value)
#: The call C may give O + Offset to Q, and could pass values for it: both are sliceable.
forwards(O, Offset, C, Q) <= passes(O, Offset, C, Q) & sliceable(O) & sliceable(Q) & ~wide(Q) & ~keeps_address(C, Q)
forwards(O, Offset, C, Q) <= passes_wide(O, Offset, C, Q) & sliceable(O) & sliceable(Q) & ~keeps_address(C, Q)
forwards(O, Offset, C, Q) <= may_pass_at(O, Offset, C, Q) & sliceable(O) & sliceable(Q)

#: internal typed_range(O: value, Offset: number, Size: number, T: type)
#: These bytes of O are used as a T, here or in a callee.
typed_range(O, Offset, Size, T) <= typed_access(O, Offset, Size, T, _) & sliceable(O)
typed_range(O, Offset + Step, Size, T) <= typed_range(Q, Step, Size, T) & forwards(O, Offset, _, Q)

#: internal untyped_range(O: value, Offset: number, Size: number)
#: A memcpy, memmove or memset covers these bytes of O, here or in a callee.
untyped_range(O, Offset, Size) <= untyped_access(O, Offset, Size, I) & (Size > 0) & sliceable(O) & ~large_write(O, I)
untyped_range(O, Offset + Step, Size) <= untyped_range(Q, Step, Size) & forwards(O, Offset, _, Q)

# A pointer that is copied as bytes should stay a pointer, so that the next round can promote it. So pointer types
# spread to the other side of a memcpy, and from a caller to the untyped bytes of its callee.
typed_range(O, Start + At - OtherStart, Size, T) <= (
    same_bytes(O, Start, Other, OtherStart, Length) & typed_range(Other, At, Size, T) & pointer_type(_, T)
    & (OtherStart <= At) & (At + Size <= OtherStart + Length))
same_bytes(To, ToOffset, From, FromOffset, Size) <= (
    copied_from(From, FromOffset, Size, I) & copied_to(To, ToOffset, Size, I) & sliceable(To))
same_bytes(From, FromOffset, To, ToOffset, Size) <= (
    copied_from(From, FromOffset, Size, I) & copied_to(To, ToOffset, Size, I) & sliceable(From))
same_bytes(Q, Step, O, Offset + Step, Size) <= untyped_range(Q, Step, Size) & forwards(O, Offset, _, Q)

#: cut(O: value, Offset: number)
#: A slice of O may start or end here.
cut(O, Offset) <= typed_range(O, Offset, _, _)
cut(O, Offset + Size) <= typed_range(O, Offset, Size, _)
cut(O, Offset) <= untyped_range(O, Offset, _)
cut(O, Offset + Size) <= untyped_range(O, Offset, Size)
cut(S, Offset) <= large_write(S, I) & copied_to(S, Offset, _, I) & sliceable(S)
cut(S, Offset + Size) <= large_write(S, I) & copied_to(S, Offset, Size, I) & sliceable(S)
cut(O, Start) <= free_run(O, Start, _) & sliceable(O)
cut(O, End) <= free_run(O, _, End) & sliceable(O)
cut(O, Offset + Step) <= cut(Q, Step) & forwards(O, Offset, _, Q)
