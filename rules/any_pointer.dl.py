"""The ground that holds for any pointer: the loads may move up to the call, and the stores down to its end."""

#: immovable(P: value, Reason: symbol, Witness: instruction)
#: Unless the caller's object is private, the accesses of P must stay where they are.
immovable(P, "clobbered", I) <= clobbers(I, P)
immovable(P, "synchronises", I) <= may_share(I, P)

immovable(P, "read-after-store", I) <= after_write(P, Type, I) & may_touch(I, P, Type, "reads")
immovable(P, "write-after-store", I) <= after_write(P, Type, I) & may_touch(I, P, Type, "writes")
immovable(P, "exit-after-store", I) <= after_write(P, _, I) & may_unwind(I)
immovable(P, "exit-after-store", I) <= after_write(P, _, I) & may_not_return(I)

# Dereferenceable does not mean writable, or unshared: no store may be added.
immovable(P, "conditional-store", Return) <= rides_through(P, _, Return)

immovable(P, "may-be-null", I) <= (
    tests_null(I, Base, _, _) & points_into(Base, P, _) & parameter(P, _, _) & sliceable(P) & ~byval(P))
immovable(P, "merged-pointer", M) <= choice(M, P, _) & parameter(P, _, _) & sliceable(P) & ~byval(P)

# The callee casts such a pointer before it uses it; the caller would not.
immovable(P, "address-space", P) <= non_integral(Space) & space(P, Space) & cell(P, _, _)
immovable(P, "address-space", P) <= in_constant_memory(P) & outgoing(P, _)

# What holds up an access in a callee holds up the call that stands for it.
immovable(P, "forwarded", C) <= immovable(Q, _, _) & forwards(P, _, C, Q) & parameter(P, _, _) & ~byval(P)

#: movable(C: instruction, Q: value)
#: The call C may pass Q as values, whatever it points to.
movable(C, Q) <= sliceable(Q) & ~immovable(Q, _, _) & binds(C, Q, _, _) & ~may_trap(C, Q)
