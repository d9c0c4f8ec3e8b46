"""Where the run-time index of a pointer comes from. This chooses advice and decides nothing, so it may be a guess."""

from collections.abc import Iterator
from typing import Literal

from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function

IndexKind = Literal["stack", "data", "argument", "open-loop", "counted-loop"]
"""As in the relation `index_kind`."""

_ARITHMETIC = frozenset(
    ("add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "udiv", "sdiv", "urem", "srem")
) | {"zext", "sext", "trunc", "freeze"}
_CASTS = ("zext", "sext", "trunc", "freeze")
_MOST_VALUES = 256


class Indexes:
    """Of one function."""

    def __init__(self, function: Function, is_kernel: bool) -> None:
        instructions = [each for block in function.blocks for each in block.instructions]
        self._definitions = {each.result: each for each in instructions}
        self._comparisons = [each for each in instructions if each.opcode == "icmp"]
        self._arguments = set() if is_kernel else {each.name for each in function.parameters}
        self._phis: dict[Instruction, IndexKind] = {}

    def kind(self, pointer: Instruction) -> IndexKind:
        """Of a getelementptr, or of a phi that moves round a loop."""
        if pointer.opcode == "getelementptr":
            kinds = set(self._sources([each.value for each in pointer.operands[1:]]))
        else:
            kinds = {self._of_phi(pointer)} if pointer.opcode == "phi" else set()
        hardest_first: tuple[IndexKind, ...] = "stack", "data", "argument", "open-loop", "counted-loop"
        return next((each for each in hardest_first if each in kinds), "data")

    def _sources(self, values: list[str]) -> Iterator[IndexKind]:
        seen = set(values)
        for value in values:  # Grows as it is read.
            definition = self._definitions.get(value)
            if not definition:
                if value[0] == "%":
                    yield "argument" if value in self._arguments else "data"
            elif len(seen) > _MOST_VALUES:
                yield "data"
            elif definition.opcode in _ARITHMETIC:
                values += [each for each in definition.uses if each not in seen]
                seen.update(definition.uses)
            else:
                yield self._of_phi(definition) if definition.opcode in ("phi", "select") else "data"

    def _of_phi(self, phi: Instruction) -> IndexKind:
        if phi not in self._phis:
            self._phis[phi] = self._counter(phi) or ("stack" if self._moves_both_ways(phi) else "data")
        return self._phis[phi]

    def _counter(self, phi: Instruction) -> IndexKind | None:
        """None unless each turn of a loop moves the phi by the same step."""
        if phi.opcode != "phi" or len(phi.operands) != 2:
            return None
        for start, latch in (phi.operands, phi.operands[::-1]):
            origin, between = self._stripped(latch.value)
            if origin == phi.result and between:
                is_fixed = integer(start.value) is not None and self._meets_constant({origin, *between})
                return "counted-loop" if is_fixed else "open-loop"
        return None

    def _meets_constant(self, values: set[str]) -> bool:
        """Whether the counter is compared, and only with constants: a second test may be the one that ends the loop."""
        tests = [each.uses for each in self._comparisons if not values.isdisjoint(each.uses)]
        return bool(tests) and all(len(uses) == 1 for uses in tests)

    def _moves_both_ways(self, phi: Instruction) -> bool:
        """Whether constants are both added and taken away on the way to it, as by a push and a pop."""
        directions, values, seen = set(), [phi.result or ""], {phi.result}
        for value in values:  # Grows as it is read.
            if not (definition := self._definitions.get(value)) or len(seen) > _MOST_VALUES:
                continue
            if step := _step(definition):
                directions.add(step[1] > 0)
                sources = [step[0]]
            elif definition.opcode == "select":
                sources = [each.value for each in definition.operands[1:]]
            else:
                sources = list(definition.uses) if definition.opcode in ("phi", *_CASTS) else []
            values += [each for each in sources if each not in seen]
            seen.update(sources)
        return len(directions) == 2

    def _stripped(self, value: str) -> tuple[str, list[str]]:
        """What a value is a constant away from, and the values on the way."""
        between: list[str] = []
        while len(between) < _MOST_VALUES and (each := self._definitions.get(value)) and (step := _step(each)):
            between.append(value)
            value = step[0]
        return value, between


def _step(instruction: Instruction) -> tuple[str, int] | None:
    """The value that it moves by a constant, and that constant."""
    is_sum = instruction.opcode in ("add", "sub", "getelementptr") or "disjoint" in instruction.flags
    if not is_sum or len(instruction.operands) != 2 or not (amount := integer(instruction.operands[1].value)):
        return None
    return instruction.operands[0].value, -amount if instruction.opcode == "sub" else amount
