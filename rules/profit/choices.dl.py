"""Which choice did the back end find best for each kernel?

    +measured("rng", "none", 160, 46, 8)            ; stack bytes, registers and occupancy with no rewrite
    +measured("rng", "estimated", 32, 99, 4)        ; less stack, but at a cost in occupancy: so "none" is chosen

Tuning compiles the module with some choices, and states such facts. A rule file can state them in its place. A function
that other modules can call, or that is called through a pointer, may count as a kernel here.
"""

#: open measured(K: function, Choice: symbol, StackBytes: number, Registers: number, Occupancy: number)
#: The back end gave the kernel K these figures with the choice. On NVPTX, the occupancy is what the registers allow.

#: open measured_detail(K: function, C: symbol, Waves: number, Spills: number, Local: number, All: number, Flat: number)
#: Its occupancy with block size and shared memory heeded, the bytes that it spills, its loads and stores of the
#: stack, all its instructions, and its flat loads and stores.

#: open measured_result(Digest: symbol)
#: The figures are those of the result and the back end that have this digest. Only the driver reads it.

#: open choice_variant(Choice: symbol, Base: symbol, Cap: number, CleansUp: number)
#: The choice is like Base, with this bound on the kernel unless that is 0. If CleansUp is 1, LLVM optimises it again.
#: If it is 2, LLVM also unrolls the loops that keep its arrays in memory.

#: open choice_rank(Choice: symbol, Rank: number)
#: The choice makes the changes of this rank. One that names no rank makes all.
+choice_rank("none", 0)
+choice_rank("no-registers", 1)
+choice_rank("light", 1)
+choice_rank("light", 2)

#: open min_occupancy(Occupancy: number)
#: A kernel may give up occupancy for less stack, down to this. `--min-occupancy` outranks it.

#: open kernel_min_occupancy(K: function, Occupancy: number)
#: Likewise for one kernel. It outranks both.

#: open tied_kernel(K: function)
#: These kernels share code, and all take the same choice.

#: tuning_choice(Choice: symbol, Level: number, Preference: number)
#: What may be done: nothing, what needs no registers, light slots too, what the estimate allows, or all that fits. On a
#: tie, the lowest Preference wins.
+tuning_choice("none", 0, 3)
+tuning_choice("no-registers", 1, 2)
+tuning_choice("light", 1, 2)
+tuning_choice("estimated", 2, 0)
+tuning_choice("generous", 3, 1)

# What this run's tuning states, or else a rule file

#: internal tuning_now()
#: The back end is being asked in this run.
tuning_now() <= tuning_trial(_)
tuning_now() <= tuning_result(_, _, _, _, _)

#: internal figures(K: function, Choice: symbol, StackBytes: number, Registers: number, Occupancy: number)
#: As `measured`.
figures(K, Choice, Stack, Registers, Waves) <= tuning_result(K, Choice, Stack, Registers, Waves)
figures(K, Choice, Stack, Registers, Waves) <= measured(K, Choice, Stack, Registers, Waves) & ~tuning_now()

#: internal details(K: function, C: symbol, Waves: number, Spills: number, Local: number, All: number, Flat: number)
#: As `measured_detail`. Where a file has none, only `figures` count.
details(K, Choice, Waves, Spills, Local, All, Flat) <= stated_details(K, Choice, Waves, Spills, Local, All, Flat)
details(K, Choice, Waves, 0, 0, 0, 0) <= figures(K, Choice, _, _, Waves) & ~stated_details(K, Choice, _, _, _, _, _)
stated_details(K, Choice, Waves, Spills, Local, All, Flat) <= tuning_detail(K, Choice, Waves, Spills, Local, All, Flat)
stated_details(K, Choice, Waves, Spills, Local, All, Flat) <= (
    measured_detail(K, Choice, Waves, Spills, Local, All, Flat) & ~tuning_now())

#: internal variant(Choice: symbol, Base: symbol, Cap: number, CleansUp: number)
#: As `choice_variant`, for every choice. A variant's name says what it is, so a file and this run cannot disagree.
variant(Choice, Choice, 0, 0) <= tuning_choice(Choice, _, _)
variant(Choice, Base, Cap, CleansUp) <= tuning_variant(Choice, Base, Cap, CleansUp)
variant(Choice, Base, Cap, CleansUp) <= choice_variant(Choice, Base, Cap, CleansUp)

#: internal makes_rank(Choice: symbol, Rank: number)
#: As `choice_rank`.
makes_rank(Choice, Rank) <= tuning_rank(Choice, Rank)
makes_rank(Choice, Rank) <= choice_rank(Choice, Rank)

#: internal is_tied(K: function)
#: As `tied_kernel`.
is_tied(K) <= tied_option(K)
is_tied(K) <= tied_kernel(K) & ~tuning_now()

# Harm

granted(K, Least) <= kernel_min_occupancy(K, Least)
granted(K, Least) <= figures(K, "none", _, _, _) & ~kernel_min_occupancy(K, _) & granted_to_all(Least)
granted_to_all(Least) <= occupancy_option(Least)
granted_to_all(Least) <= min_occupancy(Least) & ~occupancy_option(_)

#: internal harms(K: function, Choice: symbol, Harm: symbol)
#: With the choice, K has more "stack", less "occupancy" or more "spills" than with no rewrite.
harms(K, Choice, "stack") <= figures(K, "none", Before, _, _) & figures(K, Choice, Stack, _, _) & (Stack > Before)
harms(K, Choice, "occupancy") <= (
    figures(K, "none", _, _, Before) & figures(K, Choice, _, _, Waves) & (Waves < Before) & ~trades(K, Choice))

