"""May the loads be hoisted to before the call, and the stores sunk to after it, whatever the pointer points to?

    define i32 @f(ptr %p, ptr %q) {
      store i32 0, ptr %q         ; clobbers the load, unless %p and %q cannot alias
      %v = load i32, ptr %p
      store i32 1, ptr %p
      call void @g()              ; may read the store, or never return
"""

#: immovable(P: value, Reason: symbol, Witness: instruction)
#: Unless the caller's object is private, the accesses of P must stay where they are.
immovable(P, "clobbered", Def) <= nearest_clobber(P, _, "writes", Def)
immovable(P, "synchronises", Def) <= nearest_clobber(P, _, "synchronises", Def)

immovable(P, "synchronises", I) <= after_write(P, _, I) & may_share(I, P)
immovable(P, "read-after-store", I) <= after_write(P, Type, I) & may_touch(I, P, Type, "reads")
immovable(P, "write-after-store", I) <= after_write(P, _, I) & may_touch(I, P, "", "writes")
immovable(P, "exit-after-store", I) <= after_write(P, _, I) & may_unwind(I)
immovable(P, "exit-after-store", I) <= after_write(P, _, I) & may_not_return(I)

# No store may be added to a path: dereferenceable memory may still be read-only, or shared with another thread.
immovable(P, "conditional-store", Return) <= unwritten_at_return(P, _, Return)

# Whether the callee accesses it, and where, depends on a test that the caller does not make.
immovable(P, "may-be-null", I) <= (
    tests_null(I, Base, _, _) & points_into(Base, P, _) & parameter(P, _, _) & sliceable(P) & ~byval(P))
immovable(P, Reason, Witness) <= variable_use(P, Reason, Witness) & parameter(P, _, _) & sliceable(P) & ~byval(P)

# Its bounds hold only for slots, even if the variable accesses are all in a callee that goes on taking a pointer.
immovable(P, "forwarded", C) <= passes_wide(P, _, C, _) & parameter(P, _, _) & sliceable(P)

# The callee casts such a pointer before it uses it; the caller would not.
immovable(P, "address-space", P) <= non_integral(Space) & space(P, Space) & slice_at(P, _, _)
immovable(P, "address-space", P) <= in_constant_memory(P) & outgoing(P, _)

# An access that cannot leave a callee cannot leave its caller either.
immovable(P, "forwarded", C) <= immovable(Q, _, _) & forwards(P, _, C, Q) & parameter(P, _, _) & ~byval(P)

#: movable(C: instruction, Q: value)
#: The call C may pass Q as values, whatever it points to.
movable(C, Q) <= sliceable(Q) & ~immovable(Q, _, _) & binds(C, Q, _, _) & ~may_trap(C, Q)
