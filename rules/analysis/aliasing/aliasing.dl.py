"""May an instruction reach a parameter's bytes through another pointer?

    define i32 @f(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(3) %shared) {
      store i32 0, ptr addrspace(1) %q            ; yes, unless `noalias` or TBAA tells %p and %q apart
      store i32 0, ptr addrspace(3) %shared       ; no, if the target says that the two spaces are disjoint
"""

#: internal alias_query(I: instruction, P: value, Type: symbol, Mode: symbol)
#: The question is asked of I and this location. To save time, `may_touch` and `may_share` answer no others.
alias_query(I, P, Type, Mode) <= after_write(P, Type, I) & access_mode(Mode)

#: internal in_constant_memory(P: value)
#: P points into an address space that nothing writes.
in_constant_memory(P) <= constant_space(Space) & space(P, Space)

#: internal noalias(P: value)
#: While its function runs, no pointer that is not based on P writes what P reads, or touches what it writes.
noalias(P) <= has_attribute(Set, Name) & Name.in_(("noalias", "byval")) & attributes(P, Set)

#: may_touch(I: instruction, P: value, Type: symbol, Mode: symbol)
#: I may read or write, not by way of P, the bytes that P's accesses of this TBAA type use.
may_touch(I, P, Type, Mode) <= alias_query(I, P, Type, Mode) & instruction_effect(I, Mode) & ~noalias(P)
may_touch(I, P, Type, Mode) <= pointer_query(I, P, Type, Mode, Base) & may_alias(Base, P) & ~differs_in_type(I, Type)
pointer_query(I, P, Type, Mode, Base) <= alias_query(I, P, Type, Mode) & ~noalias(P) & mod_ref(I, Base, Mode)

#: internal may_overwrite(I: instruction, P: value)
#: I may write bytes of P under another name, after a write of them. A store may give allocated memory a new type, so
#: TBAA tells a read from a write, but never two writes apart.
may_overwrite(I, P) <= after_write(P, Type, I) & may_touch(I, P, Type, "writes")
may_overwrite(I, P) <= after_write(P, Type, I) & pointer_query(I, P, Type, "writes", Base) & may_alias(Base, P)

#: may_alias(V: value, P: value)
#: V may point to what P does. The function's own slots cannot: they did not exist when P was passed.
may_alias(V, P) <= spaces_overlap(V, P, Space) & points_to_untracked(V, Other) & ~disjoint(Space, Other)
may_alias(V, P) <= (
    spaces_overlap(V, P, Space) & based_on(V, Q) & parameter(Q, _, _) & (Q != P) & ~noalias(Q)
    & space(Q, Other) & ~disjoint(Space, Other))
spaces_overlap(V, P, Space) <= (
    pointer_query(_, P, _, _, V) & space(P, Space) & space(V, Other) & ~disjoint(Space, Other))

#: internal uses_tbaa()
#: Some access of the module has a TBAA type.
uses_tbaa() <= access_type(_, _)

# TBAA: two types of one tree differ unless one is an ancestor of the other.
type_query(Type, Other) <= pointer_query(I, _, Type, _, _) & access_type(I, Other)
ancestor(Type, Type) <= type_query(Type, _)
ancestor(Type, Type) <= type_query(_, Type)
ancestor(Type, Parent) <= ancestor(Type, Node) & type_parent(Node, Parent)
distinct_types(Type, Other) <= (
    type_query(Type, Other) & ancestor(Type, Common) & ancestor(Other, Common)
    & ~ancestor(Type, Other) & ~ancestor(Other, Type))
differs_in_type(I, Type) <= pointer_query(I, _, Type, _, _) & access_type(I, Other) & distinct_types(Type, Other)

#: may_share(I: instruction, P: value)
#: At I another thread may see or change what P points to. A barrier, a fence or an ordered atomic is a false clobber
#: only for memory that no other thread can reach.
may_share(I, P) <= (
    alias_query(I, P, _, "writes") & instruction_effect(I, "synchronises") & ~in_thread_private_memory(P))

#: internal in_thread_private_memory(P: value)
#: P points into an address space that no other thread can reach.
in_thread_private_memory(P) <= thread_private_space(Space) & space(P, Space)
