"""Evaluate the expressions in which LLVM's AMDGPU assembly gives the resources of a function.

    .set f.num_vgpr, max(5, g.num_vgpr)
    ; TotalNumVgprs: totalnumvgprs(f.num_agpr, f.num_vgpr)

LLVM leaves these for the assembler when a callee comes later in the file, or is not known.
"""

import ast
import operator
import re
from collections.abc import Callable
from functools import cached_property, reduce
from graphlib import TopologicalSorter

from promote_dl.backend.occupancy import Simd

SYMBOL = r'"(?:[^"\\]|\\.)*"|[A-Za-z_.$][\w.$]*+'
_SET = re.compile(rf"^\t?\.set ({SYMBOL}), (.*)", re.MULTILINE)
_OPERAND = re.compile(rf"(?<!\w)(?:{SYMBOL})(?!\()")
_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
}


class Symbols:
    def __init__(self, assembly: str, simd: Simd) -> None:
        self._assembly, self._simd = assembly, simd
        self._values: dict[str, int] = {}

    @cached_property
    def definitions(self) -> dict[str, str]:
        return dict(_SET.findall(self._assembly))

    def value(self, expression: str) -> int:
        if expression.isdecimal():
            return int(expression)
        needs: dict[str, list[str]] = {}
        pending = operands(expression)
        while pending:
            if (symbol := pending.pop()) not in needs and symbol not in self._values:
                needs[symbol] = operands(self.definitions.get(symbol, "0"))
                pending += needs[symbol]
        for symbol in TopologicalSorter(needs).static_order():
            if symbol in needs:
                self._values[symbol] = self._evaluate(self.definitions.get(symbol, "0"))
        return self._evaluate(expression)

    def _evaluate(self, expression: str) -> int:
        numbers = _OPERAND.sub(lambda match: str(self._values[match[0]]), expression)
        return self._fold(ast.parse(numbers.replace("or(", "or_("), mode="eval").body)

    def _fold(self, node: ast.expr) -> int:
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
                return _OPERATORS[type(operation)](self._fold(left), self._fold(right))
            case ast.Call(ast.Name(name), arguments):
                return self._call(name, [*map(self._fold, arguments)])
        raise ValueError(f"cannot evaluate {ast.unparse(node)}")

    def _call(self, name: str, arguments: list[int]) -> int:
        """These are the kinds of LLVM's AMDGPUMCExpr."""
        match name, arguments:
            case "max", _:
                return max(arguments)
            case "or_", _:
                return reduce(operator.or_, arguments)
            case "alignto", [amount, granule]:
                return -(-amount // granule) * granule
            case "extrasgprs", [vcc, flat_scratch, xnack]:
                return self._simd.extra_sgprs(bool(vcc), bool(flat_scratch), bool(xnack))
            case "totalnumvgprs", [agprs, vgprs]:
                return -(-vgprs // 4) * 4 + agprs if agprs and self._simd.has_unified_registers else max(agprs, vgprs)
            case "occupancy", [waves, granule, all_vgprs, generation, without_registers, sgprs, vgprs]:
                return min(without_registers, Simd(waves, granule, all_vgprs, generation).allowed_by(sgprs, vgprs))
        raise ValueError(f"cannot evaluate {name}(...)")


def operands(expression: str) -> list[str]:
    """The symbols in it."""
    return _OPERAND.findall(expression)
