"""Do a parameter's values fit the registers that its function's signature has left?

    define void @f(ptr %ray)      =>      define void @f(float, float, float, float, float, float)

This takes six registers, and gives back those of the pointer. Values that do not fit would go back to the stack.
"""

#: internal register_budget(Side: symbol, Class: symbol, Budget: symbol)
#: The budget for "arguments" or "results" in registers of this class.
+register_budget("arguments", "general", "argument-registers")
+register_budget("results", "general", "result-registers")
+register_budget("arguments", "float", "float-argument-registers")
+register_budget("results", "float", "float-result-registers")

#: internal type_registers(T: type, Class: symbol, Registers: number)
#: A value of type T takes this many registers.
type_registers(T, Class, N) <= register_cost(T, Class, N)
type_registers(T, "general", N) <= scalar_registers(T, N) & ~register_cost(T, _, _)
type_registers(T, "general", Count * N) <= (
    vector(T, Count, Element) & scalar_registers(Element, N) & ~register_cost(T, _, _))
scalar_registers(T, (Bits + Width - 1) // Width) <= (
    type_kind(T, _, Bits) & ~vector(T, _, _) & limit("register-bits", Width))
type_cost(T, Side, Budget, N) <= type_registers(T, Class, N) & register_budget(Side, Class, Budget)

returns_elsewhere(P) <= returns_choice(F, P) & returns_other_memory(F)
returns_elsewhere(P) <= returns_choice(F, P) & returns_choice(F, Q) & (P != Q)

#: internal slice_registers(P: value, Slice: number, Budget: symbol, Registers: number)
#: What the slice would take of the budget. A byval argument is passed whole already.
slice_registers(P, At, Budget, N) <= (
    in_signature(P, At, Side) & ~byval(P) & typed_slice(P, At, _, T) & type_cost(T, Side, Budget, N))

# A promotion pays for its slices, and gets back the registers of the pointer.
charge(P, Budget, "slice", At, N) <= slice_registers(P, At, Budget, N)
charge(P, "argument-registers", "flag", 0, 1) <= may_need_flag(P)
charge(P, Budget, "pointer", 0, 0 - N) <= (
    incoming(P, _) & ~wide(P) & space(P, Space) & pointer_type(Space, T) & type_cost(T, "arguments", Budget, N))
charge(P, Budget, "tag", 0, N) <= returns_choice(_, P) & sliceable(P) & type_cost("i32", "results", Budget, N)
charge(P, Budget, "result", 0, 0 - N) <= (
    returns_choice(F, P) & sliceable(P) & ~returns_elsewhere(P) & signature_part(F, "results", 0, T)
    & type_cost(T, "results", Budget, N))
charge(P, Budget, "offset", 0, N) <= returns_any_offset(P) & sliceable(P) & type_cost("i32", "results", Budget, N)
charge(P, Budget, "pointer", Field, 0 - N) <= (
    returns_argument(_, Field, P, _) & outgoing(P, _) & space(P, Space) & pointer_type(Space, T)
    & type_cost(T, "results", Budget, N))
(total_charge[P, Budget] == sum_(N, for_each=(Kind, At))) <= charge(P, Budget, Kind, At, N)

#: needs(P: value, Budget: symbol, Registers: number)
#: Promoting P takes this many more registers.
needs(P, Budget, N) <= (total_charge[P, Budget] == N) & (N > 0)

# What the signature uses today. The row at position -1 makes the sum 0 for an empty signature.
may_grow(F, Budget) <= needs(P, Budget, _) & parameter(P, F, _)
in_use(F, Budget, -1, 0) <= may_grow(F, Budget)
in_use(F, Budget, Position, N) <= (
    may_grow(F, Budget) & signature_part(F, Side, Position, T) & type_cost(T, Side, Budget, N))
(total_in_use[F, Budget] == sum_(N, for_each=(Position,))) <= in_use(F, Budget, Position, N)

#: room(F: function, Budget: symbol, Registers: number)
#: What the signature of F leaves of this budget.
room(F, Budget, Most - Used) <= (total_in_use[F, Budget] == Used) & limit(Budget, Most) & ~granted(F, _)
room(F, Budget, Most + More - Used) <= (total_in_use[F, Budget] == Used) & limit(Budget, Most) & granted(F, More)
granted(F, More) <= is_generous(F) & spare_registers(More)

#: too_wide(P: value, Budget: symbol)
#: P does not fit, even alone.
too_wide(P, Budget) <= needs(P, Budget, N) & parameter(P, F, _) & room(F, Budget, Left) & (N > Left)

#: internal unprofitable(O: value, Reason: symbol, Witness: value)
#: Turning O into values would cost more than it gains, whatever else is promoted.
unprofitable(P, "over-budget", P) <= too_wide(P, _)
