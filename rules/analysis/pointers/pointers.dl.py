"""Which object does a pointer point into, and at what offset?

An object is a stack slot, or whatever a pointer parameter of a defined function points to.

    %s = alloca [4 x i32]
    %a = call ptr @second(ptr %s)              ; points into %s at 4, if @second always returns its argument plus 4
    %b = getelementptr i32, ptr %s, i64 %i     ; is based on %s, at an unknown offset
    %c = load ptr, ptr @g                      ; points to untracked memory
"""

#: tracked_object(O: value, F: function)
#: O is a stack slot or a pointer parameter of the defined function F.
tracked_object(O, F) <= slot(O, F)
tracked_object(O, F) <= parameter(O, F, _) & has_body(F)

#: byval(P: value)
#: The callee gets a copy of what the caller's pointer points to.
byval(P) <= has_attribute(Set, "byval") & attributes(P, Set)

# Calls

#: direct_call(C: instruction, G: function)
#: C calls G, and the two agree on how.
direct_call(C, G) <= callee(C, G, Signature) & signature(G, Signature) & ~call_trait(C, "bundle")

#: binds(C: instruction, Q: value, Base: value, Offset: number)
#: The call C gives Base + Offset to the parameter Q.
binds(C, Q, Base, Offset) <= argument(C, Position, Base, Offset) & direct_call(C, G) & parameter(Q, G, Position)

#: internal unbound_argument(C: instruction, Base: value)
#: No known parameter receives this argument: the call is indirect, disagrees with its callee, or is variadic.
unbound_argument(C, Base) <= argument(C, _, Base, _) & ~direct_call(C, _)
unbound_argument(C, Base) <= argument(C, Position, Base, _) & direct_call(C, G) & ~parameter(_, G, Position)

# Constant offsets

#: points_into(V: value, O: value, Offset: number)
#: V is the address of O plus a constant.
points_into(O, O, 0) <= tracked_object(O, _)
points_into(V, O, Offset + Step) <= returned_pointer(V, Base, Step) & points_into(Base, O, Offset)

#: returns_argument(F: function, Field: number, P: value, Offset: number)
#: This field of the result is always the parameter P plus a constant, as in `return *this`.
returns_argument(F, Field, P, Offset + Step) <= (
    always_returns(F, Field, Base, Step) & points_into(Base, P, Offset) & parameter(P, F, _)
    & ~byval(P) & ~replaceable(F) & ~incomplete_body(F, _))

#: internal returned_pointer(V: value, Base: value, Offset: number)
#: V is the result of a call that returns one of its arguments, and equals Base + Offset.
returned_pointer(V, Base, Offset + Step) <= (
    returns_argument(G, Field, Q, Step) & binds(C, Q, Base, Offset) & result(V, C, Field) & direct_call(C, G))

#: passes(O: value, Offset: number, C: instruction, Q: value)
#: The call C gives the address of O plus Offset to the parameter Q.
passes(O, Offset + Step, C, Q) <= binds(C, Q, Base, Step) & points_into(Base, O, Offset)

# Any offsets

#: internal derived_from(V: value, Base: value)
#: V is computed from Base in one step, and so stays within the object that Base points into.
derived_from(V, Base) <= indexes(V, Base)
derived_from(V, Base) <= merges(V, Base, _)
derived_from(V, Base) <= returned_pointer(V, Base, _)
derived_from(V, Base) <= returned_choice(V, _, Base, _)

#: based_on(V: value, O: value)
#: V may point somewhere into O.
based_on(O, O) <= tracked_object(O, _)
based_on(V, O) <= derived_from(V, Base) & based_on(Base, O)

#: internal returns_choice(F: function, P: value)
#: F may return a pointer into P, but not always the same one, as `min` by reference and `operator[]` do.
returns_choice(F, P) <= (
    returns_pointer(F, Base, _) & based_on(Base, P) & parameter(P, F, _) & ~byval(P) & ~returns_argument(F, 0, _, _))

#: internal returned_choice(V: value, Q: value, Base: value, Offset: number)
#: V is the result of a call of such a function, which gets Base + Offset for Q.
returned_choice(V, Q, Base, Offset) <= returns_choice(_, Q) & binds(C, Q, Base, Offset) & result(V, C, 0)

#: internal may_pass(O: value, C: instruction, Q: value)
#: The call C may give Q a pointer into O, at any offset.
may_pass(O, C, Q) <= binds(C, Q, Base, _) & based_on(Base, O)

#: internal points_to_untracked(V: value, Space: number)
#: V may point to writable memory of this address space, other than by way of a slot or parameter of its function.
points_to_untracked(V, Space) <= unknown_pointer(V) & space(V, Space)
points_to_untracked(V, Space) <= result(V, _, _) & ~returned_pointer(V, _, _) & space(V, Space)
points_to_untracked(G, Space) <= global_variable(G, _) & ~constant_variable(G) & space(G, Space)
points_to_untracked(V, Space) <= derived_from(V, Base) & points_to_untracked(Base, Space)

#: internal address_escapes(I: instruction, Base: value, How: symbol)
#: I puts the address where these rules cannot follow it.
address_escapes(I, Base, How) <= escapes(I, Base, How)
address_escapes(I, Base, "returned") <= (
    always_returns(F, Field, Base, _) & ~returns_argument(F, Field, _, _) & leaves(I, F, "returns"))
address_escapes(I, Base, "used-as-value") <= (
    result_escapes(C, I) & binds(C, Q, Base, _) & returns_argument(_, _, Q, _))
