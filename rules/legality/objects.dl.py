"""Can the slices of an object become values at all?

    %s = alloca i32
    %v = load i64, ptr %s         ; no: half of this slice lies outside the slot
"""

#: internal illegal(O: value, Reason: symbol, Witness: value)
#: The slices of O are known, but turning them into values could change what the program does, at any call.
illegal(O, "unsupported-type", O) <= slice_at(O, At, _) & ~typed_slice(O, At, _, _)
illegal(O, "out-of-bounds", I) <= out_of_bounds(O, At) & touches(O, At, _, I)
illegal(O, "out-of-bounds", C) <= out_of_bounds(O, At) & forwards_slice(O, At, C, _, _)

out_of_bounds(O, At) <= object_size(O, _) & slice_at(O, At, _) & (At < 0)
out_of_bounds(O, At) <= object_size(O, Bytes) & slice_at(O, At, Size) & (At + Size > Bytes)

# Offsets that differ may wrap around to one address.
out_of_bounds(O, At) <= slice_at(O, At, Size) & largest_offset(Most) & (At + Size > Most)
out_of_bounds(O, At) <= slice_at(O, At, _) & largest_offset(Most) & (At + Most < 0)
illegal(O, "out-of-bounds", O) <= bounds(O, _, _) & cut(O, At) & largest_offset(Most) & (At > Most)
illegal(O, "out-of-bounds", O) <= bounds(O, _, _) & cut(O, At) & largest_offset(Most) & (At + Most < 0)

# Outputs join the old result in a struct, which may be returned through memory. A WebAssembly externref cannot be.
illegal(P, "unsupported-type", P) <= (
    returned_alone(T) & signature_part(F, "results", _, T) & parameter(P, F, _) & outgoing(P, _))
returned_alone(T) <= non_integral_type(T)
returned_alone(T) <= unpassable_type(T)

#: internal dissolves_only_with(S: value, Other: value, Reason: symbol, Witness: value)
#: The witness may point into either object, or compares the two. So S can become values only if Other does too.
dissolves_only_with(S, Other, "merged-pointer", V) <= (
    several_origins(V) & argument(_, _, V, _) & variable_pointer(V, S) & variable_pointer(V, Other) & (S != Other)
    & ~may_stay_pointer(V, S))
dissolves_only_with(S, Other, "compared", I) <= compares_offsets(I, S) & compares_offsets(I, Other) & (S != Other)
