"""The integer comparisons that must have held for control to get somewhere."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function

_DOMINATORS_SEARCHED = 24
_CONDITIONS_PER_BRANCH = 8
_INSTRUCTIONS_PER_BLOCK = 128
_PAIRS = ("eq", "ne"), ("ult", "uge"), ("ugt", "ule"), ("slt", "sge"), ("sgt", "sle")
_INVERSE = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_SWAPPED = str.maketrans("lg", "gl")


class Test(NamedTuple):
    """`icmp predicate value, other` was true."""

    value: str
    predicate: str
    other: Operand


class BranchTests:
    """`after` gives what holds once the last instructions of a block have run."""

    def __init__(
        self,
        function: Function,
        definitions: Mapping[str | None, Instruction],
        after: Callable[[Sequence[Instruction]], Iterable[Test]],
    ) -> None:
        blocks = function.blocks
        self._after_block = cache(lambda block: list(after(blocks[block].instructions[-_INSTRUCTIONS_PER_BLOCK:])))
        self._function = function
        self._definitions = definitions
        self.in_block = cache(self._in_block)
        self._of_branch = cache(self._branch_tests)

    def on_edge(self, source: int, target: int) -> list[Test]:
        return [*self._of_branch(source, target), *self._after_block(source), *self.in_block(source)]

    def _in_block(self, block: int) -> list[Test]:
        cfg, tests = self._function.cfg, []
        for _ in range(_DOMINATORS_SEARCHED):
            if not block:
                break
            if len(cfg.predecessors[block]) == 1:
                tests += self._of_branch(cfg.predecessors[block][0], block)
            block = cfg.idom[block] or 0
            tests += self._after_block(block)
        return tests

    def _branch_tests(self, source: int, target: int) -> list[Test]:
        branch, targets = self._function.blocks[source].instructions[-1], self._function.cfg.successors[source]
        if branch.opcode != "br" or len(set(targets)) != 2:
            return []
        return list(self._implied(branch.operands[0].value, target == targets[0]))

    def _implied(self, condition: str, holds: bool) -> Iterator[Test]:
        """Both halves of an `and` that is true count, and both of an `or` that is false."""
        pending = [condition]
        for _ in range(_CONDITIONS_PER_BRANCH):
            if not pending:
                return
            if not (definition := self._definitions.get(pending.pop())):
                continue
            if definition.opcode == "icmp":
                (predicate,) = definition.flags & _INVERSE.keys()
                predicate = predicate if holds else _INVERSE[predicate]
                left, right = definition.operands
                yield Test(left.value, predicate, right)
                yield Test(right.value, predicate.translate(_SWAPPED), left)
            elif definition.opcode == ("and" if holds else "or"):
                pending += (operand.value for operand in definition.operands)
            elif definition.opcode == "select":
                first, if_true, if_false = (operand.value for operand in definition.operands)
                if (if_false == "false") if holds else (if_true == "true"):
                    pending += first, if_true if holds else if_false
