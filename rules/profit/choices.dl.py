"""How much promotion did the back end find best for each kernel?

    +measured("rng", "none", 160, 46, 8)            ; stack bytes, registers and occupancy with no rewrite
    +measured("rng", "generous", 32, 99, 4)         ; less stack, but at a cost in occupancy: so "none" is chosen

`--tune` compiles the module once for each choice and states such facts. A rule file can state them in its place.
"""

#: open measured(K: function, Choice: symbol, StackBytes: number, Registers: number, Occupancy: number)
#: The back end gave the kernel K these figures, when every kernel took the choice. `--tune` ignores these.

#: open min_occupancy(Occupancy: number)
#: A kernel may give up occupancy for less stack, down to this.

#: open tied_kernel(K: function)
#: These kernels share code, and all take the same choice.

#: tuning_choice(Choice: symbol, Level: number, Preference: number)
#: What may be promoted: nothing, light slots only, what the estimate allows, or all that fits. On a tie, the lowest
#: Preference wins.
+tuning_choice("none", 0, 3)
+tuning_choice("light", 1, 2)
+tuning_choice("estimated", 2, 0)
+tuning_choice("generous", 3, 1)

tuning_now() <= tuning_trial(_)
tuning_now() <= tuning_result(_, _, _, _, _)

#: internal figures(K: function, Choice: symbol, StackBytes: number, Registers: number, Occupancy: number)
#: From this run's `--tune`, or else from a rule file.
figures(K, Choice, Stack, Registers, Waves) <= tuning_result(K, Choice, Stack, Registers, Waves)
figures(K, Choice, Stack, Registers, Waves) <= measured(K, Choice, Stack, Registers, Waves) & ~tuning_now()
enough(Waves) <= occupancy_option(Waves)
enough(Waves) <= min_occupancy(Waves) & ~tuning_now()

#: internal is_tied(K: function)
#: Likewise.
is_tied(K) <= tied_option(K)
is_tied(K) <= tied_kernel(K) & ~tuning_now()

#: internal worse(K: function, Choice: symbol)
#: With the choice, K has more stack than with no rewrite, or it has given up occupancy without leave or for nothing.
worse(K, Choice) <= figures(K, "none", Before, _, _) & figures(K, Choice, Stack, _, _) & (Stack > Before)
worse(K, Choice) <= (
    figures(K, "none", _, _, Before) & figures(K, Choice, _, _, Waves) & (Waves < Before) & ~trades(K, Choice))
trades(K, Choice) <= (
    figures(K, "none", Before, _, _) & figures(K, Choice, Stack, _, Waves) & (Stack < Before) & enough(Least)
    & (Waves >= Least))

(own_best[K] == min_(Choice, order_by=(Stack, Fewer, Preference))) <= (
    figures(K, Choice, Stack, _, Waves) & ~worse(K, Choice) & tuning_choice(Choice, _, Preference)
    & (Fewer == 0 - Waves))

(tied_stack[Choice] == sum_(Stack, for_each=(K,))) <= is_tied(K) & figures(K, Choice, Stack, _, _)
worse_for_tied(Choice) <= is_tied(K) & worse(K, Choice)
(common_best[Group] == min_(Choice, order_by=(Stack, Preference))) <= (
    (tied_stack[Choice] == Stack) & ~worse_for_tied(Choice) & tuning_choice(Choice, _, Preference) & (Group == "tied"))

#: tuned(K: function, Choice: symbol)
#: The choice in force for the kernel K: the least stack among those that leave it no worse.
tuned(K, Choice) <= tuning_trial(Choice) & kernel(K)
tuned(K, Choice) <= (own_best[K] == Choice) & ~is_tied(K)
tuned(K, Choice) <= (common_best["tied"] == Choice) & is_tied(K)

#: internal must_be_tied(K: function)
#: With each kernel's own choice, "combined", K or a kernel that shares code with it came out worse.
must_be_tied(K) <= worse(K, "combined")
must_be_tied(Other) <= must_be_tied(K) & may_run(K, F) & may_run(Other, F)

# From kernels to functions

kernel_level(K, Level) <= tuned(K, Choice) & tuning_choice(Choice, Level, _) & kernel(K)
kernel_level(K, Level) <= tuned(_, _) & kernel(K) & ~tuned(K, _) & tuning_choice("estimated", Level, _)

#: internal serves(F: function, K: function, Level: number)
#: F may run for the kernel K, which is at this level. A function that no kernel runs follows them all.
serves(F, K, Level) <= kernel_level(K, Level) & may_run(K, F)
serves(F, K, Level) <= (lowest["kernels"] == K) & kernel_level(K, Level) & has_body(F) & ~may_run(_, F)
(lowest[Group] == min_(K, order_by=(Level, K))) <= kernel_level(K, Level) & (Group == "kernels")

#: internal level(F: function, Level: number)
#: The lowest among the kernels that F serves. A kernel that may promote more calls a clone.
(level[F] == min_(Level, order_by=Level)) <= serves(F, _, Level)
