"""The control-flow graph and the dominator tree. A block is its index in the function; the entry is 0."""

from collections.abc import Sequence
from functools import cached_property

from promote_dl.ir.body import Block


class Cfg:
    """`successors` and `predecessors` have one entry for each edge, unreachable blocks' edges included."""

    def __init__(self, successors: list[list[int]]) -> None:
        self.successors = successors
        self.predecessors: list[list[int]] = [[] for _ in successors]
        for block, targets in enumerate(successors):
            for successor in targets:
                self.predecessors[successor].append(block)
        self.order: list[int] = []
        """The reachable blocks in reverse postorder."""
        self.back_edges: list[tuple[int, int]] = []
        """The edges that lead back up the depth-first search. Every cycle has one."""
        self._parents: dict[int, int] = {}  # In the search tree, in preorder.
        if successors:
            self._search()

    def _search(self) -> None:
        self._parents[0] = 0
        path = {0: iter(self.successors[0])}
        block = 0
        while path:
            for successor in path[block]:
                if successor not in self._parents:
                    self._parents[successor] = block
                    path[successor] = iter(self.successors[successor])
                    block = successor
                    break
                if successor in path:
                    self.back_edges.append((block, successor))
            else:
                del path[block]
                self.order.append(block)
                block = self._parents[block]
        self.order.reverse()

    @cached_property
    def idom(self) -> list[int | None]:
        """The immediate dominator of each block; None for the entry and for unreachable blocks.

        This is the algorithm of Lengauer and Tarjan, with path compression. It works on preorder numbers.
        """
        blocks = list(self._parents)
        number = {block: index for index, block in enumerate(blocks)}
        parent = [number[block] for block in self._parents.values()]
        semi, best, ancestor, dominator = list(range(len(blocks))), list(range(len(blocks))), parent[:], parent[:]
        waiting: list[list[int]] = [[] for _ in blocks]

        def lowest(node: int, current: int) -> int:
            """The node of least semidominator on the way up from this one, through the nodes after `current`."""
            chain, top = [], node
            while ancestor[top] > current:
                chain.append(top)
                top = ancestor[top]
            for link in reversed(chain):
                if semi[best[top]] < semi[best[link]]:
                    best[link] = best[top]
                ancestor[link], top = ancestor[top], link
            return best[node]

        for node in reversed(range(len(blocks))):
            for other in waiting[node]:
                candidate = lowest(other, node)
                dominator[other] = candidate if semi[candidate] < node else node
            for predecessor in self.predecessors[blocks[node]]:
                if (source := number.get(predecessor)) is not None:
                    semi[node] = min(semi[node], semi[lowest(source, node)] if source > node else source)
            waiting[semi[node]].append(node)
        idom: list[int | None] = [None] * len(self.successors)
        for node in range(1, len(blocks)):
            if dominator[node] != semi[node]:
                dominator[node] = dominator[dominator[node]]
            idom[blocks[node]] = blocks[dominator[node]]
        return idom

    @cached_property
    def frontier(self) -> list[set[int]]:
        """For each block, the blocks where its dominance ends."""
        idom = self.idom
        frontier: list[set[int]] = [set() for _ in idom]
        for block in self.order:
            for predecessor in self.predecessors[block]:
                runner = predecessor if predecessor in self._parents else None
                while runner is not None and runner != idom[block] and block not in frontier[runner]:
                    frontier[runner].add(block)
                    runner = idom[runner]
        return frontier


_STRAIGHT = Cfg([[]])
"""Most functions have this one."""


def control_flow(blocks: Sequence[Block]) -> Cfg:
    if len(blocks) == 1 and not blocks[0].instructions[-1].labels:
        return _STRAIGHT
    index = {block.label: index for index, block in enumerate(blocks)}
    return Cfg([[index[label] for label in block.instructions[-1].labels] for block in blocks])
