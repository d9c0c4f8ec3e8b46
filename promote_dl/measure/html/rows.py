"""A row for each kernel and each of its parts, with the accounts before and after side by side.

Rows are plain data, so a file's module can be freed before the next is read.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from promote_dl.backend.figures import Figure
from promote_dl.explain.findings import Findings
from promote_dl.measure import words
from promote_dl.measure.account import Account, FileAccount, Kernel, Kind
from promote_dl.measure.html.details import Detail, Details
from promote_dl.measure.rows import Key, Pair, key_of, paired, place
from promote_dl.source.demangle import demangle, short_name

_COLOURS = {
    Kind.SLOT: "slot",
    Kind.TEMPORARY: "slot",
    Kind.PARAMETER_COPY: "copy",
    Kind.STACK_ARGUMENTS: "copy",
    Kind.SPILLS: "spills",
}
_ANCHOR_WIDTH = 48


class PartRow(NamedTuple):
    anchor: str
    title: str
    kind: Kind
    function: str
    place: str
    before: int | None
    """None for PTX."""
    after: int
    is_off_chain: bool
    heat: str
    """Its accesses after the rewrite, or before it for a part that goes."""
    cause: str
    is_refused: bool
    """The rules keep it in memory, and `cause` is the code of their reason."""
    detail: Detail

    @property
    def is_freed(self) -> bool:
        """Even one that is refused can be, if LLVM removes it."""
        return self.kind in _COLOURS and not (self.after or self.is_off_chain)

    @property
    def colour(self) -> str:
        return "freed" if self.is_freed else _COLOURS.get(self.kind, "other")


class Piece(NamedTuple):
    """Of a bar, in bytes."""

    start: float
    width: float
    bytes: int
    part: PartRow


class KernelRow(NamedTuple):
    anchor: str
    signature: str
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
    def has_stack(self) -> bool:
        return self.had_stack or self.keeps_stack

    @property
    def registers(self) -> Figure | None:
        """The figure that counts them on its target."""
        return next((each for each in (Figure.VGPRS, Figure.REGISTERS) if each in self.kernel.after.figures), None)


class FileRows(NamedTuple):
    account: FileAccount
    kernels: Sequence[KernelRow]
    notices: Sequence[str]


def file_rows(file: FileAccount, findings: Findings | None, notices: Sequence[str]) -> FileRows:
    details = Details(file.file, findings)
    if findings:
        has_lines = any("dbg" in function.metadata for function in findings.functions)
    else:
        has_lines = any(part.touches for kernel in file.kernels for part in kernel.after.parts)
    return FileRows(file, [_kernel_row(file, kernel, details, has_lines) for kernel in file.kernels], notices)


def _kernel_row(file: FileAccount, kernel: Kernel, details: Details, has_lines: bool) -> KernelRow:
    rows = {key: _part_row(file, kernel, pair, details) for key, pair in paired(kernel).items()}
    ordered = sorted(rows.values(), key=_rank)
    anchor = _anchor(kernel.title, file.file, kernel.name)
    bars = _bar(kernel.before, rows), _bar(kernel.after, rows)
    return KernelRow(anchor, demangle(kernel.name), kernel, file, has_lines, ordered, *bars)


def _part_row(file: FileAccount, kernel: Kernel, pair: Pair, details: Details) -> PartRow:
    part = pair.part
    before, after = (side.bytes if side else 0 for side in (pair.before, pair.after))
    title = f"{kernel.title} {part.variable or part.name or part.kind.label}"
    return PartRow(
        _anchor(title, file.file, kernel.name, part.kind.value, part.function, part.name),
        words.part_title(part),
        part.kind,
        short_name(part.function) if part.function != kernel.name else "",
        place(part),
        before if kernel.before else None,
        after,
        pair.is_off_chain,
        words.heat(part),
        words.cause_code(part),
        bool(part.reason),
        details.of(part),
    )


def _rank(row: PartRow) -> tuple[bool, int, int]:
    """What stays comes first, so that it lines up in the two bars."""
    return row.colour == "other", -row.after, -(row.before or 0)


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


def _anchor(title: str, *identity: str | None) -> str:
    """The same from one build to the next, so that a link still works once the page is made anew."""
    slug = "-".join(re.findall(r"\w+", title, re.ASCII))[:_ANCHOR_WIDTH]
    return f"{slug}-{hashlib.sha256(ascii(identity).encode()).hexdigest()[:8]}"
