"""Which objects does a kernel's tuned choice keep in memory?

    define amdgpu_kernel void @k() {      ; "none": the back end did best with no rewrite
      %s = alloca i32, addrspace(5)       ; so this stays, and so do the slots of every function that @k runs
"""

# An object that is declined may still be elided, which needs no registers. One that stays anyway needs no more reasons.
rejected(O, "tuned", O) <= declined(O, _) & sliceable(O) & ~illegal(O, _, _) & ~unprofitable(O, _, _)

veto(S, "tuned", S) <= left_alone(F, _) & slot(S, F)

# If another kernel wants more, a parameter may still be promoted in a clone.
veto(P, "tuned", P) <= left_alone(F, _) & parameter(P, F, _) & ~wanted(F)
wanted(F) <= serves(F, K) & ~tuned(K, "none")

#: internal sets_cap(K: function, Attribute: symbol, Cap: number)
#: Once all else is done, the kernel K gets this bound. One of the user's is never loosened.
sets_cap(K, Attribute, Cap) <= cap(K, Cap) & cap_attribute(Attribute, _) & ~has_tighter_bound(K)
cap(K, Cap) <= tuned(K, Choice) & variant(Choice, _, Cap, _) & (Cap > 0) & kernel(K)
own_bound(K, Unit, N) <= cap(K, _) & cap_attribute(Name, Unit) & function(K, Set) & attribute_number(Set, Name, 0, N)
has_tighter_bound(K) <= cap(K, Cap) & own_bound(K, "registers", N) & (N <= Cap)
has_tighter_bound(K) <= cap(K, Cap) & own_bound(K, "waves", N) & (N >= Cap)

#: internal cleaned_up(F: function, Level: number)
#: LLVM optimises F once more, as every kernel that it serves has chosen. At level 2, it unrolls loops too.
cleaned_up(F, Level) <= (lowest_level[F] == Level) & ~serves_other(F)
(lowest_level[F] == min_(Level, order_by=Level)) <= serves(F, K) & cleans_up(K, Level)
cleans_up(K, Level) <= tuned(K, Choice) & variant(Choice, _, _, Level) & (Level > 0)
serves_other(F) <= cleans_up(_, _) & serves(F, K) & ~cleans_up(K, _)
