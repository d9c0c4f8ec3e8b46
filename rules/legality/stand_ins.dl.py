"""May the other side of a copy stand in for it?

    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 0)
    %at = getelementptr inbounds i32, ptr %s, i64 %i         =>      %at = getelementptr inbounds i32, ptr %p, i64 %i

The source may, if nothing writes it while the copy is read. The destination may, if nothing can see it half built. A
constant global may, for a slot that holds only constants.
"""

#: internal needs_copy(O: value, Way: symbol, Reason: symbol, Witness: value)
#: Because of the witness, the "source", the "destination" or a "constant" cannot stand in for O.

# The source

source_written(S, I) <= copy_in_use(S, I) & read_only_copy(S, _, Base, _) & may_access(I, Base, "writes")
source_written(S, I) <= marker_between(S, I, V) & read_only_copy(S, _, Base, _) & may_overlap(V, Base)
needs_copy(S, "source", "source-written", I) <= source_written(S, I)

# The source may not even exist yet where a use can run before the copy.
needs_copy(S, "source", "copy-placement", I) <= (
    read_only_copy(S, I, _, _) & slot(S, F) & entry(F, B) & copy_in_use(S, B))

# The destination: a slot or `noalias` parameter of which nothing else knows, and which is sure to be written

own_destination(S) <= built_copy(S, _, D, _) & static_slot(D, _) & ~has_other_names(D) & ~half_built(S, D)
own_destination(S) <= built_copy(S, _, D, _) & parameter(D, _, _) & ~byval(D) & ~has_other_names(D)
seen_half_built(S, I) <= built_copy(S, I, _, _) & ~own_destination(S)
seen_half_built(S, I) <= half_built(S, I) & built_copy(S, _, D, _) & may_access(I, D, _)
seen_half_built(S, I) <= marker_between(S, I, V) & built_copy(S, _, D, _) & may_overlap(V, D)
seen_half_built(S, I) <= half_built(S, I) & may_unwind(I)
seen_half_built(S, I) <= half_built(S, I) & may_not_return(I)
seen_half_built(S, I) <= half_built(S, I) & leaves(I, _, _)

# On a GPU it is common for all threads to store the same result. That survives only if none reads what it has built.
seen_half_built(S, I) <= (
    built_copy(S, Copy, D, _) & parameter(D, _, _) & may_be_gpu() & copy_use(S, I, "reads")
    & ~copy_part(Copy, I) & attributes(D, Set) & ~has_attribute(Set, "sret"))
may_be_gpu() <= parameter(_, _, _) & ~is_cpu()
may_be_gpu() <= kernel(_)
needs_copy(S, "destination", "destination-visible", I) <= seen_half_built(S, I)

# A constant

needs_copy(S, "constant", "copy-placement", S) <= constant_copy(S) & ~constant_data_space(_)
needs_copy(S, "constant", "copy-placement", I) <= constant_copy(S) & cannot_flatten(S, I)
needs_copy(S, "constant", "copy-placement", I) <= (
    constant_copy(S) & writes_constant(I, S, Offset, _) & (Offset < 0))
needs_copy(S, "constant", "copy-placement", I) <= (
    constant_copy(S) & writes_constant(I, S, Offset, Size) & extent(S, Bytes) & (Offset + Size > Bytes))

# The other side must be a pointer that every use can take

#: internal other_side(S: value, Way: symbol, I: instruction, Base: value, Offset: number)
#: The copy I has Base + Offset as the "source" or the "destination" of S.
other_side(S, "source", I, Base, Offset) <= read_only_copy(S, I, Base, Offset)
other_side(S, "source", I, Base, Offset) <= mirrors_constant(S, I, Base, Offset)
other_side(S, "destination", I, Base, Offset) <= built_copy(S, I, Base, Offset)

#: internal other_alignment(S: value, Way: symbol, Bytes: number)
#: The copy promises this much of its other side.
other_alignment(S, Way, Bytes) <= (
    other_side(S, Way, Copy, Base, Offset) & copy_part(Copy, I) & access_alignment(I, Base, Offset, Bytes)
    & ~mirrors_constant(S, Copy, _, _))
other_alignment(S, "source", math.gcd(Bytes, Offset)) <= mirrors_constant(S, _, Base, Offset) & alignment(Base, Bytes)
other_alignment(S, "source", 1) <= mirrors_constant(S, _, Base, _) & ~alignment(Base, _)

#: internal stays_in_space(S: value, Way: symbol)
#: Both sides lie in the stack's own address space. Otherwise the pointers into S become flat.
stays_in_space(S, Way) <= other_side(S, Way, _, Base, _) & space(S, Space) & space(Base, Space) & (Space != 0)

has_flat_address(S, Way) <= other_side(S, Way, _, Base, _) & space(Base, Space) & casts_to_flat(Space)
has_flat_address(S, Way) <= other_side(S, Way, _, Base, _) & space(Base, 0) & casts_to_flat(_)
has_flat_address(S, Way) <= other_side(S, Way, _, Base, _) & space(Base, 0) & space(S, 0)
misplaced(S, Way, I) <= other_side(S, Way, I, _, _) & ~stays_in_space(S, Way) & ~has_flat_address(S, Way)
misplaced(S, Way, I) <= other_side(S, Way, _, _, _) & ~stays_in_space(S, Way) & cannot_flatten(S, I)

# The facts do not know the true address space of a constant expression.
misplaced(S, Way, I) <= other_side(S, Way, I, Base, _) & unknown_pointer(Base) & ~instruction(Base, _, _)

# The accesses of the slot's own function can promise less. A callee's go on relying on the slot's alignment, and on its
# not being null.
passed_on(S, Way, C) <= other_side(S, Way, _, _, _) & may_pass(S, C, _)
aligned_alike(S, Way) <= other_alignment(S, Way, Has) & alignment(S, Needs) & (Has >= Needs)
misplaced(S, Way, C) <= passed_on(S, Way, C) & ~aligned_alike(S, Way)
misplaced(S, Way, C) <= passed_on(S, Way, C) & slot(S, F) & ~null_is_invalid(F)

#: internal may_change_type(S: value, Way: symbol)
#: The two sides may differ in type. TBAA metadata on the copy proves nothing: that of a union's member has it too.
may_change_type(S, Way) <= other_side(S, Way, _, Base, _) & ~has_any_type(Base) & ~mirrors_constant(S, _, Base, _)

# So a callee that relies on the type needs a clone, which takes a flat pointer.
misplaced(S, Way, C) <= may_change_type(S, Way) & cannot_untype(S, C)
misplaced(S, Way, C) <= may_change_type(S, Way) & stays_in_space(S, Way) & may_pass(S, C, Q) & assumes_type(Q)

# And a later round would confine an index to an array of the other side's type.
misplaced(S, Way, I) <= may_change_type(S, Way) & subscripted(S) & other_side(S, Way, I, _, _)
needs_copy(S, Way, "copy-placement", I) <= misplaced(S, Way, I)

#: internal may_stand_in(S: value, Way: symbol)
#: The slot S may give way to its "source", its "destination" or a "constant".
may_stand_in(S, Way) <= other_side(S, Way, _, _, _) & ~needs_copy(S, Way, _, _)
may_stand_in(S, "constant") <= constant_copy(S) & ~needs_copy(S, "constant", _, _)
