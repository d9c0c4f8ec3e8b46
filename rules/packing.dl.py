"""Wide accesses give way to narrow ones.

An ABI packs `{i64, i32, i32}` into two i64 and stores them whole; the fields are then used singly. Every access ends
at a cut, so the narrow accesses decide the slices, and a wide one is split among them. This file finishes the job for
vectors and for plain bytes.
"""

+up_to_64(0)
up_to_64(N + 1) <= up_to_64(N) & (N < 64)
field_size(Size) <= field(_, _, Size, _)
strictly_within(Size, Step) <= field_size(Size) & up_to_64(Step) & (0 < Step) & (Step < Size)

# A vector that is cut anywhere falls into its lanes.
cut_vector(O, Offset, T) <= (
    vector(T, _, _) & field(O, Offset, Size, T) & strictly_within(Size, Step) & (At == Offset + Step) & cut(O, At))
lane_of(T, N * Bits // 8, Bits // 8, Element) <= (
    vector(T, Count, Element) & type_kind(Element, _, Bits) & (Bits % 8 == 0) & up_to_64(N) & (N < Count))
lane(O, Offset + Step, Size, Element) <= cut_vector(O, Offset, T) & lane_of(T, Step, Size, Element)
cut(O, At) <= lane(O, At, _, _)

# Bytes that no typed access claims are cut into registers.
word_boundary(O, Offset - Offset % Word, Offset, Offset + Size) <= raw_bytes(O, Offset, Size) & word_bytes(Word)
word_boundary(O, At + Word, Start, End) <= word_boundary(O, At, Start, End) & word_bytes(Word) & (At + Word < End)
inside_field(O, Offset + Step) <= raw_bytes(O, _, _) & field(O, Offset, Size, _) & strictly_within(Size, Step)
cut(O, At) <= word_boundary(O, At, Start, _) & (At > Start) & ~inside_field(O, At)

#: splits(O: value, I: instruction)
#: The load or store I is wider than the slices of O, and is split among them.
splits(O, I) <= own_field(O, Offset, Size, _, I) & cell(O, Offset, Narrower) & (Narrower < Size)
