"""Could a fill or copy of stack memory use wider accesses than the back end would?

    %s = alloca [100 x double], align 8
    call void @llvm.memset.p0.i64(ptr align 8 %s, i8 0, i64 800, i1 false)      ; NVPTX: 800 stores of one byte

With `align 16` on the slot, 50 stores do it. An access is as wide as the alignment of each end and the length allow.
"""

may_be_stack(S) <= bytewise_copies(_, _) & slot(S, _)
may_be_stack(P) <= bytewise_copies(_, _) & byval(P)
may_be_stack(Q) <= may_be_stack(O) & may_pass(O, _, Q)

#: internal bulk_end(I: instruction, Base: value, Offset: number)
#: The plain memset, memcpy or memmove I reads or writes from this address on.
bulk_end(I, Base, Offset) <= bytewise_copies(_, _) & fill(I, Base, Offset, _)
bulk_end(I, Base, Offset) <= bytewise_copies(_, _) & copy(I, Base, Offset, _, _, _)
bulk_end(I, Base, Offset) <= bytewise_copies(_, _) & copy(I, _, _, Base, Offset, _)
bulk_end(I, Base, Offset) <= bytewise_copies(_, _) & unsized_access(I, Base, Offset, _)
on_stack(I) <= bulk_end(I, Base, _) & based_on(Base, O) & may_be_stack(O)

#: internal bulk_size(I: instruction, Size: number)
#: Such an instruction may touch the stack, and its length is this constant.
bulk_size(I, Size) <= on_stack(I) & fill(I, _, _, Size)
bulk_size(I, Size) <= on_stack(I) & copy(I, _, _, _, _, Size)

access_width(Width) <= bytewise_copies(_, Widest) & Width.in_((2, 4, 8, 16)) & (Width <= Widest)

# How far may a slot's alignment rise at no cost?

# If the size of everything else in a frame is a multiple of Width, the slot lies at such an offset in any layout.
in_frame(S, F) <= bytewise_copies(_, _) & slot(S, F)
in_frame(P, F) <= bytewise_copies(_, _) & byval(P) & parameter(P, F, _) & ~kernel(F)
in_frame(P, F) <= bytewise_copies(_, _) & copy_stays(P, _, _) & parameter(P, F, _)
uneven(O, F, Width) <= in_frame(O, F) & extent(O, Bytes) & access_width(Width) & (Bytes % Width != 0)
(uneven_count[F, Width] == len_(O)) <= uneven(O, F, Width)
entry_slot(S, F) <= in_frame(S, F) & extent(S, _) & entry(F, B) & instruction(S, B, F)

# The frame's size is rounded up to its alignment too, and a callee's frame starts where its caller's ends.
divides_frame(Width) <= access_width(Width) & frame_unit(Unit) & (Width <= Unit)
rises_freely(S, Width) <= entry_slot(S, F) & divides_frame(Width) & ~uneven(_, F, Width)
rises_freely(S, Width) <= entry_slot(S, F) & divides_frame(Width) & uneven(S, F, Width) & (uneven_count[F, Width] == 1)
rises_freely(S, Width) <= entry_slot(S, F) & kernel(F) & access_width(Width) & ~uneven(_, F, Width)

may_align(S, Width) <= rises_freely(S, Width) & alignment(S, _)
may_align(S, Width) <= in_frame(S, _) & slot(S, _) & alignment(S, Bytes) & access_width(Width) & (Width <= Bytes)

# How wide can the accesses be?

end_alignment(I, Base, Offset, Bytes) <= on_stack(I) & access_alignment(I, Base, Offset, Bytes)
end_alignment(I, Base, Offset, Bytes) <= on_stack(I) & unsized_alignment(I, Base, Offset, Bytes)
stated_aligned(I, Base, Offset, Width) <= end_alignment(I, Base, Offset, Bytes) & access_width(Width) & (Width <= Bytes)
slot_aligned(I, Base, Offset, S, Width) <= (
    bulk_end(I, Base, Offset) & points_into(Base, S, Step) & may_align(S, Width) & ((Offset + Step) % Width == 0))
misaligned(I, Width) <= (
    on_stack(I) & bulk_end(I, Base, Offset) & access_width(Width) & ~stated_aligned(I, Base, Offset, Width)
    & ~slot_aligned(I, Base, Offset, _, Width))

# What is left of a constant length takes narrower accesses. A run-time length must leave nothing.
allows_width(I, Width) <= bulk_size(I, Size) & access_width(Width) & (Width <= Size) & ~misaligned(I, Width)
allows_width(I, Width) <= (
    on_stack(I) & copy_length(I, _, Unit) & access_width(Width) & (Unit % Width == 0) & ~misaligned(I, Width))
(widest[I] == max_(Width, order_by=Width)) <= allows_width(I, Width)

#: internal wide_loop_pays(I: instruction, Width: number)
#: The back end would make a loop over the bytes of I, and one over accesses of this width does the same. The ends of a
#: memmove may overlap, so that it cannot simply run forwards.
wide_loop_pays(I, Width) <= (widest[I] == Width) & ~is_short(I) & ~memmove(I)
is_short(I) <= bulk_size(I, Size) & bytewise_copies(From, _) & (Size < From)

#: internal alignment_pays(I: instruction, Width: number)
#: The back end makes I as wide as its `align` says, up to a word of the frame. This says more.
alignment_pays(I, Width) <= (
    (widest[I] == Width) & is_short(I) & access_alignment(I, _, _, Bytes) & (Bytes < Width) & frame_unit(Unit)
    & (Bytes < Unit))

#: internal needs_aligned(I: instruction, S: value, Width: number)
#: To be this wide, I needs the slot S to have more alignment than it has.
needs_aligned(I, S, Width) <= (
    (widest[I] == Width) & slot_aligned(I, _, _, S, Width) & alignment(S, Bytes) & (Bytes < Width))
