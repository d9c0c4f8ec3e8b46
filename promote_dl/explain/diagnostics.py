"""What to say about one argument or slot: a headline, labelled places, notes and help. No layout is done here."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from promote_dl.engine.syntax import Row
from promote_dl.explain.causes import FORWARDED, Blocker, CallChain, Hop, Witness
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import Place, place_of, source_name, subject_name
from promote_dl.explain.words import counted, function_name, listed, ticked, type_name
from promote_dl.ir.instruction import Instruction

_MAX_HOPS = 8
_MAX_LISTED = 4


class Label(NamedTuple):
    place: Place
    text: str
    is_quoted: bool = True
    """Whether the line of code is shown."""


class Goal(NamedTuple):
    """The row whose proof backs a diagnostic."""

    round: int
    relation: str
    row: Row


@dataclass
class Diagnostic:
    headline: str
    code: str | None = None
    """Of the root cause; None for a success."""
    labels: list[Label] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    help: str | None = None
    goals: list[Goal] = field(default_factory=list)


class Refusals:
    """When `verbose`, forwarding is followed to every kind of root cause and not only to the hardest."""

    def __init__(self, findings: Findings, verbose: bool) -> None:
        self._findings = findings
        self._outcomes = findings.outcomes
        self._causes = findings.causes
        self._verbose = verbose

    def of(self, subject: Subject) -> Iterator[Diagnostic]:
        """One for each blocker, the root cause first. Only `verbose` has those that leave nothing to do."""
        if not self._verbose and self._findings.costs_nothing(subject):
            return
        causes = self._causes.of(subject)
        if subject.holds_copy and len(causes) > 1 and causes[0][0].code == "kernel":
            causes = causes[1:]  # What costs is the copy, and the others say why it is made.
        shown: set[str | None] = set()
        for blocker, chain in causes:
            code = chain.root.code if chain else blocker.code
            if chain:
                diagnostic = self._forwarded(subject, chain, self._causes.hops(chain), blocker)
            else:
                diagnostic = self._direct(subject, blocker)
            if not shown:
                diagnostic.notes += self._declaration(subject)
            elif not self._verbose and code in self._causes.side_issues and not (diagnostic.help or subject.holds_copy):
                continue
            shown.add(code if chain else None)
            yield diagnostic
        if self._verbose:
            for chain, hops, count in sorted(self._causes.all_roots(subject), key=lambda root: root[0].root.rank):
                if chain.root.code not in shown:
                    diagnostic = self._forwarded(subject, chain, hops)
                    if count > 1:
                        diagnostic.notes.append(f"it reaches {counted(count - 1, 'more parameter')} with this blocker")
                    yield diagnostic

    def _declaration(self, subject: Subject) -> list[str]:
        """What is known of a slot that has no variable, or that is a library's."""
        frames, library = self._findings.declaration(subject), self._findings.owning_library(subject)
        if not frames or not isinstance(alloca := subject.entity, Instruction):
            return []
        if self._findings.variable(subject) and not library:
            return []
        verb = "declared" if self._findings.debug.is_declared(subject.function, alloca) else "first used"
        owner = f", in the library's {ticked(library)}" if library else ""
        return [f"its type is {type_name(alloca.element_type)}, and it is {verb} at {source_name(frames[0])}{owner}"]

    def _direct(self, subject: Subject, blocker: Blocker) -> Diagnostic:
        witness = blocker.witnesses[0]
        diagnostic = self._new_diagnostic(subject, blocker, "", (witness.object, blocker.code, witness.stated))
        self._add_witnesses(diagnostic, blocker, shown=3 if self._verbose else 1)
        return diagnostic

    def _forwarded(
        self, subject: Subject, chain: CallChain, hops: Iterable[Hop], calls: Blocker | None = None
    ) -> Diagnostic:
        end = self._outcomes.subject(chain.root.witnesses[0].object)
        where = f" because of {ticked(function_name(end.function))}"
        diagnostic = self._new_diagnostic(subject, chain.root, where, (chain.start, FORWARDED, chain.first.call))
        for index, hop in enumerate(islice(hops, _MAX_HOPS)):
            callee = self._outcomes.subject(hop.parameter)
            text = f"{ticked(function_name(callee.function))} as {subject_name(self._findings, callee)}"
            text = f"which passes it to {text}" if index else f"passed to {text}"
            if index == _MAX_HOPS - 1 and chain.length > _MAX_HOPS:
                text += f", and on through {counted(chain.length - _MAX_HOPS, 'more call')}"
            diagnostic.labels.append(Label(place_of(self._findings, hop.call), text, is_quoted=index == 0))
        self._add_witnesses(diagnostic, chain.root, shown=1)
        if calls and len(calls.witnesses) > 1:
            first = diagnostic.labels[0].place.what
            places = [place for each in calls.witnesses if (place := self._place(each)).what is not first]
            diagnostic.notes.append(
                f"{counted(len(places), 'more call')} would keep it too, at {format_places(places)}"
            )
        return diagnostic

    def _new_diagnostic(self, subject: Subject, blocker: Blocker, where: str, row: Row) -> Diagnostic:
        wording = self._causes.wording(blocker.code)
        verdict = "is kept" if subject.is_kept else "is still a pointer at the other calls"
        if subject.is_split and not subject.whole_versions:
            verdict = "is partly kept"
        elif subject.holds_copy and blocker.code in self._causes.side_issues:
            verdict = "is still copied"
        headline = f"{subject_name(self._findings, subject)} {verdict}{where}: {wording.message}"
        goal = Goal(len(self._outcomes.history.rounds) - 1, self._causes.relation_of(row), row)
        advice = self._findings.advice.on(blocker, self._findings.library_slot(subject))
        return Diagnostic(headline, blocker.code, help=advice, goals=[goal])

    def _add_witnesses(self, diagnostic: Diagnostic, blocker: Blocker, shown: int) -> None:
        code, first = blocker.code, blocker.witnesses[0]
        # Unrolled code has many instructions for one place in the source.
        by_name: dict[str, Place] = {}
        for place in map(self._place, blocker.witnesses):
            by_name.setdefault(str(place), place)
        places = list(by_name.values())
        labels = [Label(place, self._causes.wording(code).label) for place in places[:shown]]
        if second := self._second_location(code, first):
            labels.insert(second.place.line > first.line, second)
        diagnostic.labels += labels
        if places[shown:]:
            diagnostic.notes.append(f"likewise at {format_places(places[shown:])}")
        diagnostic.notes += self._rewritten(first)
        diagnostic.notes += self._findings.details(code, first)
        diagnostic.notes += self._overlap_notes(first) if code == "overlapping-arguments" else ()
        if self._outcomes.rows("needs_privacy", first.object, code):
            diagnostic.notes += self._callers(first.object)

    def _second_location(self, code: str, witness: Witness) -> Label | None:
        rows = self._outcomes.rows("see_also", witness.object, code, witness.number)
        rows = rows or self._outcomes.rows("see_also", witness.object, code, witness.object)
        after = bisect_left(rows, witness.number, key=lambda row: row[3])
        nearby = [row for row in rows[max(after - 1, 0) : after + 2] if row[3] != witness.number]
        if not nearby:
            return None
        *_, number, text = min(nearby, key=lambda row: abs(row[3] - witness.number))
        return Label(place_of(self._findings, number), text)

    def _rewritten(self, witness: Witness) -> list[str]:
        """A note for a witness that an earlier round created, since the input's line shows another instruction."""
        entity = self._outcomes.history.entities[witness.number]
        if not isinstance(entity, Instruction) or entity.opcode == entity.origin.opcode:
            return []
        if entity.origin.opcode == "alloca":
            return [f"the variable shown becomes a register, and this {entity.opcode} joins its values"]
        if entity.origin.call and not entity.origin.call.callee.startswith("@llvm."):
            return [f"the callee makes this {entity.opcode}; promoting its arguments brings it to the call"]
        return []

    def _overlap_notes(self, witness: Witness) -> list[str]:
        pairs = [sorted(row[2:]) for row in self._outcomes.rows("rival", witness.object, witness.number)]
        names = [subject_name(self._findings, self._outcomes.subject(each)) for pair in pairs[:1] for each in pair]
        return [f"the call passes it both for {names[0]} and for {names[1]}"] if names else []

    def _callers(self, parameter: int) -> list[str]:
        rows = self._outcomes.rows("not_private", parameter)
        if not rows:
            return []
        _, call, what = rows[0]
        others = len({row[1] for row in rows}) - 1
        more = f" (and {counted(others, 'more call')} may pass shared memory)" if others else ""
        return [f"the call at {place_of(self._findings, call)} passes {what}{more}"]

    def _place(self, witness: Witness) -> Place:
        return place_of(self._findings, witness.number)


def format_places(places: Iterable[Place]) -> str:
    ordered = sorted(places, key=lambda place: place.line)
    names = list(dict.fromkeys(map(str, ordered)))
    if len(names) > 1 and not any(place.source for place in ordered):
        return "lines " + listed([name.removeprefix("line ") for name in names], _MAX_LISTED)
    return listed(names, _MAX_LISTED)
