"""What should a report say of a run-time index that keeps bytes in memory?

    %a = getelementptr inbounds i32, ptr %s, i64 %i     ; "it may reach 48 elements, and array-elements is 16"
"""

(widest[O, V] == max_(N, order_by=N)) <= (
    wide_access(O, I, V) & may_reach(I, V, O, _, _, First, Last, Stride) & (Stride > 0)
    & (N == (Last - First) // Stride + 1))
(longest[O, V] == max_(N, order_by=N)) <= (
    wide_access(O, I, V) & may_reach(I, V, O, _, Size, First, Last, _) & (N == Last - First + Size))

#: internal array_shortfall(O: value, Witness: value, Budget: symbol, Needed: number, Most: number)
#: For the accesses through the witness to become selects, this budget would have to be larger.
array_shortfall(O, V, "array-elements", N, Most) <= (
    (widest[O, V] == N) & limit("array-elements", Most) & (N > Most) & ~wide_past_any_budget(O, V))
array_shortfall(O, V, "array-bytes", N, Most) <= (
    (longest[O, V] == N) & limit("array-bytes", Most) & (N > Most) & ~wide_past_any_budget(O, V))
wide_past_any_budget(O, V) <= (longest[O, V] == N) & (N > 4096)

detail(O, "merged-pointer", V, "it chooses among more addresses than", "`--budget choices` allows") <= (
    cut_off(O, "merged-pointer", V))
detail(O, Reason, V, "it may point to other memory too, and is", "passed to a call") <= (
    unknown_offset(O, Reason, V) & may_stay_pointer(V, O) & argument(_, _, V, _))

# Where C's rule on subscripts would help: they alone are wide, and they reach more than the slot's arrays.
(array_bytes[S] == sum_(Bytes, for_each=(Start,))) <= (
    resident(S, _, _) & array_member(S, Start, End) & (Bytes == End - Start))
(resident_bytes[S] == sum_(Bytes, for_each=(Start,))) <= (
    array_member(S, _, _) & resident(S, Start, End) & (Bytes == End - Start))
wide_otherwise(O) <= wide_access(O, _, V) & ~unbounded_subscript(V, O)
wide_otherwise(O) <= wide_otherwise(Q) & passes_wide(O, _, _, Q)

#: internal strict_arrays_would_help(O: value)
#: With `--strict-arrays`, fewer bytes of this slot, or of a slot that is passed for this parameter, would be resident.
strict_arrays_would_help(S) <= (
    (resident_bytes[S] == N) & (array_bytes[S] == Declared) & (N > Declared) & ~wide_otherwise(S) & ~strict_arrays())
strict_arrays_would_help(Q) <= strict_arrays_would_help(O) & passes_wide(O, _, _, Q)
