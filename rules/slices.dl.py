"""Accesses cut an object into slices, by the bytes used and never by the declared type.

An object is also cut wherever its callees cut it, so each of its slices lies within one slice of a callee, or in none.
"""

field(O, Offset, Size, T) <= own_field(O, Offset, Size, T, _) & sliceable(O)
field(O, Offset + Step, Size, T) <= field(Q, Step, Size, T) & forwards(O, Offset, _, Q)

raw_bytes(O, Offset, Size) <= own_block(O, Offset, Size, _) & (Size > 0) & sliceable(O)
raw_bytes(O, Offset + Step, Size) <= raw_bytes(Q, Step, Size) & forwards(O, Offset, _, Q)

# A pointer that is copied as bytes should travel as a pointer, so that it can be promoted in turn.
mirrors(To, ToOffset, From, FromOffset, Size) <= (
    copied_from(From, FromOffset, Size, I) & copied_to(To, ToOffset, Size, I) & sliceable(To))
mirrors(From, FromOffset, To, ToOffset, Size) <= (
    copied_from(From, FromOffset, Size, I) & copied_to(To, ToOffset, Size, I) & sliceable(From))
mirrors(Q, Step, O, Offset + Step, Size) <= raw_bytes(Q, Step, Size) & forwards(O, Offset, _, Q)
field(O, Start + At - OtherStart, Size, T) <= (
    mirrors(O, Start, Other, OtherStart, Length) & field(Other, At, Size, T) & pointer_type(_, T)
    & (OtherStart <= At) & (At + Size <= OtherStart + Length))

#: cut(O: value, Offset: number)
#: A slice of O may start or end here.
cut(O, Offset) <= field(O, Offset, _, _)
cut(O, Offset + Size) <= field(O, Offset, Size, _)
cut(O, Offset) <= raw_bytes(O, Offset, _)
cut(O, Offset + Size) <= raw_bytes(O, Offset, Size)
cut(O, Offset + Step) <= cut(Q, Step) & forwards(O, Offset, _, Q)

(cut_number[O, Offset] == rank_(group_by=(O,), order_by=(Offset,))) <= cut(O, Offset)
piece(O, Start, End - Start) <= (cut_number[O, Start] == N) & (M == N + 1) & (cut_number[O, End] == M)

# The pieces that a range of bytes is made of.
used_range(O, Offset, Size) <= field(O, Offset, Size, _)
used_range(O, Offset, Size) <= raw_bytes(O, Offset, Size)
used_range(O, Offset + Step, Size) <= cell(Q, Step, Size) & forwards(O, Offset, _, Q)
spans(O, Offset, Size, Offset) <= used_range(O, Offset, Size)
spans(O, Offset, Size, At + Length) <= (
    spans(O, Offset, Size, At) & piece(O, At, Length) & (At + Length < Offset + Size))

cell(O, At, Size) <= spans(O, _, _, At) & piece(O, At, Size)

#: touches(O: value, Slice: number, Mode: symbol, I: instruction)
#: I itself "reads" or "writes" the slice of O that starts at this offset.
touches(O, At, Mode, I) <= access(O, Offset, Size, Mode, I) & spans(O, Offset, Size, At)

#: hands_on(O: value, Slice: number, C: instruction, Q: value, CalleeSlice: number)
#: At the call C, this slice of O is part of that slice of the parameter Q.
hands_on(O, At, C, Q, Step) <= (
    forwards(O, Offset, C, Q) & cell(Q, Step, Size) & (Start == Offset + Step) & spans(O, Start, Size, At))

# A slice takes the type of an access that fits it exactly, if that type keeps every bit; else it is an integer.
+preference("pointer", 0)
+preference("integer", 1)
+preference("vector", 2)
+preference("float", 3)

loses_bits(T) <= type_kind(T, _, Bits) & (Bits % 8 != 0)
loses_bits(T) <= loses_bits(Element) & vector(T, _, Element)

# LLVM normalises these when it folds or moves them, and a union may hold any bytes.
+loses_bits("bfloat")
+loses_bits("x86_fp80")
+loses_bits("ppc_fp128")

changes_in_transit(P, T) <= travels_as_integer(T) & fitting_type(P, _, T) & parameter(P, _, _)
changes_in_transit(S, T) <= travels_as_integer(T) & fitting_type(S, _, T) & raw_bytes(S, _, _)

fitting_type(O, At, T) <= cell(O, At, Size) & field(O, At, Size, T)
fitting_type(O, At, T) <= lane(O, At, Size, T) & cell(O, At, Size)

candidate_type(O, At, T, Rank) <= (
    fitting_type(O, At, T) & ~loses_bits(T) & ~changes_in_transit(O, T) & type_kind(T, Kind, _)
    & preference(Kind, Rank))
candidate_type(O, At, T, 4) <= cell(O, At, Size) & integer_type(Size, T)
(best_type[O, At] == min_(T, order_by=(Rank, T))) <= candidate_type(O, At, T, Rank)

#: typed_slice(O: value, Offset: number, Size: number, Type: type)
#: These bytes of O can live in one value of this type.
typed_slice(O, At, Size, T) <= cell(O, At, Size) & (best_type[O, At] == T)

#: misshapen(O: value, Reason: symbol, Witness: value)
#: The slices are known, but one of them will not do.
misshapen(O, "unsupported-type", O) <= cell(O, At, _) & ~typed_slice(O, At, _, _)
misshapen(O, "out-of-bounds", I) <= stray(O, At) & touches(O, At, _, I)
misshapen(O, "out-of-bounds", C) <= stray(O, At) & hands_on(O, At, C, _, _)

bounded(S, Bytes) <= slot(S, _) & extent(S, Bytes)
bounded(P, Bytes) <= byval(P) & extent(P, Bytes)
stray(O, At) <= bounded(O, _) & cell(O, At, _) & (At < 0)
stray(O, At) <= bounded(O, Bytes) & cell(O, At, Size) & (At + Size > Bytes)

# Offsets that differ may wrap around to one address.
stray(O, At) <= cell(O, At, Size) & largest_offset(Most) & (At + Size > Most)
stray(O, At) <= cell(O, At, _) & largest_offset(Most) & (At + Most < 0)
