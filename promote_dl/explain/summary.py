"""The first screen of `analyze`, and the list of the slots that are left."""

import shlex
from collections import Counter
from collections.abc import Sequence

from promote_dl.explain.findings import Findings
from promote_dl.explain.finishes import Finishes
from promote_dl.explain.lookup import unique_name
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.page import Page, Span
from promote_dl.explain.places import place_of
from promote_dl.explain.words import counted, listed
from promote_dl.source.demangle import short_name

_SHOWN = 4
"""Rows in each part of the summary: together they fit 24 lines."""
_COPIES_SHOWN = 2


def decision_span(subject: Subject) -> Span:
    return subject.decision, "yellow" if subject.is_kept else "green"


def size_text(slot: Subject) -> str:
    return f"{slot.bytes:,}" if slot.bytes else "?"


def _bytes_left(slot: Subject) -> int:
    return slot.kept_bytes if slot.is_split else slot.bytes


class Summary:
    def __init__(self, findings: Findings, page: Page) -> None:
        self._findings = findings
        self._page = page
        self._arguments = [each for each in findings.subjects if not each.is_slot]
        self._slots = [each for each in findings.subjects if each.is_slot]
        self._left = sorted(
            (each for each in self._slots if each.is_kept or each.is_split), key=_bytes_left, reverse=True
        )
        self._roots = {
            each: findings.root_cause(each)
            for each in findings.subjects
            if (each.is_kept or each.is_split) and not findings.costs_nothing(each)
        }

    def write(self) -> None:
        page = self._page
        page.title(self._findings.file, f"target {self._findings.history.target}")
        page.paragraph(self._argument_totals(), lead=("Pointer arguments: ", "bold"))
        self._promotions()
        page.paragraph(self._slot_totals(), lead=("Stack slots: ", "bold"))
        if copies := [each for each in self._arguments if each.copy]:
            self._copies(copies)
        if cheaper := Finishes(self._findings).totals():
            page.paragraph(cheaper, lead=("Made cheaper: ", "bold"))
        if self._left:
            page.gap()
            self._slot_table("Largest slots left", self._left[:_SHOWN])
        if self._roots:
            page.gap()
            self._blockers()

    def write_next_step(self) -> None:
        promoted = [each for each in self._arguments if not each.is_kept]
        if subject := next(iter(self._left or self._roots or promoted), None):
            name = self._findings.variable(subject) or subject.name
            command = shlex.join([self._findings.file, unique_name(self._findings.functions, subject.function), name])
            self._page.gap()
            self._page.line(("Next: ", "bold cyan"), f"promote-dl why {command}")

    def write_other_slots(self) -> None:
        if rest := self._left[_SHOWN:]:
            self._page.gap()
            self._slot_table(f"The smaller slots left ({len(rest):,})", rest)
            if len(rest) > 2 * _SHOWN:
                self._page.gap()
                self._page.paragraph("The summary is at the top: pipe this through `head -24` or `less`.", style="dim")

    def _argument_totals(self) -> str:
        if not self._arguments:
            return "none"
        counts = Counter(each.decision for each in self._arguments)
        kinds = ", ".join(
            f"{counts[kind]:,} {kind}" for kind in ("in", "out", "inout", "unused", "split") if counts[kind]
        )
        total = len(self._arguments)
        totals = f"{total - counts['kept']:,} of {total:,} promoted" + (f" ({kinds})" if kinds else "")
        free = sum(map(self._findings.costs_nothing, self._arguments))
        return totals + (f"; {counted(free, 'kernel parameter')} left, at no cost" if free else "")

    def _promotions(self) -> None:
        promoted = [each for each in self._arguments if not each.is_kept]
        if 0 < len(promoted) <= _SHOWN:
            self._page.table([[*self._names(each), decision_span(each)] for each in promoted], fixed=(2,))
        elif promoted:
            functions = {each.function for each in promoted}
            self._page.paragraph(f"in {counted(len(functions), 'function')}; --explain lists them", 2, "dim")

    def _slot_totals(self) -> str:
        if not self._slots:
            return "none"
        removed = [each for each in self._slots if each.decision == "removed"]
        split = [each for each in self._slots if each.is_split]
        temporaries = sum(each.temporary_bytes for each in removed)
        freed, total = sum(each.bytes for each in removed) - temporaries, sum(each.bytes for each in self._slots)
        freed += sum(each.bytes - each.kept_bytes for each in split)
        parts = [f"{len(removed):,} of {len(self._slots):,} removed", *[f"{len(split):,} split"] * bool(split)]
        parts.append(f"{freed:,} of {counted(total, 'byte')} freed")
        asides = [f"temporaries for calls take back {temporaries:,}"] * bool(temporaries)
        if in_copies := sum(bool(each.promoted_versions) for each in self._left if each.is_kept):
            asides.append(f"{counted(in_copies, 'more slot')} freed only in promoted copies")
        return ", ".join(parts) + (f" ({listed(asides, 2)})" if asides else "")

    def _copies(self, copies: Sequence[Subject]) -> None:
        left = sorted((each for each in copies if each.holds_copy), key=lambda each: -each.byval_bytes)
        total = sum(each.byval_bytes for each in copies)
        freed = total - sum(each.byval_bytes for each in left)
        totals = f"{len(copies) - len(left):,} of {len(copies):,} removed, {freed:,} of {counted(total, 'byte')} freed"
        self._page.paragraph(totals, lead=("Copies of by-value arguments: ", "bold"))
        rows: list[Sequence[str | Span]] = [
            [f"{each.byval_bytes:,}", *self._names(each), (self._findings.copy_cause(each), "yellow")]
            for each in left[:_COPIES_SHOWN]
        ]
        if rows:
            self._page.table(rows, right=(0,), fixed=(3,))

    def _slot_table(self, heading: str, slots: Sequence[Subject]) -> None:
        rows: list[Sequence[str | Span]] = [_headings("bytes", "function", "slot", "root cause", "at")]
        for slot in slots:
            root = self._roots[slot]
            place = place_of(self._findings, root.witnesses[0].number)
            size = f"{slot.kept_bytes:,} of {slot.bytes:,}" if slot.is_split else size_text(slot)
            rows.append([size, *self._names(slot), (root.code, "yellow"), (str(place), "blue")])
        self._page.line((heading, "bold"))
        self._page.table(rows, right=(0,), fixed=(3,))

    def _blockers(self) -> None:
        counts = Counter((root.code, subject.is_slot) for subject, root in self._roots.items())
        totals = Counter(root.code for root in self._roots.values())
        rows: list[Sequence[str | Span]] = [_headings("slots", "arguments", "root cause", "kind")]
        for code, _ in totals.most_common(_SHOWN):
            certainty = self._findings.causes.wording(code).certainty
            rows.append([f"{counts[code, True]:,}", f"{counts[code, False]:,}", (code, "yellow"), (certainty, "dim")])
        self._page.line(("Commonest blockers", "bold"), (" (`promote-dl reference CODE` explains each)", "dim"))
        self._page.table(rows, right=(0, 1), fixed=(2,))

    def _names(self, subject: Subject) -> tuple[str, str]:
        return short_name(subject.function.name), self._findings.short_name(subject)


def _headings(*texts: str) -> list[Span]:
    return [(text, "dim") for text in texts]
