"""A function's loops, and how many times each runs. These are estimates: LLVM counts again before it unrolls."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from promote_dl.facts.frequencies import loop_bodies
from promote_dl.facts.index_ranges import IndexRanges
from promote_dl.facts.intervals import Interval, exactly
from promote_dl.facts.numbering import Numbering
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import IntType, PointerType

_MOST_TRIPS = 1 << 16
_LONGEST_SUM = 8
_REMAINDER = re.compile(r"= (?:and|urem) .*, \d+(?:,|$)")


class Counter(NamedTuple):
    """`phi` goes from `start` by `step`, until `test` finds that `phi + offset` has reached `bound`."""

    phi: Instruction
    start: Operand
    step: int
    test: Instruction
    offset: int
    bound: Operand


class Loops:
    """A loop is the index of its header."""

    def __init__(self, numbering: Numbering) -> None:
        self._function, self._addresses = numbering.function, numbering.addresses
        self._ranges = IndexRanges(numbering.catalogue.module, self._function, numbering.addresses)
        self.definitions, self.block_of = self._ranges.definitions, self._ranges.blocks
        cfg = self._function.cfg
        self.bodies = loop_bodies(cfg, {block: index for index, block in enumerate(cfg.order)})
        self.around: dict[int, list[int]] = {}
        """The loops that hold each block, innermost first."""
        for loop, body in self.bodies.items():
            for block in body:
                self.around.setdefault(block, []).append(loop)
        self.counter, self.exits = cache(self._counter), cache(self._exits)

    def latch(self, loop: int) -> int | None:
        """None if it has several."""
        first, *others = (each for each in self._function.cfg.predecessors[loop] if each in self.bodies[loop])
        return None if others else first

    def _exits(self, loop: int) -> list[int]:
        """The blocks that may leave it."""
        body = self.bodies[loop]
        return [block for block in sorted(body) if not body.issuperset(self._function.cfg.successors[block])]

    def trips(self, counter: Counter) -> int:
        """At most."""
        start, bound = (self._range(each, counter.test) for each in (counter.start, counter.bound))
        distance = bound.high - start.low - counter.offset
        if counter.step < 0:
            distance = start.high + counter.offset - bound.low
        return min(max(-(-distance // abs(counter.step)), 0) + 1, _MOST_TRIPS)

    def counts_remainder(self, loop: int, counter: Counter) -> bool:
        """LLVM leaves such a loop beside one that it unrolls in part. Its counter runs to `n % 4`, and only counts."""
        bound, blocks = self.definitions.get(counter.bound.value), self._function.blocks
        uses = (name for block in self.bodies[loop] for each in blocks[block].instructions for name in each.uses)
        is_only_counted = sum(name == counter.phi.result for name in uses) == 1
        return bool(counter.start.value == "0" and bound and _REMAINDER.search(bound.text) and is_only_counted)

    def _range(self, operand: Operand, user: Instruction) -> Interval:
        if isinstance(operand.type, PointerType):
            return exactly(self._addresses.resolve(operand.value)[1])
        return self._ranges.at(operand, user)

    def _counter(self, loop: int) -> Counter | None:
        """Its test must run in every iteration."""
        cfg, block = self._function.cfg, self.latch(loop)
        while block in self.bodies[loop]:
            assert block is not None
            branch = self._function.blocks[block].instructions[-1]
            if branch.opcode == "br" and not self.bodies[loop].issuperset(cfg.successors[block]):
                test = self.definitions.get(branch.operands[0].value)
                if test and test.opcode == "icmp" and (counter := next(self._counters(loop, test), None)):
                    return counter
            block = cfg.idom[block]
        return None

    def _counters(self, loop: int, test: Instruction) -> Iterator[Counter]:
        for counted, bound in (test.operands, test.operands[::-1]):
            name, offset = self._as_sum(counted.value)
            phi = self.definitions.get(name)
            if not phi or phi.opcode != "phi" or self.block_of[phi] != loop or len(phi.operands) != 2:
                continue
            end = self.definitions.get(bound.value)
            if (end and self.block_of[end] in self.bodies[loop]) or not isinstance(phi.type, IntType | PointerType):
                continue
            for start, following in (phi.operands, phi.operands[::-1]):
                origin, step = self._as_sum(following.value)
                if origin == name and step:
                    yield Counter(phi, start, step, test, offset, bound)

    def _as_sum(self, value: str) -> tuple[str, int]:
        """A value and a constant."""
        value, total = self._addresses.resolve(value)
        for _ in range(_LONGEST_SUM):
            each = self.definitions.get(value)
            if each and each.opcode in ("trunc", "zext", "sext"):
                value = each.operands[0].value
            elif each and (each.opcode == "add" or "disjoint" in each.flags) and (n := integer(each.operands[1].value)):
                value, total = each.operands[0].value, total + n
            else:
                break
        return value, total
