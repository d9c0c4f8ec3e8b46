"""Is there a variable pointer that cannot become a tag and an offset?

    %p = select i1 %c, ptr %s, ptr @global
    store i32 0, ptr %p           ; can: a select on the value of %s, and a branch round the store to @global
    call void @f(ptr %p)          ; cannot: @f would have to take both values and a pointer
"""

#: internal variable_use(O: value, Reason: symbol, Witness: instruction)
#: The witness makes an offset into O, or a length, depend on run-time values.
variable_use(O, "variable-index", V) <= variable_pointer(V, O) & indexes(V, _)
variable_use(O, "merged-pointer", V) <= variable_pointer(V, O) & merges(V, _, _)
variable_use(O, "variable-length", I) <= unsized_access(I, Base, _, _) & based_on(Base, O)
variable_use(P, "returned", I) <= returns_choice(F, P) & leaves(I, F, "returns")

#: internal unknown_offset(O: value, Reason: symbol, Witness: value)
#: Because of the witness, the rules cannot say which bytes of O are accessed.
unknown_offset(O, Reason, Witness) <= lacks_bounds(O) & variable_use(O, Reason, Witness)
unknown_offset(O, "forwarded", C) <= lacks_bounds(O) & may_pass(O, C, Q) & needs_bounds(Q) & ~byval(Q)
lacks_bounds(O) <= needs_bounds(O) & ~bounds(O, _, _)

# This round writes in an offset that is constant after all, and the next one slices the slot.
unknown_offset(S, "variable-index", V) <= constant_offset(S, V, _)

unknown_offset(O, Reason, V) <= unfit_pointer(V, O) & variable_use(O, Reason, V)
unknown_offset(O, "returned", V) <= unfit_pointer(V, O) & ~variable_use(O, _, V)
unfit_pointer(V, O) <= range_unknown(V, O)
unfit_pointer(V, O) <= steps_far(V) & based_on(V, O)

# A copy is cut where its candidates are. One that O is too small for has none, yet may go to the other memory.
unfit_pointer(V, O) <= (
    variable_copy(I, V, Step, Size) & (Size > 0) & variable_pointer(V, O) & bounds(O, _, _)
    & ~may_reach(I, V, O, Step, _, _, _, _))
variable_copy(I, V, Step, Size) <= sized_access(I, V, Step, Size) & copy(I, _, _, _, _, _)
variable_copy(I, V, Step, Size) <= sized_access(I, V, Step, Size) & fill(I, _, _, _)

# An alloca that runs again makes a new slot, while a phi may still hold the old one.
unfit_pointer(V, S) <= merges(V, _, _) & variable_pointer(V, S) & slot(S, F) & instruction(S, B, F) & ~entry(F, B)

# An access that may go to other memory needs a branch, and these intrinsics must stay in the first block.
unfit_pointer(V, O) <= variable_pointer(V, O) & tracked_object(O, F) & fixed_entry_block(F)
unfit_pointer(V, O) <= unsized_access(_, V, _, _) & based_on(V, O) & tracked_object(O, F) & fixed_entry_block(F)
fixed_entry_block(F) <= callee(C, G, _) & call(C, F, _) & G.in_((
    "llvm.localescape", "llvm.gcroot", "llvm.amdgcn.init.exec", "llvm.amdgcn.init.exec.from.input",
    "llvm.amdgcn.init.whole.wave"))

# Calls

passed_pointer(V, O, C, Q) <= needs_bounds(O) & variable_pointer(V, O) & binds(C, Q, V, _)
unfit_pointer(V, O) <= passed_pointer(V, O, _, _) & may_stay_pointer(V, O)
unfit_pointer(V, O) <= passed_pointer(V, O, C, Q) & ~wide(O) & ~may_pass_at(O, _, C, Q)
unfit_pointer(V, O) <= passed_pointer(V, O, _, Q) & wide(O) & ~confined(Q)

unknown_offset(O, "compared", I) <= compares_offsets(I, O) & compares(I, V, _, _) & may_wrap_around(V)

# A split object

unfit_pointer(V, O) <= wide(O) & may_stay_pointer(V, O)
unfit_pointer(V, O) <= wide(O) & variable_pointer(V, O) & several_origins(V)
cannot_split(O) <= wide(O) & ~rest(O, _, _)
cannot_split(P) <= wide(P) & byval(P)

# The pointer to the rest must lie within its slot, or a cast to another address space may move it.
cannot_split(P) <= wide(P) & may_lie_in(P, "object", Start, _) & (Start > 0)
cannot_split(P) <= wide(P) & may_lie_in(P, "object", _, End) & (End < 0)

unknown_offset(O, Reason, Witness) <= cannot_split(O) & wide_use(O, Reason, Witness)

#: internal wide_use(O: value, Reason: symbol, Witness: value)
#: The witness is among the reasons why O is wide.
wide_use(O, Reason, V) <= wide_access(O, _, V) & variable_use(O, Reason, V)
wide_use(O, "returned", V) <= wide_access(O, _, V) & variable_pointer(V, O) & ~variable_use(O, _, V)
wide_use(O, "variable-length", I) <= wide_access(O, I, _) & unsized_access(I, _, _, _)
wide_use(P, "over-budget", P) <= left_in_memory(P, _, _)
wide_use(O, "forwarded", C) <= passes_wide(O, _, C, _)
