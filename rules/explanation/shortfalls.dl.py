"""How large must a budget be, for a parameter that it refuses to be promoted at the first try?

    define void @f(ptr %a, ptr %b)      ; %a needs 10 registers, %b needs 2, and 8 are left

With 10, %a would fit alone, but %b comes before it in the queue. So the queue is formed anew, as it would be if no
budget of registers refused anything: it takes 12.
"""

lacks_registers(P, "over-budget") <= too_wide(P, _)
lacks_registers(P, "over-budget") <= write_exceeds_results(P, _)
lacks_registers(P, "crowded-out") <= crowded_out(P, _)

# A slot leaves memory only if all the parameters that it is passed for do, so P is of use only with these.

stays_anyway(O) <= rejected(O, Reason, _) & (Reason != "over-budget")
stays_anyway(O) <= stays_anyway(Other) & depends_on(O, Other, _, _)

leads_to(P, P) <= lacks_registers(P, _)
leads_to(O, P) <= leads_to(Q, P) & depends_on(O, Q, _, _) & ~stays_anyway(O)
goes_with(P, O) <= leads_to(O, P)
goes_with(P, Q) <= goes_with(P, O) & depends_on(O, Q, _, _)

# The queue of each function that has one of them. A parameter that was cut off has no slices, but one large write.

would_need(P, Budget, N) <= needs(P, Budget, N)
would_need(P, "result-registers", N) <= write_exceeds_results(P, N)

is_concerned(F) <= goes_with(_, Q) & parameter(Q, F, _)
contends(Q) <= is_concerned(F) & parameter(Q, F, _) & ~stays_anyway(Q)
contends(Q) <= lacks_registers(Q, _)

could_free_slot(Q) <= slot(S, _) & ~stays_anyway(S) & depends_on(S, Q, "forwarded", _)
could_free_slot(Q) <= could_free_slot(P) & depends_on(P, Q, "forwarded", _)

(whole_need[P] == sum_(N, for_each=(Budget,))) <= contends(P) & would_need(P, Budget, N)
would_queue(P, 0, Total) <= (whole_need[P] == Total) & could_free_slot(P)
would_queue(P, 1, Total) <= (whole_need[P] == Total) & ~could_free_slot(P)
(would_take[F, Budget, P] == running_sum_(N, group_by=(F, Budget), order_by=(Class, Total, P))) <= (
    would_queue(P, Class, Total) & would_need(P, Budget, N) & parameter(P, F, _))

would_have(F, Budget, Left) <= is_concerned(F) & room(F, Budget, Left)
would_have(F, "result-registers", Most - Used) <= (
    (result_width[F] == Used) & ~room(F, "result-registers", _) & limit("result-registers", Most))
result_part(F, -1, 0) <= is_concerned(F)
result_part(F, Position, N) <= (
    is_concerned(F) & signature_part(F, "results", Position, T) & type_registers(T, "general", N))
(result_width[F] == sum_(N, for_each=(Position,))) <= result_part(F, Position, N)

(most_lacking[P, Budget] == max_(Lacking, order_by=Lacking)) <= (
    goes_with(P, Q) & (would_take[F, Budget, Q] == Taken) & would_have(F, Budget, Left) & (Lacking == Taken - Left))

#: shortfall(P: value, Reason: symbol, Budget: symbol, Needed: number, Left: number)
#: P needs this many more registers of the budget, and only so many are left for it, in the function where what must be
#: promoted with it has the least room.
shortfall(P, Reason, Budget, N, N - Lacking) <= (
    lacks_registers(P, Reason) & would_need(P, Budget, N) & (most_lacking[P, Budget] == Lacking) & (Lacking > 0))
shortfall(P, "too-many-versions", "versions", Total - Most, 0) <= (
    too_many_versions(P) & versions_needed(P, Total) & limit("versions", Most) & (Total > Most))
