"""A choice between addresses can become a choice between values.

Optimisers merge `if (c) a = x; else b = x;` into one store through a phi or select of `&a` and `&b`. If the merged
pointer is only loaded from and stored to, a load can select among the values, and a store can select for each of them
between its old value and the new one.
"""

offers(M, O, Offset) <= merges(M, O, Offset) & tracked_object(O, _)
(offer_count[M] == sum_(One, for_each=(O, Offset))) <= offers(M, O, Offset) & (One == 1)

tangled(M) <= offers(M, _, _) & merges(M, Base, _) & ~tracked_object(Base, _)
tangled(M) <= (offer_count[M] == N) & limit("choices", Most) & (N > Most)

# An alloca that runs again makes a new slot, while the phi may still hold the old one.
tangled(M) <= offers(M, S, _) & slot(S, F) & instruction(S, B, F) & ~entry(F, B)

# Slots are freed together, but each copy of a function promotes its own set of parameters.
tangled(M) <= offers(M, P, _) & parameter(P, _, _) & offers(M, O, _) & (O != P)

# The options that are not chosen are stored again, in the type of the store.
tangled(M) <= offers(M, _, _) & store(_, M, _, _, T) & loses_bits(T)
tangled(M) <= offers(M, _, _) & store(_, M, _, _, T) & travels_as_integer(T)

tangled(M) <= offers(M, _, _) & made_from(_, M)
tangled(M) <= offers(M, _, _) & argument(_, _, M, _)
tangled(M) <= offers(M, _, _) & escapes(_, M, _)
tangled(M) <= offers(M, _, _) & always_returns(_, _, M, _)
tangled(M) <= offers(M, _, _) & tests_null(_, M, _, _)
tangled(M) <= offers(M, _, _) & irregular_access(_, M, _)
tangled(M) <= offers(M, _, _) & copy(_, M, _, _, _, _)
tangled(M) <= offers(M, _, _) & copy(_, _, _, M, _, _)
tangled(M) <= offers(M, _, _) & fill(_, M, _, _)

#: choice(M: value, O: value, Offset: number)
#: The phi or select M may be O + Offset, is never anything unknown, and is only loaded from and stored to.
choice(M, O, Offset) <= offers(M, O, Offset) & ~tangled(M)

chosen_load(O, Offset + Step, Size, T, I) <= choice(M, O, Offset) & load(I, M, Step, Size, T)
chosen_store(O, Offset + Step, Size, T, I) <= choice(M, O, Offset) & store(I, M, Step, Size, T)

partners(S, Other, M) <= choice(M, S, _) & choice(M, Other, _) & (S != Other)

#: selects_values(M: value, O: value)
#: Decision: where O dissolves, the accesses through M select among values.
selects_values(M, S) <= choice(M, S, _) & freed(S)
selects_values(M, P) <= choice(M, P, _) & promoted(P)
