"""Fold the distinct answers of a body, laid out as `Rule.outputs`, into the rows of an aggregate.

The results are pyDatalog's: one row for each key. Where it leaves a tie to chance, the value and then the keys decide.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import itemgetter
from typing import Any

from promote_dl.engine.syntax import Aggregate, Row
from promote_dl.engine.table import sorted_rows

Answer = tuple[Any, ...]


def fold(aggregate: Aggregate, keys: int, answers: Iterable[Answer]) -> list[Row]:
    if aggregate.is_running:
        totals: dict[Row, int] = {}
        for group in _sequences(aggregate, keys, answers):
            for answer, total in zip(group, _totals(aggregate, group), strict=True):
                totals[answer[:keys]] = total  # A key that comes up again keeps its last total.
        return [(*key, total) for key, total in totals.items()]
    groups = _groups(answers, slice(keys)).items()
    if aggregate.function == "len_":
        return [(*key, len(group)) for key, group in groups]
    if aggregate.function == "sum_":
        return [(*key, sum([answer[keys] for answer in group])) for key, group in groups]
    pick = min if aggregate.function == "min_" else max
    return [(*key, pick(group)[-1]) for key, group in groups]


def contributions(aggregate: Aggregate, key: Row, answers: Iterable[Answer]) -> list[Answer]:
    """The answers that the row for one key was made from."""
    keys = len(key)
    if aggregate.is_running:
        *_, (group, end) = (
            (group, end)
            for group in _sequences(aggregate, keys, answers)
            for end, answer in enumerate(group, 1)
            if answer[:keys] == key
        )
        return group[:end]
    group = [answer for answer in answers if answer[:keys] == key]
    if aggregate.function in ("min_", "max_"):
        return [min(group) if aggregate.function == "min_" else max(group)]
    return sorted_rows(group)


def _groups(answers: Iterable[Answer], shared: slice) -> dict[Answer, list[Answer]]:
    groups = defaultdict(list)
    for answer in answers:
        groups[answer[shared]].append(answer)
    return groups


def _sequences(aggregate: Aggregate, keys: int, answers: Iterable[Answer]) -> Iterator[list[Answer]]:
    """The groups of a rank or a running sum, each in the order in which it is counted."""
    groups = _groups(answers, slice(keys, keys + len(aggregate.group_by)))
    order = itemgetter(slice(keys, None), slice(keys))
    for shared in sorted_rows(groups):
        yield sorted(groups[shared], key=order)


def _totals(aggregate: Aggregate, group: list[Answer]) -> Iterable[int]:
    return range(len(group)) if aggregate.function == "rank_" else accumulate(+answer[-1] for answer in group)
