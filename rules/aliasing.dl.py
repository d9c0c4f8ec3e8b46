"""Whether an instruction may reach a parameter's bytes under another name. Derived only where a walk asks."""

asked(I, P, Type, "writes") <= before_read(P, Type, I) & ~in_constant_memory(P)
asked(I, P, Type, Mode) <= after_write(P, Type, I) & access_mode(Mode)

in_constant_memory(P) <= constant_space(Space) & space(P, Space)

# No other pointer of the function reaches what this one does.
unaliased(P) <= has_attribute(Set, Name) & Name.in_(("noalias", "byval")) & attributes(P, Set)

#: may_touch(I: instruction, P: value, Type: symbol, Mode: symbol)
#: I may read or write, not by way of P, the bytes that P's accesses of this TBAA type use.
may_touch(I, P, Type, Mode) <= asked(I, P, Type, Mode) & does(I, Mode) & ~unaliased(P)
may_touch(I, P, Type, Mode) <= suspect(I, P, Type, Mode, Base) & may_alias(Base, P) & ~differs_in_type(I, Type)
suspect(I, P, Type, Mode, Base) <= asked(I, P, Type, Mode) & ~unaliased(P) & acts_on(I, Base, Mode)

#: may_alias(V: value, P: value)
#: V may point to what P does. The function's own slots cannot: they did not exist when P was passed.
may_alias(V, P) <= same_spaces(V, P, Space) & foreign(V, Other) & ~apart(Space, Other)
may_alias(V, P) <= (
    same_spaces(V, P, Space) & based_on(V, Q) & parameter(Q, _, _) & (Q != P) & ~unaliased(Q)
    & space(Q, Other) & ~apart(Space, Other))
same_spaces(V, P, Space) <= suspect(_, P, _, _, V) & space(P, Space) & space(V, Other) & ~apart(Space, Other)

apart(A, B) <= disjoint_spaces(A, B)
apart(A, B) <= disjoint_spaces(B, A)

# TBAA: two types of one tree differ unless one is above the other.
compared_types(Type, Other) <= suspect(I, _, Type, _, _) & access_type(I, Other)
above(Type, Type) <= compared_types(Type, _)
above(Type, Type) <= compared_types(_, Type)
above(Type, Parent) <= above(Type, Node) & type_parent(Node, Parent)
unrelated(Type, Other) <= (
    compared_types(Type, Other) & above(Type, Common) & above(Other, Common)
    & ~above(Type, Other) & ~above(Other, Type))
differs_in_type(I, Type) <= suspect(I, _, Type, _, _) & access_type(I, Other) & unrelated(Type, Other)

#: may_share(I: instruction, P: value)
#: At I another thread may see or change what P points to. A barrier, a fence or an ordered atomic is a false clobber
#: only for memory that no other thread can reach.
may_share(I, P) <= asked(I, P, _, "writes") & does(I, "synchronises") & ~in_thread_private_memory(P)
in_thread_private_memory(P) <= thread_private_space(Space) & space(P, Space)
