"""What makes the stack that stays cheaper, once all else is done?

    call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 800, i1 false)      =>      a loop of 50 wide stores
    tail call void @f()                                                 =>      notail call void @f()
    extractelement <4 x float> %v, i32 %i                               =>      three selects

These changes need no registers, so they have rank 1. They are made after the last round, and sway no other decision.
"""

# A veto of a parameter or slot keeps its whole function as it is.
untouched(F) <= left_alone(F, _)
untouched(F) <= fixed_body(F, _)
untouched(F) <= veto(O, _, _) & tracked_object(O, F)

# Fills and copies

# Where LLVM is to optimise once more, they wait for that: a loop could keep it from freeing the slot.
may_widen(I) <= bulk_end(I, _, _) & instruction(I, _, F) & ~untouched(F) & ~cleaned_up(F, _)

#: internal becomes_loop(I: instruction, Width: number)
#: Decision: this fill or copy becomes a loop over accesses of this many bytes.
becomes_loop(I, Width) <= wide_loop_pays(I, Width) & may_widen(I)

#: internal may_unroll(I: instruction)
#: That loop is so short that the back end may unroll it. ptxas would unroll even a thousand iterations, which is more
#: code than its loop over bytes.
may_unroll(I) <= becomes_loop(I, Width) & bulk_size(I, Size) & (Size <= 64 * Width)

#: internal states_alignment(I: instruction, Width: number)
#: Decision: this fill or copy says that its ends have this alignment.
states_alignment(I, Width) <= alignment_pays(I, Width) & may_widen(I)

#: internal widened(I: instruction, Width: number)
#: In either way.
widened(I, Width) <= becomes_loop(I, Width)
widened(I, Width) <= states_alignment(I, Width)

#: internal raises_alignment(S: value, Bytes: number)
#: Decision: the slot S gets this alignment.
(raises_alignment[S] == max_(Width, order_by=Width)) <= needs_aligned(I, S, Width) & widened(I, _)

#: internal widened_object(I: instruction, O: value)
#: An end of that fill or copy may lie in O.
widened_object(I, O) <= widened(I, _) & bulk_end(I, Base, _) & based_on(Base, O)

# Saved registers. One mark that must stay would spoil it for all calls.

skips_saves(G) <= skipping_saves_pays(G) & ~untouched(G) & ~keeps_a_mark(G) & ~steps_down(G)
keeps_a_mark(G) <= may_be_marked(C, G) & markable_call(C, "tail") & call(C, F, _) & untouched(F)

#: internal becomes_notail(C: instruction, G: function)
#: Decision: this call of G is marked `notail`.
becomes_notail(C, G) <= skips_saves(G) & may_be_marked(C, G) & call(C, F, _) & ~untouched(F)

# Callers then keep their values in other registers, and may need more. So a harmed kernel can give up just this change.
+rank_of_saves(3)
steps_down(G) <= (
    skipping_saves_pays(G) & follows_choice(G, _, Choice) & makes_rank(Choice, _) & rank_of_saves(Rank)
    & ~makes_rank(Choice, Rank))

#: internal finishing_rank(F: function, Rank: number)
#: As `ranked_change`, for a change that is made after the last round.
finishing_rank(G, Rank) <= becomes_notail(_, G) & rank_of_saves(Rank)
finishing_rank(G, Rank) <= made_internal(G, _) & rank_of_saves(Rank)

#: internal made_internal(G: function, C: instruction)
#: Decision: G, which C calls, gets internal linkage.
made_internal(G, C) <= skips_saves(G) & internalized(G) & callee(C, G, _)

# Values that the back end would send through the stack

#: internal freezes_arm(I: instruction, Position: number)
#: Decision: this select takes a frozen copy of its first value, which comes from the parameter at this position.
freezes_arm(I, Position) <= (
    selects_parameter_addresses() & selects_parameters(I, F, Position) & ~kernel(F) & ~untouched(F)
    & ~is_byval(F, Position))
is_byval(F, Position) <= selects_parameter_addresses() & byval(P) & parameter(P, F, Position)

#: internal selects_lanes(I: instruction)
#: Decision: this extractelement or insertelement becomes a select for each lane.
selects_lanes(I) <= (
    indexes_in_memory(T) & indexes_lane(I, F, T) & vector(T, Count, _) & limit("array-elements", Most) & (Count <= Most)
    & ~untouched(F))

#: internal finishing(F: function, Way: symbol, Witness: instruction)
#: One of these changes concerns the function F.
finishing(F, "wide", I) <= widened(I, _) & instruction(I, _, F)
finishing(G, "saves", C) <= becomes_notail(C, G)
finishing(G, "internal", C) <= made_internal(G, C)
finishing(F, "frozen", I) <= freezes_arm(I, _) & selects_parameters(I, F, _)
finishing(F, "lanes", I) <= selects_lanes(I) & indexes_lane(I, F, _)
