"""Optional arguments, as in `if (p) *p = x`.

Where a call passes a slot, a test for null has one answer. Where other calls pass null, a flag travels with the
values and answers the test, so that one version of the function serves them all.
"""

# Elsewhere, a slot may lie at address zero.
null_is_invalid(F) <= function(F, Set) & ~has_attribute(Set, "null_pointer_is_valid")
null_test_folds(I) <= tests_null(I, _, _, 0) & instruction(I, _, F) & null_is_invalid(F)

# Which distance from the parameter is tested, here or in a callee.
tested(P, Offset + Step) <= tests_null(_, Base, Step, _) & points_into(Base, P, Offset) & parameter(P, _, _)
tested(P, Offset + Step) <= tested(Q, Step) & forwards(P, Offset, _, Q) & parameter(P, _, _) & ~byval(Q)
tested_askew(P) <= tested(P, Offset) & (Offset != 0)
tested_askew(P) <= tested_askew(Q) & forwards(P, _, _, Q) & parameter(P, _, _)

# A callee that may use address zero as memory needs the real pointer.
uses_null(P) <= sliceable(P) & parameter(P, F, _) & ~null_is_invalid(F)
uses_null(P) <= tested(P, _) & space(P, Space) & (Space != 0)
uses_null(P) <= uses_null(Q) & forwards(P, _, _, Q)

#: passes_null(C: instruction, Q: value)
#: The call C passes null for Q, so the callee will not access it.
passes_null(C, Q) <= (
    null_pointer(Null) & binds(C, Q, Null, 0) & sliceable(Q) & space(Q, 0) & ~uses_null(Q) & ~tested_askew(Q))

may_be_absent(Q) <= passes_null(_, Q) & tested(Q, 0)
may_be_absent(Q) <= may_be_absent(P) & forwards(P, 0, _, Q) & tested(Q, 0)

#: flagged(P: value)
#: Decision: a flag that says whether P is null travels with its values.
flagged(Q) <= may_be_absent(Q) & passes_null(C, Q) & always_promotes(C, Q)
flagged(Q) <= flagged(P) & forwards(P, 0, _, Q) & tested(Q, 0)
