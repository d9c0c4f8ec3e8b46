"""What to say about an argument that is promoted or a slot that is freed, and why that is safe."""

from itertools import groupby

from promote_dl.explain.diagnostics import Diagnostic, Goal, Label, format_places
from promote_dl.explain.figures import once_unrolled, unrolling_figures
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import Place, place_of, subject_name
from promote_dl.explain.promotion_details import MAX_SLOTS, PromotionDetails
from promote_dl.explain.words import counted, function_name, listed, ticked

_MAX_LABELS = 2
_MAX_MEMBERS = 6
_DIRECTIONS = {
    "in": "the caller loads it and passes its value",
    "out": "its value is returned, and the caller stores it",
    "inout": "its value is passed in and returned",
    "unused": "nothing needs to be passed for it",
}
_JUSTIFICATIONS = {
    "private": "it points to a local variable that nothing else can see during the call",
    "null": "the call passes null, so the function does not access it",
    "any-pointer": "whatever it points to, nothing can tell that its accesses move to the caller",
}


class Successes:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._details = PromotionDetails(findings.outcomes)

    def shape(self, subject: Subject) -> str:
        """As "6 x float, ptr"."""
        runs = [(type_, len(list(run))) for type_, run in groupby(self._details.types(subject))]
        return ", ".join(type_ if count == 1 else f"{count} x {type_}" for type_, count in runs)

    def slots_freed(self, subject: Subject, most: int = MAX_SLOTS - 1) -> str:
        slots = self._details.slots_freed(subject)
        names = [f"{subject_name(self._findings, each)} in {function_name(each.function)}" for each in slots[:most]]
        return "frees " + listed(names + ["more"] * (len(slots) > most), most + 1) if slots else ""

    def of(self, subject: Subject) -> Diagnostic:
        diagnostic = self._slot(subject) if subject.is_slot else self._parameter(subject)
        for step, offset in subject.folded_offsets[:_MAX_LABELS]:
            text = f"this offset comes from a constant table, and is always {offset}"
            diagnostic.labels.append(Label(place_of(self._findings, step), text))
        splits = self._places(self._details.splits(subject))
        self._label(diagnostic, splits, "this wide access is split among narrower slices")
        selects = self._places(self._details.selects(subject))
        self._label(
            diagnostic, selects, "which bytes this reaches is known only at run time, so it selects among values"
        )
        large_writes = self._places(self._details.large_writes(subject))
        self._label(diagnostic, large_writes, "of what this writes, only the bytes that other accesses use are kept")
        if subject.is_split:
            self._describe_rest(subject, diagnostic)
        copy_ins = self._places([call for call, _ in subject.copy_ins])
        self._label(diagnostic, copy_ins, "this call only reads it, so it gets a temporary copy")
        if subject.temporary_bytes:
            diagnostic.notes.append(f"the temporary still takes {counted(subject.temporary_bytes, 'byte')} of stack")
        return diagnostic

    def _describe_rest(self, subject: Subject, diagnostic: Diagnostic) -> None:
        members = listed([ticked(each) for each in self._findings.kept_members(subject)], _MAX_MEMBERS)
        runs = listed([f"{start} to {end - 1}" for start, end in subject.resident], _MAX_MEMBERS)
        diagnostic.notes.append(f"what stays in memory is bytes {runs}" + (f": {members}" if members else ""))
        if self._details.strict_arrays_would_help(subject):
            diagnostic.help = "if no subscript leaves its array, `--strict-arrays` frees more"

    def _slot(self, subject: Subject) -> Diagnostic:
        name = subject_name(self._findings, subject)
        if subject.unrolled_versions and not subject.kept_versions:
            return self._unrolled(name, subject.unrolled_versions[0])
        if not subject.promoted_versions:
            return Diagnostic(f"{name} is removed: it is in code that never runs")
        index, number = subject.promoted_versions[0]
        verdict = "is freed in a promoted copy of its function only" if subject.is_kept else "is removed"
        shape = self.shape(subject)
        if subject.is_split:
            parts = [shape] * bool(shape) + [f"a slot of {counted(subject.kept_bytes, 'byte')}"]
            headline = f"{name} is split: its {subject.bytes:,} bytes become {' and '.join(parts)}"
            return Diagnostic(headline, goals=[Goal(index, "dissolved", (number,))])
        uses = "has few bytes to choose from" if self._details.selects(subject) else "is at a constant offset"
        how = f"every use {uses}, so it becomes {shape}" if shape else "nothing uses its contents"
        return Diagnostic(
            f"{name} {verdict}: {how}", goals=[Goal(index, "dissolved" if subject.resident else "freed", (number,))]
        )

    def _unrolled(self, name: str, number: int) -> Diagnostic:
        outcomes = self._findings.outcomes
        rows, last_round = outcomes.rows("unrolled_away", number), len(outcomes.history.rounds) - 1
        diagnostic = Diagnostic(f"{name} is removed: with its loops unrolled, {once_unrolled(outcomes, number)}")
        self._label(diagnostic, self._places([loop for _, loop in rows]), "LLVM unrolls this loop")
        diagnostic.notes += unrolling_figures(outcomes, number)
        diagnostic.goals.append(Goal(last_round, "unrolled_away", rows[0]))
        return diagnostic

    def _parameter(self, subject: Subject) -> Diagnostic:
        name = subject_name(self._findings, subject)
        if not subject.promoted_versions:
            return Diagnostic(f"{name} is gone with its function, which has no caller left")
        shape = self.shape(subject) if subject.direction != "unused" else ""
        headline = f"{name} is promoted: {_DIRECTIONS[subject.direction]}" + (f" ({shape})" if shape else "")
        if subject.is_split:
            headline = f"{name} is split: it becomes {f'{shape} and ' if shape else ''}a pointer to the rest"
        index, number = subject.promoted_versions[0]
        diagnostic = Diagnostic(headline, goals=[Goal(index, "promoted", (number,))])
        for justification, calls in self._details.calls(subject).items():
            diagnostic.notes.append(f"safe at {format_places(self._places(calls))}: {_JUSTIFICATIONS[justification]}")
        diagnostic.goals += [Goal(index, "safe_on", row) for row in self._details.first_calls(index, number)]
        if freed := self.slots_freed(subject):
            diagnostic.notes.append(f"this {freed}")
        if self._details.is_flagged(subject):
            diagnostic.notes.append("a flag travels with it, and answers the function's test for null")
        if subject.whole_versions:
            codes = ", ".join(blocker.code for blocker, _ in self._findings.causes.of(subject))
            rest = self.other_calls(subject)
            users = (
                f"for the {'call' if len(rest) == 1 else 'calls'} at {format_places(rest)}"
                if rest
                else f"too [{codes}]"
            )
            diagnostic.notes.append(f"promoted calls go to a copy of the function; the original stays {users}")
        return diagnostic

    def other_calls(self, subject: Subject) -> list[Place]:
        """Those that still pass a pointer for this parameter."""
        return self._places(
            [call for each in subject.whole_versions for _, call in self._findings.outcomes.rows("given", each)]
        )

    def _places(self, numbers: list[int]) -> list[Place]:
        places = {str(place): place for place in (place_of(self._findings, each) for each in numbers)}
        return sorted(places.values(), key=lambda place: place.line)

    def _label(self, diagnostic: Diagnostic, places: list[Place], text: str) -> None:
        labels = [Label(place, text) for place in places[:_MAX_LABELS]]
        if rest := places[_MAX_LABELS:]:
            labels[-1] = Label(labels[-1].place, f"{text}; likewise at {format_places(rest)}")
        diagnostic.labels += labels
