"""May this call pass values in place of the pointer, if the caller's object becomes values too?

    call void @f(ptr %s)      =>      %s.new = call i32 @f(i32 %s.old)

It may on either of two grounds: the accesses are movable for any pointer, or the object is private. And both sides must
agree on how the values are passed.
"""

#: internal abi_mismatch(C: instruction, Q: value)
#: Caller and callee have different target features, and Q has a slice that they may then pass differently.
abi_mismatch(C, Q) <= (
    depends_on_target(Q) & parameter(Q, G, _) & features(G, Processor, Features) & binds(C, Q, _, _) & call(C, F, _)
    & ~features(F, Processor, Features))
depends_on_target(Q) <= typed_slice(Q, At, _, T) & depends_on_features(T) & in_signature(Q, At, _)

#: internal illegal_call(C: instruction, Q: value, Reason: symbol)
#: The call C must go on passing a pointer for Q, even to an object that nothing else keeps in memory.
illegal_call(C, Q, Reason) <= exposed(C, Q, Reason) & ~movable(C, Q)
illegal_call(C, Q, "vector-abi") <= abi_mismatch(C, Q)
