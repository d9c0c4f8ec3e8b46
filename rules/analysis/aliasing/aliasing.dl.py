"""May an instruction reach a pointer's bytes through another pointer, or let another thread do so?

    define i32 @f(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(3) %shared) {
      %s = alloca i32
      store i32 0, ptr addrspace(1) %q            ; may reach %p, unless `noalias` or TBAA tells the two apart
      store i32 0, ptr addrspace(3) %shared       ; cannot, if the target says that the two spaces are disjoint
      call void @g()                              ; may reach %p, but %s only if that is captured

Promotion asks this about parameters, elision about the other side of a copy, and sinking about slots.
"""

#: internal alias_query(I: instruction, P: value, Type: symbol, Mode: symbol)
#: The question is asked of I and the pointer P, for accesses of this TBAA type, or of any if it is "". To save time,
#: `may_touch` and `may_share` answer no others.
alias_query(I, P, Type, "reads") <= after_write(P, Type, I)

# A store may give allocated memory a new type, so TBAA tells a read from a write, but never two writes apart.
alias_query(I, P, "", "writes") <= after_write(P, _, I)

#: may_touch(I: instruction, P: value, Type: symbol, Mode: symbol)
#: I may read or write, not by way of P, the bytes that P's accesses of this TBAA type use.
may_touch(I, P, Type, Mode) <= alias_query(I, P, Type, Mode) & instruction_effect(I, Mode) & has_other_names(P)
may_touch(I, P, Type, Mode) <= goes_through(I, V, P, Type, Mode) & may_alias(V, P) & ~differs_in_type(I, Type)
goes_through(I, V, P, Type, Mode) <= alias_query(I, P, Type, Mode) & has_other_names(P) & mod_ref(I, V, Mode)

#: may_share(I: instruction, P: value)
#: At I another thread may see or change what P points to. A barrier, a fence or an ordered atomic is a false clobber
#: only for memory that no other thread can reach.
may_share(I, P) <= (
    alias_query(I, P, _, "writes") & instruction_effect(I, "synchronises") & known_outside(P)
    & ~in_thread_private_memory(P))

# Each thread has a `noalias` parameter of its own, and they may well be equal.
known_outside(V) <= has_other_names(V)
known_outside(V) <= noalias(P) & ~byval(P) & based_on(V, P)

# Names

#: internal noalias(P: value)
#: While its function runs, no pointer that is not based on P writes what P reads, or touches what it writes.
noalias(P) <= has_attribute(Set, Name) & Name.in_(("noalias", "byval")) & attributes(P, Set)

#: internal has_other_names(V: value)
#: A global, or a pointer that was loaded, may point to what V does. Every use of a sliceable object is followed, even a
#: return or a comparison. `llvm.stackrestore` frees a dynamic alloca without naming it.
has_other_names(V) <= points_to_untracked(V, _)
has_other_names(V) <= plain_parameter(V, _)
has_other_names(V) <= capture(O, _) & ~sliceable(O) & based_on(V, O)
has_other_names(V) <= slot(S, _) & ~static_slot(S, _) & based_on(V, S)
plain_parameter(V, P) <= parameter(P, _, _) & ~noalias(P) & based_on(V, P)

#: internal pointer_query(V: value, P: value)
#: `may_alias` answers for these pairs.
pointer_query(V, P) <= goes_through(_, V, P, _, _)

#: may_alias(V: value, P: value)
#: V may point to what P does, under another name. No slot aliases a parameter, which is older than the slot.
may_alias(V, P) <= (
    spaces_overlap(V, P, Space) & points_to_untracked(V, Other) & ~disjoint(Space, Other) & has_other_names(P))
may_alias(V, P) <= spaces_overlap(V, P, _) & has_other_names(V) & points_to_untracked(P, _)
may_alias(V, P) <= (
    spaces_overlap(V, P, Space) & plain_parameter(V, Q) & plain_parameter(P, R) & (Q != R)
    & space(Q, Other) & ~disjoint(Space, Other))

# Address spaces

spaces_overlap(V, P, Space) <= pointer_query(V, P) & space(P, Space) & space(V, Other) & ~disjoint(Space, Other)

#: internal in_constant_memory(V: value)
#: V points into an address space that nothing writes.
in_constant_memory(V) <= constant_space(Space) & space(V, Space)

# TBAA: two types of one tree differ unless one is an ancestor of the other.

#: internal uses_tbaa()
#: Some access of the module has a TBAA type.
uses_tbaa() <= access_type(_, _)

type_query(Type, Other) <= goes_through(I, _, _, Type, _) & access_type(I, Other)
ancestor(Type, Type) <= type_query(Type, _)
ancestor(Type, Type) <= type_query(_, Type)
ancestor(Type, Parent) <= ancestor(Type, Node) & type_parent(Node, Parent)
distinct_types(Type, Other) <= (
    type_query(Type, Other) & ancestor(Type, Common) & ancestor(Other, Common)
    & ~ancestor(Type, Other) & ~ancestor(Other, Type))
differs_in_type(I, Type) <= goes_through(I, _, _, Type, _) & access_type(I, Other) & distinct_types(Type, Other)
