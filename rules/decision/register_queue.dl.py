"""Which parameters get the registers, when each would fit alone but not all together?

    define void @f(ptr %a, ptr %b)      ; each needs 8 registers, and 12 are left

They queue: first those that would free a slot, and among those the cheapest first.
"""

#: internal out_of_queue(O: value)
#: O stays in memory, however many registers are left.
out_of_queue(O) <= rejected(O, _, _)
out_of_queue(O) <= out_of_queue(Other) & depends_on(O, Other, _, _)

#: internal would_free_slot(Q: value)
#: Promoting Q would free a slot, if there is room for every parameter that the slot is passed for.
would_free_slot(Q) <= slot(S, _) & ~out_of_queue(S) & forwards(S, _, _, Q) & ~out_of_queue(Q)
would_free_slot(Q) <= would_free_slot(P) & forwards(P, _, _, Q)

(total_need[P] == sum_(N, for_each=(Budget,))) <= needs(P, Budget, N) & ~out_of_queue(P)
queued(P, 0, Total) <= (total_need[P] == Total) & would_free_slot(P)
queued(P, 1, Total) <= (total_need[P] == Total) & ~would_free_slot(P)

#: internal registers_taken(F: function, Budget: symbol, P: value, Registers: number)
#: P and the parameters of F before it in the queue need this many registers.
(registers_taken[F, Budget, P] == running_sum_(N, group_by=(F, Budget), order_by=(Class, Total, P))) <= (
    queued(P, Class, Total) & needs(P, Budget, N) & parameter(P, F, _))

#: crowded_out(P: value, Budget: symbol)
#: P would fit alone, but not after the parameters that come before it in the queue.
crowded_out(P, Budget) <= (registers_taken[F, Budget, P] == N) & room(F, Budget, Left) & (N > Left)
