"""Is a private pointer worth a clone?

    define void @f(ptr %p)          ; other modules may call it, so only a clone can take a private pointer
"""

stays(F) <= may_get_stack(Q) & parameter(Q, F, _) & exported(F)
stays(F) <= may_get_stack(Q) & parameter(Q, F, _) & mentions_function(_, F)
stays(F) <= may_get_stack(Q) & parameter(Q, F, _) & trait(F, "mentioned-outside")

is_accessed(Q) <= may_get_stack(Q) & based_on(Base, Q) & mod_ref(_, Base, _)
(clones[F] == len_(Clone)) <= stays(F) & clone_of(Clone, F)
has_no_version_left(F) <= (clones[F] == N) & limit("versions", Most) & (N + 2 > Most)
has_no_version_left(F) <= stays(F) & limit("versions", Most) & (Most < 2)

#: internal flat_is_cheaper(Q: value)
#: A private pointer for Q would take a clone, which would access nothing through it or is over the budget `versions`.
flat_is_cheaper(Q) <= may_get_stack(Q) & parameter(Q, F, _) & stays(F) & ~is_accessed(Q)
flat_is_cheaper(Q) <= may_get_stack(Q) & parameter(Q, F, _) & has_no_version_left(F)
