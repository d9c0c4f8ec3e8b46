"""An object whose slices live in SSA variables, and reads and writes of its bytes."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.opcodes import PADS
from promote_dl.ir.types import Type, int_type
from promote_dl.rewriter.body import Item, suffixed
from promote_dl.rewriter.builder import TRUE, Builder
from promote_dl.rewriter.pieces import Converter, Piece, clip
from promote_dl.rewriter.plan import Rest, Slice
from promote_dl.rewriter.ssa import Ssa, Variable

_START, _STOP = attrgetter("start"), attrgetter("stop")


@dataclass(eq=False, slots=True)
class Cell:
    """The bytes of one slice, and the SSA variable that holds them."""

    start: int
    stop: int
    variable: Variable


class Slot:
    """An alloca, or a promoted parameter with the values that its slices have on entry."""

    __slots__ = ("alloca", "cells", "inputs", "is_present", "memory", "name", "rest", "starts")

    def __init__(
        self, name: str, slices: Iterable[Slice], rest: Rest | None, alloca: Instruction | None = None
    ) -> None:
        self.rest = rest
        self.memory: Operand | None = None
        """The pointer to its rest, if it is split."""
        self.name = name
        self.alloca = alloca
        self.starts: dict[int, Cell] = {}
        for each in slices:
            variable = Variable(suffixed(name, str(each.offset)), each.type, alloca)
            self.starts[each.offset] = Cell(each.offset, each.offset + each.size, variable)
        self.cells = sorted(self.starts.values(), key=_START)
        self.inputs: dict[int, str] = {}
        """By offset: the new parameters that hold the values on entry."""
        self.is_present = "true"
        """An i1 that is true unless the pointer is null. It answers a test for null."""


class Place(NamedTuple):
    """Where a pointer points: a slot and a constant offset."""

    slot: Slot
    offset: int

    def whole_cell(self, type_: Type) -> Cell | None:
        """The cell that starts here and has this type. Most accesses fit one exactly."""
        cell = self.slot.starts.get(self.offset)
        return cell if cell and cell.variable.type is type_ else None

    def cells(self, size: int) -> list[Cell]:
        """The cells that overlap this many bytes from here."""
        cells = self.slot.cells
        first = bisect_right(cells, self.offset, key=_STOP)
        return cells[first : bisect_left(cells, self.offset + size, key=_START)] if size else []

    def is_covered(self, size: int) -> bool:
        """Whether cells hold all these bytes."""
        return sum(length for _, length, _ in self.parts(size)) == size

    def parts(self, size: int) -> list[tuple[int, int, Type]]:
        """Each cell's part of this many bytes from here, as its distance from here, size and type."""
        parts = []
        for cell in self.cells(size):
            start, stop = max(cell.start, self.offset), min(cell.stop, self.offset + size)
            is_whole = (start, stop) == (cell.start, cell.stop)
            parts.append(
                (start - self.offset, stop - start, cell.variable.type if is_whole else int_type(8 * (stop - start)))
            )
        return parts


class Contents:
    """What the slots hold at the builder's position. Pieces count their offsets from the place in question."""

    def __init__(self, builder: Builder, converter: Converter) -> None:
        self.block = 0
        self.describers: dict[Variable, list[Callable[[Operand], Instruction]]] = {}
        """What makes the debug records for a cell's new value."""
        self._builder = builder
        self._converter = converter
        self._ssa = Ssa(builder)

    def value(self, cell: Cell) -> Operand:
        return self._ssa.read(cell.variable, self.block)

    def assign(self, cell: Cell, value: str | None) -> None:
        """None leaves it uninitialised."""
        variable = cell.variable
        variable.latest[self.block] = value
        if variable in self.describers and (value or self.block):  # On entry no variable has a value yet.
            self._builder.into += self.records(variable, value or "poison")

    def read(self, place: Place, size: int) -> list[Piece]:
        return clip([piece for cell in place.cells(size) for piece in self._pieces(cell, place)], 0, size)

    def write(self, place: Place, size: int, pieces: Sequence[Piece], guard: Operand = TRUE) -> None:
        """Bytes that no piece covers, such as an aggregate's padding, keep their value. All do if the guard fails."""
        for cell in place.cells(size):
            start, stop = cell.start - place.offset, cell.stop - place.offset
            written = clip(pieces, start, stop)
            if not written:
                continue
            gaps = zip(
                [start, *(piece.stop for piece in written)], [*(piece.start for piece in written), stop], strict=True
            )
            kept = [piece for low, high in gaps if low < high for piece in clip(self._pieces(cell, place), low, high)]
            merged = sorted(written + kept, key=lambda piece: piece.start)
            value = self._converter.read(merged, start, cell.variable.type)
            if guard is not TRUE:
                value = self._builder.select(guard, value, self.value(cell), suffix="new")
            self.assign(cell, value.value)

    def records(self, variable: Variable, value: str) -> list[Item]:
        return [describe(Operand(variable.type, value)) for describe in self.describers.get(variable, ())]

    def finish(self) -> None:
        records: dict[int, list[Item]] = {}
        for phi in self._ssa.finish():
            records.setdefault(phi.block, []).extend(self.records(phi.variable, phi.name))
        for block, added in records.items():
            items = self._builder.body.blocks[block]
            position = next(index for index, item in enumerate(items) if item.opcode != "phi")
            if items[position].opcode not in PADS:
                items[position:position] = added

    def _pieces(self, cell: Cell, place: Place) -> list[Piece]:
        return self._converter.pieces(self.value(cell), cell.start - place.offset)
