"""Which objects does some layer refuse, and which others go with them?

    define void @f(ptr %p) {
      call void @g(ptr %p)        ; if the parameter of @g stays a pointer, so does %p, and its slots stay in memory
"""

#: open veto(O: value, Reason: symbol, Witness: value)
#: Keep this parameter or slot in memory, for a reason of your own. The witness is an instruction, or O itself.

#: internal needs_promotion(O: value, C: instruction, Q: value)
#: O can leave memory only if the call C passes it as values for Q.
needs_promotion(O, C, Q) <= may_pass(O, C, Q) & ~copy_in_pays(O, C, Q) & ~keeps_address(C, Q)

#: internal rejected(O: value, Reason: symbol, Witness: value)
#: O must stay in memory for a reason of its own, whatever becomes of other objects.
rejected(O, Reason, Witness) <= unanalysable(O, Reason, Witness)
rejected(O, Reason, Witness) <= unknown_offset(O, Reason, Witness)
rejected(P, "kernel", P) <= scratch_copy(P)
rejected(O, Reason, Witness) <= cut_off(O, Reason, Witness)
rejected(O, Reason, Witness) <= illegal(O, Reason, Witness)
rejected(O, Reason, Witness) <= unprofitable(O, Reason, Witness)
rejected(O, Reason, Witness) <= veto(O, Reason, Witness)
rejected(O, Reason, C) <= illegal_call(C, Q, Reason) & needs_promotion(O, C, Q)
rejected(O, "round-limit", O) <= out_of_rounds() & sliceable(O)

#: internal depends_on(O: value, Other: value, Reason: symbol, Witness: value)
#: O can leave memory only if Other does.
depends_on(O, Q, "forwarded", C) <= needs_promotion(O, C, Q) & tracked_object(Q, _)
depends_on(S, Other, Reason, Witness) <= dissolves_only_with(S, Other, Reason, Witness)
