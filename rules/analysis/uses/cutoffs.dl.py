"""Which objects are too large to be worth analysing further?

    call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4096, i1 0)     ; would make a thousand slices

Slicing is the most expensive step, so the analysis gives up early on what could not pay, as LLVM's analyses do past
their thresholds. All that analysis and legality take from this file is `cut_off`, and they treat such an object like
an unanalysable one: as unknown.
"""

# Too large for any caller

over_limit(O, "too-large", I) <= (
    untyped_access(O, _, Size, I) & limit("copy-bytes", Most) & (Size > Most) & ~large_write(O, I))
over_limit(O, "merged-pointer", V) <= too_many_options(V) & variable_pointer(V, O) & ~wide(O)
over_limit(P, "over-budget", P) <= write_exceeds_results(P, _)

#: internal too_many_options(V: value)
#: V chooses among more addresses, or arrays, than the budget allows.
too_many_options(V) <= (option_count[V] == N) & limit("choices", Most) & (N > Most) & (N > 1)
(option_count[V] == sum_(One, for_each=(O, Low, High))) <= may_offset(V, O, Low, High, _) & (One == 1)

#: internal write_exceeds_results(P: value, Registers: number)
#: One memcpy or memset to P fills more registers than results may use, of all classes together.
write_exceeds_results(P, Words) <= (
    untyped_words(P, Words, "writes") & limit("result-registers", General) & limit("float-result-registers", Float)
    & (Words > General + Float))
untyped_words(P, (Size + Word - 1) // Word, Mode) <= (
    access(P, _, Size, Mode, I) & untyped_access(P, _, Size, I) & parameter(P, _, _) & ~byval(P) & word_bytes(Word))

# A slot that needs a copy-in which would not pay

#: internal copy_in_too_costly(S: value, Reason: symbol)
#: A call could be given a copy of the slot S, but that would not pay.
copy_in_too_costly(S, "too-large-to-copy") <= (
    may_copy_in(S, _, _) & extent(S, Bytes) & limit("loan-bytes", Most) & (Bytes > Most))
copy_in_too_costly(S, "too-large-to-copy") <= may_copy_in(S, _, _) & wide(S)

# A slot that is written only for calls to read is no better than its copy. This also keeps a copy from being copied.
copy_in_too_costly(S, "already-temporary") <= (
    may_copy_in(S, _, _) & access(S, _, _, "writes", _) & ~gains_from_register(S))
gains_from_register(S) <= may_copy_in(S, _, _) & access(S, _, _, "reads", _)
gains_from_register(S) <= may_copy_in(S, _, _) & may_pass(S, _, Q) & parameter_mod_ref(Q, "writes")

over_limit(S, "external-call", C) <= copy_in_too_costly(S, _) & passes(S, _, C, Q) & ~tracked_object(Q, _)
over_limit(S, "forwarded", C) <= copy_in_too_costly(S, _) & passes(S, _, C, Q) & will_stay(Q) & ~keeps_address(C, Q)
over_limit(S, "forwarded", C) <= copy_in_too_costly(S, _) & small_copy_in(S, C, Q) & wide(Q)

# Too large for a parameter that can free no slot

will_stay(O) <= unanalysable(O, _, _)
will_stay(O) <= over_limit(O, _, _)
will_stay(O) <= unknown_offset(O, _, _)
will_stay(O) <= will_stay(Q) & may_pass(O, C, Q) & ~may_copy_in(O, C, Q) & ~keeps_address(C, Q)

may_free_slot(Q) <= slot(S, _) & ~will_stay(S) & may_pass(S, _, Q)
may_free_slot(Q) <= may_free_slot(P) & ~will_stay(P) & may_pass(P, _, Q)

#: internal cut_off(O: value, Reason: symbol, Witness: value)
#: The analysis gives up on O, because of a budget.
cut_off(O, Reason, Witness) <= over_limit(O, Reason, Witness)

# Promotion gives back the registers of the pointer itself, which are two at most.
cut_off(P, "no-gain", P) <= (
    untyped_words(P, Words, _) & limit("in-place-registers", Most) & (Words > Most + 2)
    & ~may_free_slot(P) & ~will_stay(P))
