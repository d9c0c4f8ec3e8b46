"""The cycles of the call graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence


def recursive_calls(calls: Sequence[tuple[int, str, str]]) -> list[tuple[int]]:
    """Of the calls (number, caller, callee), those that lie on a cycle. This is Kosaraju's algorithm."""
    callees: dict[str, list[str]] = defaultdict(list)
    callers: dict[str, list[str]] = defaultdict(list)
    for _, caller, callee in calls:
        callees[caller].append(callee)
        callers[callee].append(caller)
    finished = list(_postorder(list(callees), callees, set()))
    seen: set[str] = set()
    component = {name: root for root in reversed(finished) for name in _postorder([root], callers, seen)}
    return [(number,) for number, caller, callee in calls if component[caller] == component[callee]]


def _postorder(roots: Iterable[str], edges: Mapping[str, list[str]], seen: set[str]) -> Iterator[str]:
    path = [("", iter(roots))]
    while path:
        for name in path[-1][1]:
            if name not in seen:
                seen.add(name)
                path.append((name, iter(edges.get(name, ()))))
                break
        else:
            name, _ = path.pop()
            if path:
                yield name
