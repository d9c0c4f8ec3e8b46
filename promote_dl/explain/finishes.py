"""What to say about the changes that make the stack that stays cheaper."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from promote_dl.explain.diagnostics import Diagnostic, Goal, Label
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import place_of
from promote_dl.explain.words import counted
from promote_dl.ir.module import Function

_MAX_LABELS = 2


class _Words(NamedTuple):
    thing: str
    """What the summary counts."""
    done: str
    headline: str
    label: str


_WORDS = {
    "wide": _Words(
        "memset or memcpy call",
        "widened",
        "a fill or copy of the stack gets wide accesses: the back end would have used narrow ones",
        "this moves {} bytes at a time",
    ),
    "saves": _Words(
        "call",
        "marked notail",
        "it need not save registers for its callers, since no call of it is marked `tail`",
        "this call becomes `notail`",
    ),
    "internal": _Words(
        "function",
        "made internal",
        "it becomes internal, so that it need not save registers: in a whole program, nothing else calls it",
        "it is called here",
    ),
    "frozen": _Words(
        "select",
        "of parameters kept in registers",
        "a select of two parameters stays in registers: the back end would have stored both on the stack",
        "this gets a `freeze`, which costs no instruction",
    ),
    "lanes": _Words(
        "vector subscript",
        "made into selects",
        "a vector with a run-time index stays in registers: the back end would have stored it on the stack",
        "this selects among the lanes",
    ),
}


class Finishes:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._rows = findings, findings.outcomes.rows
        self._by_origin: dict[str, list[tuple[str, int, str]]] = {}
        functions = findings.history.rounds[-1].module.functions
        for name, way, witness in self._rows("finishing"):
            self._by_origin.setdefault(functions[name].origin, []).append((way, witness, name))

    def concern(self, function: Function) -> bool:
        return function.name in self._by_origin

    def totals(self) -> str:
        """Such as "3 calls marked notail, 1 function made internal"."""
        rows = [row for function in self._findings.functions for row in self._by_origin.get(function.name, ())]
        parts = []
        for way, words in _WORDS.items():
            if found := {name if way == "internal" else witness for each, witness, name in rows if each == way}:
                parts.append(f"{counted(len(found), words.thing)} {words.done}")
        return ", ".join(parts)

    def of(self, function: Function, subjects: Sequence[Subject] | None = None) -> Iterator[Diagnostic]:
        """With `subjects`, only the fills and copies of those."""
        rows = sorted(self._by_origin.get(function.name, ()))
        if subjects is not None:
            rows = [row for row in rows if any(each in subjects for each in self._objects(row[1]))]
        for way, group in groupby(rows, key=itemgetter(0)):
            yield self._describe(way, [(name, way, witness) for _, witness, name in group])

    def _objects(self, witness: int) -> list[Subject]:
        return [self._findings.outcomes.subject(number) for _, number in self._rows("widened_object", witness)]

    def _describe(self, way: str, rows: Sequence[tuple[str, str, int]]) -> Diagnostic:
        words, last_round = _WORDS[way], len(self._findings.history.rounds) - 1
        diagnostic = Diagnostic(words.headline, goals=[Goal(last_round, "finishing", rows[0])])
        labels = {}
        for _, _, witness in rows:
            place, widths = place_of(self._findings, witness), self._rows("widened", witness)
            labels[str(place)] = Label(place, words.label.format(*(width for _, width in widths)))
        diagnostic.labels += list(labels.values())[:_MAX_LABELS]
        if more := len(labels) - len(diagnostic.labels):
            diagnostic.notes.append(f"likewise in {counted(more, 'more place')}")
        return diagnostic
