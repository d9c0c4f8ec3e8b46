"""A kernel's two accounts side by side, as the text and Markdown reports show them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from promote_dl.backend.figures import STACK_FIGURES, Figure
from promote_dl.explain.places import source_name
from promote_dl.explain.verdicts import Slot
from promote_dl.ir.names import cloned_from
from promote_dl.measure import words
from promote_dl.measure.account import Account, Kernel, Kind, Part

_MOST_GONE = 8
_LACKING = "-"


class Row(NamedTuple):
    before: str
    after: str
    title: str
    accesses: str = ""
    cause: str = ""
    place: str = ""


class _Pair(NamedTuple):
    before: Part | None
    after: Part | None

    @property
    def part(self) -> Part:
        part = self.after or self.before
        assert part
        return part


def frame_rows(kernel: Kernel) -> Iterator[tuple[str, list[Row]]]:
    """For each function on either side's deepest chain. A clone counts as its original."""
    before, after = _keyed(kernel.before), _keyed(kernel.after)
    for function in {**after, **before}:
        old, new = before.get(function, {}), after.get(function, {})
        pairs = [_Pair(old.get(key), new.get(key)) for key in {**new, **old}]
        rows = [_row(each) for each in pairs if each.part.name and each.after]
        gone = [each for each in pairs if each.part.name and not each.after]
        shown = len(gone) if len(gone) <= _MOST_GONE else _MOST_GONE - 1
        rows += map(_row, gone[:shown])
        if rest := gone[shown:]:
            rows.append(Row(f"{sum(each.part.bytes for each in rest):,}", _LACKING, f"{len(rest)} more slots"))
        yield function, rows + [_row(each) for each in pairs if not each.part.name]


def worth_explaining(account: Account, most: int) -> list[Part]:
    """The largest parts of which there is more to say than their row does."""
    parts = (each for each in account.parts if each.reason or each.touches or words.advice(each))
    return sorted(parts, key=lambda part: -part.bytes)[:most]


def figure_change(kernel: Kernel, figure: Figure) -> tuple[str, int]:
    """As "before → after", or one figure if they agree; and whether that is better (1) or worse (-1)."""
    sides = kernel.before or kernel.after, kernel.after
    old, new = (_figure_text(side, figure) for side in sides)
    if old == new:
        return old, 0
    first, second = ((figure in STACK_FIGURES and bool(side.unbounded), side.figures[figure]) for side in sides)
    return f"{old} → {new}", 1 if (second > first) == figure.more_is_better else -1


def stack_change(kernel: Kernel) -> str:
    return " → ".join(dict.fromkeys(words.stack_text(side) for side in (kernel.before, kernel.after) if side))


def with_stack(kernels: Sequence[Kernel]) -> list[Kernel]:
    """Those that have any on either side, the worst first."""
    having = (k for k in kernels if any(side and side.uses_stack for side in (k.before, k.after)))
    return sorted(having, key=words.worst_first)


def place(part: Part) -> str:
    if part.source:
        return source_name(replace(part.source, column=0))
    if isinstance(part.verdict, Slot) and part.verdict.library:
        return part.verdict.library
    return f"line {part.verdict.line}" if part.verdict else ""


def _figure_text(account: Account, figure: Figure) -> str:
    if not account.frames:
        return _LACKING
    if not account.unbounded or figure not in STACK_FIGURES:
        return str(account.figures[figure])
    is_from_last_back_end = figure is next(each for each in STACK_FIGURES if each in account.figures)
    return "unbounded" if is_from_last_back_end else f"{account.figures[figure]}+"


def _keyed(account: Account | None) -> dict[str, dict[tuple[object, ...], Part]]:
    frames: dict[str, dict[tuple[object, ...], Part]] = {}
    for frame in account.frames if account else ():
        parts = frames.setdefault(cloned_from(frame.function), {})
        for part in frame.parts:
            key: tuple[Kind | str | None, ...] = part.kind, part.function, part.name
            # A function and its clone may both be on the chain.
            parts[(*key, frame.function) if key in parts else key] = part
    return frames


def _row(pair: _Pair) -> Row:
    before, after = (f"{part.bytes:,}" if part else _LACKING for part in pair)
    accesses = " → ".join(dict.fromkeys(words.heat(part) for part in pair if part and part.accesses is not None))
    return Row(before, after, words.short_title(pair.part), accesses, words.cause_code(pair.part), place(pair.part))
