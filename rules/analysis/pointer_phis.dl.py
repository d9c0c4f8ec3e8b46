"""Can a phi or select of pointers become a selection among values?

    %p = select i1 %c, ptr %a, ptr %b                 %a.new = select i1 %c, i32 %x, i32 %a.old
    store i32 %x, ptr %p                      =>      %b.new = select i1 %c, i32 %b.old, i32 %x

Optimisers make the left side out of `if (c) a = x; else b = x;`. It can be undone if every option is a known place in
an object, and the merged pointer is only loaded from and stored to.
"""

option(M, O, Offset) <= merges(M, O, Offset) & tracked_object(O, _)

unselectable(M) <= option(M, _, _) & merges(M, Base, _) & ~tracked_object(Base, _)

# An alloca that runs again makes a new slot, while the phi may still hold the old one.
unselectable(M) <= option(M, S, _) & slot(S, F) & instruction(S, B, F) & ~entry(F, B)

# All the options must leave memory together. Slots do, but a clone may promote one parameter and keep another.
unselectable(M) <= option(M, P, _) & parameter(P, _, _) & option(M, O, _) & (O != P)

# The options that are not chosen get their old bytes back in the type of the store, which must not change them.
unselectable(M) <= option(M, _, _) & store(_, M, _, _, T) & loses_bits(T)
unselectable(M) <= option(M, _, _) & store(_, M, _, _, T) & travels_as_integer(T)

# Any use but a plain load or store.
unselectable(M) <= option(M, _, _) & derived_from(_, M)
unselectable(M) <= option(M, _, _) & argument(_, _, M, _)
unselectable(M) <= option(M, _, _) & escapes(_, M, _)
unselectable(M) <= option(M, _, _) & always_returns(_, _, M, _)
unselectable(M) <= option(M, _, _) & tests_null(_, M, _, _)
unselectable(M) <= option(M, _, _) & irregular_access(_, M, _)
unselectable(M) <= option(M, _, _) & copy(_, M, _, _, _, _)
unselectable(M) <= option(M, _, _) & copy(_, _, _, M, _, _)
unselectable(M) <= option(M, _, _) & fill(_, M, _, _)

#: internal pointer_phi(M: value, O: value, Offset: number)
#: The phi or select M may be O + Offset, is never anything unknown, and is only loaded from and stored to.
pointer_phi(M, O, Offset) <= option(M, O, Offset) & ~unselectable(M)

#: internal phi_load(O: value, Offset: number, Size: number, T: type, I: instruction)
#: The load I reads these bytes of O if its pointer phi chooses O.
phi_load(O, Offset + Step, Size, T, I) <= pointer_phi(M, O, Offset) & load(I, M, Step, Size, T)

#: internal phi_store(O: value, Offset: number, Size: number, T: type, I: instruction)
#: The store I writes these bytes of O if its pointer phi chooses O.
phi_store(O, Offset + Step, Size, T, I) <= pointer_phi(M, O, Offset) & store(I, M, Step, Size, T)