# A spill is no harm if it takes the place of an access to a slot.
harms(K, Choice, "spills") <= (
    details(K, "none", _, SpillsBefore, LocalBefore, _, _) & details(K, Choice, _, Spills, Local, _, _)
    & (Spills > SpillsBefore) & (Local > LocalBefore))

# A trade must buy less stack. A large block can lose more warps than its registers alone would.
trades(K, Choice) <= (
    figures(K, "none", Before, _, _) & figures(K, Choice, Stack, _, Waves) & (Stack < Before) & granted(K, Least)
    & (Waves >= Least) & ~falls_below(K, Choice, Least))
falls_below(K, Choice, Least) <= (
    granted(K, Least) & details(K, "none", Before, _, _, _, _) & details(K, Choice, Waves, _, _, _, _)
    & (Waves < Before) & (Waves < Least))

#: internal occupancy_to_hold(K: function, Occupancy: number)
#: A cap on the kernel K should leave it this much.
(occupancy_to_hold[K] == min_(Waves, order_by=Waves)) <= acceptable(K, Waves) & kernel(K)
acceptable(K, Waves) <= figures(K, "none", _, _, Waves)
acceptable(K, Waves) <= granted(K, Waves)

#: internal has_only_harmful_trials(K: function)
#: So the changes that need no registers are to be tried alone.
has_only_harmful_trials(K) <= harms(K, "estimated", _) & ~has_harmless_trial(K)
has_harmless_trial(K) <= figures(K, Choice, _, _, _) & (Choice != "none") & ~harms(K, Choice, _)

# The best choice

# LLVM's second run changes more than the rules ask for, so it must buy less stack.
buys_nothing(K, Choice) <= (
    variant(Choice, _, _, Level) & (Level > 0) & figures(K, Choice, Stack, _, _) & figures(K, Other, Least, _, _)
    & (Least <= Stack) & variant(Other, _, _, 0) & ~harms(K, Other, _))

# By this order, a change that frees nothing is taken only if it saves flat accesses, or adds no register and no
# instruction.
(own_best[K] == min_(Choice, order_by=(Stack, Fewer, Flat, Local, Registers, All, Preference, Choice))) <= (
    figures(K, Choice, Stack, Registers, Waves) & ~harms(K, Choice, _) & details(K, Choice, _, _, Local, All, Flat)
    & variant(Choice, Base, _, _) & tuning_choice(Base, _, Preference) & (Fewer == 0 - Waves)
    & ~buys_nothing(K, Choice))

(tied_stack[Choice] == sum_(Stack, for_each=(K,))) <= is_tied(K) & figures(K, Choice, Stack, _, _)
harms_tied(Choice) <= is_tied(K) & harms(K, Choice, _)
harms_tied(Choice) <= is_tied(K) & (tied_stack[Choice] == _) & ~figures(K, Choice, _, _, _)
(common_best[Group] == min_(Choice, order_by=(Stack, Preference))) <= (
    (tied_stack[Choice] == Stack) & ~harms_tied(Choice) & tuning_choice(Choice, _, Preference) & (Group == "tied"))

#: tuned(K: function, Choice: symbol)
#: The choice in force for the kernel K: the least stack among those that do it no harm.
tuned(K, Choice) <= tuning_trial(Choice) & kernel(K)
tuned(F, Choice) <= tuning_trial(Choice) & has_body(F) & ~kernel(_)
tuned(K, Choice) <= tuning_kernel_trial(K, Choice)
tuned(K, Choice) <= (own_best[K] == Choice) & ~is_tied(K) & ~tuning_kernel_trial(K, _)
tuned(K, Choice) <= (common_best["tied"] == Choice) & is_tied(K) & ~tuning_kernel_trial(K, _)

#: internal tuned_figures(K: function, StackBytes: number, Registers: number, Occupancy: number)
#: Those of the choice in force.
tuned_figures(K, Stack, Registers, Waves) <= tuned(K, Choice) & figures(K, Choice, Stack, Registers, Waves)

# From kernels to functions

#: internal serves(F: function, K: function)
#: F may run for the kernel K, or for the exported function K that has figures of its own.
serves(F, K) <= may_run(K, F)
serves(K, K) <= figures(K, "none", _, _, _) & has_body(K) & ~kernel(K)
serves(G, K) <= serves(F, K) & ~kernel(K) & call(C, F, _) & callee(C, G, _) & has_body(G)

#: internal must_be_tied(K: function)
#: With each kernel's own choice, "combined", K or a kernel that shares code with it came to harm.
must_be_tied(K) <= harms(K, "combined", _)
must_be_tied(Other) <= must_be_tied(K) & serves(F, K) & serves(F, Other)

#: internal follows_choice(F: function, K: function, Choice: symbol)
#: F may change only as the choice of K allows. One that serves no kernel follows the first to decline anything.
follows_choice(F, K, Choice) <= serves(F, K) & tuned(K, Choice)
follows_choice(F, F, Choice) <= tuned(F, Choice) & ~serves(F, _)
follows_choice(F, K, Choice) <= (
    (first_to_decline["kernels"] == K) & tuned(K, Choice) & has_body(F) & ~serves(F, _) & ~tuned(F, _))
(first_to_decline[Group] == min_(K, order_by=(Rank, K))) <= (
    tuned(K, Choice) & makes_rank(Choice, Rank) & (Group == "kernels"))

#: internal is_generous(F: function)
#: A kernel that F serves has found that more pays than the estimate and the budgets allow.
is_generous(F) <= follows_choice(F, _, Choice) & variant(Choice, "generous", _, _)
