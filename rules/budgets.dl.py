"""Values that do not fit the registers go back to the stack, so each signature has a budget."""

+pool("arguments", "general", "argument-registers")
+pool("results", "general", "result-registers")
+pool("arguments", "float", "float-argument-registers")
+pool("results", "float", "float-result-registers")

scalar_cost(T, (Bits + Width - 1) // Width) <= type_kind(T, _, Bits) & ~vector(T, _, _) & limit("register-bits", Width)
cost(T, Class, N) <= register_cost(T, Class, N)
cost(T, "general", N) <= scalar_cost(T, N) & ~register_cost(T, _, _)
cost(T, "general", Count * N) <= vector(T, Count, Element) & scalar_cost(Element, N) & ~register_cost(T, _, _)
draws(T, Side, Budget, N) <= cost(T, Class, N) & pool(Side, Class, Budget)

# A promotion pays for its slices, and gets back the registers of the pointer. A byval argument is passed whole already.
charge(P, Budget, "slice", At, N) <= (
    travels(P, At, Side) & ~byval(P) & typed_slice(P, At, _, T) & draws(T, Side, Budget, N))
charge(P, "argument-registers", "flag", 0, 1) <= may_be_absent(P)
charge(P, Budget, "pointer", 0, 0 - N) <= (
    incoming(P, _) & space(P, Space) & pointer_type(Space, T) & draws(T, "arguments", Budget, N))
charge(P, Budget, "pointer", Field, 0 - N) <= (
    returns_argument(_, Field, P, _) & outgoing(P, _) & space(P, Space) & pointer_type(Space, T)
    & draws(T, "results", Budget, N))
(total_charge[P, Budget] == sum_(N, for_each=(Kind, At))) <= charge(P, Budget, Kind, At, N)

#: needs(P: value, Budget: symbol, Registers: number)
#: Promoting P takes this many more registers.
needs(P, Budget, N) <= (total_charge[P, Budget] == N) & (N > 0)

pressed(F, Budget) <= needs(P, Budget, _) & parameter(P, F, _)
in_use(F, Budget, -1, 0) <= pressed(F, Budget)
in_use(F, Budget, Position, N) <= pressed(F, Budget) & signature_part(F, Side, Position, T) & draws(T, Side, Budget, N)
(total_in_use[F, Budget] == sum_(N, for_each=(Position,))) <= in_use(F, Budget, Position, N)

#: room(F: function, Budget: symbol, Registers: number)
#: What the signature of F leaves of this budget.
room(F, Budget, Most - Used) <= (total_in_use[F, Budget] == Used) & limit(Budget, Most)

#: too_wide(P: value, Budget: symbol)
#: P does not fit, even alone.
too_wide(P, Budget) <= needs(P, Budget, N) & parameter(P, F, _) & room(F, Budget, Left) & (N > Left)

# The rest queue up: first what would free a slot, and the cheapest first.
wanted(Q) <= slot(S, _) & ~held(S, _, _) & forwards(S, _, _, Q) & ~held(Q, _, _)
wanted(Q) <= wanted(P) & forwards(P, _, _, Q)
(total_need[P] == sum_(N, for_each=(Budget,))) <= needs(P, Budget, N) & ~held(P, _, _)
queued(P, 0, Total) <= (total_need[P] == Total) & wanted(P)
queued(P, 1, Total) <= (total_need[P] == Total) & ~wanted(P)
(taken[F, Budget, P] == running_sum_(N, group_by=(F, Budget), order_by=(Class, Total, P))) <= (
    queued(P, Class, Total) & needs(P, Budget, N) & parameter(P, F, _))

#: crowded_out(P: value, Budget: symbol)
#: P would fit alone, but not after the parameters that come before it in the queue.
crowded_out(P, Budget) <= (taken[F, Budget, P] == N) & room(F, Budget, Left) & (N > Left)
