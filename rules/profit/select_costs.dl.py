"""Do the accesses that would go pay for the selects and registers that take their place?

    %counts = alloca [16 x i32]
    store i32 %n, ptr %counts.at.i        ; one store to memory, or a select for each of sixteen registers

A kernel has its registers on every path. So a slot that only rare paths use is never worth many.
"""

#: internal costly_selects(O: value, Selects: number, Accesses: number)
#: The selects of O would run this often, which is more than its accesses are worth.
costly_selects(O, Selects, Saved) <= (
    heavy_slot(O) & (selects_added[O] == Selects) & (accesses_saved[O] == Saved) & limit("access-price", Price)
    & (Selects > Price * Saved) & ~overruled(O))

#: internal seldom_runs(F: function)
#: Only unlikely paths call F. Its selects cost no time, so the choice "generous" may take them.
seldom_runs(F) <= unlikely_block(B) & instruction(C, B, _) & callee(C, F, _) & ~usually_called(F)
usually_called(F) <= callee(C, F, _) & instruction(C, B, _) & ~unlikely_block(B)
overruled(S) <= is_generous(F) & seldom_runs(F) & slot(S, F)

#: internal not_worth_values(O: value, Reason: symbol, Witness: value)
#: The slot or `byval` parameter O is better left in memory.
not_worth_values(O, "costly-selects", I) <= costly_selects(O, _, _) & conditional_access(O, I)
not_worth_values(O, "costly-selects", O) <= costly_selects(O, _, _) & ~conditional_access(O, _)
not_worth_values(O, "cold", O) <= takes_registers(O) & slice_at(O, _, _) & ~has_usual_use(O)

takes_registers(O) <= heavy_slot(O)
takes_registers(O) <= has_selects(O)
has_usual_use(O) <= takes_registers(O) & touches(O, _, _, I) & instruction(I, B, _) & ~unlikely_block(B)
has_usual_use(O) <= takes_registers(O) & forwards(O, _, C, _) & instruction(C, B, _) & ~unlikely_block(B)

unprofitable(O, Reason, Witness) <= not_worth_values(O, Reason, Witness)
