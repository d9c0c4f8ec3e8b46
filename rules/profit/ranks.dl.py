"""In which order should a kernel take its changes, if it cannot afford them all?

    %flag = alloca i32                  ; rank 2: a value or two
    %sums = alloca [12 x float]         ; rank 40: twelve registers, but accessed in a loop
    %list = alloca [16 x float]         ; rank 515: sixteen registers for a few accesses

Changes that need no registers, such as eliding a copy, have rank 1. A kernel's choice names the ranks that it takes.
"""

#: internal object_rank(O: value, Rank: number)
#: Of keeping the slot or `byval` parameter O in registers. From 3 on, it counts registers for each access saved.
object_rank(O, 2) <= tuned(_, _) & has_own_memory(O, _) & ~has_weight(O)
object_rank(O, 3 + 4096 * Held // (Saved + 1)) <= tuned(_, _) & weight(O, Held, Saved)
weight(O, Held, Saved) <= (held_registers[O] == Held) & (accesses_saved[O] == Saved)
has_weight(O) <= weight(O, _, _)

#: internal declined(O: value, K: function)
#: The choice of the kernel K leaves out the rank of O.
declined(O, K) <= (
    follows_choice(F, K, Choice) & makes_rank(Choice, _) & has_own_memory(O, F) & object_rank(O, Rank)
    & ~makes_rank(Choice, Rank))

#: internal left_alone(F: function, K: function)
#: The kernel K does best with no change at all, and F may run for it.
left_alone(F, K) <= follows_choice(F, K, "none")
