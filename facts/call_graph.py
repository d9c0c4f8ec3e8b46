"""The cycles of the call graph."""

from collections.abc import Mapping, Sequence


def recursive_calls(calls: Mapping[str, Sequence[tuple[int, str, object]]]) -> list[tuple[int]]:
    """Of the calls (number, callee, _) by caller, those that lie on a cycle. Every callee must be a key too.

    This is Tarjan's algorithm.
    """
    finished = len(calls)
    low = {name: finished for name, own in calls.items() if not own}
    """The earliest place in `pending` that a function is known to reach."""
    pending: list[str] = []
    found: list[tuple[int]] = []
    for root in calls:
        if root in low:
            continue
        low[root] = 0
        pending.append(root)
        path = [(root, 0, iter(calls[root]))]
        while path:
            name, place, rest = path[-1]
            for _, callee, _ in rest:
                if callee not in low:
                    low[callee] = len(pending)
                    path.append((callee, len(pending), iter(calls[callee])))
                    pending.append(callee)
                    break
            else:
                path.pop()
                for number, callee, _ in calls[name]:
                    if low[callee] != finished:  # So it reaches a function that reaches this one.
                        low[name] = min(low[name], low[callee])
                        found.append((number,))
                if low[name] == place:
                    while len(pending) > place:
                        low[pending.pop()] = finished
    return found
