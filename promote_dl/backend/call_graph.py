"""Which chain of calls needs the most stack, and whether any figure bounds it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from promote_dl.backend.figures import Growth, Unbounded
from promote_dl.cycles import components

Callees = Mapping[str, Collection[str]]
"""For each function that has a body."""


class Node(NamedTuple):
    callees: tuple[str, ...]
    growth: tuple[Growth, ...]
    """Whether it calls through a pointer, or allocates at run time."""


class CallGraph:
    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self._nodes = nodes
        self.callees = {symbol: node.callees for symbol, node in nodes.items()}
        cycles = (each for each in components(self.callees) if len(each) > 1 or each[0] in self.callees[each[0]])
        self._cycle_heads = {members[0] for members in cycles}

    def unbounded(self, kernel: str) -> tuple[Unbounded, ...]:
        found = []
        for symbol in callees_first(self.callees, [kernel])[::-1]:
            node = self._nodes[symbol]
            found += [Unbounded(Growth.RECURSION, symbol)] * (symbol in self._cycle_heads)
            found += [Unbounded(cause, symbol) for cause in node.growth]
            found += [Unbounded(Growth.EXTERNAL_CALL, each) for each in node.callees if each not in self._nodes]
        return tuple(dict.fromkeys(found))


def callees_first(
    callees: Callees, roots: Iterable[str], may_enter: Callable[[str], bool] = lambda _: True
) -> list[str]:
    """The functions that the roots reach, each after those that it calls, but for a call that closes a cycle."""
    order, entered = [], set()
    pending = [(root, False) for root in roots]
    while pending:
        symbol, leaving = pending.pop()
        if leaving:
            order.append(symbol)
        elif symbol not in entered:
            entered.add(symbol)
            pending.append((symbol, True))
            pending += [(each, False) for each in callees[symbol] if each in callees and may_enter(each)]
    return order


def deepest_chain(
    callees: Callees, root: str, size: Callable[[str], int], may_enter: Callable[[str], bool] = lambda _: True
) -> list[str]:
    """From the root to the last function that adds anything. A cycle counts once."""
    depths: dict[str, int] = {}
    following: dict[str, str | None] = {}
    for symbol in callees_first(callees, [root], may_enter):
        deepest = max((each for each in callees[symbol] if depths.get(each)), key=depths.__getitem__, default=None)
        depths[symbol] = size(symbol) + (depths[deepest] if deepest else 0)
        following[symbol] = deepest
    chain = [root]
    while callee := following[chain[-1]]:
        chain.append(callee)
    return chain
