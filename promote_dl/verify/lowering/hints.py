"""What a function's code suggests about the values that it reads. Hints steer the search, and decide nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function
from promote_dl.ir.opcodes import CASTS, COMPUTATIONS
from promote_dl.ir.types import FloatType, IntType
from promote_dl.verify.abi import Kind
from promote_dl.verify.lowering.constants import float_bits, lane_of

_KEEP_A_VALUE = CASTS | {"freeze", "phi", "select", "extractelement", "extractvalue", "shufflevector", "and"}
_MOST_VALUES = 24
_FINITE = re.compile(r"(?!0x[7F]FF)[-\d]")  # Inputs hold no infinity and no NaN.


class Hint:
    """About one parameter, load or result of a call."""

    def __init__(self) -> None:
        self.kind: Kind | None = None
        """What it is used as, if it is an integer that holds something else."""
        self.is_nullable = False
        self.constants: dict[int, None] = {}


class Condition(NamedTuple):
    """What a branch depends on."""

    sources: list[str]
    integers: list[int]
    floats: list[int]


class Hints:
    def __init__(self, function: Function) -> None:
        instructions = [each for block in function.blocks for each in block.instructions]
        self._definitions = {each.result: each for each in instructions if each.result}
        self.of: defaultdict[str, Hint] = defaultdict(Hint)
        for each in instructions:
            if each.opcode in ("icmp", "fcmp", "switch"):
                self._note_comparison(each)
            elif each.opcode == "inttoptr":
                self._note_kind(each.operands[0], Kind.POINTER)
            elif each.opcode == "bitcast" and isinstance(lane_of(each.type), FloatType):
                self._note_kind(each.operands[0], Kind.FLOAT)

    def is_address(self, operand: Operand) -> bool:
        """Whether it is an integer that was made from a pointer."""
        definition = self._definitions.get(operand.value)
        return definition is not None and definition.opcode == "ptrtoint" and isinstance(operand.type, IntType)

    def condition(self, value: str) -> Condition:
        found = Condition([], [], [])
        for name in self._slice(value, COMPUTATIONS - {"getelementptr"} | {"call"}):
            each = self._definitions.get(name)
            if not each or each.opcode in ("load", "call"):
                found.sources.append(name)
            elif each.opcode in ("icmp", "fcmp", "and"):
                (found.floats if each.opcode == "fcmp" else found.integers).extend(_constants(each))
        return found

    def _note_comparison(self, comparison: Instruction) -> None:
        constants = dict.fromkeys(_constants(comparison))
        is_null_test = comparison.operands[-1].value == "null"
        for name in self._slice(comparison.operands[0].value, _KEEP_A_VALUE) if constants or is_null_test else ():
            hint = self.of[name]
            hint.is_nullable |= is_null_test
            each = self._definitions.get(name)
            if not each or isinstance(lane_of(each.type), FloatType) == (comparison.opcode == "fcmp"):
                hint.constants |= constants

    def _note_kind(self, operand: Operand, kind: Kind) -> None:
        for name in self._slice(operand.value, {"freeze", "phi", "select", "extractelement", "extractvalue"}):
            self.of[name].kind = kind

    def _slice(self, value: str, opcodes: frozenset[str] | set[str]) -> list[str]:
        """The nearest values from which this one is computed by these opcodes."""
        names = [value] if value[0] == "%" else []
        for name in names:
            each = self._definitions.get(name)
            if each and each.opcode in opcodes and len(names) < _MOST_VALUES:
                operands = each.operands[1:] if each.opcode == "select" and "icmp" not in opcodes else each.operands
                names += {each.value: None for each in operands if each.value[0] == "%" and each.value not in names}
        return names


def _constants(instruction: Instruction) -> Iterator[int]:
    for type_, value, _ in instruction.operands:
        if isinstance(type_, IntType) and (number := integer(value)) is not None:
            yield number
        elif isinstance(type_, FloatType) and type_.name in ("float", "double") and _FINITE.match(value):
            yield float_bits(type_, value)
