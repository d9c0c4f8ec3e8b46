"""Which objects only repeat bytes that lie elsewhere, and does anything depend on where they are?

    call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %p, i64 512, i1 0)     ; %s is a copy of %p, if nothing else writes it
    call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %t, i64 512, i1 0)     ; %t is built, and then copied out to %q
    define i32 @f(ptr byval([128 x i32]) %v)                            ; each call makes %v, with no alloca to show
"""

#: internal static_slot(S: value, Bytes: number)
#: S is an ordinary alloca of the entry block, and is not empty.
static_slot(S, Bytes) <= (
    slot(S, F) & entry(F, B) & instruction(S, B, F) & extent(S, Bytes) & (Bytes > 0) & ~slot_trait(S, _))

#: internal byval_copy(P: value, Bytes: number)
#: P is a `byval` parameter of a defined function, and is not empty.
byval_copy(P, Bytes) <= byval(P) & tracked_object(P, _) & extent(P, Bytes) & (Bytes > 0)

# A copy is a memcpy, or a run of loads and stores, which is named after its last instruction.
any_copy(I, To, ToOffset, From, FromOffset, Bytes) <= copy(I, To, ToOffset, From, FromOffset, Bytes)
any_copy(I, To, ToOffset, From, FromOffset, Bytes) <= piecewise_copy(I, _, To, ToOffset, From, FromOffset, Bytes)
filled_by(S, I, Base, Offset) <= any_copy(I, S, 0, Base, Offset, Bytes) & static_slot(S, Bytes) & ~based_on(Base, S)
copied_out_by(S, I, Base, Offset) <= any_copy(I, Base, Offset, S, 0, Bytes) & static_slot(S, Bytes) & ~based_on(Base, S)

#: internal copy_part(Copy: instruction, I: instruction)
#: I is among the instructions that make this copy of a whole slot.
copy_part(I, I) <= filled_by(_, I, _, _)
copy_part(I, I) <= copied_out_by(_, I, _, _)
copy_part(Copy, I - 1) <= copy_part(Copy, I) & piecewise_copy(Copy, First, _, _, _, _, _) & (I > First)

# Constant memory never changes, so it does not matter when, in which order or how often its pieces are copied.
piece(S, I, Base, Distance) <= copied_piece(I, _, S, Base, Distance)
piece(S, I, Base, From - To) <= copy(I, S, To, Base, From, _) & slot(S, _)
constant_piece(S, I, Base, Distance) <= (
    piece(S, I, Base, Distance) & constant_object(Base, Size) & static_slot(S, Bytes) & (Distance >= 0)
    & (Distance + Bytes <= Size) & ~filled_by(S, _, _, _))
constant_object(G, Size) <= constant_variable(G) & extent(G, Size) & ~global_variable(G, "extern_weak")
constant_object(V, Size) <= (
    constant_space(Space) & space(V, Space) & extent(V, Size) & ~global_variable(V, "extern_weak"))

possible_copy(S) <= constant_piece(S, _, _, _)
possible_copy(S) <= filled_by(S, _, _, _)
possible_copy(S) <= copied_out_by(S, _, _, _)
possible_copy(S) <= writes_constant(_, S, _, _) & static_slot(S, _)
possible_copy(P) <= byval_copy(P, _)

# Uses

#: internal may_move(O: value)
#: O may be a copy, or is a parameter that one is passed to, at any depth.
may_move(O) <= possible_copy(O)
may_move(Q) <= may_move(O) & may_pass(O, _, Q) & ~parameter_mod_ref(Q, "captures")

#: internal moving_pointer(V: value, O: value)
#: `based_on`, for such an object.
moving_pointer(V, O) <= may_move(O) & based_on(V, O)

#: internal copy_use(O: value, I: instruction, Mode: symbol)
#: I "reads", "writes" or "captures" such an object, or "names" it: passes it on, or computes a pointer into it.
copy_use(O, I, Mode) <= moving_pointer(V, O) & mod_ref(I, V, Mode)
copy_use(O, C, "names") <= moving_pointer(V, O) & argument(C, _, V, _)
copy_use(O, V, "names") <= moving_pointer(V, O) & (V != O)
copy_use(O, C, "writes") <= moving_pointer(V, O) & leaves_poison(C, V)

#: internal leaves_poison(C: instruction, Base: value)
#: After the call C, what Base points to may count as poison, even if the callee stores nothing.
leaves_poison(C, Base) <= consumes(Q) & binds(C, Q, Base, _)
consumes(Q) <= has_attribute(Set, Name) & Name.in_(("dead_on_return", "dead_on_unwind")) & attributes(Q, Set)

#: internal address_matters(O: value, Witness: value)
#: The witness could tell if O lay elsewhere, or is a use that cannot be given another pointer.
address_matters(O, I) <= copy_use(O, I, "captures")
address_matters(O, I) <= moving_pointer(V, O) & tests_null(I, V, _, _)
address_matters(O, I) <= moving_pointer(V, O) & irregular_access(I, V, _)
address_matters(O, V) <= moving_pointer(V, O) & merges(V, Other, _) & ~based_on(Other, O)
address_matters(O, C) <= moving_pointer(V, O) & result(V, C, _)
address_matters(O, I) <= moving_pointer(V, O) & always_returns(F, _, V, _) & leaves(I, F, "returns")
address_matters(O, C) <= copy_use(O, C, "names") & callee(C, G, _) & trait(G, "intrinsic")

