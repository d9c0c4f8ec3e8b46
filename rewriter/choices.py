"""Turn an access through a variable pointer into selects among the values of its candidates.

    %v = load float, ptr %p         =>      %v = select i1 %p.is.a, float %a, float %b
    store float %x, ptr %p          =>      %a.new = select i1 %p.is.a, float %x, float %a      ; and so for %b

The loads and guarded stores made here are at constant offsets, and dissolve like any others.
"""

from collections.abc import Iterator
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import Type
from promote_dl.rewriter.builder import TRUE, Builder, aligned, constant
from promote_dl.rewriter.pieces import Converter
from promote_dl.rewriter.rests import Rests
from promote_dl.rewriter.slot import Place
from promote_dl.rewriter.tags import OTHER, Tagged, Tags


class Address(NamedTuple):
    """Where an instruction accesses memory."""

    pointer: Operand
    alignment: int
    is_certain: bool = True
    """The program makes this access, so the pointer is valid. A callee might never have used its argument."""


class Accesses:
    """Loads and stores through any pointer."""

    def __init__(self, builder: Builder, converter: Converter, tags: Tags, rests: Rests) -> None:
        self._builder = builder
        self._converter = converter
        self._tags = tags
        self._rests = rests
        self._frozen: dict[tuple[Operand, Instruction | None], Operand] = {}

    def load(self, address: Address, at: int, type_: Type, guard: Operand = TRUE) -> Operand:
        builder, alignment = self._builder, aligned(address.alignment, at)
        pointer = self._tags.find(address.pointer)
        if pointer and pointer.slot.rest:
            return self._rests.load(address.pointer, at, type_, alignment, guard)
        if not pointer or pointer.is_constant:
            return builder.load(type_, address.pointer, at, alignment, TRUE if pointer else guard)
        value = None
        if pointer.may_be_other:
            value = builder.load(type_, address.pointer, at, alignment, self._is_other(pointer, guard))
        for place, is_chosen in self._candidates(address, pointer, at, type_):
            held = builder.load(type_, Operand(address.pointer.type, place.slot.name), place.offset, 1)
            value = builder.select(is_chosen, held, value, suffix="chosen") if value else held
        return value or builder.uninitialised(type_)

    def store(self, address: Address, at: int, value: Operand, guard: Operand = TRUE) -> None:
        builder, alignment = self._builder, aligned(address.alignment, at)
        pointer = self._tags.find(address.pointer)
        if pointer and pointer.slot.rest:
            self._rests.store(address.pointer, at, value, alignment, guard)
        elif not pointer or pointer.is_constant:
            builder.store(value, address.pointer, at, alignment, guard)
        else:
            for place, is_chosen in self._candidates(address, pointer, at, value.type):
                slot = Operand(address.pointer.type, place.slot.name)
                builder.store(value, slot, place.offset, 1, builder.both(guard, is_chosen))
            if pointer.may_be_other:
                builder.store(value, address.pointer, at, alignment, self._is_other(pointer, guard))

    def _is_other(self, pointer: Tagged, guard: Operand) -> Operand:
        return self._builder.both(guard, self._builder.compare("eq", pointer.tag, OTHER))

    def _candidates(self, address: Address, pointer: Tagged, at: int, type_: Type) -> Iterator[tuple[Place, Operand]]:
        """Each place that holds such a value, and whether the pointer is to it."""
        builder, layout = self._builder, self._builder.body.module.layout
        leaves = [(offset, self._converter.size(leaf)) for offset, leaf, _ in layout.leaves(type_)]
        tag, variable = pointer.tag, pointer.variable
        if not address.is_certain:
            tag, variable = self._freeze(tag), self._freeze(variable)
        for slot, values in pointer.candidates.items():
            is_slot = builder.compare("eq", tag, self._tags.of_slot[slot])
            for value in values:
                start = value + pointer.step + at
                if all(Place(slot, start + offset).is_covered(size) for offset, size in leaves):
                    is_only = len(values) == 1 and address.is_certain
                    is_here = TRUE if is_only else builder.compare("eq", variable, constant(variable.type, value))
                    yield Place(slot, start), builder.both(is_slot, is_here)

    def _freeze(self, value: Operand) -> Operand:
        """Once for a call, so that its outputs go back to where its inputs came from."""
        key = value, self._builder.source
        if key not in self._frozen:
            self._frozen[key] = self._builder.freeze(value)
        return self._frozen[key]
