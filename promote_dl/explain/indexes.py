"""Where the run-time index of a pointer comes from. This chooses advice and decides nothing, so it may be a guess."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from promote_dl.explain.outcomes import Outcomes
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function

IndexKind = Literal["stack", "data", "argument", "open-loop", "counted-loop"]
"""As in the relation `index_kind`, the hardest to make constant first."""

_KINDS = get_args(IndexKind)
_ARITHMETIC = frozenset(
    ("add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "udiv", "sdiv", "urem", "srem")
) | {"zext", "sext", "trunc", "freeze"}
_CASTS = ("zext", "sext", "trunc", "freeze")
_MOST_VALUES = 256
_MOST_CALLS = 8


class Indexes:
    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes
        self._bodies: dict[Function, _Body] = {}
        self._pointers: dict[int, IndexKind] = {}
        self._arguments: dict[tuple[Function, int], IndexKind] = {}

    def kind(self, pointer: int) -> IndexKind:
        """Of a getelementptr, or of a phi that moves round a loop."""
        if pointer not in self._pointers:
            instruction, function = self._instruction(pointer)
            is_step = instruction.opcode == "getelementptr"
            values = [each.value for each in instruction.operands[1:]] if is_step else [instruction.result or ""]
            self._pointers[pointer] = _hardest(self._sources(function, values, _MOST_CALLS)) or "data"
        return self._pointers[pointer]

    def _sources(self, function: Function, values: list[str], calls_left: int) -> Iterator[IndexKind]:
        if function not in self._bodies:
            self._bodies[function] = _Body(function)
        for source in self._bodies[function].sources(values):
            yield self._of_argument(function, source, calls_left) if isinstance(source, int) else source

    def _of_argument(self, function: Function, position: int, calls_left: int) -> IndexKind:
        """It is "argument" if inlining would leave a constant or a loop's counter."""
        if (function, position) not in self._arguments:
            self._arguments[function, position] = "data"  # For a recursion.
            calls = self._outcomes.database.table("callee").matching((1,), (function.name,))
            if calls and calls_left:
                found: set[IndexKind] = {"argument"}
                for call, caller in (self._instruction(int(row[0])) for row in calls):
                    passed = [each.value for each in call.operands[position : position + 1]]
                    found.update(self._sources(caller, passed, calls_left - 1))
                self._arguments[function, position] = _hardest(found) or "argument"
        return self._arguments[function, position]

    def _instruction(self, number: int) -> tuple[Instruction, Function]:
        instruction, function = self._outcomes.history.entities[number], self._outcomes.history.owners[number]
        assert isinstance(instruction, Instruction) and function
        return instruction, function


def _hardest(kinds: Iterable[IndexKind]) -> IndexKind | None:
    return min(kinds, key=_KINDS.index, default=None)


class _Body:
    def __init__(self, function: Function) -> None:
        instructions = [each for block in function.blocks for each in block.instructions]
        self._definitions = {each.result: each for each in instructions}
        self._comparisons = [each for each in instructions if each.opcode == "icmp"]
        self._positions = {each.name: position for position, each in enumerate(function.parameters)}
        self._phis: dict[Instruction, IndexKind] = {}

    def sources(self, values: list[str]) -> Iterator[IndexKind | int]:
        """Of what these values are computed from, constants aside. A number is the position of an argument."""
        seen = set(values)
        for value in values:  # Grows as it is read.
            definition = self._definitions.get(value)
            if value in self._positions:
                yield self._positions[value]
            elif not definition:
                continue
            elif definition.opcode in _ARITHMETIC and len(seen) <= _MOST_VALUES:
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
        tests = [each.uses for each in self._comparisons if each.may_use(values) and not values.isdisjoint(each.uses)]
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
