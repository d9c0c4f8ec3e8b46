"""Constants: their structure, and the scalars that an initializer puts in memory."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from promote_dl.ir.instruction import Operand
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.names import string_bytes
from promote_dl.ir.parser import Node
from promote_dl.ir.syntax import Statement, TypeTable
from promote_dl.ir.types import ArrayType, IntType, PointerType, StructType, Type, member_type
from promote_dl.ir.variable import GlobalVariable

if TYPE_CHECKING:
    from promote_dl.ir.module import Module

_INTEGER = re.compile(r"-?[0-9]{1,4000}")
_HEXADECIMAL = re.compile(r"([us])0x([0-9A-Fa-f]+)")
_WORDS = {"true": 1, "false": 0, "zeroinitializer": 0}
_UNIFORM = ("zeroinitializer", "undef", "poison")


class Constant(NamedTuple):
    """The outermost layer of a constant."""

    opcode: str
    """That of an expression; or "aggregate", "string", "splat", "atom" or "special"."""
    operands: tuple[Operand, ...]
    written_type: Type | None
    """What a cast converts to, or what a getelementptr indexes."""


def parse_constant(text: str, table: TypeTable) -> Constant:
    statement, tree = Statement.parse(text, "any_value", table)
    (node,) = tree.children

    def operand(child: Node) -> Operand:
        return Operand(statement.type(child.children[0]), statement.text(child.children[1]))

    return Constant(
        statement.words[0] if node.rule == "expression" else node.rule,
        tuple(operand(child) for child in node.children if child.rule == "operand"),
        next((statement.type(child) for child in node.children if child.rule.endswith("_type")), None),
    )


def integer(value: str) -> int | None:
    """The number that a value of an integer type spells, if it is a plain one. It is not wrapped to any width."""
    if value[0] == "%":
        return None
    if _INTEGER.fullmatch(value):
        return int(value)
    if match := _HEXADECIMAL.fullmatch(value):
        number = int(match[2], 16)
        # LLVM takes the highest set bit of a signed one for its sign.
        return number - (1 << number.bit_length()) if match[1] == "s" and number else number
    return _WORDS.get(value)


def signed(number: int, bits: int) -> int:
    """The number wrapped to this width."""
    if number.bit_length() < bits:
        return number
    half = 1 << bits >> 1
    return (number + half) % (1 << bits) - half


def scalars(module: "Module", variable: GlobalVariable) -> Iterator[tuple[int, Type, str]]:
    """The offset, type and value of each scalar or vector in the initializer, in order."""
    if variable.initializer and module.layout.alloc_size(variable.value_type):
        yield from _scalars(module, module.layout, 0, Operand(variable.value_type, variable.initializer), variable.line)


def _scalars(
    module: "Module", layout: DataLayout, start: int, operand: Operand, line: int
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
