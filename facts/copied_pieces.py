"""Facts about single stores that copy part of a global, or of what a parameter points to, into a slot.

%from = getelementptr inbounds float, ptr @table, i64 %i
%to = getelementptr inbounds float, ptr %s, i64 %i          ; whatever %i is, the two offsets are 0 apart
"""

from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from promote_dl.facts.catalogue import Row
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.address import gep_terms
from promote_dl.ir.instruction import Instruction, Operand

_STEPS_SEARCHED = 4


class _Address(NamedTuple):
    base: int
    offset: int
    indexes: list[tuple[str, int]]
    """Each with its scale."""


class CopiedPieces:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._entities = numbering.catalogue.entities

    def rows(self, slots: Container[Any], loads: Iterable[Any], stores: Iterable[Any]) -> Iterator[Row]:
        """From the function's rows of `load` and `store`.

        An index is defined before the load, and the load before the store. So both see the same value of it.
        """
        plain_loads = {row[0] for row in loads}
        for store in dict.fromkeys(row[0] for row in stores):
            value, pointer = self._instruction(store).operands
            if (load := self._numbering.values.get(value.value, -1)) not in plain_loads:
                continue
            if (to := self._address(pointer)).base in slots:
                source = self._address(self._instruction(load).operands[0])
                if source.indexes == to.indexes and not isinstance(self._entities[source.base], Instruction):
                    yield store, load, to.base, source.base, source.offset - to.offset

    def _address(self, pointer: Operand) -> _Address:
        """Only an `inbounds` step is sure to add the same in address spaces of different widths."""
        base, offset = self._numbering.pointer(pointer)
        indexes: list[tuple[str, int]] = []
        for _ in range(_STEPS_SEARCHED):
            step = self._entities[base]
            if not (isinstance(step, Instruction) and step.opcode == "getelementptr" and "inbounds" in step.flags):
                break
            if not (terms := gep_terms(self._numbering.catalogue.module, step)):
                break
            base, start = self._numbering.pointer(step.operands[0])
            offset += start + terms[0]
            indexes += [(self._uncast(index.value), scale) for index, scale in terms[1]]
        return _Address(base, offset, sorted(indexes))

    def _uncast(self, index: str) -> str:
        """Without a cast that keeps its signed value."""
        cast = self._casts.get(index)
        keeps_value = cast and (cast.opcode == "sext" or not cast.flags.isdisjoint(("nneg", "nsw")))
        return cast.operands[0].value if cast and keeps_value else index

    @cached_property
    def _casts(self) -> dict[str | None, Instruction]:
        instructions = (each for block in self._numbering.function.blocks for each in block.instructions)
        return {each.result: each for each in instructions if each.opcode in ("sext", "zext", "trunc")}

    def _instruction(self, number: Any) -> Instruction:
        instruction = self._entities[number]
        assert isinstance(instruction, Instruction)
        return instruction
