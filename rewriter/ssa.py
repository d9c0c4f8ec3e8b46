"""Minimal SSA form for variables that are read and written while blocks are visited in reverse postorder."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import Type
from promote_dl.rewriter.body import Draft
from promote_dl.rewriter.builder import Builder


class _Dominators:
    """Finds which of a few blocks is the nearest to dominate another, without walking up the dominator tree.

    In the tree's preorder each subtree is a range, so the answer changes only where such a range starts or stops.
    """

    def __init__(self, blocks: Iterable[int], subtrees: Sequence[range]) -> None:
        self._subtrees = subtrees
        self._starts, self._answers = [0], [0]
        enclosing = [0]

        def leave_subtrees_before(position: int) -> None:
            while (stop := subtrees[enclosing[-1]].stop) <= position:
                enclosing.pop()
                self._starts.append(stop)
                self._answers.append(enclosing[-1])

        for block in sorted(blocks, key=lambda block: subtrees[block].start):
            leave_subtrees_before(subtrees[block].start)
            enclosing.append(block)
            self._starts.append(subtrees[block].start)
            self._answers.append(block)
        leave_subtrees_before(subtrees[0].stop - 1)

    def nearest(self, block: int) -> int:
        """A block dominates itself. The entry, if none of them dominates it."""
        return self._answers[bisect_right(self._starts, self._subtrees[block].start) - 1]


@dataclass(eq=False, slots=True)
class Variable:
    name: str
    type: Type
    source: Instruction | None
    written_in: set[int] = field(default_factory=set)
    """Every block after the entry that will write it. Complete before the first read."""
    latest: dict[int, str | None] = field(default_factory=dict)
    """Its value in a block, as far as that has been visited. None is uninitialised."""


@dataclass(eq=False, slots=True)
class Phi:
    name: str
    variable: Variable
    block: int
    incoming: list[str] = field(default_factory=list)


class Ssa:
    """A phi is made only when a read reaches it, so unread variables cost nothing."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._body = builder.body
        self._cfg = builder.body.cfg
        self._phis: list[Phi] = []
        self._definitions: dict[Variable, tuple[set[int], _Dominators]] = {}
        """The blocks where different writes meet, and a search among those and the blocks that write."""

    def read(self, variable: Variable, block: int) -> Operand:
        value = self._reaching(variable, block) if variable.written_in else variable.latest.get(0)
        return self._builder.uninitialised(variable.type) if value is None else Operand(variable.type, value)

    def _reaching(self, variable: Variable, block: int) -> str | None:
        if block in variable.latest:
            return variable.latest[block]
        if variable not in self._definitions:
            joins = self._iterated_frontier(variable.written_in)
            self._definitions[variable] = joins, _Dominators(joins | variable.written_in, self._subtrees)
        joins, definitions = self._definitions[variable]
        passed = []
        while block and block not in variable.latest:
            if block in joins:
                phi = Phi(self._body.fresh(variable.name, "phi"), variable, block)
                self._phis.append(phi)
                variable.latest[block] = phi.name
            else:
                passed.append(block)
                block = definitions.nearest(self._cfg.idom[block] or 0)
        value = variable.latest.get(block)
        variable.latest.update(dict.fromkeys(passed, value))
        return value

    def finish(self) -> list[Phi]:
        """Once every block has been visited: complete the phis, and add those that choose between values."""
        if not self._phis:
            return []
        for phi in self._phis:  # Grows as it is read.
            phi.incoming = [self.read(phi.variable, block).value for block in self._cfg.predecessors[phi.block]]
        self._replace_trivial_phis()
        kept = [phi for phi in self._phis if phi.name not in self._body.replaced]
        for phi in kept:
            self._add(phi)
        return kept

    @cached_property
    def _subtrees(self) -> list[range]:
        """For each block, the preorder numbers in the dominator tree of the blocks that it dominates."""
        order, idom = self._cfg.order, self._cfg.idom
        sizes = [1] * len(idom)
        for block in reversed(order[1:]):
            sizes[idom[block] or 0] += sizes[block]
        subtrees, unused = [range(sizes[0])] * len(idom), [1] * len(idom)
        for block in order[1:]:
            parent = idom[block] or 0
            subtrees[block] = range(unused[parent], unused[parent] + sizes[block])
            unused[block], unused[parent] = subtrees[block].start + 1, subtrees[block].stop
        return subtrees

    def _iterated_frontier(self, blocks: set[int]) -> set[int]:
        joins = set()
        pending = list(blocks)
        while pending:
            for block in self._cfg.frontier[pending.pop()]:
                if block not in joins:
                    joins.add(block)
                    pending.append(block)
        return joins

    def _replace_trivial_phis(self) -> None:
        body = self._body
        users: defaultdict[str, list[Phi]] = defaultdict(list)
        for phi in self._phis:
            for value in phi.incoming:
                users[body.resolve(value)].append(phi)
        pending = self._phis[::-1]
        while pending:
            phi = pending.pop()
            if phi.name in body.replaced:
                continue
            values = set(map(body.resolve, phi.incoming)) - {phi.name}
            if len(values) == 1:
                value = body.replaced[phi.name] = values.pop()
                affected = [user for user in users.pop(phi.name, ()) if user.name not in body.replaced]
                users[value] += affected
                pending += affected

    def _add(self, phi: Phi) -> None:
        body, type_ = self._body, phi.variable.type
        values = [body.resolve(value) for value in phi.incoming]
        labels = [body.function.blocks[block].label for block in self._cfg.predecessors[phi.block]]
        edges = ", ".join(f"[ {value}, {label} ]" for value, label in zip(values, labels, strict=True))
        operands = tuple(Operand(type_, value) for value in values)
        draft = Draft(f"{phi.name} = phi {type_} {edges}", "phi", phi.name, type_, operands, phi.variable.source)
        body.heads[phi.block].append(draft)
        body.optional[phi.name] = draft
