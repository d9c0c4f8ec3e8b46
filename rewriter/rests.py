"""Send the accesses to a split object's resident bytes to its rest: the smaller slot that stays in memory.

%w = alloca { double, [48 x i32] }                        %w.rest = alloca [192 x i8]
%a = getelementptr i8, ptr %w, i64 8              =>      %a = getelementptr i8, ptr %w.rest, i64 0
"""

from collections.abc import Iterator

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import Type, VectorType, int_type, vector_type
from promote_dl.rewriter.body import Item, location
from promote_dl.rewriter.builder import Builder, aligned, blank, constant, typed
from promote_dl.rewriter.pieces import Converter
from promote_dl.rewriter.slot import Slot
from promote_dl.rewriter.tags import Tagged, Tags


class Rests:
    def __init__(self, builder: Builder, converter: Converter, tags: Tags) -> None:
        self._builder = builder
        self._converter = converter
        self._layout = builder.body.module.layout
        self._tags = tags
        self._markers: list[tuple[Slot, list[Item], Item]] = []
        self._partly_marked: set[Slot] = set()

    def allocate(self, slot: Slot) -> None:
        assert slot.alloca
        assert slot.rest
        name = self._builder.body.fresh(slot.name, "rest")
        slot.memory = Operand(slot.alloca.type, name)
        self._builder.into.append(self._builder.alloca(name, f"[{slot.rest.size} x i8]", slot.alloca))

    def address(self, pointer: Operand, at: int = 0, *, is_accessed: bool = False) -> Operand:
        """The cast comes first: the offset may be out of bounds, and a narrow pointer would then wrap."""
        builder, tagged = self._builder, self._tags.of(pointer)
        slot, variable = tagged.slot, tagged.variable
        assert slot.memory
        assert slot.rest
        base, step = builder.cast("addrspacecast", slot.memory, pointer.type), tagged.step + at - slot.rest.start
        if tagged.is_constant:
            return builder.address(base, step)
        offset = builder.add(variable, constant(variable.type, step))
        text = f"{'inbounds ' * is_accessed}i8, {typed(base)}, {typed(offset)}"
        return builder.emit("getelementptr", text, base.type, base, offset, suffix="at")

    def runs(self, pointer: Tagged, at: int, size: int) -> Iterator[tuple[int, int, bool]]:
        """Cut these bytes where residence changes. Gives each run's distance, size, and whether it is resident."""
        assert pointer.slot.rest
        resident, first = pointer.slot.rest.resident, pointer.step
        if not pointer.is_constant:
            yield at, size, True
            return
        edges = [edge - first for run in resident for edge in run if at < edge - first < at + size]
        for start, stop in zip([at, *edges], [*edges, at + size], strict=True):
            yield start, stop - start, any(low <= first + start < high for low, high in resident)

    def load(self, pointer: Operand, at: int, type_: Type, alignment: int, guard: Operand) -> Operand:
        builder, converter, pieces = self._builder, self._converter, []
        for start, part, is_resident in self._parts(pointer, at, type_):
            if is_resident:
                address = self.address(pointer, start, is_accessed=True)
                value = builder.load(part, address, 0, aligned(alignment, start - at), guard)
            else:
                value = builder.load(part, pointer, start, 1)
            pieces += converter.pieces(value, start)
        return converter.read(pieces, at, type_) if pieces else blank(type_)

    def store(self, pointer: Operand, at: int, value: Operand, alignment: int, guard: Operand) -> None:
        pieces = self._converter.pieces(value, at)
        for start, part, is_resident in self._parts(pointer, at, value.type):
            piece = self._converter.read(pieces, start, part)
            if is_resident:
                address = self.address(pointer, start, is_accessed=True)
                self._builder.store(piece, address, 0, aligned(alignment, start - at), guard)
            else:
                self._builder.store(piece, pointer, start, 1, guard)

    def _parts(self, pointer: Operand, at: int, type_: Type) -> Iterator[tuple[int, Type, bool]]:
        """An access as scalars and vectors that are each resident or not."""
        for offset, leaf, _ in self._layout.leaves(type_):
            whole = self._converter.size(leaf)
            for start, size, is_resident in self.runs(self._tags.of(pointer), at + offset, whole):
                yield start, leaf if size == whole else self._part_type(leaf, start - at - offset, size), is_resident

    def _part_type(self, leaf: Type, start: int, size: int) -> Type:
        """Part of a vector is a vector, so that a poison lane stays alone."""
        if not isinstance(leaf, VectorType):
            return int_type(8 * size)
        bits = self._layout.bits(leaf.element) or 0
        if 8 * start % bits or 8 * size % bits or bits % 8:
            return vector_type(size, int_type(8))
        return leaf.element if 8 * size == bits else vector_type(8 * size // bits, leaf.element)

    def mark_lifetime(self, marker: Instruction, pointer: Tagged) -> None:
        """The rest lives as long as its slot did, so that it can still share stack with others."""
        builder, slot = self._builder, pointer.slot
        if not slot.alloca or not slot.rest or not slot.memory or not marker.call:
            return
        *sizes, old = marker.operands
        is_whole = all(integer(size.value) == -1 or (integer(size.value) or 0) >= slot.rest.stop for size in sizes)
        if not pointer.is_constant or pointer.step or not is_whole:
            self._partly_marked.add(slot)
            return
        arguments = [constant(size.type, slot.rest.size) for size in sizes]
        arguments.append(builder.cast("addrspacecast", slot.memory, old.type))
        text = f"call void {marker.call.callee}({', '.join(map(typed, arguments))}){location(marker)}"
        builder.into.append(builder.body.module.instruction(text, marker))
        self._markers.append((slot, builder.into, builder.into[-1]))

    def finish(self) -> None:
        """Markers must be all or none: an end without its start would leave the memory dead."""
        for slot, items, marker in self._markers:
            if slot in self._partly_marked:
                items.remove(marker)
