"""Replace every use of a slot's memory by SSA values, as LLVM's SROA and mem2reg do."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from promote_dl.ir.address import STEPS, Addresses
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import int_type
from promote_dl.rewriter.body import Draft, Item
from promote_dl.rewriter.builder import TRUE, Builder, aligned, typed
from promote_dl.rewriter.copies import COPIES, FILLS, stated_alignment
from promote_dl.rewriter.debug_values import Action, DebugValues
from promote_dl.rewriter.pieces import Converter, Piece
from promote_dl.rewriter.slot import Cell, Contents, Place, Slot

COPY_IN = "copy-in"
"""The opcode of a draft that stands for its operand's address in a temporary copy of the slot."""


def dissolve(builder: Builder, slots: Sequence[Slot]) -> None:
    _Dissolver(builder, slots).run()


class _Dissolver:
    """Takes two passes, because phis can be placed only when all writes are known.

    The first surveys the uses and chooses an action for each, and the second runs the actions.
    """

    def __init__(self, builder: Builder, slots: Sequence[Slot]) -> None:
        self._builder = builder
        self._body = builder.body
        self._slots = slots
        self._converter = Converter(builder)
        self._contents = Contents(builder, self._converter)
        self._places = {slot.name: Place(slot, 0) for slot in slots}
        self._copies: dict[Slot, Operand] = {}
        self._filled_for: dict[Slot, Instruction | None] = {}

    def run(self) -> None:
        body, builder, contents = self._body, self._builder, self._contents
        body.dissolved.update(self._places)
        actions = self._survey()
        if "dbg" in body.function.metadata:
            DebugValues(builder, self._converter, contents, self._places).follow(actions)
        for block in body.cfg.order:
            contents.block = block
            items: list[Item] = []
            builder.into = items
            if block == 0:
                self._receive_inputs()
            for item in body.blocks[block]:
                if item in actions:
                    builder.stand_for(item, items)
                    actions[item]()
                elif item.opcode == "extractvalue":
                    builder.keep_extraction(item, items)
                else:
                    items.append(item)
            body.blocks[block] = items
        contents.finish()

    # The survey

    def _survey(self) -> dict[Item, Action]:
        actions: dict[Item, Action] = {}
        for block in self._body.cfg.order:
            self._contents.block = block
            for item in self._body.blocks[block]:
                if item.opcode in _SURVEYS and (action := _SURVEYS[item.opcode](self, item)):
                    actions[item] = action
        return actions

    def _place(self, item: Item, index: int) -> Place | None:
        return self._places.get(self._body.resolve(item.operands[index].value))

    def _load_action(self, load: Item) -> Action | None:
        if not (place := self._place(load, 0)):
            return None
        cell = place.whole_cell(load.type)
        return partial(self._load_cell, load, cell) if cell else partial(self._load, load, place)

    def _store_action(self, store: Item) -> Action | None:
        if not (place := self._place(store, 1)):
            return None
        type_ = store.operands[0].type
        if (cell := place.whole_cell(type_)) and _guard(store) is TRUE:
            self._expect_write((cell,))
            return partial(self._store_cell, store, cell)
        self._expect_write(place.cells(self._converter.size(type_)))
        return partial(self._store, store, place)

    def _copy_in_action(self, marker: Item) -> Action | None:
        place = self._place(marker, 0)
        return place and partial(self._copy_in, marker, place)

    def _alloca_action(self, alloca: Item) -> Action | None:
        place = self._places.get(alloca.result or "")
        return place and self._reset_action(place.slot.cells)

    def _expect_write(self, cells: Iterable[Cell]) -> None:
        if block := self._contents.block:
            for cell in cells:
                cell.variable.written_in.add(block)

    def _follow(self, step: Item) -> None:
        """Note where in a slot a cast or a constant getelementptr points."""
        assert step.result
        if isinstance(step, Draft):
            base, offset = step.operands[0].value, sum(step.indices)
        elif step.inert or not self._place(step, 0):
            return
        else:
            base, offset = self._addresses.resolve(step.result)  # Offsets must wrap as they do in the facts.
        if place := self._places.get(self._body.resolve(base)):
            self._places[step.result] = Place(place.slot, place.offset + offset)
            self._body.optional[step.result] = step

    @cached_property
    def _addresses(self) -> Addresses:
        return Addresses(self._body.module, self._body.function)

    def _comparison_action(self, comparison: Item) -> Action | None:
        """The only comparison that a dissolving pointer can be in is a test for null."""
        if isinstance(comparison, Instruction) and comparison.inert:
            return None
        places = (self._place(comparison, index) for index in range(len(comparison.operands)))
        place = next(filter(None, places), None)
        return place and partial(self._test_null, comparison, place.slot)

    def _call_action(self, call: Item) -> Action | None:
        if isinstance(call, Draft) or not call.call or not (callee := call.call.callee).startswith("@llvm."):
            return None
        if callee.startswith("@llvm.lifetime.") and (place := self._place(call, -1)):
            if place.offset or not place.slot.alloca or not callee.startswith("@llvm.lifetime.start"):
                return self._reset_action(())
            # The slot is uninitialised again, so in a loop no phi need carry its old contents over the back edge.
            size = integer(call.operands[0].value) if len(call.operands) == 2 else -1
            return self._reset_action([cell for cell in place.slot.cells if size == -1 or cell.stop <= (size or 0)])
        if not callee.startswith(COPIES + FILLS) or (size := integer(call.operands[2].value)) is None:
            return None
        target, source = self._place(call, 0), self._place(call, 1)
        if target:
            self._expect_write(target.cells(size))
            if callee.startswith(FILLS):
                return partial(self._fill, call, target, size)
            return partial(self._memcpy_into, call, target, source, size)
        return partial(self._memcpy_from, call, source, size) if source else None

    def _reset_action(self, cells: Sequence[Cell]) -> Action:
        self._expect_write(cells)
        return partial(self._reset, cells)

    # The actions

    def _receive_inputs(self) -> None:
        for slot in self._slots:
            for cell in slot.cells:
                if cell.start in slot.inputs:
                    self._contents.assign(cell, slot.inputs[cell.start])

    def _replace(self, item: Item, value: str) -> None:
        assert item.result
        self._body.replaced[item.result] = value

    def _test_null(self, comparison: Item, slot: Slot) -> None:
        is_present = Operand(comparison.type, slot.is_present)
        asks_if_null = isinstance(comparison, Instruction) and "eq" in comparison.flags
        self._replace(comparison, (self._builder.negate(is_present) if asks_if_null else is_present).value)

    def _reset(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self._contents.assign(cell, None)

    def _load_cell(self, load: Item, cell: Cell) -> None:
        self._replace(load, self._contents.value(cell).value)

    def _store_cell(self, store: Item, cell: Cell) -> None:
        self._contents.assign(cell, self._body.resolve(store.operands[0].value))

    def _load(self, load: Item, place: Place) -> None:
        pieces = self._contents.read(place, self._converter.size(load.type))
        self._replace(load, self._converter.read(pieces, 0, load.type).value)

    def _store(self, store: Item, place: Place) -> None:
        self._builder.stem = place.slot.name
        value = self._body.operand(store, 0)
        self._contents.write(place, self._converter.size(value.type), self._converter.pieces(value, 0), _guard(store))

    def _fill(self, call: Instruction, target: Place, size: int) -> None:
        self._builder.stem = target.slot.name
        byte = self._body.operand(call, 1)
        pieces = [Piece(at, at + count, self._builder.repeat(byte, count), at) for at, count, _ in target.parts(size)]
        self._contents.write(target, size, pieces)

    def _memcpy_into(self, call: Instruction, target: Place, source: Place | None, size: int) -> None:
        self._builder.stem = target.slot.name
        if source:
            pieces = self._contents.read(source, size)
        else:
            pointer, alignment = self._body.operand(call, 1), stated_alignment(call.operands[1])
            pieces = [
                piece
                for at, _, type_ in target.parts(size)
                for piece in self._converter.pieces(self._builder.load(type_, pointer, at, aligned(alignment, at)), at)
            ]
        self._contents.write(target, size, pieces)

    def _memcpy_from(self, call: Instruction, source: Place, size: int) -> None:
        self._builder.stem = source.slot.name
        pointer, alignment = self._body.operand(call, 0), stated_alignment(call.operands[0])
        pieces = self._contents.read(source, size)
        for at, _, type_ in source.parts(size):
            self._builder.store(self._converter.read(pieces, at, type_), pointer, at, aligned(alignment, at))

    def _copy_in(self, marker: Item, place: Place) -> None:
        builder, slot = self._builder, place.slot
        assert slot.alloca
        if slot not in self._copies:
            self._copies[slot] = self._allocate_copy(slot.name, slot.alloca)
        copy = self._copies[slot]
        builder.stem = copy.value
        if self._filled_for.get(slot) is not builder.source:
            self._filled_for[slot] = builder.source
            alignment = slot.alloca.align or 1
            for cell in slot.cells:
                builder.store(self._contents.value(cell), copy, cell.start, aligned(alignment, cell.start))
            if not slot.cells:
                builder.store(builder.uninitialised(int_type(8)), copy, 0, alignment)
        self._replace(marker, builder.cast("addrspacecast", builder.address(copy, place.offset), marker.type).value)

    def _allocate_copy(self, slot: str, alloca: Instruction) -> Operand:
        name = self._body.fresh(slot, "copy")
        assert alloca.element_type
        is_empty = not self._converter.size(alloca.element_type) or any(count.value == "0" for count in alloca.operands)
        # Even the copy of an empty slot is stored to, so that the next round leaves it alone. That takes a byte.
        parts = ["i8"] if is_empty else [str(alloca.element_type), *map(typed, alloca.operands)]
        self._body.heads[0].insert(0, self._builder.alloca(name, ", ".join(parts), alloca))
        return Operand(alloca.type, name)


_SURVEYS: dict[str, Callable[[_Dissolver, Item], Action | None]] = {
    **dict.fromkeys(STEPS, _Dissolver._follow),
    "alloca": _Dissolver._alloca_action,
    "call": _Dissolver._call_action,
    "icmp": _Dissolver._comparison_action,
    "load": _Dissolver._load_action,
    COPY_IN: _Dissolver._copy_in_action,
    "store": _Dissolver._store_action,
}


def _guard(store: Item) -> Operand:
    return store.guard if isinstance(store, Draft) and store.guard else TRUE
