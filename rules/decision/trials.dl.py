"""What is worth asking the back end about?

    %state = alloca [24 x i32]        ; the estimate of register pressure keeps it, but the back end may find room
"""

#: internal ranked_change(F: function, Rank: number)
#: In this round, F keeps an object of this rank in registers. Tuning may have to do without it.
ranked_change(F, Rank) <= tuning_now() & takes_values(O) & has_own_memory(O, F) & object_rank(O, Rank)
takes_values(S) <= dissolved(S)
takes_values(S) <= sinks_stores(S)
takes_values(P) <= promoted(P)
takes_values(P) <= unpacked(P)

#: internal may_gain_more(F: function)
#: The choice "generous" might free a slot that the estimate or a budget keeps in F.
may_gain_more(F) <= outweighed(S, _, _, _, _, _) & slot(S, F) & ~kept_for_other_reason(S)
may_gain_more(F) <= lacks_few_registers(P) & parameter(P, F, _)
kept_for_other_reason(S) <= outweighed(S, _, _, _, _, _) & blocked(S, Reason, _) & (Reason != "register-pressure")
lacks_few_registers(P) <= spare_registers(_) & crowded_out(P, _)
lacks_few_registers(P) <= (
    spare_registers(More) & too_wide(P, Budget) & needs(P, Budget, N) & parameter(P, F, _) & room(F, Budget, Left)
    & (N <= Left + More))

#: internal has_harmless_selects(F: function)
#: Likewise, but the slot costs no time. So that is tried only for a kernel that is being changed anyway.
has_harmless_selects(F) <= costly_selects(S, _, _) & slot(S, F) & seldom_runs(F)

#: internal worth_cleaning_up(F: function)
#: F has an array with a run-time index. If a promotion has made the bound of its loop a constant, LLVM may free it.
worth_cleaning_up(F) <= blocked(S, "variable-index", _) & slot(S, F)
