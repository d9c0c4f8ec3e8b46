"""Would the back end keep this array in registers by itself, and index it more cheaply than selects can?

    %s = alloca [16 x float], addrspace(5)        ; AMDGPU makes this a vector, and indexes its registers directly

That takes a kernel's own array of scalars, which is only loaded from and stored to, one element at a time.
"""

long_array(S, T) <= (
    limit("back-end-elements", Most) & (Most > 0) & scalar_array(S, Count, T) & (Count > Most) & slot(S, F) & kernel(F)
    & ~wide(S))
beyond_back_end(S) <= long_array(S, _) & may_pass(S, _, _)
beyond_back_end(S) <= long_array(S, _) & untyped_access(S, _, _, _)
beyond_back_end(S) <= long_array(S, T) & typed_access(S, _, _, Other, _) & (Other != T)
beyond_back_end(S) <= long_array(S, _) & variable_pointer(V, S) & ~subscript(V, S, 0)

unprofitable(S, "left-to-back-end", V) <= long_array(S, _) & ~beyond_back_end(S) & variable_pointer(V, S)
