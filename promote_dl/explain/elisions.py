"""What to say about a copy that is elided or a pointer that becomes private, and why that is safe."""

from promote_dl.explain.diagnostics import Diagnostic, Goal, Label
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Elision, Subject
from promote_dl.explain.places import place_of, subject_name
from promote_dl.explain.words import counted

_MAX_LABELS = 2

# For each way: the words in the table, the end of the headline, and the words under the instruction.
_WORDS = {
    "source": (
        "its source is read",
        "it is a copy that is only read, and nothing writes the source meanwhile",
        "this copy goes, and the reads go to its source",
    ),
    "destination": (
        "built in place",
        "it is built in its destination, where nothing can see it half built",
        "this copy goes, and the writes go to its destination",
    ),
    "constant": (
        "a constant global",
        "it holds only constants, so it becomes a constant global",
        "this becomes part of its initializer",
    ),
    "original": (
        "the original is read",
        "it is only read, and nothing writes the original while the function runs",
        "this call passes a pointer to the original",
    ),
    "in-place": (
        "read in place",
        "it is only read, so the kernel's callees can read it where the host put it",
        "the back end would have copied it for this call",
    ),
    "unpacked": (
        "loaded into registers",
        "the kernel loads what it reads on entry, and writes only registers",
        "the back end would have copied it for this write",
    ),
    "sunk": (
        "stored only for calls",
        "it lives in a register, and in a temporary only where its address is needed",
        "its stores sink to here",
    ),
    "private": (
        "a private pointer",
        "it points into the stack and is only accessed or passed on, so its accesses are no longer flat",
        "this call passes a pointer into the stack",
    ),
}


def remark_on(subject: Subject) -> str:
    return _WORDS[subject.elisions[0].way][0] if subject.elisions else ""


def describe_elision(findings: Findings, subject: Subject) -> Diagnostic:
    first = subject.elisions[0]
    _, why, label = _WORDS[first.way]
    name = subject_name(findings, subject)
    if subject.is_slot:
        verdict = "is removed from some versions of its function" if subject.is_kept else "is removed"
    elif first.way == "private":
        verdict = "becomes a private pointer"
    else:
        verdict = "is no longer copied" + " by some calls" * (subject.copy == "kept")
    diagnostic = Diagnostic(f"{name} {verdict}: {why}", goals=[_goal(first)])
    places = {str(place): place for each in subject.elisions if (place := place_of(findings, each.witness))}
    diagnostic.labels += [Label(place, label) for place in list(places.values())[:_MAX_LABELS]]
    if subject.temporary_bytes:
        diagnostic.notes.append(f"the temporary still takes {counted(subject.temporary_bytes, 'byte')} of stack")
    return diagnostic


def _goal(elision: Elision) -> Goal:
    return Goal(elision.round, "elision", (elision.number, elision.way, elision.witness))
