"""Could the code that uses an object work on memory outside the stack?

    define internal i32 @f(ptr %p) {
      %own = addrspacecast ptr %p to ptr addrspace(5)       ; no: LLVM has seen that every caller passes a slot

If not, a clone may: one that takes a flat pointer, of address space 0, and derives only flat pointers from it. The
clone's accesses through that pointer have no TBAA metadata, so it also serves where the other memory has another type.
"""

#: internal assumes_space(Q: value)
#: A copy may be passed for Q, whose function may rely on the address space that it lies in.
assumes_space(Q) <= may_move(O) & may_pass(O, _, Q) & space(Q, Space) & (Space != 0)
assumes_space(Q) <= moving_parameter(Q, G) & address_space_cast(G, 0, _)
assumes_space(Q) <= moving_parameter(Q, _) & copy_use(Q, I, _) & excludes_spaces(I)
assumes_space(Q) <= moving_parameter(Q, _) & copy_use(Q, _, "captures")
assumes_space(Q) <= moving_parameter(Q, _) & copy_use(Q, C, "names") & callee(C, G, _) & trait(G, "intrinsic")
assumes_space(Q) <= assumes_space(R) & may_pass(Q, _, R) & moving_parameter(Q, _)
moving_parameter(Q, G) <= may_move(Q) & parameter(Q, G, _) & ~byval(Q)

#: internal assumes_type(Q: value)
#: A copy may be passed for Q, whose function may access it with TBAA metadata. LTO may inline a body that is not here.
assumes_type(Q) <= moving_parameter(Q, _) & copy_use(Q, I, _) & access_type(I, _)
assumes_type(Q) <= moving_parameter(Q, _) & copy_use(Q, I, _) & typed_copy(I)
assumes_type(Q) <= moving_parameter(Q, G) & uses_tbaa() & ~exact(G)
assumes_type(Q) <= assumes_type(R) & may_pass(Q, _, R) & moving_parameter(Q, _)

# A clone of a recursive function could ask for one more clone in every round.
recursive_function(G) <= recursive_call(C) & call(C, G, _)

#: internal cannot_flatten(O: value, Witness: value)
#: Because of the witness, the uses of O cannot all be given a flat pointer.
cannot_flatten(O, V) <= moving_pointer(V, O) & may_wrap_index(V)
cannot_flatten(O, C) <= cannot_clone_for(C, Q) & assumes_space(Q) & may_pass(O, C, Q) & may_move(O)
cannot_flatten(O, C) <= assumes_space(Q) & byval(Q) & may_pass(O, C, Q) & may_move(O)
cannot_flatten(O, C) <= fixed_call(C, _) & may_pass(O, C, Q) & assumes_type(Q) & may_move(O)

#: internal cannot_untype(O: value, C: instruction)
#: The call C cannot go to a clone that assumes nothing about the type of O.
cannot_untype(O, C) <= assumes_type(Q) & cannot_clone_for(C, Q) & may_pass(O, C, Q) & may_move(O)
cannot_untype(O, C) <= cannot_untype(Q, _) & assumes_type(Q) & may_pass(O, C, Q) & may_move(O)

#: internal cannot_clone_for(C: instruction, Q: value)
#: The call C cannot go to a clone that takes a plain flat pointer for Q.
cannot_clone_for(C, Q) <= wants_clone(C, Q) & fixed_call(C, _)
cannot_clone_for(C, Q) <= wants_clone(C, Q) & ~tracked_object(Q, _)
cannot_clone_for(C, Q) <= wants_clone(C, Q) & parameter(Q, G, _) & fixed_signature(G, _)
cannot_clone_for(C, Q) <= wants_clone(C, Q) & parameter(Q, G, _) & recursive_function(G)
cannot_clone_for(C, Q) <= wants_clone(C, Q) & address_matters(Q, _)
cannot_clone_for(C, Q) <= wants_clone(C, Q) & cannot_flatten(Q, _)
wants_clone(C, Q) <= assumes_space(Q) & binds(C, Q, _, _)
wants_clone(C, Q) <= assumes_type(Q) & binds(C, Q, _, _)
wants_clone(C, Q) <= read_only_byval(Q) & binds(C, Q, _, _)
