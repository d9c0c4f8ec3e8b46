"""Which changes may not be made in the same round?

    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 0)     ; %s may give way to %p,
    call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %s, i64 512, i1 0)     ; and %t to %s,
    store i32 0, ptr %p                                                 ; but not both, if %t is read after this

Each change is proven safe on the code as it stands. So it must wait for the next round if another change alters an
object that its proof relies on. An object changes in one of these ways: it becomes "values", its "source", its
"destination", a "constant" or the caller's "original" stands in for it, or it is read "in-place" or "sunk".
"""

#: internal goes_after(X: value, Way: symbol, O: value, OtherWay: symbol)
#: X may not change in this way in a round in which O changes in the other. For "original", X is the call.

elidable(S, Way, S) <= may_stand_in(S, Way)
elidable(C, "original", Q) <= may_pass_original(C, Q)
elidable(P, "in-place", P) <= may_read_in_place(P, _)
passed_to(O, C, Q) <= elidable(_, _, O) & may_pass(O, C, Q)
passed_to(O, C, Q) <= passed_to(O, _, P) & may_pass(P, C, Q) & may_move(P)

# A copy's uses, in its function and in the callees, must still be there to take another pointer.
goes_after(X, Way, O, "values") <= elidable(X, Way, O)
goes_after(X, Way, Q, "values") <= elidable(X, Way, O) & passed_to(O, _, Q)
goes_after(S, "destination", S, "constant") <= may_stand_in(S, "destination")

# Its other side must stay where it is. A slot whose stores sink may be observed anywhere in its function.
relies_on(S, Way, O) <= may_stand_in(S, Way) & other_side(S, Way, _, Base, _) & based_on(Base, O)
relies_on(C, "original", O) <= may_pass_original(C, Q) & binds(C, Q, Base, _) & based_on(Base, O)
relies_on(S, "sunk", O) <= may_sink_stores(S) & slot(S, F) & tracked_object(O, F)
relies_on(S, "sunk", Q) <= may_sink_stores(S) & slot(S, F) & call(C, F, _) & binds(C, Q, _, _)
goes_after(X, Way, O, Other) <= relies_on(X, Way, O) & Other.in_(("values", "source", "constant", "original"))
goes_after(X, Way, O, "destination") <= relies_on(X, Way, O) & (Way != "source")

# A parameter does not stay as it is either, if a copy that goes sends its call to a clone.
takes_clone(O, Q) <= passed_to(O, C, Q) & assumes_space(Q) & ~cannot_clone_for(C, Q)
takes_clone(O, Q) <= passed_to(O, C, Q) & assumes_type(Q) & ~cannot_clone_for(C, Q)
goes_after(X, Way, O, Other) <= (
    relies_on(X, Way, Q) & takes_clone(O, Q) & elidable(_, Other, O) & ~stays_in_space(O, Other))

# Building in place moves writes, and reading a source moves reads. Neither proof saw the other's new places.
goes_after(S, "destination", O, "source") <= (
    may_stand_in(S, "destination") & slot(S, F) & slot(O, F) & may_stand_in(O, "source"))
