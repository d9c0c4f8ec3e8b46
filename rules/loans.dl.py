"""A variable that calls only read can live in a register: each such call borrows a temporary copy."""

#: may_borrow(S: value, C: instruction, Q: value)
#: The call C only reads the slot S, through Q. Nor does it hand the pointer back, which would point into the copy.
may_borrow(S, C, Q) <= (
    passes(S, _, C, Q) & slot(S, _) & ~through(Q, "writes") & ~through(Q, "captures") & ~returns_argument(_, _, Q, _)
    & parameter(Q, G, _) & ~trait(G, "intrinsic"))

#: no_loan(S: value, Reason: symbol)
#: A copy of S would not pay.
no_loan(S, "too-large-to-copy") <= may_borrow(S, _, _) & extent(S, Bytes) & limit("loan-bytes", Most) & (Bytes > Most)

# It is written only so that calls can read it, as a copy is. So nothing is copied twice.
no_loan(S, "already-temporary") <= may_borrow(S, _, _) & access(S, _, _, "writes", _) & ~has_own_life(S)
has_own_life(S) <= may_borrow(S, _, _) & access(S, _, _, "reads", _)
has_own_life(S) <= may_borrow(S, _, _) & passes(S, _, _, Q) & through(Q, "writes")

may_lend(S, C, Q) <= may_borrow(S, C, Q) & ~no_loan(S, _)

#: lends(S: value, C: instruction, Q: value)
#: Decision: the call C gets a copy of S for Q.
lends(S, C, Q) <= may_lend(S, C, Q) & freed(S) & ~serves(C, Q)
