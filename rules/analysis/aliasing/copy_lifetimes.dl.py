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
half_built(S, Next) <= half_built(S, I) & (Next == I + 1) & instruction(Next, _, _) & ~ends_building(S, Next)
half_built(S, Next) <= half_built(S, End) & block(B, _, End) & edge(B, Next)
ends_building(S, I) <= built_copy(S, Copy, _, _) & copy_part(Copy, I)

#: internal marker_between(S: value, I: instruction, Marked: value)
#: In that stretch, just before I, the lifetime of Marked starts or ends.
marker_between(S, I, Marked) <= copy_in_use(S, I) & lifetime_marker(I, Marked)
marker_between(S, I, Marked) <= half_built(S, I) & lifetime_marker(I, Marked)
marker_between(S, I, Marked) <= ends_building(S, I) & lifetime_marker(I, Marked)
marker_between(S, I, Marked) <= read_only_copy(S, Copy, _, _) & copy_part(Copy, I) & lifetime_marker(I, Marked)

# The questions

access_query(I, Base, "writes") <= copy_in_use(S, I) & read_only_copy(S, _, Base, _) & ~never_written(Base)
access_query(I, Base, Mode) <= half_built(S, I) & built_copy(S, _, Base, _) & access_mode(Mode)
access_query(C, Base, "writes") <= read_only_byval(Q) & binds(C, Q, Base, _) & ~never_written(Base)

goes_through(I, Base, Mode, V) <= access_query(I, Base, Mode) & mod_ref(I, V, Mode)
goes_through(I, Base, "writes", V) <= access_query(I, Base, "writes") & leaves_poison(I, V)
overlap_query(V, Base) <= goes_through(_, Base, _, V)
overlap_query(V, Base) <= marker_between(S, _, V) & read_only_copy(S, _, Base, _)
overlap_query(V, Base) <= marker_between(S, _, V) & built_copy(S, _, Base, _)

#: internal never_written(Base: value)
#: Base is the source of a copy, and points to constant memory.
never_written(Base) <= copy_source(Base) & constant_space(Space) & space(Base, Space)
never_written(Base) <= copy_source(Base) & ~based_on(Base, _) & ~points_to_untracked(Base, _)
copy_source(Base) <= read_only_copy(_, _, Base, _)
copy_source(Base) <= read_only_byval(Q) & binds(_, Q, Base, _)

#: internal has_any_type(Base: value)
#: Base is the source of a copy, and no store or declaration here gives its bytes a type that a reader must respect.
has_any_type(Base) <= never_written(Base)
has_any_type(Base) <= read_only_byval(Base)

# The answers

asked_about(V) <= copy_source(V)
asked_about(V) <= overlap_query(V, _)
asked_about(V) <= built_copy(_, _, V, _)
origin(V, O) <= asked_about(V) & based_on(V, O)
captured(O) <= origin(_, O) & based_on(V, O) & mod_ref(_, V, "captures")
plain_parameter(V) <= origin(V, P) & parameter(P, _, _) & ~noalias(P)

#: internal has_other_names(V: value)
#: A global, or a pointer that was loaded, may point to what V does.
has_other_names(V) <= asked_about(V) & points_to_untracked(V, _)
has_other_names(V) <= plain_parameter(V)
has_other_names(V) <= origin(V, O) & captured(O)

# `llvm.stackrestore` frees a dynamic alloca without naming it.
has_other_names(V) <= origin(V, S) & slot(S, _) & ~static_slot(S, _)

# Each thread has a `noalias` parameter of its own, and they may well be equal.
shared(V) <= has_other_names(V)
shared(V) <= origin(V, P) & parameter(P, _, _) & ~byval(P)
between_threads(V) <= shared(V) & space(V, Space) & ~thread_private_space(Space)

#: internal may_overlap(V: value, Base: value)
#: The two pointers may point into the same object.
may_overlap(V, Base) <= overlap_query(V, Base) & origin(V, O) & origin(Base, O)
may_overlap(V, Base) <= in_one_space(V, Base) & points_to_untracked(V, _) & has_other_names(Base)
may_overlap(V, Base) <= in_one_space(V, Base) & has_other_names(V) & points_to_untracked(Base, _)
may_overlap(V, Base) <= in_one_space(V, Base) & plain_parameter(V) & plain_parameter(Base)
in_one_space(V, Base) <= overlap_query(V, Base) & space(V, A) & space(Base, B) & ~disjoint(A, B)

#: internal may_access(I: instruction, Base: value, Mode: symbol)
#: I may read or write what Base points into, or let another thread do so. To free memory is to write it.
may_access(I, Base, Mode) <= goes_through(I, Base, Mode, V) & may_overlap(V, Base)
may_access(I, Base, Mode) <= access_query(I, Base, Mode) & instruction_effect(I, Mode) & has_other_names(Base)
may_access(I, Base, "writes") <= (
    access_query(I, Base, "writes") & instruction_effect(I, "frees") & has_other_names(Base))
may_access(I, Base, "writes") <= (
    access_query(I, Base, "writes") & instruction_effect(I, "synchronises") & between_threads(Base))
