"""An object can be cut into slices only if every use of it is in plain sight, at a constant offset."""

#: opaque(O: value, Reason: symbol, Witness: value)
#: The witness keeps the rules from knowing which bytes of O are used.
opaque(P, Reason, P) <= pinned(F, Reason) & has_body(F) & parameter(P, F, _)
opaque(S, Reason, S) <= frozen(F, Reason) & slot(S, F)
opaque(S, "calling-convention", S) <= slot_trait(S, _)
opaque(S, "variable-size", S) <= slot(S, _) & ~extent(S, _)

opaque(O, "variable-index", V) <= indexes(V, Base) & points_into(Base, O, _)
opaque(O, "merged-pointer", V) <= merges(V, Base, _) & points_into(Base, O, _) & ~choice(V, _, _)
opaque(O, How, I) <= leaks(I, Base, How) & points_into(Base, O, _)
opaque(O, Why, I) <= irregular_access(I, Base, Why) & points_into(Base, O, _)
opaque(O, "too-large", I) <= own_block(O, _, Size, I) & limit("copy-bytes", Most) & (Size > Most)
opaque(O, "unsupported-type", I) <= non_integral_type(T) & own_field(O, _, _, T, I)
opaque(O, "compared", I) <= tests_null(I, Base, _, _) & points_into(Base, O, _) & ~null_test_folds(I)

opaque(O, "unknown-callee", C) <= unbound_argument(C, Base) & ~fixed_call(C, _) & points_into(Base, O, _)
opaque(O, Reason, C) <= fixed_call(C, Reason) & argument(C, _, Base, _) & points_into(Base, O, _)

# Handing the pointer on is as good as the callee's own use of it. A slot may still get by with a loan.
opaque(O, "external-call", C) <= passes(O, _, C, Q) & ~tracked_object(Q, _) & ~may_lend(O, C, Q)
opaque(O, "forwarded", C) <= opaque(Q, _, _) & passes(O, _, C, Q) & ~may_lend(O, C, Q)

# A recursion that moves the pointer along would reach ever new bytes.
opaque(P, "recursive-offset", C) <= steps_round(P, C, P)
steps_round(P, C, Q) <= recursive_call(C) & passes(P, Offset, C, Q) & (Offset != 0) & parameter(P, _, _)
steps_round(P, C, R) <= steps_round(P, C, Q) & passes(Q, _, Next, R) & recursive_call(Next)

non_integral_type(T) <= non_integral(Space) & pointer_type(Space, T)
non_integral_type(T) <= non_integral_type(Element) & vector(T, _, Element)

#: sliceable(O: value)
sliceable(O) <= tracked_object(O, _) & ~opaque(O, _, _) & ~bulky(O, _, _)

#: forwards(O: value, Offset: number, C: instruction, Q: value)
#: `passes`, where both ends are sliceable.
forwards(O, Offset, C, Q) <= passes(O, Offset, C, Q) & sliceable(O) & sliceable(Q)

# The object's own accesses. A field has a type; a block is bytes, moved by memcpy or memset.
own_load(O, Offset + Step, Size, T, I) <= load(I, Base, Step, Size, T) & points_into(Base, O, Offset)
own_load(O, Offset, Size, T, I) <= chosen_load(O, Offset, Size, T, I)
own_store(O, Offset + Step, Size, T, I) <= store(I, Base, Step, Size, T) & points_into(Base, O, Offset)
own_store(O, Offset, Size, T, I) <= chosen_store(O, Offset, Size, T, I)
copied_from(O, Offset + Step, Size, I) <= copy(I, _, _, Base, Step, Size) & points_into(Base, O, Offset)
copied_to(O, Offset + Step, Size, I) <= copy(I, Base, Step, _, _, Size) & points_into(Base, O, Offset)
copied_to(O, Offset + Step, Size, I) <= fill(I, Base, Step, Size) & points_into(Base, O, Offset)

own_field(O, Offset, Size, T, I) <= own_load(O, Offset, Size, T, I)
own_field(O, Offset, Size, T, I) <= own_store(O, Offset, Size, T, I)
own_block(O, Offset, Size, I) <= copied_from(O, Offset, Size, I)
own_block(O, Offset, Size, I) <= copied_to(O, Offset, Size, I)

#: access(O: value, Offset: number, Size: number, Mode: symbol, I: instruction)
#: I, in the function that O belongs to, "reads" or "writes" these bytes of O.
access(O, Offset, Size, "reads", I) <= own_load(O, Offset, Size, _, I)
access(O, Offset, Size, "reads", I) <= copied_from(O, Offset, Size, I)
access(O, Offset, Size, "writes", I) <= own_store(O, Offset, Size, _, I)
access(O, Offset, Size, "writes", I) <= copied_to(O, Offset, Size, I)
