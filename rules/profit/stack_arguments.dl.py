"""Would the arguments of a recursive tail call still fit in registers?

    tail call void @f(ptr %p)      =>      tail call void @f(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e)

If some go on the stack, the back end may give each call a frame.
"""

# The registers that the callee's arguments take at most, whichever of its parameters are promoted.
argument_part(G, "signature", Position, N) <= (
    tail_recursion(_, _, G) & signature_part(G, "arguments", Position, T) & type_registers(T, _, N))
argument_part(G, Budget, P, N) <= (
    tail_recursion(_, _, G) & parameter(P, G, _) & needs(P, Budget, N) & register_budget("arguments", _, Budget))
(argument_width[G] == sum_(N, for_each=(Kind, Part))) <= argument_part(G, Kind, Part, N)

may_use_stack(C) <= tail_recursion(C, _, G) & (argument_width[G] == N) & limit("jump-registers", Most) & (N > Most)
may_use_stack(C) <= (
    tail_recursion(C, _, G) & parameter(P, G, _) & incoming(P, At) & typed_slice(P, At, _, T) & may_pass_in_memory(T))

unprofitable(P, "tail-recursion", C) <= may_use_stack(C) & tail_call_end(C, F) & parameter(P, F, _) & sliceable(P)
