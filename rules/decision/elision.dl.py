"""Which copies are elided in this round?

    %s = alloca [128 x i32]
    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 0)
    %v = call i32 @f(ptr %s)                =>      %v = call i32 @f(ptr %p)

A needless copy goes, unless it must wait for another change. Then a later round decides anew.
"""

proposed(O, "values") <= becomes_values(O)
proposed(S, "values") <= folds_offset(S, _, _)
proposed(S, Way) <= needless(S, Way)
proposed(Q, "original") <= needless_byval(_, Q)
waits(X, Way) <= goes_after(X, Way, O, OtherWay) & proposed(O, OtherWay)

#: elided(S: value, Way: symbol)
#: Decision: the slot gives way to its "source", its "destination" or a "constant".
elided(S, Way) <= needless(S, Way) & ~waits(S, Way)

#: passes_original(C: instruction, Q: value)
#: Decision: for the `byval` parameter Q, the call C passes a pointer to the original, and goes to a clone.
passes_original(C, Q) <= needless_byval(C, Q) & ~waits(C, "original")

#: read_in_place(P: value, Attribute: symbol)
#: Decision: this parameter of a kernel gets the attribute, so that the back end makes no copy of it.
read_in_place(P, Attribute) <= (
    may_read_in_place(P, Attribute) & may_pass(P, _, Q) & ~byval(Q) & ~marked_in_place(P) & ~waits(P, "in-place")
    & ~veto(P, _, _))

#: sinks_stores(S: value)
#: Decision: the slot lives in a register, and in a temporary around the instructions that need its address.
sinks_stores(S) <= sinking_pays(S) & ~waits(S, "sunk") & ~declined(S, _) & ~veto(S, _, _)

#: internal changes_memory()
#: In this round, some object becomes values or is elided, or its stores sink.
changes_memory() <= proposed(_, _)
changes_memory() <= sinks_stores(_)

# What the rewriter must be told

#: internal stand_in(S: value, Way: symbol, I: instruction, Base: value, Space: number, Offset: number, Align: number)
#: Base + Offset takes the place of the slot S, and the copy I goes.
stand_in(S, Way, I, Base, Space, Offset, Align) <= (
    elided(S, Way) & other_side(S, Way, I, Base, Offset) & other_alignment(S, Way, Align) & space(Base, Space))

#: internal constant_contents(S: value, I: instruction, Offset: number, Bytes: number, Space: number)
#: I writes at this offset of the slot S, which becomes a constant of this size and address space.
constant_contents(S, I, Offset, Bytes, Space) <= (
    elided(S, "constant") & writes_constant(I, S, Offset, _) & extent(S, Bytes) & constant_data_space(Space))

#: internal reload(S: value, I: instruction)
#: The slot S, whose stores sink, is loaded again after I.
reload(S, I) <= sinks_stores(S) & whole_access(S, _, _, "reads") & observer(S, I, "writes")
