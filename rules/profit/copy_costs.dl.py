"""Does it pay to do without a copy?

    %big = alloca [1024 x i32]          ; LLVM could still take this apart,
    %s = alloca [8 x i32]               ; but not once it has taken over the run-time index of this copy of its start
"""

#: internal copy_pays(O: value, Witness: value)
#: O could go, but at this instruction that would cost more than it saves.
copy_pays(S, I) <= (
    may_stand_in(S, Way) & other_side(S, Way, I, Base, _) & based_on(Base, O) & could_leave_stack(O, Larger)
    & extent(S, Bytes) & (Larger > Bytes))
copy_pays(S, S) <= may_stand_in(S, "constant") & extent(S, Bytes) & limit("constant-bytes", Most) & (Bytes > Most)

# An object on the stack that has no reason of its own to stay there.
could_leave_stack(S, Bytes) <= static_slot(S, Bytes) & ~unanalysable(S, _, _)
could_leave_stack(P, Bytes) <= byval_copy(P, Bytes) & byval_in_registers() & ~may_read_in_place(P, _)

byval_source(C, Q, O, Bytes) <= (
    may_pass_original(C, Q) & binds(C, Q, Base, _) & based_on(Base, O) & could_leave_stack(O, Bytes))

# Where a `byval` argument travels in registers, a pointer would force its source into memory.
copy_pays(Q, C) <= byval_source(C, Q, _, _) & byval_in_registers() & ~needs_memory(Q)
copy_pays(Q, C) <= byval_source(C, Q, _, Larger) & byval_in_registers() & extent(Q, Bytes) & (Larger > Bytes)
needs_memory(Q) <= moving_pointer(V, Q) & indexes(V, _)
needs_memory(Q) <= read_only_byval(Q) & may_pass(Q, _, R) & ~byval(R)

# Each set of a function's flat parameters may take a clone, and so may each set that those clones pass on. So N such
# parameters make 2^N versions, which must fit the budget.
may_take_clone(Q) <= assumes_space(Q)
may_take_clone(Q) <= assumes_type(Q)
(flat_parameters[G] == sum_(One, for_each=(Q,))) <= may_take_clone(Q) & parameter(Q, G, _) & (One == 1)
+versions_fit(0, 1)
versions_fit(N + 1, 2 * Versions) <= versions_fit(N, Versions) & limit("versions", Most) & (2 * Versions <= Most)
takes_many_clones(Q) <= (flat_parameters[G] == N) & ~versions_fit(N, _) & parameter(Q, G, _) & may_take_clone(Q)
takes_many_clones(Q) <= takes_many_clones(R) & may_pass(Q, _, R) & may_take_clone(Q)
copy_pays(S, C) <= (
    may_stand_in(S, Way) & ~stays_in_space(S, Way) & may_pass(S, C, Q) & takes_many_clones(Q) & assumes_space(Q))
copy_pays(S, C) <= (
    may_stand_in(S, Way) & may_change_type(S, Way) & may_pass(S, C, Q) & takes_many_clones(Q) & assumes_type(Q))

#: internal sinking_pays(S: value)
#: A loop would be rid of a store to S, or the stores would be left only in cold blocks. Neither can happen twice.
sinking_pays(S) <= may_sink_stores(S) & overwrites_pending(S) & pending_after(S, I) & back_edge(I)
sinking_pays(S) <= may_sink_stores(S) & never_needed(S) & ~has_hot_write_back(S)
overwrites_pending(S) <= pending_store(S, I) & whole_access(S, I, _, "writes")
never_needed(S) <= pending_after(S, I) & leaves(I, _, "returns")
never_needed(S) <= pending_after(S, I) & (Next == I + 1) & lifetime_marker(Next, S)
has_hot_write_back(S) <= write_back(S, I) & instruction(I, B, _) & ~cold_block(B)
