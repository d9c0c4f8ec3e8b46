"""What values an index can have, from how it is computed and from the tests that guard it.

As in LLVM's ValueTracking, a range holds unless the value is poison. An access at a poison index is undefined.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import starmap
from math import gcd

from promote_dl.facts.branch_tests import BranchTests, Test
from promote_dl.facts.intervals import Interval, between, every, exactly
from promote_dl.facts.slot_accesses import SlotAccesses
from promote_dl.ir.address import Addresses
from promote_dl.ir.constants import integer, signed
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module
from promote_dl.ir.types import IntType

_VALUES_SEARCHED = 96
_SMALL = 1 << 24
_EXTREMUM = re.compile(r"@llvm\.([su])(min|max)\.i\d")

_Arm = tuple[Operand, list[Test]]
"""A value that comes into a phi, and what holds on its edge."""


class IndexRanges:
    def __init__(self, module: Module, function: Function, addresses: Addresses) -> None:
        self.definitions = {each.result: each for block in function.blocks for each in block.instructions}
        self._function = function
        self._slots = SlotAccesses(module, addresses, self.definitions)
        self._tests = BranchTests(function, self.definitions, self._slots.index_limits)
        self._back_edges = set(function.cfg.back_edges)
        self._labels = {block.label: index for index, block in enumerate(function.blocks)}
        self.blocks = {each: index for index, block in enumerate(function.blocks) for each in block.instructions}
        self._assumed: dict[str, Interval] = {}
        """The ranges of the phis that are being worked out."""
        self._known: dict[str, Interval] = {}
        """Those that were, with nothing assumed."""
        self._arms: dict[Instruction, tuple[list[_Arm], list[_Arm]]] = {}
        self._fuel = 0

    def at(self, index: Operand, user: Instruction) -> Interval:
        """As a signed integer."""
        self._fuel = _VALUES_SEARCHED
        return self._range(index, self._tests.in_block(self.blocks[user]))

    def _range(self, operand: Operand, tests: Sequence[Test]) -> Interval:
        bits = _bits(operand)
        if (number := integer(operand.value)) is not None:
            return exactly(signed(number, bits))
        self._fuel -= 1
        if self._fuel < 0:
            return every(bits)
        result = self._assumed.get(operand.value) or self._known.get(operand.value) or self._computed(operand, tests)
        for value, predicate, other in tests:
            if value == operand.value:
                result = _narrowed(result, predicate, self._range(other, ()), bits)
        return result

    def _computed(self, operand: Operand, tests: Sequence[Test]) -> Interval:
        bits, definition = _bits(operand), self.definitions.get(operand.value)
        if definition is None:
            return every(bits)
        opcode = definition.opcode
        if opcode == "phi":
            is_too_wide = len(definition.operands) > _VALUES_SEARCHED
            return every(bits) if is_too_wide else self._phi(definition, operand.value, bits)
        if opcode == "load":
            block = self._function.blocks[self.blocks[definition]].instructions
            stored = self._slots.stored_value(definition, block, lambda index: self._range(index, tests))
            return self._range(stored, tests) if stored else every(bits)
        if opcode == "select":
            first, second = (self._range(each, tests) for each in definition.operands[1:])
            return first.joined(second)
        if opcode in ("zext", "sext", "trunc"):
            (source,) = definition.operands
            value = self._range(source, tests)
            if "nneg" in definition.flags:
                value = value.within(0, value.high)
            return value.unsigned(_bits(source)) if opcode == "zext" else value.wrapped(bits)
        if definition.call and (name := _EXTREMUM.match(definition.call.callee)):
            opcode = name[1] + name[2]
        if opcode not in _OPERATIONS or (opcode == "or" and "disjoint" not in definition.flags):
            return every(bits)
        left, right = definition.operands
        result = _OPERATIONS[opcode](self._range(left, tests), self._range(right, tests), bits) or every(bits)
        if "nsw" in definition.flags or opcode == "or":
            result = result.within(*every(bits)[:2])
        return result.wrapped(bits)

    def _phi(self, phi: Instruction, name: str, bits: int) -> Interval:
        """In a loop by induction: a range holds if each back edge brings a value within it, given that it held."""
        if phi not in self._arms:
            self._arms[phi] = self._entries_and_latches(phi)
        entries, latches = self._arms[phi]
        result = start = self._joined(entries) if entries else every(bits)
        for guess in (*self._guesses(name, start, latches, bits), every(bits)) if latches else ():
            self._assumed[name] = guess
            result = start.joined(self._joined(latches))
            if guess.joined(result) == guess:
                break
        self._assumed.pop(name, None)
        if not self._assumed and self._fuel >= 0:
            self._known[name] = result
        return result

    def _entries_and_latches(self, phi: Instruction) -> tuple[list[_Arm], list[_Arm]]:
        block = self.blocks[phi]
        entries: list[_Arm] = []
        latches: list[_Arm] = []
        for value, source in zip(phi.operands, map(self._labels.__getitem__, phi.labels), strict=True):
            arms = latches if (source, block) in self._back_edges else entries
            arms.append((value, self._tests.on_edge(source, block)))
        return entries, latches

    def _joined(self, arms: Sequence[_Arm]) -> Interval:
        return reduce(Interval.joined, starmap(self._range, arms))

    def _guesses(self, name: str, start: Interval, latches: Sequence[_Arm], bits: int) -> Iterator[Interval]:
        """A counter goes up to the constant that ends its loop, or on in one direction. A depth stays small."""
        (next_value, tests), *_ = latches
        if not (step := self._increment(next_value.value, name)):
            if start.low >= 0 and start.high < _SMALL:
                yield from (between(low, _SMALL).wrapped(bits) for low in dict.fromkeys((start.low, 0)))
            return
        counted = Interval(start.low, start.high, gcd(start.stride, step))
        numbers = (integer(test.other.value) for test in tests if test.value in (name, next_value.value))
        ends = [signed(number, bits) for number in numbers if number is not None]
        for end in (*ends[:1], every(bits).high if step > 0 else every(bits).low):
            low, high = (start.low, end) if step > 0 else (end, start.high)
            for guess in (counted.stretched(low + (step < 0), high - (step > 0)), counted.stretched(low, high)):
                if guess.low <= guess.high:
                    yield guess

    def _increment(self, value: str, counter: str) -> int:
        definition = self.definitions.get(value)
        if definition and definition.opcode == "add" and definition.operands[0].value == counter:
            return integer(definition.operands[1].value) or 0
        return 0


def _bits(operand: Operand) -> int:
    assert isinstance(operand.type, IntType)
    return operand.type.bits


def _narrowed(value: Interval, predicate: str, other: Interval, bits: int) -> Interval:
    if predicate == "eq":
        return value.within(other.low, other.high)
    if predicate == "ne":
        return value if other.constant is None else value.without(other.constant)
    is_strict, low, high = predicate[2] == "t", *every(bits)[:2]
    if predicate[1] == "l":
        if predicate[0] == "s":
            return value.within(low, other.high - is_strict)
        return value.within(0, other.high - is_strict) if other.low >= 0 else value
    if predicate[0] == "s" or min(value.low, other.low) >= 0:
        return value.within(other.low + is_strict, high)
    return value


# Each of these gives the result before it wraps, or None if that could be anything.


def _multiply(left: Interval, right: Interval, _: int) -> Interval | None:
    if left.constant is not None:
        left, right = right, left
    if right.constant is not None:
        return left.scaled(right.constant)
    products = [first * second for first in left[:2] for second in right[:2]]
    return between(min(products), max(products))


def _shift_left(left: Interval, right: Interval, bits: int) -> Interval | None:
    return left.scaled(1 << right.low) if right.constant in range(bits) else None


def _shift_right(left: Interval, right: Interval, bits: int) -> Interval | None:
    return between(left.low >> right.low, left.high >> right.low) if right.constant in range(bits) else None


def _mask(left: Interval, right: Interval, bits: int) -> Interval | None:
    if left.constant is not None:
        left, right = right, left
    highest = min((each.high for each in (left, right) if each.low >= 0), default=None)
    multiples = Interval(0, 0, (right.low & -right.low) if right.constant else 1)
    return multiples.stretched(*every(bits)[:2]) if highest is None else multiples.stretched(0, highest)


def _divide(left: Interval, right: Interval, bits: int) -> Interval | None:
    return between(0, left.unsigned(bits).high // right.low) if right.low > 0 else None


def _unsigned_remainder(_: Interval, right: Interval, __: int) -> Interval | None:
    return between(0, right.high - 1) if right.low >= 0 and right.high else None


def _signed_remainder(left: Interval, right: Interval, _: int) -> Interval | None:
    return between(0 if left.low >= 0 else 1 - right.high, right.high - 1) if right.low > 0 else None


def _unsigned_minimum(left: Interval, right: Interval, _: int) -> Interval | None:
    highest = min((each.high for each in (left, right) if each.low >= 0), default=None)
    return None if highest is None else left.joined(right).within(0, highest)


_OPERATIONS: dict[str, Callable[[Interval, Interval, int], Interval | None]] = {
    "add": lambda left, right, _: left.plus(right),
    "or": lambda left, right, _: left.plus(right),
    "sub": lambda left, right, _: left.plus(right.scaled(-1)),
    "mul": _multiply,
    "shl": _shift_left,
    "ashr": _shift_right,
    "lshr": lambda left, right, bits: _shift_right(left.unsigned(bits), right, bits),
    "and": _mask,
    "udiv": _divide,
    "urem": _unsigned_remainder,
    "srem": _signed_remainder,
    "umin": _unsigned_minimum,
    "umax": lambda left, right, _: left.joined(right),
    "smin": lambda left, right, _: left.joined(right).within(min(left.low, right.low), min(left.high, right.high)),
    "smax": lambda left, right, _: left.joined(right).within(max(left.low, right.low), max(left.high, right.high)),
}
