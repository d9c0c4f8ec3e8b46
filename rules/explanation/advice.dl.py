"""What can be done about this blocker, where its reason's general advice does not fit?

    call void @sincos(double %x, ptr %s, ptr %c)      ; not "state `only_reads`": the routine writes both
    %top = getelementptr i32, ptr %stack, i64 %depth  ; not "unroll the loop": the depth depends on the data
"""

#: internal special_advice(O: value, Reason: symbol, Text: symbol)
#: For O, this takes the place of any other advice on the reason. With "", there is none to give.

# Where --whole-program would help

special_advice(P, Reason, "if only the kernels or `main` are called from outside, pass `--whole-program`") <= (
    lifted_by_internalizing(Reason) & blocked(P, Reason, _) & parameter(P, F, _) & internalizable(F) & ~whole_program())
+lifted_by_internalizing("exported")
+lifted_by_internalizing("replaceable")

special_advice(P, Reason, "unless this is relocatable code, pass `--whole-program`, whose budgets are enough") <= (
    shortfall(P, Reason, _, _, _) & ~short_in_whole_program(P, Reason))
short_in_whole_program(P, Reason) <= shortfall(P, Reason, Budget, _, _) & ~whole_program_adds(Budget, _)
short_in_whole_program(P, Reason) <= (
    shortfall(P, Reason, Budget, N, Left) & whole_program_adds(Budget, More) & (N > Left + More))
whole_program_adds(Budget, Whole - Now) <= (
    whole_program_budget(Budget, Whole) & limit(Budget, Now) & ~budget_option(Budget, _) & ~budget(Budget, _)
    & ~target_budget(Budget, _))

# Where a trade of occupancy would not help

special_advice(O, "tuned", "let a back end judge, or pass `--no-tune`") <= tuned_for(O, K, _) & ~figures(K, _, _, _, _)
special_advice(O, "tuned", "") <= tuned_for(O, K, _) & figures(K, _, _, _, _) & ~harms(K, _, "occupancy")

# Run-time indexes

special_advice(O, "variable-index", "if no subscript leaves its array, `--strict-arrays` frees other members") <= (
    strict_arrays_would_help(O))

special_advice(O, "resident-slice", "") <= witness_rank(O, "resident-slice", _, _)

special_advice(P, Reason, "pass it a local variable that nothing else keeps in memory") <= (
    only_lacks_slot(P, Reason) & may_get_slot(P))
special_advice(P, Reason, "nothing need be done: no call here passes it a local variable, so it costs no stack") <= (
    only_lacks_slot(P, Reason) & ~may_get_slot(P))
only_lacks_slot(P, Reason) <= lacks_slot(P, Reason, _) & ~long_index(P, Reason, _)
may_get_slot(Q) <= slot(S, _) & may_pass(S, _, Q)
may_get_slot(Q) <= byval(P) & may_pass(P, _, Q)
may_get_slot(Q) <= may_get_slot(P) & may_pass(P, _, Q)

#: internal wide_index(O: value, Reason: symbol, V: value)
#: V reaches too much of O for selects, so the advice depends on where its index comes from.
wide_index(O, Reason, V) <= long_index(O, Reason, V)
wide_index(O, "variable-index", V) <= wide_access(O, _, V) & indexes(V, _)

#: internal index_kind(Kind: symbol, Rank: number, Finding: symbol)
#: Where an index comes from. The lowest rank is the hardest to make constant.
+index_kind("stack", 0, "it is a stack whose depth depends on the data, as in a tree traversal")
+index_kind("data", 1, "the index depends on the data")
+index_kind("argument", 2, "the index comes from callers, where it is constant or counts a loop")
+index_kind("open-loop", 3, "the index counts a loop whose length is known only at run time")
+index_kind("counted-loop", 4, "the index counts a loop of constant length")

