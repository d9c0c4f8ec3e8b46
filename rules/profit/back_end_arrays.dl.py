"""Would the back end keep this array in registers by itself, and index it more cheaply than selects can?

    %s = alloca [16 x float], addrspace(5)        ; AMDGPU makes this a vector, and indexes its registers directly

That takes a kernel's own array of scalars, which is only loaded from and stored to, one element at a time. LLVM 22
gives such arrays a quarter of the kernel's registers, and none of them more than `back-end-bytes`.
"""

long_array(S, T) <= (
    limit("back-end-elements", Most) & (Most > 0) & scalar_array(S, Count, T) & (Count > Most) & slot(S, F) & kernel(F)
    & ~wide(S))
beyond_back_end(S) <= long_array(S, _) & may_pass(S, _, _)
beyond_back_end(S) <= long_array(S, _) & untyped_access(S, _, _, _)
beyond_back_end(S) <= long_array(S, T) & typed_access(S, _, _, Other, _) & (Other != T)
beyond_back_end(S) <= long_array(S, _) & variable_pointer(V, S) & ~subscript(V, S, 0)
beyond_back_end(S) <= long_array(S, _) & ~fitting_array(S, _, _)

# The wide ones stay in any case, so they come first. Four bytes fill a register, so a quarter has a byte for each.
fitting_array(S, F, Bytes) <= (
    limit("back-end-bytes", Most) & (Most > 0) & scalar_array(S, _, _) & slot(S, F) & kernel(F) & extent(S, Bytes)
    & (Bytes <= Most))
comes_first(S, Other, Bytes) <= long_array(S, _) & fitting_array(S, F, _) & fitting_array(Other, F, Bytes) & wide(Other)
comes_first(S, Other, Bytes) <= (
    long_array(S, _) & fitting_array(S, F, _) & fitting_array(Other, F, Bytes) & long_array(Other, _) & (Other <= S))
(bytes_taken[S] == sum_(Bytes, for_each=(Other,))) <= comes_first(S, Other, Bytes)
beyond_back_end(S) <= (bytes_taken[S] == Bytes) & slot(S, K) & register_limit(K, Registers) & (Bytes > Registers)

unprofitable(S, "left-to-back-end", V) <= long_array(S, _) & ~beyond_back_end(S) & variable_pointer(V, S)
