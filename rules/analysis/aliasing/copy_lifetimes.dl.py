"""What may run while a copy and its other side both matter, and may it touch that other side?

    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 0)
    store i32 0, ptr %q                 ; runs before the read of %s, and writes %p unless the two cannot alias
    %v = load i32, ptr %s

Only a def can change a source, so that walk follows Memory SSA. A destination can also be seen by readers and at
exits, which Memory SSA does not chain, so that walk visits every instruction.
"""

#: internal copy_in_use(S: value, State: value)
#: This state of memory comes after the copy that fills the `read_only_copy` S, and no later than a use of S. It is the
#: entry block if a use can run before the copy.
copy_in_use(S, Use) <= later_use(S, Use) & memory_def(Use)
copy_in_use(S, State) <= walks_back_to(S, State) & ~read_only_copy(S, State, _, _)
walks_back_to(S, State) <= later_use(S, Use) & (Before == Use - 1) & state_after(Before, State)
walks_back_to(S, Earlier) <= copy_in_use(S, State) & previous_state(State, Earlier)
later_use(S, Use) <= read_only_copy(S, I, _, _) & copy_use(S, Use, _) & ~copy_part(I, Use)

#: internal half_built(S: value, Point: value)
#: This instruction or block may be reached from a use of the `built_copy` S, before the copy which ends it.
half_built(S, Use) <= built_copy(S, _, _, _) & copy_use(S, Use, _) & ~ends_building(S, Use)
half_built(S, Next) <= half_built(S, Point) & next_point(Point, Next) & ~ends_building(S, Next)
ends_building(S, I) <= built_copy(S, Copy, _, _) & copy_part(Copy, I)

#: internal marker_between(S: value, I: instruction, Marked: value)
#: In that stretch, just before I, the lifetime of Marked starts or ends.
marker_between(S, I, Marked) <= copy_in_use(S, I) & lifetime_marker(I, Marked)
marker_between(S, I, Marked) <= half_built(S, I) & lifetime_marker(I, Marked)
marker_between(S, I, Marked) <= ends_building(S, I) & lifetime_marker(I, Marked)
marker_between(S, I, Marked) <= read_only_copy(S, Copy, _, _) & copy_part(Copy, I) & lifetime_marker(I, Marked)

#: internal never_written(Base: value)
#: Base is the source of a copy, and points to constant memory.
never_written(Base) <= copy_source(Base) & in_constant_memory(Base)
never_written(Base) <= copy_source(Base) & ~based_on(Base, _) & ~points_to_untracked(Base, _)
copy_source(Base) <= read_only_copy(_, _, Base, _)
copy_source(Base) <= read_only_byval(Q) & binds(_, Q, Base, _)

#: internal has_any_type(Base: value)
#: Base is the source of a copy, and no store or declaration here gives its bytes a type that a reader must respect.
has_any_type(Base) <= never_written(Base)
has_any_type(Base) <= read_only_byval(Base)

# A copy may change the type, so the questions are asked for any.
access_query(I, Base, "writes") <= copy_in_use(S, I) & read_only_copy(S, _, Base, _) & ~never_written(Base)
access_query(I, Base, Mode) <= half_built(S, I) & built_copy(S, _, Base, _) & access_mode(Mode)
access_query(C, Base, "writes") <= read_only_byval(Q) & binds(C, Q, Base, _) & ~never_written(Base)
alias_query(I, Base, "", Mode) <= access_query(I, Base, Mode)

#: internal may_access(I: instruction, Base: value, Mode: symbol)
#: I may read or write what Base points into, or let another thread do so. To free or poison memory is to write it.
may_access(I, Base, Mode) <= access_query(I, Base, Mode) & mod_ref(I, V, Mode) & based_on(V, O) & based_on(Base, O)
may_access(I, Base, Mode) <= access_query(I, Base, Mode) & may_touch(I, Base, "", Mode)
may_access(I, Base, "writes") <= access_query(I, Base, "writes") & may_share(I, Base)
may_access(C, Base, "writes") <= access_query(C, Base, "writes") & leaves_poison(C, V) & may_overlap(V, Base)
may_access(C, Base, "writes") <= access_query(C, Base, _) & instruction_effect(C, "frees") & has_other_names(Base)

pointer_query(V, Base) <= access_query(C, Base, "writes") & leaves_poison(C, V)
pointer_query(V, Base) <= marker_between(S, _, V) & read_only_copy(S, _, Base, _)
pointer_query(V, Base) <= marker_between(S, _, V) & built_copy(S, _, Base, _)

#: internal may_overlap(V: value, Base: value)
#: The two pointers may point into the same object, under one name or two.
may_overlap(V, Base) <= pointer_query(V, Base) & based_on(V, O) & based_on(Base, O)
may_overlap(V, Base) <= may_alias(V, Base)
