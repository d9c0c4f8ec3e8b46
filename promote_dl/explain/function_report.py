"""Lay out what became of a function's arguments and slots: a table, and then the diagnostics."""

import os
from collections.abc import Iterator, Sequence

from promote_dl.explain.diagnostics import Diagnostic, Label, Refusals
from promote_dl.explain.elisions import describe_elision, remark_on
from promote_dl.explain.findings import Findings
from promote_dl.explain.finishes import Finishes
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.page import Page, Span
from promote_dl.explain.places import excerpt, source_name
from promote_dl.explain.proofs import ProofWriter
from promote_dl.explain.successes import Successes
from promote_dl.explain.summary import decision_span, size_text
from promote_dl.explain.words import counted, ticked
from promote_dl.ir.module import Function
from promote_dl.source.demangle import demangle, short_name
from promote_dl.source.escapes import printable
from promote_dl.source.files import source_text
from promote_dl.source.inlining import leading_index, leading_location

_INDENT = 4
_MAX_FRAMES = 4


class FunctionReport:
    """When `verbose`, as for `why`, it has every root cause and says why each promotion is safe."""

    def __init__(self, findings: Findings, page: Page, verbose: bool, proof: bool = False) -> None:
        self._findings = findings
        self._page = page
        self._verbose = verbose
        self._refusals = Refusals(findings, verbose)
        self._successes = Successes(findings)
        self.finishes = Finishes(findings)
        self._proofs = ProofWriter(findings.history, page) if proof else None
        self._files_met: set[str] = set()

    def write(self, function: Function, subjects: Sequence[Subject]) -> None:
        self._page.gap()
        self._title(function)
        everything = self._findings.outcomes.subjects(function)
        if subjects:
            self._subjects(function, subjects)
        elif not everything:
            self._page.paragraph("It has no pointer arguments and no stack slots.", 2)
        is_about_some = self._verbose and len(subjects) < len(everything)
        for diagnostic in self.finishes.of(function, subjects if is_about_some else None):
            self._diagnostic(function, diagnostic)

    def _subjects(self, function: Function, subjects: Sequence[Subject]) -> None:
        self._page.table([self._row(each) for each in subjects], fixed=(1,))
        shown_codes: set[str | None] = set()
        for subject in subjects:
            if subject.elisions:
                self._diagnostic(function, describe_elision(self._findings, subject))
            if subject.promoted_versions or not (subject.is_kept or subject.elisions):
                success = self._successes.of(subject)
                if self._verbose or success.labels or subject.is_split:
                    self._diagnostic(function, success)
            if subject.is_kept or subject.is_split or (self._verbose and self._successes.other_calls(subject)):
                for refusal in self._refusals.of(subject):
                    if self._verbose or refusal.code not in shown_codes or _adds_to_table(refusal, subject):
                        self._diagnostic(function, refusal)
                    shown_codes.add(refusal.code)

    def _title(self, function: Function) -> None:
        source = leading_location(self._findings.debug.of_function(function))
        place = source_name(source) if source else f"{os.path.basename(self._findings.file)}:{function.line}"
        name = demangle(function.name)
        if name != function.name and len(name) + len(place) + 2 > self._page.width:
            name = f"{short_name(function.name)}(...)"
        self._page.title(name, place)

    def _row(self, subject: Subject) -> list[str | Span]:
        name = self._findings.short_name(subject)
        name += "".join(f"[+{offset}]" for offset in subject.offsets)
        shape = f"slot, {size_text(subject)} B" if subject.is_slot else self._successes.shape(subject)
        if subject.is_kept:
            remark = self._findings.root_cause(subject).code
        elif subject.is_split:
            members = ", ".join(self._findings.kept_members(subject))
            remark = f"{subject.kept_bytes:,} B stay" + (f": {members}" if members else "")
        elif subject.is_slot:
            remark = "calls get a copy" if subject.copy_ins else ""
        else:
            remarks = ("in a copy" if subject.kept_versions else "", self._successes.slots_freed(subject, most=1))
            remark = ", ".join(filter(None, remarks))
        if subject.copy and not shape:
            shape = f"byval, {subject.byval_bytes:,} B"
        copy = "still copied" if subject.holds_copy else remark_on(subject)
        remark = ", ".join(filter(None, (remark, copy)))
        return [name, decision_span(subject), shape, remark]

    def _diagnostic(self, function: Function, diagnostic: Diagnostic) -> None:
        page = self._page
        page.gap()
        code = f" [{diagnostic.code}]" if diagnostic.code else ""
        page.paragraph(diagnostic.headline + code, 2, "bold yellow" if code else "bold green")
        shows_chains = bool(code) or self._verbose
        chains = [self._chain(label) if shows_chains and label.is_quoted else [] for label in diagnostic.labels]
        names = [str(label.place) for label in diagnostic.labels] + [name for chain in chains for name, _ in chain]
        gutter = max(map(len, names), default=0) + 2
        for label, chain in zip(diagnostic.labels, chains, strict=True):
            self._label(label, gutter)
            for name, text in chain:
                room = max(page.width - _INDENT - gutter, 20)
                page.line(" " * _INDENT, (name.ljust(gutter), "blue"), (_cut(printable(text), room), "dim"))
        for note in [*diagnostic.notes, *self._new_excuses(diagnostic)]:
            page.paragraph(note, _INDENT, lead=("note: ", "bold"))
        if diagnostic.help:
            page.paragraph(diagnostic.help, _INDENT, lead=("help: ", "bold cyan"))
        if self._proofs:
            for goal in diagnostic.goals:
                self._proofs.write(function, *goal)

    def _new_excuses(self, diagnostic: Diagnostic) -> Iterator[str]:
        """Why a file is not quoted, the first time that it would have been."""
        for source in (label.place.source for label in diagnostic.labels if label.is_quoted):
            if source and source.file not in self._files_met:
                self._files_met.add(source.file)
                yield from filter(None, [self._findings.debug.files.why_not_quoted(source.file)])

    def _chain(self, label: Label) -> list[tuple[str, str]]:
        """The other frames of a place: the library's on the way in, and then the callers on the way out."""
        frames = label.place.frames
        lead = leading_index(frames)
        callees = [
            (f"  {source_name(each)}", f"in {ticked(each.function)}") for each in reversed(frames[: max(lead, 0)])
        ]
        callers = [(f"  {source_name(each)}", f"inlined into {ticked(each.function)}") for each in frames[lead + 1 :]]
        innermost = self._findings.debug.files.line(frames[0]) if callees else None
        quoted = [("", f"  {source_text(innermost).strip()}")] if innermost else []
        return _abridged(callees) + quoted + _abridged(callers)

    def _label(self, label: Label, gutter: int) -> None:
        page, margin = self._page, _INDENT + gutter
        place = (str(label.place).ljust(gutter), "blue")
        if not label.is_quoted:
            page.paragraph(label.text, _INDENT, "cyan", place)
            return
        text, column = excerpt(self._findings, label.place, max(page.width - margin, 20))
        page.line(" " * _INDENT, place, text)
        words, column = printable(label.text), _cells(text[:column])
        if margin + column + len(words) + 2 > page.width and len(words) < margin + column - _INDENT:
            page.line(" " * (margin + column - len(words) - 1), (f"{words} ^", "cyan"))
        else:
            page.paragraph(words, margin + column, "cyan", ("^ ", "cyan"))


def _cells(text: str) -> int:
    """Its width in a terminal, where some characters take two cells and some none."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _abridged(rows: list[tuple[str, str]]) -> list[tuple[str, str]]:
    if len(rows) <= _MAX_FRAMES:
        return rows
    return [*rows[: _MAX_FRAMES - 2], ("  ...", counted(len(rows) - _MAX_FRAMES + 1, "more call")), rows[-1]]


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def _adds_to_table(refusal: Diagnostic, subject: Subject) -> bool:
    """Whether it has more to show than its code, which the table gives."""
    return bool(refusal.notes) or any(label.place.what is not subject for label in refusal.labels)
