"""Which objects does a kernel's tuned choice keep in memory?

    define amdgpu_kernel void @k() {      ; "none": the back end did best with no rewrite
      %s = alloca i32, addrspace(5)       ; so this stays, and so do the slots of every function that @k runs
"""

veto(S, "tuned", S) <= (level[F] == 0) & slot(S, F)
veto(S, "tuned", S) <= (level[F] == 1) & slot(S, F) & heavy_slot(S)
veto(S, "tuned", S) <= (level[F] == 1) & slot(S, F) & too_wide_slot(S)

# If another kernel wants more, a parameter may still be promoted in a clone.
veto(P, "tuned", P) <= (level[F] == 0) & parameter(P, F, _) & ~wanted(F)
wanted(F) <= serves(F, _, Level) & (Level > 0)
