"""The cycles of the call graph."""

from collections.abc import Mapping, Sequence

from promote_dl.cycles import components


def recursive_calls(calls: Mapping[str, Sequence[tuple[int, str, object]]]) -> list[tuple[int]]:
    """Of the calls (number, callee, _) by caller, those that lie on a cycle."""
    callees = {caller: {callee for _, callee, _ in own} for caller, own in calls.items() if own}
    found = []
    for members in components(callees):
        if len(members) > 1 or members[0] in callees[members[0]]:
            cycle = set(members)
            found += [(number,) for caller in members for number, callee, _ in calls[caller] if callee in cycle]
    return found
