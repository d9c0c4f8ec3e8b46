"""Which functions could stop saving registers for their callers?

    %r = tail call double @heavy(double %x)       ; AMDGPU: for this mark alone, @heavy saves each register that it uses

LLVM lets callers see which registers a function changes, and save only those that they need, if that function is
internal and `norecurse`, its address is not taken, and no call of it is marked `tail`.
"""

#: internal need_not_save(G: function)
#: Only the marks on its calls, and its linkage in a whole program, can make G save registers.
need_not_save(G) <= (
    tail_calls_cost_saves() & has_body(G) & function_attribute(G, "norecurse") & ~exported(G) & ~entry_point(G)
    & ~mentions_function(_, G) & ~trait(G, "mentioned-outside") & ~shadows_library(G) & ~must_be_jumped_to(G))

# OpenCL calls every function `norecurse`, so the calls are checked too.
must_be_jumped_to(G) <= tail_calls_cost_saves() & call_trait(C, "musttail") & callee(C, G, _)
must_be_jumped_to(G) <= tail_calls_cost_saves() & tail_recursion(_, _, G)

#: internal only_jumps(C: instruction, G: function)
#: C is a jump to G, from a function that calls nothing else. As a call, it would need a frame for the return address.
only_jumps(C, G) <= need_not_save(G) & callee(C, G, _) & call_trait(C, "tail") & call(C, F, _) & ~has_call_frame(F)
has_call_frame(F) <= tail_calls_cost_saves() & kernel(F)
has_call_frame(F) <= tail_calls_cost_saves() & call(C, F, _) & callee(C, G, _) & has_body(G) & ~call_trait(C, "tail")

# A call whose arguments go on the stack is no jump, whatever its mark.
has_call_frame(F) <= (
    (width_of_arguments[G] == N) & limit("jump-registers", Most) & (N > Most) & callee(C, G, _) & call(C, F, _))
(width_of_arguments[G] == sum_(N, for_each=(Position,))) <= (
    need_not_save(G) & signature_part(G, "arguments", Position, T) & type_registers(T, _, N))

#: internal skipping_saves_pays(G: function)
#: G is to save no registers, unless that would cost a frame and G has few to save.
skipping_saves_pays(G) <= need_not_save(G) & ~only_jumps(_, G)
skipping_saves_pays(G) <= only_jumps(_, G) & registers_needed(G, N) & limit("unsaved-registers", Most) & (N > Most)

#: internal may_be_marked(C: instruction, G: function)
#: This call of G is marked `tail`, or LLVM would mark it if it optimised the result. It marks none that gets a slot.
may_be_marked(C, G) <= need_not_save(G) & callee(C, G, _) & markable_call(C, "tail")
may_be_marked(C, G) <= need_not_save(G) & callee(C, G, _) & markable_call(C, "none") & ~gets_slot(C)
gets_slot(C) <= tail_calls_cost_saves() & argument(C, _, Base, _) & based_on(Base, S) & slot(S, _)
