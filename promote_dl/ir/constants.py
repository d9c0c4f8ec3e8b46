"""Constants: their structure, and the numbers that they spell."""

import re
from typing import NamedTuple

from promote_dl.ir.instruction import Operand
from promote_dl.ir.parser import Node
from promote_dl.ir.syntax import Statement, TypeTable
from promote_dl.ir.types import Type

UNDEFINED = ("undef", "poison")

_INTEGER = re.compile(r"-?[0-9]{1,4000}")
_MOST_DECIMAL_BITS = 2048
_HEXADECIMAL = re.compile(r"([us])0x([0-9A-Fa-f]+)")
_WORDS = {"true": 1, "false": 0, "zeroinitializer": 0}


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


def spell_integer(number: int, bits: int) -> str:
    """In decimal, unless it is so long that Python would refuse to write or read that."""
    return str(number) if number.bit_length() <= _MOST_DECIMAL_BITS else f"u0x{number % (1 << bits):X}"


def signed(number: int, bits: int) -> int:
    """The number wrapped to this width."""
    if number.bit_length() < bits:
        return number
    half = 1 << bits >> 1
    return (number + half) % (1 << bits) - half
