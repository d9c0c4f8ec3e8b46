"""Which copies are elided in this round?

    %s = alloca [128 x i32]
    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 0)
    %v = call i32 @f(ptr %s)                =>      %v = call i32 @f(ptr %p)

Each decision was made about the code as it stands. So a copy waits while promotion changes its function or one that
it is passed to, and while another copy goes that it depends on.
"""

#: internal busy(F: function)
#: Promotion changes F in this round.
busy(F) <= promoted_parameter(_, F, _)
busy(F) <= unpacked(P) & parameter(P, F, _)
busy(F) <= dissolved(S) & slot(S, F)
busy(F) <= always_promotes(C, _) & call(C, F, _)
busy(F) <= folds_offset(S, _, _) & slot(S, F)

waits(O) <= may_move(O) & tracked_object(O, F) & busy(F)
waits(O) <= waits(Q) & may_pass(O, _, Q) & may_move(O)

# Reading a source or a constant moves no write, so those go together. Building in place does, so it goes after them.
only_read(S) <= needless(S, Way) & (Way != "destination")
reads_a_source(F) <= needless(S, "source") & slot(S, F)
behind_another(S, "source") <= needless(S, "source") & read_only_copy(S, _, Base, _) & based_on(Base, O) & only_read(O)
behind_another(S, "destination") <= needless(S, "destination") & built_copy(S, _, D, _) & needless(D, _)
behind_another(S, "destination") <= needless(S, "destination") & slot(S, F) & reads_a_source(F)
behind_another(S, "destination") <= needless(S, "destination") & needless(S, "constant")

#: elided(S: value, Way: symbol)
#: Decision: the slot gives way to its "source", its "destination" or a "constant".
elided(S, Way) <= needless(S, Way) & ~waits(S) & ~behind_another(S, Way)

#: passes_original(C: instruction, Q: value)
#: Decision: for the `byval` parameter Q, the call C passes a pointer to the original, and goes to a clone.
passes_original(C, Q) <= needless_byval(C, Q) & call(C, F, _) & ~busy(F) & ~waits(Q) & ~passes_needless_slot(C, Q)
passes_needless_slot(C, Q) <= needless(S, _) & may_pass(S, C, Q)

#: read_in_place(P: value, Attribute: symbol)
#: Decision: this parameter of a kernel gets the attribute, so that the back end makes no copy of it.
read_in_place(P, Attribute) <= (
    may_read_in_place(P, Attribute) & may_pass(P, _, Q) & ~byval(Q) & ~marked_in_place(P) & ~waits(P)
    & ~veto(P, _, _))

#: sinks_stores(S: value)
#: Decision: the slot lives in a register, and in a temporary around the instructions that need its address.
sinks_stores(S) <= sinking_pays(S) & slot(S, F) & ~busy(F) & ~has_elision(F) & ~declined(S, _) & ~veto(S, _, _)
has_elision(F) <= elided(S, _) & slot(S, F)
has_elision(F) <= passes_original(C, _) & call(C, F, _)

# What the rewriter must be told

#: internal stand_in(S: value, I: instruction, Base: value, Space: number, Offset: number, Alignment: number)
#: Base + Offset takes the place of the slot S, and the copy I goes.
stand_in(S, I, Base, Space, Offset, Alignment) <= (
    elided(S, Way) & other_side(S, Way, I, Base, Offset) & other_alignment(S, Way, Alignment) & space(Base, Space))

#: internal constant_contents(S: value, I: instruction, Offset: number, Bytes: number, Space: number)
#: I writes at this offset of the slot S, which becomes a constant of this size and address space.
constant_contents(S, I, Offset, Bytes, Space) <= (
    elided(S, "constant") & writes_constant(I, S, Offset, _) & extent(S, Bytes) & constant_data_space(Space))

#: internal reload(S: value, I: instruction)
#: The slot S, whose stores sink, is loaded again after I.
reload(S, I) <= sinks_stores(S) & whole_access(S, _, _, "reads") & observer(S, I, "writes")

#: internal flattened(O: value)
#: Every pointer into O becomes flat: in its function if O is a slot, and otherwise in a clone.
flattened(S) <= elided(S, Way) & ~stays_in_space(S, Way)
flattened(Q) <= passes_original(_, Q)
flattened(Q) <= flattened(O) & may_pass(O, _, Q) & assumes_space(Q)
flattened(Q) <= untyped(Q)

# The copy may have changed the type, so the callees that rely on it take a clone too.
untyped(Q) <= elided(S, Way) & may_change_type(S, Way) & may_pass(S, _, Q) & assumes_type(Q)
untyped(Q) <= untyped(P) & may_pass(P, _, Q) & assumes_type(Q)

#: internal needs_flat_clone(F: function, Position: number)
#: A call that passes a `flattened` pointer here goes to a clone.
needs_flat_clone(F, Position) <= flattened(Q) & assumes_space(Q) & parameter(Q, F, Position)
needs_flat_clone(F, Position) <= untyped(Q) & parameter(Q, F, Position)

#: internal unmarked_after_elision(C: instruction)
#: As `stays_unmarked`, in a function whose slot is elided.
unmarked_after_elision(C) <= (
    tail_calls_cost_saves() & elided(S, _) & slot(S, F) & call(C, F, _) & callee(C, G, _) & local_callee(G)
    & ~fixed_call(C, _))
local_callee(G) <= tail_calls_cost_saves() & has_body(G) & ~exported(G)
local_callee(G) <= needs_flat_clone(G, _)

#: internal gives_way_to_clone(F: function)
#: F is dropped if its clones take all of its calls.
gives_way_to_clone(F) <= flattened(Q) & parameter(Q, F, _) & ~exported(F) & ~shadows_library(F)
