"""May a call that passes null go to the promoted function too?

    define void @f(ptr %p) {                      ; if (p) *p = 1;
      %absent = icmp eq ptr %p, null

Where a call passes a slot, the test has one answer. Where other calls pass null, a flag joins the values and answers
the test, so that one version of the function serves them all.
"""

#: internal null_tested(P: value, Offset: number)
#: P + Offset is compared with null, here or in a callee.
null_tested(P, Offset + Step) <= tests_null(_, Base, Step, _) & points_into(Base, P, Offset) & parameter(P, _, _)
null_tested(P, Offset + Step) <= null_tested(Q, Step) & forwards(P, Offset, _, Q) & parameter(P, _, _) & ~byval(Q)

# The flag says whether P itself is null, which does not answer a test of P + 4.
tested_at_offset(P) <= null_tested(P, Offset) & (Offset != 0)
tested_at_offset(P) <= tested_at_offset(Q) & forwards(P, _, _, Q) & parameter(P, _, _)

# A callee that may use address zero as memory needs the real pointer. And no flag answers for a variable pointer.
may_access_null(P) <= sliceable(P) & parameter(P, F, _) & ~null_is_invalid(F)
may_access_null(P) <= null_tested(P, _) & space(P, Space) & (Space != 0)
may_access_null(P) <= needs_bounds(P)
may_access_null(P) <= may_access_null(Q) & forwards(P, _, _, Q)

#: passes_null(C: instruction, Q: value)
#: The call C passes null for Q, so the callee will not access it.
passes_null(C, Q) <= (
    null_pointer(Null) & binds(C, Q, Null, 0) & sliceable(Q) & space(Q, 0)
    & ~may_access_null(Q) & ~tested_at_offset(Q))

#: internal may_need_flag(P: value)
#: P is tested for null, and some call may pass null for it.
may_need_flag(Q) <= passes_null(_, Q) & null_tested(Q, 0)
may_need_flag(Q) <= may_need_flag(P) & forwards(P, 0, _, Q) & null_tested(Q, 0)
