"""Would a recursive tail call still be a jump? A recursion that runs in constant stack must go on doing so.

    define void @f(ptr %a, ptr %b) {
      ...                                     ; writes both
      tail call void @f(ptr %b, ptr %a)       ; promoted, the two results would be swapped after the call

The call is sure to stay a jump if it has no output, or if one output is its only result and is returned as it comes.
"""

#: internal tail_recursion(C: instruction, F: function, G: function)
#: C is a tail call from F to G, on a cycle of calls.
tail_recursion(C, F, G) <= tail_call(C, F, G) & recursive_call(C)
tail_recursion(C, F, G) <= tail_call(C, F, G) & follows_indirect_call(F) & leads_to_indirect_jump(G)
tail_call(C, F, G) <= call_trait(C, "tail") & call(C, F, _) & callee(C, G, _)

# The cycle may run through a function pointer, as in a threaded interpreter.
follows_indirect_call(F) <= mentions_function(_, F)
follows_indirect_call(F) <= trait(F, "mentioned-outside")
follows_indirect_call(G) <= follows_indirect_call(F) & tail_call(_, F, G)
leads_to_indirect_jump(F) <= call_trait(C, "tail") & call(C, F, _) & ~callee(C, _, _)
leads_to_indirect_jump(F) <= leads_to_indirect_jump(G) & tail_call(_, F, G)

#: internal tail_call_end(C: instruction, F: function)
#: F is the caller or the callee of such a call.
tail_call_end(C, F) <= tail_recursion(C, F, _)
tail_call_end(C, G) <= tail_recursion(C, _, G)

end_output(C, F, P, At) <= tail_call_end(C, F) & parameter(P, F, _) & outgoing(P, At)
(output_count[C, F] == sum_(One, for_each=(P, At))) <= end_output(C, F, P, At) & (One == 1)
several_results(C) <= end_output(C, F, _, _) & signature_part(F, "results", _, _)
several_results(C) <= (output_count[C, _] == N) & (N > 1)
returns_callee_output(C) <= (
    tail_recursion(C, F, _) & end_output(C, F, P, At) & forwards_slice(P, At, C, Q, Step) & outgoing(Q, Step))

illegal(P, "tail-recursion", C) <= tail_call_end(C, F) & returns_choice(F, P)
illegal(P, "tail-recursion", C) <= end_output(C, _, P, _) & several_results(C)
illegal(P, "tail-recursion", C) <= end_output(C, _, P, _) & ~returns_callee_output(C)

# A byval argument lies on the stack, and a new signature may move it.
passes_byval(C) <= tail_recursion(C, _, G) & parameter(P, G, _) & byval(P)
illegal(P, "tail-recursion", C) <= passes_byval(C) & tail_call_end(C, F) & parameter(P, F, _) & sliceable(P)
