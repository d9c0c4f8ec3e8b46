"""May this call pass values in place of the pointer?

    call void @f(ptr %s)      =>      %s.new = call i32 @f(i32 %s.old)

It may on any of three grounds: the accesses are movable for any pointer, the object is private, or the pointer is null.
And both sides must agree on how the values are passed.
"""

#: internal incompatible_call(C: instruction, Q: value, Reason: symbol)
#: Caller and callee are compiled differently, in a way that matters to the values of Q.
incompatible_call(C, Q, "vector-abi") <= (
    depends_on_target(Q) & parameter(Q, G, _) & features(G, Processor, Features) & binds(C, Q, _, _) & call(C, F, _)
    & ~features(F, Processor, Features))
incompatible_call(C, Q, "incompatible-attributes") <= (
    float_restriction(F, Name) & call(C, F, _) & binds(C, Q, _, _) & depends_on_target(Q) & parameter(Q, G, _)
    & ~float_restriction(G, Name))
incompatible_call(C, Q, "incompatible-attributes") <= (
    float_restriction(G, Name) & parameter(Q, G, _) & depends_on_target(Q) & binds(C, Q, _, _) & call(C, F, _)
    & ~float_restriction(F, Name))
depends_on_target(Q) <= typed_slice(Q, At, _, T) & depends_on_features(T) & in_signature(Q, At, _)

# The callee may access address zero, which in the caller would be undefined.
incompatible_call(C, Q, "incompatible-attributes") <= (
    has_attribute(Set, "null_pointer_is_valid") & function(G, Set) & parameter(Q, G, _) & slice_at(Q, _, _)
    & binds(C, Q, _, _) & call(C, F, _) & null_is_invalid(F))

#: internal illegal_call(C: instruction, Q: value, Reason: symbol)
#: The call C must go on passing a pointer for Q, even to an object that nothing else keeps in memory.
illegal_call(C, Q, Reason) <= exposed(C, Q, Reason) & ~movable(C, Q)
illegal_call(C, Q, Reason) <= incompatible_call(C, Q, Reason)

# A slice of Q may be resident in the caller, which then really loads and stores it. Nothing may be stored that the
# callee would not have stored, and a parameter's object may end before the slice.
resident_slice(O, C, Q, At) <= (
    resident(O, Start, End) & forwards(O, Offset, C, Q) & slice_at(Q, At, Size)
    & (Start < Offset + At + Size) & (Offset + At < End))
illegal_call(C, Q, "resident-slice") <= resident_slice(_, C, Q, At) & unwritten_at_return(Q, At, _)
illegal_call(C, Q, "resident-slice") <= resident_slice(P, C, Q, At) & parameter(P, _, _) & speculated(Q, At, _)

#: internal safe_call(C: instruction, Q: value)
#: The call C has a ground to pass Q as values, whatever becomes of the caller's object.
safe_call(C, Q) <= movable(C, Q)
safe_call(C, Q) <= passes_null(C, Q)

#: internal safe_if_dissolved(O: value, C: instruction, Q: value)
#: The call C may pass O as values for Q, if O becomes values too. If it does not, see `private_in_memory`.
safe_if_dissolved(O, C, Q) <= forwards(O, _, C, Q) & ~illegal_call(C, Q, _)
