"""Which bytes of an object does its own function read and write?

    %y = getelementptr i8, ptr %p, i64 4
    %v = load float, ptr %y                                       ; a typed access: bytes 4 to 7 of %p
    call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 16, i1 0)     ; an untyped access: bytes 0 to 15
"""

#: internal object_load(O: value, Offset: number, Size: number, T: type, I: instruction)
#: The load I may read these bytes of O, as a T.
object_load(O, Offset + Step, Size, T, I) <= load(I, Base, Step, Size, T) & points_into(Base, O, Offset)
object_load(O, Offset + Step, Size, T, I) <= may_choose(I, V, O, Offset) & load(I, V, Step, Size, T)

#: internal object_store(O: value, Offset: number, Size: number, T: type, I: instruction)
#: The store I may write these bytes of O, as a T.
object_store(O, Offset + Step, Size, T, I) <= store(I, Base, Step, Size, T) & points_into(Base, O, Offset)
object_store(O, Offset + Step, Size, T, I) <= may_choose(I, V, O, Offset) & store(I, V, Step, Size, T)

copy_end(I, Base, Step, Size, "reads") <= copy(I, _, _, Base, Step, Size)
copy_end(I, Base, Step, Size, "writes") <= copy(I, Base, Step, _, _, Size)
copy_end(I, Base, Step, Size, "writes") <= fill(I, Base, Step, Size)
copies_bytes(O, Offset + Step, Size, Mode, I) <= (
    copy_end(I, Base, Step, Size, Mode) & points_into(Base, O, Offset) & ~wide(O))
copies_bytes(O, Offset + Step, Size, Mode, I) <= may_choose(I, V, O, Offset) & copy_end(I, V, Step, Size, Mode)
copies_bytes(O, Offset, Size, Mode, I) <= may_copy_unit(O, Offset, Size, Mode, I)

# The resident part of a copy stays a copy, however large. The part in a free run starts and ends within both.
in_free_run(O, Run, Offset + Step, Offset + Step + Size, Mode, I) <= (
    wide(O) & points_into(Base, O, Offset) & copy_end(I, Base, Step, Size, Mode) & free_run(O, Run, End)
    & (Offset + Step < End) & (Run < Offset + Step + Size))
in_free_run(O, Run, Run, End, Mode, I) <= in_free_run(O, Run, _, _, Mode, I) & free_run(O, Run, End)
(part_start[O, Run, Mode, I] == max_(Start, order_by=Start)) <= in_free_run(O, Run, Start, _, Mode, I)
(part_end[O, Run, Mode, I] == min_(End, order_by=End)) <= in_free_run(O, Run, _, End, Mode, I)
copies_bytes(O, Start, End - Start, Mode, I) <= (
    (part_start[O, Run, Mode, I] == Start) & (part_end[O, Run, Mode, I] == End))

#: internal copied_from(O: value, Offset: number, Size: number, I: instruction)
#: The memcpy or memmove I reads these bytes of O.
copied_from(O, Offset, Size, I) <= copies_bytes(O, Offset, Size, "reads", I)

#: internal copied_to(O: value, Offset: number, Size: number, I: instruction)
#: The memcpy, memmove or memset I writes these bytes of O.
copied_to(O, Offset, Size, I) <= copies_bytes(O, Offset, Size, "writes", I)

#: internal typed_access(O: value, Offset: number, Size: number, T: type, I: instruction)
#: I is a load or store of these bytes of O.
typed_access(O, Offset, Size, T, I) <= object_load(O, Offset, Size, T, I)
typed_access(O, Offset, Size, T, I) <= object_store(O, Offset, Size, T, I)

#: internal untyped_access(O: value, Offset: number, Size: number, I: instruction)
#: I is a memcpy, memmove or memset of these bytes of O.
untyped_access(O, Offset, Size, I) <= copied_from(O, Offset, Size, I)
untyped_access(O, Offset, Size, I) <= copied_to(O, Offset, Size, I)

#: access(O: value, Offset: number, Size: number, Mode: symbol, I: instruction)
#: I, in the function that O belongs to, "reads" or "writes" these bytes of O.
access(O, Offset, Size, "reads", I) <= object_load(O, Offset, Size, _, I)
access(O, Offset, Size, "reads", I) <= copied_from(O, Offset, Size, I)
access(O, Offset, Size, "writes", I) <= object_store(O, Offset, Size, _, I)
access(O, Offset, Size, "writes", I) <= copied_to(O, Offset, Size, I)
