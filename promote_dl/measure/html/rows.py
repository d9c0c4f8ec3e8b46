"""A row for each kernel and each of its parts, with the accounts before and after side by side.

Rows are plain data, so a file's module can be freed before the next is read.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from promote_dl.backend.figures import Figure
from promote_dl.backend.occupancy import Multiprocessor, Simd
from promote_dl.explain.findings import Findings
from promote_dl.explain.verdicts import Slot
from promote_dl.explain.words import code_spans
from promote_dl.measure import words
from promote_dl.measure.account import Account, FileAccount, Kernel, Kind, Part
from promote_dl.measure.frames import Key, key_of
from promote_dl.measure.html.details import Detail, Details
from promote_dl.measure.html.links import Link, Names, kernel_names, links, part_names
from promote_dl.measure.rows import REGISTER_FIGURES, Pair, harms, paired, place
from promote_dl.source.demangle import demangle, short_name
from promote_dl.source.files import SourceTexts
from promote_dl.source.locations import Frame, SourceLocation

_COLOURS = {
    Kind.SLOT: "slot",
    Kind.TEMPORARY: "slot",
    Kind.PARAMETER_COPY: "copy",
    Kind.STACK_ARGUMENTS: "copy",
    Kind.SPILLS: "spills",
}


class PartRow(NamedTuple):
    link: Link
    """Within its kernel."""
    title: str
    kind: Kind
    function: str
    """The one that declares it in the source. Empty for the kernel itself."""
    place: str
    path: str
    before: int | None
    """None for PTX."""
    after: int
    is_off_chain: bool
    accesses_before: str
    accesses_after: str
    """Each is empty where there is no estimate."""
    cause: str
    is_refused: bool
    """The rules keep it in memory, and `cause` is the code of their reason."""
    is_for_openmp: bool
    detail: Detail
    mentions: Sequence[SourceLocation]
    """Each place that its findings name, inlining chains included."""

    @property
    def is_freed(self) -> bool:
        """Even one that is refused can be, if LLVM removes it."""
        return self.kind in _COLOURS and not (self.after or self.is_off_chain)

    @property
    def colour(self) -> str:
        return "freed" if self.is_freed else _COLOURS.get(self.kind, "other")

    @property
    def search_words(self) -> list[str]:
        fate = ["gone", "freed" * (not self.is_refused)] if self.is_freed else [self.cause]
        codes = [] if self.is_freed else [each.code or "" for each in self.detail.sections]
        functions = [each.function for each in self.mentions if isinstance(each, Frame)]
        own = [self.title, self.kind.label, self.function, "off chain" * self.is_off_chain]
        labels = [quote.label for each in self.detail.sections for quote in each.quotes]
        named = [name for label in labels for name in code_spans(label)[1::2]]
        return [*own, *fate, *codes, *functions, *named]

    @property
    def search_places(self) -> list[str]:
        return [self.place, self.path, *(f"{each.file}:{each.line}:{each.column}" for each in self.mentions)]


class Piece(NamedTuple):
    """Of a bar, in bytes."""

    start: float
    width: float
    bytes: int
    part: PartRow


class Capacity(NamedTuple):
    """The highest occupancy that a processor has."""

    most: int
    unit: str

    def percent(self, occupancy: int) -> int:
        return round(100 * occupancy / self.most)


class KernelRow(NamedTuple):
    names: Names
    signature: str
    source: SourceLocation | None
    kernel: Kernel
    file: FileAccount
    has_lines: bool
    """Whether its file ties code to lines of source."""
    parts: Sequence[PartRow]
    bar_before: Sequence[Piece]
    bar_after: Sequence[Piece]

    @property
    def had_stack(self) -> bool:
        return (self.kernel.before or self.kernel.after).uses_stack

    @property
    def keeps_stack(self) -> bool:
        return self.kernel.after.uses_stack

    @property
    def harms(self) -> list[str]:
        return harms(self.kernel)

    @property
    def is_folded(self) -> bool:
        return not (self.had_stack or self.keeps_stack or self.harms)

    @property
    def registers(self) -> Figure | None:
        """The figure that counts them on its target."""
        return next((each for each in REGISTER_FIGURES if each in self.kernel.after.figures), None)

    @property
    def capacity(self) -> Capacity:
        if self.file.target == "amdgpu":
            return Capacity(Simd.of(self.file.processor, wave64=False).waves, "waves on a SIMD")
        return Capacity(Multiprocessor.of(self.file.processor).warps, "warps on an SM")

    @property
    def search_words(self) -> list[str]:
        states = [*self.harms, "worse" * bool(self.harms), "unbounded" * bool(self.kernel.after.unbounded)]
        advice = [word for each in self.kernel.advice for word in ("tried", each.action)]
        return [self.kernel.title, self.names["kernel"], *states, *advice]

    @property
    def search_places(self) -> list[str]:
        return [self.file.file, self.source.file if self.source else "", self.file.processor, self.kernel.name]


class FileRows(NamedTuple):
    account: FileAccount
    kernels: Sequence[KernelRow]
    notices: Sequence[str]


def file_rows(
    file: FileAccount, findings: Findings | None, notices: Sequence[str], sources: SourceTexts | None = None
) -> FileRows:
    details = Details(sources or SourceTexts(file.file), findings)
    if findings:
        has_lines = any("dbg" in function.metadata for function in findings.functions)
    else:
        has_lines = any(part.touches for kernel in file.kernels for part in kernel.after.parts)
    rows = [_kernel_row(file, each, _definition(each, findings), details, has_lines) for each in file.kernels]
    return FileRows(file, rows, notices)


def _definition(kernel: Kernel, findings: Findings | None) -> SourceLocation | None:
    function = findings.outcomes.module.functions.get(kernel.name) if findings else None
    return next(iter(findings.debug.of_function(function)), None) if findings and function else None


def _kernel_row(
    file: FileAccount, kernel: Kernel, source: SourceLocation | None, details: Details, has_lines: bool
) -> KernelRow:
    pairs = sorted(paired(kernel).values(), key=lambda pair: _source_order(pair.part))
    named = links([part_names(pair.part, _owner(kernel, pair.part)) for pair in pairs])
    rows = {key_of(pair.part): _part_row(kernel, pair, link, details) for pair, link in zip(pairs, named, strict=True)}
    ordered, bars = sorted(rows.values(), key=_rank), (_bar(kernel.before, rows), _bar(kernel.after, rows))
    names = kernel_names(file, kernel, source)
    return KernelRow(names, demangle(kernel.name), source, kernel, file, has_lines, ordered, *bars)


def _part_row(kernel: Kernel, pair: Pair, link: Link, details: Details) -> PartRow:
    part, detail = pair.part, details.of(pair.part)
    before, after = (side.bytes if side else 0 for side in (pair.before, pair.after))
    accesses_before, accesses_after = (words.heat(side) if side else "" for side in (pair.before, pair.after))
    return PartRow(
        link,
        words.part_title(part),
        part.kind,
        _owner(kernel, part),
        place(part),
        part.source.file if part.source else "",
        before if kernel.before else None,
        after,
        pair.is_off_chain,
        accesses_before,
        accesses_after or "0" * bool(accesses_before and not (pair.after or pair.is_off_chain)),
        words.cause_code(part),
        bool(part.reason),
        part.is_for_openmp,
        detail,
        list(_mentions(part, detail)),
    )


def _declaration(part: Part) -> Sequence[Frame]:
    return part.verdict.frames if isinstance(part.verdict, Slot) else ()


def _owner(kernel: Kernel, part: Part) -> str:
    """A variable of an inlined function still belongs to that function."""
    if len(chain := _declaration(part)) > 1 and (part.variable or part.likely_variable):
        return chain[0].function
    return short_name(part.function) if part.function != kernel.name else ""


def _source_order(part: Part) -> tuple[list[tuple[int, int]], int]:
    return [(each.line, each.column) for each in _declaration(part)], part.verdict.line if part.verdict else 0


def _mentions(part: Part, detail: Detail) -> Iterator[SourceLocation]:
    yield from _declaration(part)
    yield from (each for touch in part.touches for each in touch.chain)
    quotes = [detail.declaration, *(quote for section in detail.sections for quote in section.quotes)]
    yield from (each for quote in quotes if quote for each in quote.locations)


def _rank(row: PartRow) -> tuple[bool, bool, int, int]:
    """What stays comes first, so that it lines up in the two bars."""
    return row.colour == "other", row.is_for_openmp, -row.after, -(row.before or 0)


def _bar(account: Account | None, rows: dict[Key, PartRow]) -> list[Piece]:
    """As long as the stack. Where slots share bytes or ptxas drops some, the frame's pieces shrink alike."""
    pieces, start = [], 0.0
    for frame in account.frames if account else ():
        parts = [part for part in frame.parts if part.bytes > 0 and key_of(part) in rows] if frame.bytes > 0 else []
        total = sum(part.bytes for part in parts)
        for part in sorted(parts, key=lambda part: _rank(rows[key_of(part)])):
            width = part.bytes * frame.bytes / total
            pieces.append(Piece(start, width, part.bytes, rows[key_of(part)]))
            start += width
    return pieces
