"""What a part opens to: the diagnostics of `why`, with their source quoted."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from promote_dl.explain.diagnostics import Diagnostic, Refusals
from promote_dl.explain.elisions import describe_elision
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import place_of_subject
from promote_dl.explain.source_files import SourceTexts
from promote_dl.explain.successes import Successes
from promote_dl.explain.words import counted
from promote_dl.ir.instruction import Instruction
from promote_dl.measure import words
from promote_dl.measure.account import Part, Touch
from promote_dl.report.quotes import Quote, quote_chain, quote_place

_MOST_TOUCHES = 12


class Section(NamedTuple):
    headline: str
    code: str | None = None
    quotes: Sequence[Quote] = ()
    notes: Sequence[str] = ()
    help: str | None = None


class Detail(NamedTuple):
    sections: Sequence[Section]
    """The root cause first."""
    declaration: Quote | None = None


class Details:
    """Of one file's parts. PTX has no findings."""

    def __init__(self, file: str, findings: Findings | None) -> None:
        self._findings = findings
        self._files = findings.debug.files if findings else SourceTexts(file)
        self._of_subject = cache(self._describe)  # A callee's slot is in the account of each kernel that calls it.

    def of(self, part: Part) -> Detail:
        if self._findings and part.verdict:
            code = part.reason.code if part.reason else None
            sections, declaration = self._of_subject(self._findings, self._findings.subject_of(part.verdict), code)
            return Detail(sections or [self._without_diagnostic(part)], declaration)
        return Detail([self._without_diagnostic(part)])

    def _without_diagnostic(self, part: Part) -> Section:
        touches = part.touches[:_MOST_TOUCHES]
        quotes = [quote_chain(self._files, each.chain, _accesses(each)) for each in touches if each.chain]
        more = len(part.touches) - len(touches)
        notes = [f"it is touched on {counted(more, 'more line')}"] if more else []
        return Section(words.cause(part), quotes=quotes, notes=notes, help=words.advice(part))

    @staticmethod
    def _describe(findings: Findings, subject: Subject, root_code: str | None) -> Detail:
        diagnostics = sorted(_diagnostics(findings, subject), key=lambda each: each.code != root_code)
        sections = [
            Section(
                each.headline,
                each.code,
                [quote_place(findings, label.place, label.text, label.is_quoted) for label in each.labels],
                each.notes,
                each.help,
            )
            for each in diagnostics
        ]
        place = place_of_subject(findings, subject)
        entity = subject.entity
        is_use = (
            place.frames
            and isinstance(entity, Instruction)
            and not findings.debug.is_declared(subject.function, entity)
        )
        label = "first used here" if is_use else "declared here"
        return Detail(sections, quote_place(findings, place, label, with_context=False))


def _diagnostics(findings: Findings, subject: Subject) -> Iterator[Diagnostic]:
    if subject.is_kept or subject.is_split:
        yield from Refusals(findings, verbose=False).of(subject)
    if subject.elisions:
        yield describe_elision(findings, subject)
    if subject.promoted_versions or not (subject.is_kept or subject.elisions):
        yield Successes(findings).of(subject)


def _accesses(touch: Touch) -> str:
    counts = ((touch.loads, "load"), (touch.stores, "store"))
    return " and ".join(counted(count, noun) for count, noun in counts if count)
