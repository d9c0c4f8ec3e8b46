"""Where else must an object be cut, for each slice to fit a register?

    store <4 x float> %v, ptr %s                                  ; cut into its four lanes,
    %x = load float, ptr %s                                       ; since one of them is used alone
    call void @llvm.memset.p0.i64(ptr %t, i8 0, i64 16, i1 0)     ; cut into words

A wide integer needs no rule here. If an ABI packs two i32 into an i64, the narrow accesses cut it already.
"""

# A type may be of any size, so these rules look no further into one than its byte or lane 64.
range_size(Size) <= typed_range(_, _, Size, _)
strictly_within(Size, Step) <= range_size(Size) & Step.in_(range_(1, 65)) & (Step < Size)

#: internal lane(O: value, Offset: number, Size: number, T: type)
#: These bytes of O are a lane of a vector that is cut somewhere, and so is cut between all its lanes.
lane(O, Offset + Step, Size, Element) <= cut_vector(O, Offset, T) & lane_of(T, Step, Size, Element)
cut_vector(O, Offset, T) <= (
    vector(T, _, _) & typed_range(O, Offset, Size, T) & strictly_within(Size, Step) & (At == Offset + Step)
    & cut(O, At))
lane_of(T, N * Bits // 8, Bits // 8, Element) <= (
    vector(T, Count, Element) & type_kind(Element, _, Bits) & (Bits % 8 == 0) & N.in_(range_(65)) & (N < Count))
cut(O, At) <= lane(O, At, _, _)

# Untyped bytes are cut at each word, except within a typed range.
word_boundary(O, At) <= (
    untyped_range(O, Start, Size) & word_bytes(Word) & At.in_(range_(Start - Start % Word + Word, Start + Size, Word)))
within_typed_range(O, Offset + Step) <= (
    untyped_range(O, _, _) & typed_range(O, Offset, Size, _) & strictly_within(Size, Step))
cut(O, At) <= word_boundary(O, At) & ~within_typed_range(O, At)
