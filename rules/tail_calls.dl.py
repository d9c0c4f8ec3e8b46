"""A recursion through tail calls runs in constant stack, and must go on doing so.

A call stays a jump only if its result is returned as it comes. That is sure when the one output is the one result.
"""

jumps(C, F, G) <= recursive_call(C) & call_trait(C, "tail") & call(C, F, _) & callee(C, G, _)
jump_end(C, F) <= jumps(C, F, _)
jump_end(C, G) <= jumps(C, _, G)

jump_output(C, F, P, At) <= jump_end(C, F) & parameter(P, F, _) & outgoing(P, At)
repacks(C) <= jump_output(C, F, _, _) & signature_part(F, "results", _, _)
repacks(C) <= (jump_outputs[C, _] == N) & (N > 1)
(jump_outputs[C, F] == sum_(One, for_each=(P, At))) <= jump_output(C, F, P, At) & (One == 1)
hands_back(C) <= jumps(C, F, _) & jump_output(C, F, P, At) & hands_on(P, At, C, Q, Step) & outgoing(Q, Step)

#: spoils_jump(P: value, C: instruction)
#: With the outputs of P among the results, there would be work left to do after the tail call C.
spoils_jump(P, C) <= jump_output(C, _, P, _) & repacks(C)
spoils_jump(P, C) <= jump_output(C, _, P, _) & ~hands_back(C)
