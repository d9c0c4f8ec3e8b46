"""May a function take a private pointer, of the stack's own address space, in place of a flat one?

    define void @f(ptr %p)                  =>      define void @f(ptr addrspace(5) %p)
      store i32 0, ptr %p                             store i32 0, ptr addrspace(5) %p

It may if the argument lies on the stack, and the function only accesses it or passes it on. The pointer is never cast
back, since a function's attributes may have given up the registers which that takes.
"""

# Arguments

may_be_on_stack(V) <= private_pointer_space(Space) & space(O, Space) & based_on(V, O)
may_be_elsewhere(V) <= may_be_on_stack(V) & derived_from(V, Base) & ~may_be_on_stack(Base)
may_be_elsewhere(V) <= may_be_on_stack(V) & result(V, _, _) & ~returned_pointer(V, _, _)
may_be_elsewhere(V) <= may_be_elsewhere(Base) & derived_from(V, Base)

#: internal gets_stack_pointer(C: instruction, Q: value)
#: The call C is sure to pass a pointer into the stack for the flat parameter Q.
gets_stack_pointer(C, Q) <= may_be_on_stack(Base) & ~may_be_elsewhere(Base) & binds(C, Q, Base, _) & space(Q, 0)

#: internal may_get_stack(Q: value)
#: A pointer into the stack is passed for the flat parameter Q, at any depth.
may_get_stack(Q) <= gets_stack_pointer(_, Q) & tracked_object(Q, _)
may_get_stack(Q) <= may_get_stack(P) & may_pass(P, _, Q) & space(Q, 0) & tracked_object(Q, _)

#: internal needs_flat(Q: value, Reason: symbol, Witness: value)
#: Because of the witness, Q must stay flat: a use needs that ("flat-use"), or a call does ("flat-argument").
needs_flat(Q, "flat-argument", C) <= (
    may_get_stack(Q) & binds(C, Q, _, _) & ~gets_stack_pointer(C, Q) & ~gets_flat_parameter(C, Q, _))

#: internal gets_flat_parameter(C: instruction, Q: value, P: value)
#: For Q, the call C passes on its own function's flat parameter P. So Q can be private only where P is.
gets_flat_parameter(C, Q, P) <= may_get_stack(Q) & may_pass(P, C, Q) & parameter(P, _, _) & space(P, 0)

# Uses

pointer_into(V, Q) <= may_get_stack(Q) & based_on(V, Q)
needs_flat(Q, "flat-use", Q) <= may_get_stack(Q) & parameter(Q, F, _) & fixed_signature(F, _)
needs_flat(Q, "flat-use", Q) <= (
    may_get_stack(Q) & attributes(Q, Set) & has_attribute(Set, Name) & Name.in_(("byval", "byref")))
needs_flat(Q, "flat-use", I) <= pointer_into(V, Q) & flat_use(I, V)
needs_flat(Q, "flat-use", V) <= pointer_into(V, Q) & merges(V, Other, _) & ~based_on(Other, Q)
needs_flat(Q, "flat-use", C) <= (
    may_get_stack(Q) & may_pass(Q, C, R) & space(R, Space) & ~private_pointer_space(Space) & ~may_get_stack(R))

# A private pointer has other bits, and another null. Atomics on the stack are other instructions, too.
flat_use(I, V) <= pointer_into(V, _) & address_escapes(I, V, _)
flat_use(I, V) <= pointer_into(V, _) & tests_null(I, V, _, _)
flat_use(I, V) <= pointer_into(V, _) & irregular_access(I, V, _) & ~unsized_access(I, _, _, _)
flat_use(I, V) <= pointer_into(V, _) & always_returns(F, _, V, _) & leaves(I, F, "returns")
flat_use(C, V) <= pointer_into(V, _) & result(V, C, _)
flat_use(C, V) <= pointer_into(V, _) & unbound_argument(C, V)
flat_use(C, V) <= pointer_into(V, _) & argument(C, _, V, _) & fixed_call(C, _)