+remedy("data", "if it uses only a few elements, narrow it with a mask or a test; otherwise the array has to stay")
+remedy("argument", "inline this function, and unroll any such loop")
+remedy("open-loop", "run the loop to the array's length under `#pragma unroll`, and test the count inside it")
+remedy("counted-loop", "put `#pragma unroll` on each loop that indexes the array")

#: internal belongs_in_memory(O: value, Kind: symbol)
#: With an index of this kind, the array is better off in memory than in registers.
belongs_in_memory(O, "stack") <= wide_index(O, _, _)
belongs_in_memory(O, Kind) <= too_long(O) & index_kind(Kind, _, _)
too_long(O) <= (
    long_step(O, _, _, Span) & holds_object(O, Bytes) & beyond_registers(Most) & (Span > Most) & (Bytes > Most))

#: internal index_advice(O: value, Kind: symbol, Text: symbol)
#: What to do about a `wide_index` of this kind.
index_advice(O, Kind, Text) <= wide_index(O, _, _) & remedy(Kind, Text) & ~belongs_in_memory(O, Kind)
index_advice(O, Kind, "the array has to stay in memory, and only a shorter one would take less") <= (
    belongs_in_memory(O, Kind) & ~has_other_members(O))
index_advice(O, Kind, "the array has to stay in memory; give it its own variable, to free the other members") <= (
    belongs_in_memory(O, Kind) & has_other_members(O))
has_other_members(S) <= array_member(S, Start, End) & holds_object(S, Bytes) & (End - Start < Bytes)
has_other_members(Q) <= has_other_members(O) & next_hop(O, _, Q)

# Functions without a body. Stating `only_reads` of one that writes would miscompile, so it is offered only where it may
# be true, and would free the slot.

external_callee(O, G, Position) <= (
    blocked(O, "external-call", C) & may_pass(O, C, Q) & parameter(Q, G, Position) & ~has_body(G))

callee_kind(S, "printf") <= external_callee(S, "vprintf", 1) & only_reads("vprintf", 1)
callee_kind(O, "intrinsic") <= external_callee(O, G, _) & trait(G, "intrinsic")
callee_kind(O, "c-library") <= external_callee(O, G, _) & library(G)
callee_kind(O, "result") <= external_callee(O, G, Position) & only_writes(G, Position) & ~in_device_library(G)
callee_kind(O, "device-library") <= external_callee(O, G, _) & in_device_library(G)
callee_kind(S, "openmp") <= openmp_argument(S)
callee_kind(O, "other") <= external_callee(O, _, _) & ~may_gain_from_copy(O)

in_device_library(G) <= only_writes(G, _) & (G.startswith(Prefix) == True) & Prefix.in_(("__nv_", "__ocml_"))

may_gain_from_copy(S) <= (
    external_callee(S, _, _) & slot(S, _) & extent(S, Bytes) & limit("loan-bytes", Most) & (Bytes <= Most)
    & used_here(S, "writes") & used_here(S, "reads") & ~copy_in_too_costly(S, _))
used_here(S, Mode) <= external_callee(S, _, _) & based_on(Base, S) & mod_ref(I, Base, Mode) & ~is_external_call(I)
is_external_call(C) <= blocked(_, "external-call", C)

# Of several callees, the first in this list speaks.
+callee_advice("result", 0, "nothing can be done: the library returns a result through this pointer")
+callee_advice("c-library", 1, "nothing can be done: the C library's routine needs it in memory")
+callee_advice("intrinsic", 2, "nothing can be done: an intrinsic, such as that of `va_start`, needs it in memory")
+callee_advice("printf", 3, "this is the buffer in which `printf` takes its arguments; drop the call")
+callee_advice("device-library", 4, "link in the device library, which has the routine's body")
+callee_advice("openmp", 5, "OpenMP's runtime needs it until the link, where it often goes; "
    "put `promote-dl cc --keep DIR` before the link command, and for NVIDIA GPUs add `-foffload-lto`")