#: internal subscripted(O: value)
#: With `--strict-arrays`, an index into O, here or in a callee, is taken to stay in an array of the declared type.
subscripted(O) <= strict_arrays() & moving_pointer(V, O) & indexes(V, _)
subscripted(O) <= subscripted(Q) & ~byval(Q) & may_pass(O, _, Q) & may_move(O)

# The kinds of slot

plain_copy(S) <= possible_copy(S) & slot(S, F) & ~fixed_body(F, _) & ~address_matters(S, _)

(fills[S] == len_(I)) <= filled_by(S, I, _, _)
only_fill(S, I) <= (fills[S] == 1) & filled_by(S, I, _, _) & plain_copy(S)
also_written(S) <= only_fill(S, I) & copy_use(S, Other, "writes") & ~copy_part(I, Other)
only_read(S, I) <= only_fill(S, I) & ~also_written(S)

(copies_out[S] == len_(I)) <= copied_out_by(S, I, _, _)
only_copy_out(S, I) <= (copies_out[S] == 1) & copied_out_by(S, I, _, _) & plain_copy(S)

#: internal not_followed(S: value, Way: symbol, Copy: instruction)
#: Its "source" or its "destination" might stand in for S, but its function has too many such slots to find out.
not_followed(S, "destination", I) <= (
    only_copy_out(S, I) & slot(S, F) & (built_slots[F] == N) & most_walks(F, "instructions", Most) & (N > Most))
(built_slots[F] == len_(S)) <= only_copy_out(S, _) & slot(S, F)

# The walk for a source goes from the uses back to the copy, so a slot that lives briefly is always followed.
not_followed(S, "source", I) <= (
    only_read(S, I) & (last_use[S] == Last) & slot(S, F) & (read_slots[F] == N) & most_steps(Most)
    & (N * (Last - I) > Most))
not_followed(S, "source", I) <= (
    only_read(S, I) & copy_use(S, Use, _) & (Use < I) & ~copy_part(I, Use) & slot(S, F) & (read_slots[F] == N)
    & most_walks(F, "instructions", Most) & (N > Most))
(read_slots[F] == len_(S)) <= only_read(S, _) & slot(S, F)
(last_use[S] == max_(I, order_by=I)) <= only_read(S, _) & copy_use(S, I, _)

#: internal read_only_copy(S: value, I: instruction, Base: value, Offset: number)
#: Only I writes the slot S, and it copies all of S from Base + Offset.
read_only_copy(S, I, Base, Offset) <= only_read(S, I) & ~not_followed(S, "source", I) & filled_by(S, I, Base, Offset)

#: internal mirrors_constant(S: value, I: instruction, Base: value, Offset: number)
#: Each byte that is written to the slot S is the one at the same place in the constant Base + Offset. I writes first.
mirrors_constant(S, I, Base, Offset) <= first_piece(S, I, Base, Offset) & ~has_other_bytes(S)
first_piece(S, I, Base, Offset) <= (earliest_piece[S] == I) & constant_piece(S, I, Base, Offset)
(earliest_piece[S] == min_(I, order_by=I)) <= constant_piece(S, I, _, _) & plain_copy(S)
has_other_bytes(S) <= (
    first_piece(S, _, Base, Offset) & copy_use(S, I, "writes") & ~constant_piece(S, I, Base, Offset))
copy_part(First, I) <= mirrors_constant(S, First, _, _) & constant_piece(S, I, _, _)
copy_part(First, Load) <= mirrors_constant(S, First, _, _) & copied_piece(_, Load, S, _, _)

#: internal built_copy(S: value, I: instruction, Base: value, Offset: number)
#: I copies all of the slot S to Base + Offset, and nothing uses S after that.
built_copy(S, I, Base, Offset) <= may_be_built(S, I) & ~used_after(S, I) & copied_out_by(S, I, Base, Offset)
may_be_built(S, I) <= only_copy_out(S, I) & ~not_followed(S, "destination", I)

block_after(S, I, Next) <= may_be_built(S, I) & instruction(I, B, _) & edge(B, Next)
block_after(S, I, Next) <= block_after(S, I, B) & edge(B, Next)
used_after(S, I) <= copy_use(S, Use, _) & instruction(Use, B, _) & block_after(S, I, B)
used_after(S, I) <= may_be_built(S, I) & instruction(I, B, _) & copy_use(S, Use, _) & (Use > I) & instruction(Use, B, _)

#: internal constant_copy(S: value)
#: Only constants are written to the slot S, by one run of instructions in which nothing reads it.
constant_copy(S) <= writes_constant(_, S, _, _) & plain_copy(S) & ~varies(S)
(first_write[S] == min_(I, order_by=I)) <= writes_constant(I, S, _, _) & plain_copy(S)
(last_write[S] == max_(I, order_by=I)) <= writes_constant(I, S, _, _) & plain_copy(S)
written_from(S, First, Last) <= (first_write[S] == First) & (last_write[S] == Last)
varies(S) <= written_from(S, _, _) & copy_use(S, I, "writes") & ~writes_constant(I, S, _, _)
varies(S) <= written_from(S, First, Last) & instruction(First, B, _) & ~instruction(Last, B, _)
varies(S) <= written_from(S, First, Last) & copy_use(S, I, "reads") & (First < I) & (I < Last)

# Parameters

#: internal read_only_byval(P: value)
#: Its function only reads the `byval` parameter P.
read_only_byval(P) <= byval_copy(P, _) & ~copy_use(P, _, "writes") & ~address_matters(P, _)
