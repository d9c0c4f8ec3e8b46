"""The cycles of a graph, such as that of calls."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

Node = TypeVar("Node")


def components(successors: Mapping[Node, Collection[Node]]) -> Iterator[list[Node]]:
    """The strongly connected components, each after all that it reaches. A node that is no key is left out.

    This is Tarjan's algorithm.
    """
    finished = len(successors)
    low: dict[Node, int] = {}
    """The earliest place in `pending` that a node is known to reach."""
    pending: list[Node] = []
    for root in successors:
        if root in low:
            continue
        low[root] = 0
        pending.append(root)
        path = [(root, 0, iter(successors[root]))]
        while path:
            node, place, rest = path[-1]
            for other in rest:
                if other not in low and other in successors:
                    low[other] = len(pending)
                    path.append((other, len(pending), iter(successors[other])))
                    pending.append(other)
                    break
            else:
                path.pop()
                earliest = low[node]
                for other in successors[node]:
                    if (reached := low.get(other, finished)) < earliest:
                        low[node] = earliest = reached
                if earliest == place:
                    members = pending[place:]
                    del pending[place:]
                    for member in members:
                        low[member] = finished
                    yield members