+callee_advice("other", 6, "put `promote-dl cc` before the link command too, and for CUDA add `-foffload-lto`")
(first_advice[O] == min_(Text, order_by=Order)) <= callee_kind(O, Kind) & callee_advice(Kind, Order, Text)
special_advice(O, "external-call", Text) <= (first_advice[O] == Text)

#: internal openmp_argument(S: value)
#: The slot S is passed to OpenMP's runtime for a GPU, whose code arrives at the link.
openmp_argument(S) <= external_callee(S, G, _) & slot(S, _) & (G.startswith("__kmpc_") == True) & ~is_cpu()

#: internal reaches_openmp(S: value)
#: The runtime gets the slot S, or one that holds its address.
reaches_openmp(S) <= openmp_argument(S)
reaches_openmp(S) <= (
    reaches_openmp(Holder) & based_on(To, Holder) & store(I, To, _, _, _) & escapes(I, Address, "stored")
    & based_on(Address, S) & slot(S, _))
special_advice(S, "stored", Text) <= reaches_openmp(S) & blocked(S, "stored", _) & callee_advice("openmp", _, Text)

special_advice(S, "too-large-to-copy", "") <= blocked(S, "too-large-to-copy", _) & wide(S)
special_advice(S, "too-large-to-copy", "") <= blocked(S, "too-large-to-copy", _) & blocked(S, "already-temporary", _)

special_advice(O, "unknown-callee", "pass the address of a temporary copy, so that only the copy stays in memory") <= (
    blocked(O, "unknown-callee", C) & callee(C, G, _) & trait(G, "variadic"))

# A kernel's parameters

special_advice(P, "copy-written", "leave the parameter as it is, and keep what changes in local variables") <= (
    blocked(P, "copy-written", _) & blocked(P, "kernel", P))
special_advice(P, "kernel", "") <= blocked(P, "kernel", P) & holds_copy(P)
special_advice(P, "kernel", "nothing need be done: it costs no stack") <= blocked(P, "kernel", P) & ~holds_copy(P)

# A slot that a library declares

#: internal takes_edit(Reason: symbol)
#: The advice on this reason is to change the code that uses the object, which the user of a library cannot do.
takes_edit(Reason) <= reason(Reason, _, _) & Reason.in_((
    "variable-index", "resident-slice", "merged-pointer", "stored", "converted", "compared", "returned", "volatile",
    "atomic", "variable-length", "variable-size", "out-of-bounds", "unknown-callee", "captured",
    "overlapping-arguments", "store-before-unwind", "variadic", "returns-twice", "block-address"))

#: internal angle_buffer(Routine: symbol, Bytes: number)
#: In libdevice, this routine has a buffer of this size for reducing a huge angle, which other angles never touch.
+angle_buffer("sinf", 28)
+angle_buffer("cosf", 28)
+angle_buffer("tanf", 28)
+angle_buffer("sincosf", 28)
+angle_buffer("__internal_trig_reduction_slowpathd", 40)

# Reasons that have no remedy

#: internal no_remedy(Reason: symbol, Text: symbol)
#: The `help:` line of a reason without `advice`: why there is none.
+no_remedy("kernel", "nothing need be done, unless the back end copies it to the stack")
+no_remedy("never-called", "nothing need be done: the function does not run")
+no_remedy("coroutine", "nothing can be done before LLVM has split the coroutine, as any `opt -O1` does")
+no_remedy("naked", "nothing can be done while the function is naked")
+no_remedy("calling-convention", "nothing can be done while it is passed in this way")
+no_remedy("frozen-caller", "nothing can be done here: `why` on the caller says what fixes its body")
+no_remedy("used-as-value", "nothing can be done while the address itself is needed")
+no_remedy("recursive-offset", "nothing can be done while the recursion moves the pointer")
+no_remedy("recursive-pointer", "nothing can be done while the function is recursive")
no_remedy(Reason, "nothing can be done: this is a limit of promote-dl") <= reason(Reason, _, _) & Reason.in_((
    "unsupported-type", "operand-bundle", "address-space", "unknown-instruction"))
