"""Which object a pointer points into. An object is a stack slot, or a pointer parameter of a defined function."""

#: tracked_object(O: value, F: function)
#: O is a stack slot or a pointer parameter of the defined function F.
tracked_object(O, F) <= slot(O, F)
tracked_object(O, F) <= parameter(O, F, _) & has_body(F)

#: byval(P: value)
#: The callee gets a copy of what the caller's pointer points to.
byval(P) <= has_attribute(Set, "byval") & attributes(P, Set)

#: direct_call(C: instruction, G: function)
#: C calls G, and the two agree on how.
direct_call(C, G) <= callee(C, G, Signature) & signature(G, Signature) & ~call_trait(C, "bundle")

#: binds(C: instruction, Q: value, Base: value, Offset: number)
#: The call C gives Base + Offset to the parameter Q.
binds(C, Q, Base, Offset) <= argument(C, Position, Base, Offset) & direct_call(C, G) & parameter(Q, G, Position)

#: points_into(V: value, O: value, Offset: number)
#: V is the address of O plus a constant.
points_into(O, O, 0) <= tracked_object(O, _)
points_into(V, O, Offset + Step) <= comes_back(V, Base, Step) & points_into(Base, O, Offset)

#: returns_argument(F: function, Field: number, P: value, Offset: number)
#: This field of the result is always the parameter P plus a constant, as in `return *this`.
returns_argument(F, Field, P, Offset + Step) <= (
    always_returns(F, Field, Base, Step) & points_into(Base, P, Offset) & parameter(P, F, _)
    & ~byval(P) & ~replaceable(F))

comes_back(V, Base, Offset + Step) <= (
    returns_argument(G, Field, Q, Step) & binds(C, Q, Base, Offset) & result(V, C, Field) & direct_call(C, G))

#: passes(O: value, Offset: number, C: instruction, Q: value)
#: The call C gives the address of O plus Offset to the parameter Q.
passes(O, Offset + Step, C, Q) <= binds(C, Q, Base, Step) & points_into(Base, O, Offset)

# Without a constant offset, a pointer still stays within what it was made from.
made_from(V, Base) <= indexes(V, Base)
made_from(V, Base) <= merges(V, Base, _)
made_from(V, Base) <= comes_back(V, Base, _)

#: based_on(V: value, O: value)
#: V may point somewhere into O.
based_on(O, O) <= tracked_object(O, _)
based_on(V, O) <= made_from(V, Base) & based_on(Base, O)

#: foreign(V: value, Space: number)
#: V may point to writable memory of this address space that the function reaches by no object of its own.
foreign(V, Space) <= unknown_pointer(V) & space(V, Space)
foreign(V, Space) <= result(V, _, _) & ~comes_back(V, _, _) & space(V, Space)
foreign(G, Space) <= global_variable(G, _) & ~constant_variable(G) & space(G, Space)
foreign(V, Space) <= made_from(V, Base) & foreign(Base, Space)

#: leaks(I: instruction, Base: value, How: symbol)
#: After I, the address may be anywhere.
leaks(I, Base, How) <= escapes(I, Base, How)
leaks(I, Base, "returned") <= (
    always_returns(F, Field, Base, _) & ~returns_argument(F, Field, _, _) & leaves(I, F, "returns"))
leaks(I, Base, "used-as-value") <= result_escapes(C, I) & binds(C, Q, Base, _) & returns_argument(_, _, Q, _)

# An indirect call, a call that disagrees with its callee, or the variadic part of a call.
unbound_argument(C, Base) <= argument(C, _, Base, _) & ~direct_call(C, _)
unbound_argument(C, Base) <= argument(C, Position, Base, _) & direct_call(C, G) & ~parameter(_, G, Position)
