"""The scalars that a global variable's initializer puts in memory."""

from collections.abc import Iterator

from promote_dl.ir.constants import signed
from promote_dl.ir.instruction import Operand
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.module import Module
from promote_dl.ir.names import string_bytes
from promote_dl.ir.types import ArrayType, IntType, PointerType, StructType, Type, member_type
from promote_dl.ir.variable import GlobalVariable

_UNIFORM = ("zeroinitializer", "undef", "poison")


def scalars(module: Module, variable: GlobalVariable) -> Iterator[tuple[int, Type, str]]:
    """The offset, type and value of each scalar or vector in the initializer, in order."""
    if variable.initializer and module.layout.alloc_size(variable.value_type):
        yield from _scalars(module, module.layout, 0, Operand(variable.value_type, variable.initializer), variable.line)


def _scalars(
    module: Module, layout: DataLayout, start: int, operand: Operand, line: int
) -> Iterator[tuple[int, Type, str]]:
    type_, value, _ = operand
    if value in _UNIFORM:
        for offset, leaf, _ in layout.leaves(type_):
            yield start + offset, leaf, _zero(leaf) if value == "zeroinitializer" else value
    elif not isinstance(type_, ArrayType | StructType):
        yield start, type_, value
    elif isinstance(type_, ArrayType) and value[0] == "c":
        for offset, byte in enumerate(string_bytes(value[1:].lstrip())):
            yield start + offset, type_.element, str(signed(byte, 8))
    else:
        for index, member in enumerate(module.constant(value, line).operands):
            if member.type is not member_type(type_, index):
                return
            if isinstance(type_, StructType):
                offset = layout.field_offset(type_, index)
            else:
                offset = index * (layout.alloc_size(member.type) or 0)
            yield from _scalars(module, layout, start + offset, member, line)


def _zero(type_: Type) -> str:
    return "0" if isinstance(type_, IntType) else "null" if isinstance(type_, PointerType) else "zeroinitializer"
