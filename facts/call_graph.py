"""The cycles of the call graph."""

from collections import defaultdict
from collections.abc import Mapping, Sequence


def recursive_calls(calls: Sequence[tuple[int, str, str]]) -> list[tuple[int]]:
    """Of the calls (number, caller, callee), those that lie on a cycle. This is Kosaraju's algorithm."""
    callees: dict[str, list[str]] = defaultdict(list)
    callers: dict[str, list[str]] = defaultdict(list)
    for _, caller, callee in calls:
        callees[caller].append(callee)
        callers[callee].append(caller)
    component: dict[str, str] = {}
    for root in reversed(_postorder(callees)):
        pending = [root]
        while pending:
            if (name := pending.pop()) not in component:
                component[name] = root
                pending += callers[name]
    return [(number,) for number, caller, callee in calls if component[caller] == component[callee]]


def _postorder(edges: Mapping[str, list[str]]) -> list[str]:
    finished: list[str] = []
    seen: set[str] = set()
    path = [("", iter(edges))]
    while path:
        for name in path[-1][1]:
            if name not in seen:
                seen.add(name)
                path.append((name, iter(edges.get(name, ()))))
                break
        else:
            finished.append(path.pop()[0])
    return finished[:-1]
