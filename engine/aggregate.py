"""Fold the distinct answers of a body, laid out as `Rule.outputs`, into the rows of an aggregate.

The results are pyDatalog's. Where it leaves a tie to chance, the value and then the keys decide.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from promote_dl.engine.syntax import Row, Rule

Answer = tuple[Any, ...]

RUNNING = ("rank_", "running_sum_")


def fold(rule: Rule, answers: Iterable[Answer]) -> set[Row]:
    keys = len(rule.head.arguments) - 1
    groups = _groups(rule, answers).values()
    match _function(rule):
        case "len_":
            return {(*group[0][:keys], len(group)) for group in groups}
        case "sum_":
            return {(*group[0][:keys], sum(answer[keys] for answer in group)) for group in groups}
        case "min_" | "max_" as function:
            return {(*best[:keys], best[-1]) for best in map(min if function == "min_" else max, groups)}
        case _:
            return {row for group in groups for _, row in _running(rule, group)}


def contributions(rule: Rule, answers: Iterable[Answer], row: Row) -> Sequence[Answer]:
    """The answers that one row of the aggregate was made from."""
    function = _function(rule)
    groups = _groups(rule, answers)
    if function in RUNNING:
        ordered = next(pairs for group in groups.values() if row in dict(pairs := _running(rule, group)).values())
        return [answer for answer, _ in ordered[: [result for _, result in ordered].index(row) + 1]]
    group = groups[row[:-1]]
    return [min(group)] if function == "min_" else [max(group)] if function == "max_" else group


def _function(rule: Rule) -> str:
    assert rule.aggregate is not None
    return rule.aggregate.function


def _groups(rule: Rule, answers: Iterable[Answer]) -> dict[Answer, list[Answer]]:
    assert rule.aggregate is not None
    keys = len(rule.head.arguments) - 1
    shared = slice(keys, keys + len(rule.aggregate.group_by)) if _function(rule) in RUNNING else slice(keys)
    groups = defaultdict(list)
    for answer in answers:
        groups[answer[shared]].append(answer)
    return groups


def _running(rule: Rule, group: list[Answer]) -> list[tuple[Answer, Row]]:
    """Each answer of a group, in order, with the row it gives."""
    keys = len(rule.head.arguments) - 1
    ordered = sorted(group, key=lambda answer: (answer[keys:], answer[:keys]))
    totals = range(len(ordered)) if _function(rule) == "rank_" else accumulate(+answer[-1] for answer in ordered)
    return [(answer, (*answer[:keys], total)) for answer, total in zip(ordered, totals, strict=True)]
