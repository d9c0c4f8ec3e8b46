"""Between which offsets must every access to an object lie?

    %v = alloca [3 x float]                     ; 0 and 12, since an access outside a slot is undefined
    %y = getelementptr i8, ptr %v, i64 4
    call void @f(ptr %y)                        ; -4 and 8, for the parameter of @f

A parameter's bounds cover all the slots that may be passed for it, and hold only at the calls that pass one of those.
"""

# Nothing is derived for an object that stays in memory whatever its offsets are.
address_needed(O) <= unanalysable(O, _, _)
address_needed(O) <= address_needed(Q) & may_pass(O, C, Q) & ~may_copy_in(O, C, Q)

#: internal needs_bounds(O: value)
#: O is accessed at offsets or with lengths that are known only at run time, or is to be split, here or in a callee.
needs_bounds(O) <= variable_pointer(_, O) & ~address_needed(O)
needs_bounds(O) <= unsized_access(_, Base, _, _) & based_on(Base, O) & ~address_needed(O)
needs_bounds(P) <= returns_choice(_, P) & ~address_needed(P)
needs_bounds(P) <= left_in_memory(P, _, _)
needs_bounds(O) <= needs_bounds(Q) & ~byval(Q) & may_pass(O, _, Q) & ~address_needed(O)

#: internal far(Bytes: number)
#: A power of two. Offsets below it either way can be added in pairs without wrapping around.
far(Bytes) <= (nearest_limit["offsets"] == Bytes)
(nearest_limit[What] == min_(Bytes, order_by=Bytes)) <= offset_limit(What, Bytes)
offset_limit("offsets", (Most + 1) // 2) <= largest_offset(Most)
offset_limit("offsets", 4 * Bytes) <= largest_object(Bytes)

#: internal object_size(O: value, Bytes: number)
#: O is a slot or a byval copy of this size.
object_size(S, Bytes) <= slot(S, _) & extent(S, Bytes)
object_size(P, Bytes) <= byval(P) & extent(P, Bytes)

has_size(O, Bytes) <= (
    needs_bounds(O) & object_size(O, Bytes) & largest_object(Most) & (Bytes <= Most) & far(Far) & (Bytes < Far))

# A recursion that moves the pointer, or a variable pointer, may put the parameter anywhere in the object.
inherits(O, Offset, Q) <= needs_bounds(Q) & ~byval(Q) & passes(O, Offset, C, Q) & ~recursive_call(C)
inherits(O, 0, Q) <= needs_bounds(Q) & ~byval(Q) & passes(O, 0, _, Q)
anywhere(O, Q) <= needs_bounds(Q) & ~byval(Q) & passes(O, Offset, C, Q) & recursive_call(C) & (Offset != 0)
anywhere(O, Q) <= needs_bounds(Q) & ~byval(Q) & binds(_, Q, V, _) & variable_pointer(V, O)
anywhere(Q, R) <= anywhere(_, Q) & inherits(Q, _, R)

#: internal may_lie_in(O: value, Kind: symbol, Start: number, End: number)
#: At some call, these offsets from O are those of the "object" that it points into, or of an "array" in that.
may_lie_in(O, "object", 0, Bytes) <= has_size(O, Bytes)
may_lie_in(S, "array", Start, End) <= strict_arrays() & has_size(S, _) & array_member(S, Start, End)
may_lie_in(O, "array", 0, Bytes) <= strict_arrays() & has_size(O, Bytes) & ~array_member(O, _, _)
may_lie_in(Q, Kind, Start - Offset, End - Offset) <= (
    may_lie_in(O, Kind, Start, End) & inherits(O, Offset, Q) & ~anywhere(_, O))
may_lie_in(Q, Kind, 0 - Far, Far) <= may_lie_in(O, Kind, _, _) & anywhere(O, Q) & far(Far)

(lowest[O] == min_(Start, order_by=Start)) <= may_lie_in(O, "object", Start, _)
(highest[O] == max_(End, order_by=End)) <= may_lie_in(O, "object", _, End)

#: internal bounds(O: value, Start: number, End: number)
#: Every access to O lies between these offsets. Derived only where some offset or length is not constant.
bounds(O, Start, End) <= (lowest[O] == Start) & (highest[O] == End) & far(Far) & (Start + Far >= 0) & (End <= Far)
