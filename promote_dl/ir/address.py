"""Pointers as a base and a constant offset."""

import re
from functools import lru_cache

from promote_dl.ir.constants import integer, signed
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.module import Function, Module
from promote_dl.ir.types import IntType, PointerType, StructType, Type, VectorType, member_type

STEPS = ("getelementptr", "bitcast", "addrspacecast")
_NULL_CAST = re.compile(
    r"(?:addrspacecast \(ptr (?:addrspace\(\d+\) )?)*addrspacecast ?\( ?ptr (?:addrspace\((\d{1,8})\) )?null "
)

Terms = tuple[int, tuple[tuple[Operand, int], ...]]
_Step = tuple[str, int, int]
"""The pointer that another is derived from, the bytes added to it, and the width at which they wrap."""


def gep_terms(module: Module, instruction: Instruction) -> Terms | None:
    """The bytes that a getelementptr always adds, and each variable index with its scale. None for vectors."""
    operands = instruction.operands
    return _terms(module.layout, instruction.element_type, operands[0].type, operands[1:])


def null_space(value: str, type_: Type) -> int | None:
    """The address space whose null this constant is, also if it was then cast to another."""
    if value in ("null", "zeroinitializer"):
        return type_.space if isinstance(type_, PointerType) else None
    match = _NULL_CAST.match(value)
    return int(match[1] or 0) if match else None


class Addresses:
    """Looks through getelementptrs with constant indices and through pointer casts, as instructions or constants."""

    def __init__(self, module: Module, function: Function | None = None) -> None:
        self._module = module
        self._line = function.line if function else None
        self._resolved: dict[str, tuple[str, int]] = {}
        self._derived: dict[str, _Step] = {}
        self.steps: set[Instruction] = set()
        """The instructions that are looked through."""
        self.casts: set[tuple[int, int]] = set()
        """The address spaces from and to which they cast, and so do the constants that were resolved so far."""
        self.backward_steps: list[Instruction] = []
        for block in function.blocks if function else ():
            for each in block.instructions:
                if each.opcode in STEPS and not each.inert and isinstance(each.type, PointerType):
                    step = _step(module.layout, each.opcode, each.shape.element_type, each.operands)
                    if step and (result := each.result):
                        self._derived[result] = step
                        self.steps.add(each)
                        if each.opcode == "addrspacecast":
                            self._note_cast(each.operands[0].type, each.type)
                        if step[1] < 0:
                            self.backward_steps.append(each)

    def resolve(self, value: str) -> tuple[str, int]:
        if value[0] in "%@" and value not in self._derived:
            return value, 0
        resolved = self._resolved
        if found := resolved.get(value):
            return found
        if (step := self._derived.get(value)) and step[0][0] == "%" and step[0] not in self._derived:
            return step[:2]  # Most are one step from their base.
        path: dict[str, _Step] = {}
        while value not in resolved:
            step = self._derived.get(value) or self._constant_step(value)
            if step is None:
                resolved[value] = value, 0
            elif value in path:  # Unreachable code may define a value by itself.
                resolved.update((name, (name, 0)) for name in path)
                return resolved[next(iter(path))]
            else:
                path[value] = step
                value = step[0]
        found = resolved[value]
        for name, (_, offset, bits) in reversed(path.items()):
            found = resolved[name] = found[0], signed(found[1] + offset, bits)
        return found

    def _constant_step(self, value: str) -> _Step | None:
        if not value.startswith(STEPS):
            return None
        constant = self._module.constant(value, self._line)
        if constant.opcode == "addrspacecast":
            self._note_cast(constant.operands[0].type, constant.written_type)
        return _step(self._module.layout, constant.opcode, constant.written_type, constant.operands)

    def _note_cast(self, source: Type, result: Type | None) -> None:
        if isinstance(source, PointerType) and isinstance(result, PointerType):
            self.casts.add((source.space, result.space))


def _step(layout: DataLayout, opcode: str, element: Type | None, operands: tuple[Operand, ...]) -> _Step | None:
    pointer, source, _ = operands[0]
    if not isinstance(pointer, PointerType):
        return None
    terms = _terms(layout, element, pointer, operands[1:]) if opcode == "getelementptr" else (0, ())
    return None if terms is None or terms[1] else (source, terms[0], layout.index_bits(pointer.space))


@lru_cache(maxsize=1 << 12)
def _terms(layout: DataLayout, element: Type | None, pointer: Type, indices: tuple[Operand, ...]) -> Terms | None:
    if not isinstance(pointer, PointerType):
        return None
    constant = 0
    variables: list[tuple[Operand, int]] = []
    container: Type | None = None
    for index in indices:
        if not isinstance(index.type, IntType):
            return None
        number = integer(index.value)
        if container is not None:
            element = member_type(container, -1 if number is None else number)
        if element is None or (size := _stride(layout, container, element)) is None:
            return None
        if number is None:
            variables.append((index, size))
        elif isinstance(container, StructType):
            constant += layout.field_offset(container, number)
        else:
            constant += signed(number, index.type.bits) * size
        container = element
    return signed(constant, layout.index_bits(pointer.space)), tuple(variables)


def _stride(layout: DataLayout, container: Type | None, element: Type) -> int | None:
    """The lanes of a vector have no padding between them, and some have no address."""
    if not isinstance(container, VectorType):
        return layout.alloc_size(element)
    bits = layout.bits(element)
    return None if bits is None or bits % 8 else bits // 8
