"""A kernel's two accounts side by side, for text, Markdown and HTML alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from promote_dl.backend.figures import STACK_FIGURES, Figure
from promote_dl.explain.places import source_name
from promote_dl.explain.verdicts import Slot
from promote_dl.ir.names import cloned_from
from promote_dl.measure import frames, words
from promote_dl.measure.account import Account, Kernel, Kind, Part
from promote_dl.measure.frames import Key, key_of

REGISTER_FIGURES = Figure.VGPRS, Figure.REGISTERS
_MOST_GONE = 8
_LACKING = "-"
OFF_CHAIN = "off chain"
OFF_CHAIN_NOTE = f"{OFF_CHAIN}: not on that build's deepest chain of calls, which alone is counted"


class Row(NamedTuple):
    before: str
    after: str
    title: str
    accesses: str = ""
    cause: str = ""
    place: str = ""


class Pair(NamedTuple):
    """One part in both builds. A side is None if its deepest chain of calls lacks the part."""

    before: Part | None
    after: Part | None
    frame: str
    """The function that holds it, after the rewrite if it can. A clone counts as its original."""
    is_off_chain: bool
    """The side that lacks it may well have it, under calls that go less deep. So it is neither new nor gone."""

    @property
    def part(self) -> Part:
        part = self.after or self.before
        assert part
        return part


def paired(kernel: Kernel) -> dict[Key, Pair]:
    """In the order of the frames. Where inlining put a slot in several of them, its bytes are summed."""
    after, before = (_parts(side) for side in (kernel.after, kernel.before))
    pairs: dict[Key, Pair] = {}
    for frame in (frame for side in (kernel.after, kernel.before) if side for frame in side.frames):
        for key in map(key_of, frame.parts):
            if key not in pairs and (part := after.get(key) or before.get(key)):
                if key in after:
                    is_off_chain = key not in before and _may_hide(kernel.before, part)
                else:
                    is_off_chain = words.cause_code(part) != "removed" and _may_hide(kernel.after, part)
                pairs[key] = Pair(before.get(key), after.get(key), cloned_from(frame.function), is_off_chain)
    return pairs


def frame_rows(kernel: Kernel) -> Iterator[tuple[str, list[Row]]]:
    """For the kernel, and each function that has a part on either side's deepest chain."""
    for function, pairs in _by_frame(kernel):
        rows = [_row(each) for each in pairs if each.part.name and (each.after or each.is_off_chain)]
        gone = [each for each in pairs if each.part.name and not (each.after or each.is_off_chain)]
        shown = len(gone) if len(gone) <= _MOST_GONE else _MOST_GONE - 1
        rows += map(_row, gone[:shown])
        if rest := gone[shown:]:
            rows.append(Row(f"{sum(each.part.bytes for each in rest):,}", _LACKING, f"{len(rest)} more slots"))
        yield function, rows + [_row(each) for each in pairs if not each.part.name]


def _by_frame(kernel: Kernel) -> list[tuple[str, list[Pair]]]:
    """In the order of the calls. Under OpenMP the user's largest variable leads, and the runtime's slots come last."""
    own: dict[str, list[Pair]] = {cloned_from(frame.function): [] for frame in kernel.after.frames[:1]}
    for_openmp: dict[str, list[Pair]] = {}
    for pair in paired(kernel).values():
        (for_openmp if pair.part.is_for_openmp else own).setdefault(pair.frame, []).append(pair)
    if not for_openmp:
        return list(own.items())

    def largest_variable(function: str) -> int:
        return max((each.part.bytes for each in own[function] if each.part.name), default=0)

    leading = sorted(filter(own.get, own), key=largest_variable, reverse=True)
    return [*((each, own[each]) for each in leading), *for_openmp.items()]


def notes(kernel: Kernel) -> list[str]:
    """What its rows need explained."""
    return [OFF_CHAIN_NOTE] * any(pair.is_off_chain for pair in paired(kernel).values())


def worth_explaining(account: Account, most: int) -> list[Part]:
    """The largest parts of which there is more to say than their row does, and all spills."""
    parts = (each for each in account.parts if each.reason or each.touches or each.cause or words.advice(each))
    largest = sorted(parts, key=lambda part: (part.is_for_openmp, -part.bytes))
    return [each for index, each in enumerate(largest) if index < most or each.kind is Kind.SPILLS]


def figure_change(kernel: Kernel, figure: Figure) -> tuple[str, int]:
    """As "before → after", or one figure if they agree; and whether that is better (1) or worse (-1)."""
    sides = kernel.before or kernel.after, kernel.after
    old, new = (_figure_text(side, figure) for side in sides)
    return (old, 0) if old == new else (f"{old} → {new}", judged(kernel, figure))


def judged(kernel: Kernel, figure: Figure) -> int:
    """Better (1), worse (-1) or neither. A rise that costs no stack and no occupancy is harmless."""
    if figure in REGISTER_FIGURES and not _direction(kernel, Figure.OCCUPANCY):
        return 0
    direction = _direction(kernel, figure)
    return direction if direction > 0 or harms(kernel) else 0


def harms(kernel: Kernel) -> list[str]:
    """How the rewrite made it worse."""
    directions = {"more stack": stack_direction(kernel), "less occupancy": _direction(kernel, Figure.OCCUPANCY)}
    return [harm for harm, direction in directions.items() if direction < 0]


def stack_direction(kernel: Kernel) -> int:
    """Whether the rewrite made its stack smaller (1) or larger (-1)."""
    return next((_direction(kernel, each) for each in STACK_FIGURES if each in kernel.after.figures), 0)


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


def _direction(kernel: Kernel, figure: Figure) -> int:
    """0 where there is nothing to compare, as for a CPU function that only one build has."""
    sides = [side for side in (kernel.before, kernel.after) if side and side.frames and figure in side.figures]
    if len(sides) < 2:
        return 0
    old, new = ((figure in STACK_FIGURES and bool(side.unbounded), side.figures[figure]) for side in sides)
    return 0 if old == new else 1 if (new > old) == figure.more_is_better else -1


def _figure_text(account: Account, figure: Figure) -> str:
    if not account.frames:
        return _LACKING
    if not account.unbounded or figure not in STACK_FIGURES:
        return str(account.figures[figure])
    is_from_last_back_end = figure is next(each for each in STACK_FIGURES if each in account.figures)
    return "unbounded" if is_from_last_back_end else f"{account.figures[figure]}+"


def _parts(account: Account | None) -> dict[Key, Part]:
    return {key_of(part): part for part in frames.frame("", account.parts).parts} if account else {}


def _may_hide(account: Account | None, part: Part) -> bool:
    """Only if some callee has a stack, and the part's own function is not in sight."""
    chain = account.frames if account else ()
    return any(each.bytes for each in chain[1:]) and all(cloned_from(each.function) != part.function for each in chain)


def _row(pair: Pair) -> Row:
    sides, lacking = (pair.before, pair.after), OFF_CHAIN if pair.is_off_chain else _LACKING
    before, after = (f"{part.bytes:,}" if part else lacking for part in sides)
    accesses = " → ".join(dict.fromkeys(words.heat(part) for part in sides if part and part.accesses is not None))
    return Row(before, after, words.short_title(pair.part), accesses, words.cause_code(pair.part), place(pair.part))
