"""Would a slot's values cost a kernel more, in spills or in occupancy, than its accesses do?

    define ptx_kernel void @k() "nvvm.maxnreg"="32" {
      call void @rarely_reads(ptr %state)       ; 24 more registers here would be spilled round every call

While a call runs, registers hold what is live in its callers and what the callee needs. The slot's values add to that.
This is only an estimate. Where it refuses, tuning still asks the back end.
"""

# Each value that is passed may cost a spill or a reload. Lost occupancy is priced as a multiple of that.
price("spills", 1) <= heavy_slot(_)
price("occupancy", Factor) <= heavy_slot(_) & limit("occupancy-price", Factor)

# A slot that saves more than it could ever cost needs no closer look.
in_doubt(S, Loss) <= (
    heavy_slot(S) & ~too_wide_slot(S) & ~past_estimate(S) & (accesses_saved[S] == Saved)
    & (values_passed[S] == Passed) & price(Loss, Factor) & (Saved < Factor * Passed))
past_estimate(S) <= is_generous(F) & slot(S, F) & ~serves_cautious(F)
serves_cautious(F) <= is_generous(F) & follows_choice(F, _, Choice) & ~variant(Choice, "generous", _, _)

#: internal wants_pressure()
#: The driver is to state `registers_needed` and `registers_at_call`, and evaluate the rules again.
wants_pressure() <= (blocks["module"] == N) & limit("estimate-blocks", Most) & (N <= Most)
(blocks[Scope] == len_(B)) <= has_doubt() & block(B, _, _) & (Scope == "module")
has_doubt() <= in_doubt(S, _) & slot(S, F) & may_run(_, F)
has_doubt() <= only_jumps(_, _)

(fewest_allowed[K] == min_(N, order_by=N)) <= register_limit(K, N)
(most_in_use[K] == max_(N, order_by=N)) <= in_use(K, N)
in_use(K, N) <= registers_needed(K, N) & kernel(K)
in_use(K, N) <= registers_needed(K, _) & kernel(K) & limit("occupancy-registers", N)

# Past `Start` registers, each one has a price. It counts only if the total passes `Most`: for occupancy, a third more
# registers, and so a quarter fewer waves.
threshold(K, "spills", Most, Most) <= (fewest_allowed[K] == Most)
threshold(K, "occupancy", Start, Most) <= (
    (most_in_use[K] == Start) & (Most == Start * 4 // 3) & (fewest_allowed[K] == Allowed) & (Most < Allowed)
    & ~states_occupancy(K))

(most_live[S] == max_(N, order_by=N)) <= live_beside(S, N)
live_beside(S, Live + Callee) <= in_doubt(S, _) & forwards(S, _, C, _) & registers_at_call(C, Live, Callee)
live_beside(S, N) <= in_doubt(S, _) & conditional_access(S, _) & slot(S, F) & registers_needed(F, N)
excess(S, K, Loss, Live, Start, Live + Held - Start) <= (
    in_doubt(S, Loss) & (most_live[S] == Live) & (held_registers[S] == Held) & slot(S, F) & may_run(K, F)
    & threshold(K, Loss, Start, Most) & (Live + Held > Most))
priced(S, K, Loss, Live, Start, N) <= excess(S, K, Loss, Live, Start, N) & (Live < Start)
priced(S, K, Loss, Live, Start, Held) <= (
    excess(S, K, Loss, Live, Start, _) & (Live >= Start) & (held_registers[S] == Held))

#: internal outweighed(S: value, K: function, Loss: symbol, Live: number, Free: number, Cost: number)
#: Beside Live registers, the values of S would take K past the Free that cost nothing. The "spills" or the lost
#: "occupancy" are worth Cost accesses, which is more than S saves.
outweighed(S, K, Loss, Live, Start, Cost) <= (
    priced(S, K, Loss, Live, Start, N) & price(Loss, Factor) & (values_passed[S] == Passed)
    & (held_registers[S] == Held) & (Cost == Factor * Passed * N // Held) & (accesses_saved[S] == Saved)
    & (Saved < Cost))

unprofitable(S, "register-pressure", S) <= outweighed(S, _, _, _, _, _)
