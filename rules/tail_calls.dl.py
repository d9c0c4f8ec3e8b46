"""A recursion through tail calls runs in constant stack, and must go on doing so.

A call stays a jump only if its result is returned as it comes, which is sure when the one output is the one result,
and if none of its arguments goes on the stack.
"""

jumps(C, F, G) <= recursive_call(C) & call_trait(C, "tail") & call(C, F, _) & callee(C, G, _)
jump_end(C, F) <= jumps(C, F, _)
jump_end(C, G) <= jumps(C, _, G)

jump_output(C, F, P, At) <= jump_end(C, F) & parameter(P, F, _) & outgoing(P, At)
repacks(C) <= jump_output(C, F, _, _) & signature_part(F, "results", _, _)
repacks(C) <= (jump_outputs[C, _] == N) & (N > 1)
(jump_outputs[C, F] == sum_(One, for_each=(P, At))) <= jump_output(C, F, P, At) & (One == 1)
hands_back(C) <= jumps(C, F, _) & jump_output(C, F, P, At) & hands_on(P, At, C, Q, Step) & outgoing(Q, Step)

# The registers that the callee's arguments take at most, whichever of its parameters are promoted.
jump_part(G, "signature", Position, N) <= jumps(_, _, G) & signature_part(G, "arguments", Position, T) & cost(T, _, N)
jump_part(G, Budget, P, N) <= jumps(_, _, G) & parameter(P, G, _) & needs(P, Budget, N) & pool("arguments", _, Budget)
(jump_width[G] == sum_(N, for_each=(Kind, Part))) <= jump_part(G, Kind, Part, N)
stacks_arguments(C) <= jumps(C, _, G) & (jump_width[G] == N) & limit("jump-registers", Most) & (N > Most)
stacks_arguments(C) <= jumps(C, _, G) & parameter(P, G, _) & byval(P)

#: spoils_jump(P: value, C: instruction)
#: With P promoted, the tail call C might need a frame: for work left to do after it, or for its arguments.
spoils_jump(P, C) <= jump_output(C, _, P, _) & repacks(C)
spoils_jump(P, C) <= jump_output(C, _, P, _) & ~hands_back(C)
spoils_jump(P, C) <= stacks_arguments(C) & jump_end(C, F) & parameter(P, F, _) & sliceable(P)
