"""What a part opens to: the diagnostics of `why`, with their source quoted."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from promote_dl.explain.diagnostics import Diagnostic, Refusals
from promote_dl.explain.elisions import describe_elision
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.successes import Successes
from promote_dl.explain.words import counted
from promote_dl.measure import words
from promote_dl.measure.account import Part
from promote_dl.measure.html.quotes import Quote, quote_chain, quote_declaration, quote_place
from promote_dl.source.files import SourceTexts

_MOST_TOUCHES = 6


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
    """Of one file's parts. PTX and binaries have no findings."""

    def __init__(self, files: SourceTexts, findings: Findings | None) -> None:
        self._files = files
        self._subjects = _Subjects(findings) if findings else None

    def of(self, part: Part) -> Detail:
        sections, declaration = self._subjects.detail(part) if self._subjects else Detail(())
        if sections and part.remedy:
            sections = [sections[0]._replace(help=part.remedy), *sections[1:]]
        return Detail(sections or [self._without_diagnostic(part)], declaration)

    def _without_diagnostic(self, part: Part) -> Section:
        touches = sorted(part.touches, key=lambda each: -each.loads - each.stores)[:_MOST_TOUCHES]
        quotes = [
            quote_chain(self._files, each.chain, words.loads_and_stores(each.loads, each.stores)) for each in touches
        ]
        more = len(part.touches) - len(touches)
        quotes += [quote_chain(self._files, [part.source], "")] if part.source and not part.name else []
        notes = [f"it is loaded or stored at {counted(more, 'more place')}"] if more else []
        headline = f"{words.part_in_context(part)}: {words.cause(part)}"
        return Section(headline, quotes=quotes, notes=notes, help=words.advice(part))


class _Subjects:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._refusals = Refusals(findings, verbose=False)
        self._successes = Successes(findings)
        self._described = cache(self._describe)  # A callee's slot is in the account of each kernel that calls it.

    def detail(self, part: Part) -> Detail:
        return self._described(self._findings.subject_of(part.verdict)) if part.verdict else Detail(())

    def _describe(self, subject: Subject) -> Detail:
        sections = [self._section(each) for each in self._diagnostics(subject)]
        shows_chain = any(quote.chain for section in sections[:1] for quote in section.quotes)
        return Detail(sections, quote_declaration(self._findings, subject, with_chain=not shows_chain))

    def _diagnostics(self, subject: Subject) -> Iterator[Diagnostic]:
        if subject.is_kept or subject.is_split or subject.holds_copy:
            yield from self._refusals.of(subject)
        if subject.elisions:
            yield describe_elision(self._findings, subject)
        if subject.promoted_versions or not (subject.is_kept or subject.elisions):
            yield self._successes.of(subject)

    def _section(self, diagnostic: Diagnostic) -> Section:
        quotes = [quote_place(self._findings, *label) for label in diagnostic.labels]
        return Section(diagnostic.headline, diagnostic.code, quotes, diagnostic.notes, diagnostic.help)
