"""Guess the outcome of tests for floating-point values that programs seldom meet: NaN, infinity and huge magnitudes.

%size = call float @llvm.fabs.f32(float %angle)
%usual = fcmp ult float %size, 105615.0         ; a maths library's test for its fast path: almost always true
"""

import struct
from functools import cached_property

from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function

_HUGE = 1e5
_LIKELY, _UNLIKELY = 2000, 1
"""The weights that clang gives to `__builtin_expect`."""
_DEEPEST = 4
_BELOW, _ABOVE = {"olt", "ole", "ult", "ule", "one", "une"}, {"ogt", "oge", "ugt", "uge", "oeq", "ueq"}


class FloatBets:
    def __init__(self, function: Function) -> None:
        self._function = function

    @cached_property
    def _definitions(self) -> dict[str | None, Instruction]:
        """Empty for the many functions that compare no floats."""
        instructions = [each for block in self._function.blocks for each in block.instructions]
        return (
            {each.result: each for each in instructions} if any(each.opcode == "fcmp" for each in instructions) else {}
        )

    def weights(self, terminator: Instruction) -> list[int]:
        """Of a conditional branch's two edges, or none if there is no guess."""
        outcome = self._outcome(terminator.operands[0].value, _DEEPEST) if terminator.opcode == "br" else None
        return [] if outcome is None else [_LIKELY, _UNLIKELY] if outcome else [_UNLIKELY, _LIKELY]

    def _outcome(self, value: str, depth: int) -> bool | None:
        if value in ("true", "false"):
            return value == "true"
        if not depth or not (test := self._definitions.get(value)):
            return None
        if test.opcode == "fcmp":
            return self._comparison(test)
        if test.opcode not in ("and", "or", "xor", "select", "freeze"):
            return None
        match test.opcode, [self._outcome(each.value, depth - 1) for each in test.operands]:
            case ("or", [True, _] | [_, True]) | ("select", [True, True, _] | [None, True, True]):
                return True
            case ("and", [False, _] | [_, False]) | ("select", [False, _, False] | [None, False, False]):
                return False
            case ("freeze", [outcome]) | ("select", [True, outcome, _] | [False, _, outcome]):
                return outcome
            case "and" | "or", [bool(first), bool(second)] if first == second:
                return first
            case "xor", [bool(first), bool(second)]:
                return first != second
        return None

    def _comparison(self, test: Instruction) -> bool | None:
        if test.flags & {"ord", "uno"}:
            return "ord" in test.flags
        left, right = (each.value for each in test.operands)
        magnitude = self._definitions.get(left)
        if not (
            magnitude and magnitude.call and "fabs" in magnitude.call.callee.split(".") and _number(right) >= _HUGE
        ):
            return None
        return True if test.flags & _BELOW else False if test.flags & _ABOVE else None


def _number(literal: str) -> float:
    """0 for anything but a float or double constant."""
    try:
        return struct.unpack(">d", bytes.fromhex(literal[2:]))[0] if literal.startswith("0x") else float(literal)
    except (ValueError, struct.error):
        return 0.0
