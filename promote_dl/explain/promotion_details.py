"""How an object was promoted, and why that was safe. The relations of its round are derived again for this."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from promote_dl.engine.syntax import Row
from promote_dl.explain.outcomes import Outcomes, Subject

MAX_SLOTS = 8
"""How many of the slots that one promotion frees are kept track of."""


class _Round(NamedTuple):
    """By object. The database itself is too large to keep for every round."""

    calls: dict[int, list[Any]]
    splits: dict[int, list[Any]]
    selects: dict[int, list[Any]]
    large_writes: dict[int, list[Any]]
    flagged: Collection[Row]
    could_be_stricter: Collection[Row]
    slots: dict[int, list[Subject]]


class PromotionDetails:
    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes
        self._rounds: dict[int, _Round] = {}
        self._slices: dict[int, dict[int, list[Any]]] = {}

    def types(self, subject: Subject) -> list[str]:
        """Of its slices, by offset."""
        if not subject.promoted_versions:
            return []
        index, number = subject.promoted_versions[0]
        if index not in self._slices:
            self._slices[index] = _grouped(self._outcomes.history.rounds[index].retained["dissolved_slice"])
        return [type_ for _, _, type_ in self._slices[index].get(number, ())]

    def calls(self, subject: Subject) -> dict[str, list[int]]:
        """The calls that pass it as values, by why that is safe."""
        calls: defaultdict[str, list[int]] = defaultdict(list)
        for index, number in subject.promoted_versions:
            for justification, call in self._round(index).calls.get(number, ()):
                calls[justification].append(call)
        return calls

    def first_calls(self, index: int, number: int) -> list[tuple[int, str, int]]:
        """One row of `safe_on` for each justification that the calls of this version of a parameter have."""
        first = dict(reversed(self._round(index).calls.get(number, [])))
        return [(number, justification, call) for justification, call in first.items()]

    def is_flagged(self, subject: Subject) -> bool:
        return any((number,) in self._round(index).flagged for index, number in subject.promoted_versions)

    def slots_freed(self, subject: Subject) -> list[Subject]:
        slots = (
            slot for index, number in subject.promoted_versions for slot in self._round(index).slots.get(number, ())
        )
        return [slot for slot in dict.fromkeys(slots) if not slot.is_kept][:MAX_SLOTS]

    def splits(self, subject: Subject) -> list[int]:
        return [
            access
            for index, number in subject.promoted_versions
            for (access,) in self._round(index).splits.get(number, ())
        ]

    def selects(self, subject: Subject) -> list[int]:
        """The accesses and calls that choose among its values."""
        rounds = ((self._round(index), number) for index, number in subject.promoted_versions)
        return [access for round_, number in rounds for (access,) in round_.selects.get(number, ())]

    def large_writes(self, subject: Subject) -> list[int]:
        rounds = ((self._round(index), number) for index, number in subject.promoted_versions)
        return [write for round_, number in rounds for (write,) in round_.large_writes.get(number, ())]

    def strict_arrays_would_help(self, subject: Subject) -> bool:
        return any((number,) in self._round(index).could_be_stricter for index, number in subject.promoted_versions)

    def _round(self, index: int) -> _Round:
        if index not in self._rounds:
            database = self._outcomes.history.rounds[index].database()
            self._rounds[index] = _Round(
                _grouped(database.rows("safe_on")),
                _grouped(database.rows("splits")),
                _grouped(database.rows("conditional_access")),
                _grouped(database.rows("large_write")),
                database.rows("flagged"),
                database.rows("strict_arrays_would_help"),
                self._spread_slots(_grouped(database.rows("dissolves_into"))),
            )
        return self._rounds[index]

    def _spread_slots(self, onward: dict[int, list[Any]]) -> dict[int, list[Subject]]:
        """For each parameter, the first few slots whose values reach it."""
        reached: defaultdict[int, list[Subject]] = defaultdict(list)
        subjects = ((number, self._outcomes.subject(number)) for number in onward)
        pending = deque((number, subject) for number, subject in subjects if subject.is_slot)
        while pending:
            number, slot = pending.popleft()
            for (parameter,) in onward.get(number, ()):
                if len(reached[parameter]) < MAX_SLOTS and slot not in reached[parameter]:
                    reached[parameter].append(slot)
                    pending.append((parameter, slot))
        return reached


def _grouped(rows: Iterable[Any]) -> dict[int, list[Any]]:
    """The rest of each row, sorted, by its first value."""
    groups: defaultdict[int, list[Any]] = defaultdict(list)
    for first, *rest in sorted(rows):
        groups[first].append(rest)
    return groups
