"""Facts about runs of loads and stores that copy a whole slot, as those of a struct that was returned by value do."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from promote_dl.facts.catalogue import Row
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.instruction import Instruction


class _Piece(NamedTuple):
    source_offset: int
    size: int
    load: int
    store: int


class PiecewiseCopies:
    def __init__(self, numbering: Numbering, slots: Container[Any], sizes: Mapping[Any, Any]) -> None:
        """`sizes` are those of the slots whose copies are wanted."""
        self._slots = slots
        self._numbering = numbering
        self._sizes = sizes

    def rows(self, loads: Iterable[Any], stores: Iterable[Any]) -> Iterator[Row]:
        """From the function's rows of `load` and `store`."""
        for (to, source, distance), pieces in self._pieces(loads, stores).items():
            pieces.sort()
            start = pieces[0].source_offset
            *starts, end = accumulate((each.size for each in pieces), initial=start)
            numbers = [number for each in pieces for number in (each.load, each.store)]
            first, last = min(numbers), max(numbers)
            is_one_run = last - first + 1 == len(numbers) and starts == [each.source_offset for each in pieces]
            if not is_one_run or end - start not in (self._sizes.get(to), self._sizes.get(source)):
                continue
            if source not in self._slots or all(self._is_only_stored(each.load) for each in pieces):
                yield last, first, to, start + distance, source, start, end - start

    def _pieces(self, loads: Iterable[Any], stores: Iterable[Any]) -> dict[tuple[int, int, int], list[_Piece]]:
        """By destination, source, and the distance between their offsets."""
        loaded = {row[0]: row for row in loads}
        layout, pieces = self._numbering.catalogue.module.layout, defaultdict(list)
        for store, to, offset, size, _ in stores:
            value = self._instruction(store).operands[0]
            load = loaded.get(self._numbering.values.get(value.value))
            if load and (to in self._sizes or load[1] in self._sizes) and layout.bits(value.type) == 8 * size:
                pieces[to, load[1], offset - load[2]].append(_Piece(load[2], size, load[0], store))
        return pieces

    def _instruction(self, number: int) -> Instruction:
        instruction = self._numbering.catalogue.entities[number]
        assert isinstance(instruction, Instruction)
        return instruction

    def _is_only_stored(self, load: int) -> bool:
        return self._uses[self._instruction(load).result] == 1

    @cached_property
    def _uses(self) -> Counter[str | None]:
        instructions = (each for block in self._numbering.function.blocks for each in block.instructions)
        return Counter(name for each in instructions if not each.is_debug for name in each.uses)
