"""Describe a source variable by its values, once the slot that it lived in is gone.

    #dbg_declare(ptr %total, !7, ...)
    store i32 5, ptr %total                 #dbg_value(i32 5, !7, ...)
                                            #dbg_value(i32 poison, !7, ...)     ; only @add knows it now
    call void @add(ptr %total)              %new = call i32 @add(i32 5)
                                            #dbg_value(i32 %new, !7, ...)

A value record holds until the next one, so every change needs one. Poison shows as "optimized out".
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.rewriter.body import Draft, Item
from promote_dl.rewriter.builder import Builder, typed
from promote_dl.rewriter.debug_records import Record, SourceVariable
from promote_dl.rewriter.pieces import Converter
from promote_dl.rewriter.slot import Cell, Contents, Place, Slot

Action = Callable[[], None]

_UNKNOWN = "i1 poison"


class _Home(NamedTuple):
    """A variable lives in a slot. Its first bit is, or would be, this bit of the slot."""

    variable: SourceVariable
    slot: Slot
    first_bit: int

    def cells(self, bits: range) -> list[Cell]:
        start, stop = (self.first_bit + bits.start) // 8, -(-(self.first_bit + bits.stop) // 8)
        return Place(self.slot, start).cells(stop - start)

    def is_resident(self, bits: range) -> bool:
        """Some of these bits stay in memory, where they change with no record."""
        start, stop = self.first_bit + bits.start, self.first_bit + bits.stop
        return any(
            8 * low < stop and start < 8 * high for low, high in (self.slot.rest.resident if self.slot.rest else ())
        )


class DebugValues:
    def __init__(self, builder: Builder, converter: Converter, contents: Contents, places: Mapping[str, Place]) -> None:
        self._builder = builder
        self._body = builder.body
        self._converter = converter
        self._contents = contents
        self._places = places
        self._describers: dict[_Home, Callable[[Cell, Operand], Instruction]] = {}

    def follow(self, actions: dict[Item, Action]) -> None:
        """Add to the actions that dissolve the slots, before any of them runs."""
        items = [item for block in self._body.cfg.order for item in self._body.blocks[block]]
        debug_items = (item for item in items if isinstance(item, Instruction) and item.is_debug)
        records = [record for item in debug_items if (record := Record.read(self._body.module, item))]
        for record in records:
            if record.assignment and self._place(record.pointer):  # Unless it turns out to have a home.
                actions[record.instruction] = partial(self._forget, record)
        homes = self._homes(records)
        for home, residents in homes.items():
            self._watch(home, residents)
        if homes:
            self._replace_records(homes, actions)
            self._hide_outputs_during_calls(items, actions)

    def _place(self, pointer: str | None) -> Place | None:
        return self._places.get(self._body.resolve(pointer)) if pointer else None

    def _homes(self, records: Iterable[Record]) -> dict[_Home, list[Record]]:
        """The other records that name a slot stay, with poison for its address."""
        homes: defaultdict[_Home, list[Record]] = defaultdict(list)
        visited: defaultdict[SourceVariable, set[_Home | None]] = defaultdict(set)
        for record in records:
            home, place = None, self._place(record.pointer)
            if place and record.offset is not None:
                home = _Home(record.variable, place.slot, 8 * (place.offset + record.offset) - record.bits.start)
                homes[home].append(record)
            if record.offset is not None and record.kind in ("value", "addr"):
                visited[record.variable].add(home)
        # A variable that moves from one address to another must not follow the one that it has left.
        return {home: residents for home, residents in homes.items() if len(visited[home.variable]) <= 1}

    def _watch(self, home: _Home, residents: list[Record]) -> None:
        bits = range(min(each.bits.start for each in residents), max(each.bits.stop for each in residents))
        describe = self._describers[home] = partial(self._describe, home, residents[0], bits)
        for cell in home.cells(bits):
            self._contents.describers.setdefault(cell.variable, []).append(partial(describe, cell))

    def _describe(self, home: _Home, record: Record, held: range, cell: Cell, value: Operand) -> Instruction:
        """A cell that holds more than the variable is not its value, but it does end the last one."""
        start, stop = 8 * cell.start - home.first_bit, 8 * cell.stop - home.first_bit
        bits = range(max(start, held.start), min(stop, held.stop))
        return record.with_value(self._body.module, typed(value) if bits == range(start, stop) else _UNKNOWN, bits)

    def _replace_records(self, homes: Mapping[_Home, list[Record]], actions: dict[Item, Action]) -> None:
        """An optimiser moves and deletes stores, but leaves an assignment's record where the source has it."""
        homed = {record.instruction: (home, record) for home, residents in homes.items() for record in residents}
        assignments = {record.assignment for _, record in homed.values()} - {None}
        for block in self._body.cfg.order:
            last_bulk_write = None
            for item in self._body.blocks[block]:
                if not isinstance(item, Instruction):
                    continue
                if item in homed:
                    actions[item] = partial(self._replace, *homed[item], last_bulk_write)
                elif item in actions and (assignment := item.attachment("DIAssignID")) in assignments:
                    actions[item] = partial(self._without_records, actions[item])
                    last_bulk_write = assignment if item.call else None

    def _replace(self, home: _Home, record: Record, last_bulk_write: str | None) -> None:
        module, into = self._body.module, self._builder.into
        if not record.bits or (record.kind == "declare" and not home.cells(record.bits)):
            self._forget(record)
        elif record.assignment and record.assignment != last_bulk_write and not home.is_resident(record.bits):
            into.append(record.without_address(module))
        elif record.kind != "declare":  # The record has no value of its own, but the slot is up to date.
            self._forget(record)
            into += [self._describers[home](cell, self._contents.value(cell)) for cell in home.cells(record.bits)]

    def _forget(self, record: Record) -> None:
        self._builder.into.append(record.with_value(self._body.module, _UNKNOWN, record.bits))

    def _without_records(self, write: Action) -> None:
        describers, self._contents.describers = self._contents.describers, {}
        write()
        self._contents.describers = describers

    def _hide_outputs_during_calls(self, items: Iterable[Item], actions: dict[Item, Action]) -> None:
        """The stores of a call's outputs follow it, and have its origin, in this round or a later one."""
        calls: dict[Instruction, Instruction] = {}
        outputs: defaultdict[Instruction, list[Cell]] = defaultdict(list)
        for item in items:
            if isinstance(item, Instruction) and item.call and item not in actions:
                calls[item.origin] = item
            elif item.opcode == "store" and (place := self._place(item.operands[1].value)):
                source = item.source if isinstance(item, Draft) else item
                if source and source.origin in calls:
                    outputs[calls[source.origin]] += place.cells(self._converter.size(item.operands[0].type))
        for call, cells in outputs.items():
            actions[call] = partial(self._hide_during, call, cells)

    def _hide_during(self, call: Instruction, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self._builder.into += self._contents.records(cell.variable, "poison")
        self._builder.into.append(call)
