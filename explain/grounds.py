"""Why what was promoted or freed could be. This takes the relations of earlier rounds, which are derived again."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from promote_dl.engine.syntax import Row
from promote_dl.explain.ledger import Ledger, Subject

MAX_SLOTS = 8
"""How many of the slots that one promotion frees are kept track of."""


class _Round(NamedTuple):
    """By object. The database itself is too large to keep for every round."""

    calls: dict[int, list[Any]]
    splits: dict[int, list[Any]]
    flagged: Collection[Row]
    slots: dict[int, list[Subject]]


class Grounds:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._rounds: dict[int, _Round] = {}
        self._slices: dict[int, dict[int, list[Any]]] = {}

    def types(self, subject: Subject) -> list[str]:
        """Of its slices, by offset."""
        if not subject.dissolved:
            return []
        index, number = subject.dissolved[0]
        if index not in self._slices:
            self._slices[index] = _grouped(self._ledger.history.rounds[index].remembered["dissolved_slice"])
        return [type_ for _, _, type_ in self._slices[index].get(number, ())]

    def calls(self, subject: Subject) -> dict[str, list[int]]:
        """The calls that pass it as values, by the ground that makes this safe."""
        calls: defaultdict[str, list[int]] = defaultdict(list)
        for index, number in subject.dissolved:
            for ground, call in self._round(index).calls.get(number, ()):
                calls[ground].append(call)
        return calls

    def first_calls(self, index: int, number: int) -> list[tuple[int, str, int]]:
        """One row of `safe_on` for each ground that this version of a parameter stands on."""
        first = dict(reversed(self._round(index).calls.get(number, [])))
        return [(number, ground, call) for ground, call in first.items()]

    def is_flagged(self, subject: Subject) -> bool:
        return any((number,) in self._round(index).flagged for index, number in subject.dissolved)

    def slots_freed(self, subject: Subject) -> list[Subject]:
        slots = (slot for index, number in subject.dissolved for slot in self._round(index).slots.get(number, ()))
        return [slot for slot in dict.fromkeys(slots) if not slot.is_kept][:MAX_SLOTS]

    def splits(self, subject: Subject) -> list[int]:
        return [
            access for index, number in subject.dissolved for (access,) in self._round(index).splits.get(number, ())
        ]

    def _round(self, index: int) -> _Round:
        if index not in self._rounds:
            database = self._ledger.history.rounds[index].database()
            calls, splits, onward = (_grouped(database.rows(name)) for name in ("safe_on", "splits", "dissolves_into"))
            self._rounds[index] = _Round(calls, splits, database.rows("flagged"), self._spread_slots(onward))
        return self._rounds[index]

    def _spread_slots(self, onward: dict[int, list[Any]]) -> dict[int, list[Subject]]:
        """For each parameter, the first few slots whose values reach it."""
        reached: defaultdict[int, list[Subject]] = defaultdict(list)
        subjects = ((number, self._ledger.subject(number)) for number in onward)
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
