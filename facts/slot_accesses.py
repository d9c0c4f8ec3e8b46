"""What a function's loads and stores of its own slots say about integers.

    store i32 %n, ptr %depth
    store i32 0, ptr %element       ; at index %i of the same slot: so %i is small,
    %d = load i32, ptr %depth       ; and %d is %n, if the range of %i keeps the store off %depth

A stack's depth often lives beside its array like this, and LLVM must load it again after every push.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from promote_dl.facts.branch_tests import Test
from promote_dl.facts.intervals import Interval
from promote_dl.ir.address import Addresses, gep_terms
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Module

_INSTRUCTIONS_SEARCHED = 16


class _Place(NamedTuple):
    """`slot + offset + subscript * scale`."""

    slot: Instruction
    offset: int
    subscript: Operand | None = None
    scale: int = 0


class SlotAccesses:
    def __init__(self, module: Module, addresses: Addresses, definitions: Mapping[str | None, Instruction]) -> None:
        self._module = module
        self._addresses = addresses
        self._definitions = definitions
        self._has_slots = "alloca" in map(attrgetter("opcode"), definitions.values())

    def index_limits(self, instructions: Sequence[Instruction]) -> Iterator[Test]:
        """What holds once these have run: an index that was used is no further from 0 than its slot is long."""
        for place in filter(None, map(self._place, instructions if self._has_slots else ())):
            if place.subscript and place.scale and place.slot.element_type and not place.slot.operands:
                size, bits = self._module.layout.alloc_size(place.slot.element_type), self._bits(place.subscript)
                if size is not None and (most := size // place.scale).bit_length() < bits:
                    yield Test(place.subscript.value, "sle", Operand(place.subscript.type, str(most)))
                    yield Test(place.subscript.value, "sge", Operand(place.subscript.type, str(-most)))

    def stored_value(
        self, load: Instruction, block: Sequence[Instruction], range_of: Callable[[Operand], Interval]
    ) -> Operand | None:
        """What a store just before it, in its block, has left for the load to read."""
        if not self._has_slots or not (place := self._place(load)) or place.subscript:
            return None
        end, size = block.index(load), self._size(load)
        for earlier in reversed(block[max(end - _INSTRUCTIONS_SEARCHED, 0) : end]):
            if earlier.inert or earlier.opcode == "getelementptr" or (earlier.opcode == "load" and not earlier.flags):
                continue
            if not (other := self._place(earlier)):
                return None
            if other.slot is not place.slot:
                continue
            if other == place and earlier.operands[0].type is load.type:
                return earlier.operands[0]
            low, high, _ = range_of(other.subscript).scaled(other.scale) if other.subscript else (0, 0, 0)
            if other.offset + low < place.offset + size and place.offset < other.offset + high + self._size(earlier):
                return None
        return None

    def _place(self, access: Instruction) -> _Place | None:
        """Of a plain load or store, at a small offset and at most one inbounds index."""
        if access.opcode not in ("load", "store") or access.flags or not self._size(access):
            return None
        base, offset = self._addresses.resolve(access.operands[-1].value)
        definition, index, scale = self._definitions.get(base), None, 0
        if definition and definition.opcode == "getelementptr" and "inbounds" in definition.flags:
            constant, variables = gep_terms(self._module, definition) or (0, ())
            if len(variables) != 1:
                return None
            base, start = self._addresses.resolve(definition.operands[0].value)
            definition, offset, ((index, scale),) = self._definitions.get(base), offset + start + constant, variables
        may_wrap = offset.bit_length() > self._module.layout.narrowest_index_bits - 3
        if not definition or definition.opcode != "alloca" or may_wrap:
            return None
        return _Place(definition, offset, index, scale)

    def _size(self, access: Instruction) -> int:
        return self._module.layout.store_size(access.operands[0].type if access.opcode == "store" else access.type) or 0

    def _bits(self, index: Operand) -> int:
        return self._module.layout.bits(index.type) or 0
