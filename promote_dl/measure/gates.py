"""Limits that a build must keep to, and what to say when it does not."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from promote_dl.backend import ptxas
from promote_dl.backend.figures import STACK_FIGURES, Figure, Growth, Unbounded
from promote_dl.backend.finished import DynamicStack
from promote_dl.backend.occupancy import Multiprocessor
from promote_dl.explain.words import listed
from promote_dl.ir.errors import IRError
from promote_dl.measure import rows, words
from promote_dl.measure.account import Account, FileAccount, Kind, Part
from promote_dl.measure.baseline import Baseline, OldKernel, OldPart
from promote_dl.source.titles import portable_symbol

_MOST_NAMED = 3


@dataclass(frozen=True)
class Breach:
    """Its fields are those of the JSON."""

    gate: str
    file: str
    processor: str
    kernel: str
    title: str
    message: str


class Gates:
    def __init__(self, max_stack: int | None, min_occupancy: int | None, baseline: str | None, side: str) -> None:
        """`side` is "before" or "after" the rewrite."""
        self._max_stack, self._min_occupancy, self._side = max_stack, min_occupancy, side
        self._baseline = None if baseline is None else Baseline(baseline, side)
        self.are_set = any(each is not None for each in (max_stack, min_occupancy, baseline))
        self.breaches: list[Breach] = []
        self._compared = self._has_new = False

    def check(self, file: FileAccount, notify: Callable[[str], object]) -> None:
        """A gate that cannot judge this file is an error, not a pass."""
        old, warning = self._baseline.kernels_for(file) if self._baseline and file.kernels else ({}, None)
        if warning:
            notify(warning)
        new = []
        for kernel in sorted(file.kernels, key=words.worst_first):
            account = kernel.before if self._side == "before" and kernel.before else kernel.after
            if not account.frames:
                continue
            if file.target == "nvptx" and Figure.STACK_FRAME_BYTES not in account.figures and self.are_set:
                raise IRError(file.file, None, f"a gate needs the final stack and registers, and {ptxas.MISSING}")
            found = [*self._over_limits(file, account)]
            if self._baseline and kernel.name in old:
                regressions = _regressions(self._baseline.path, old[kernel.name], account, file)
                found += [("baseline", each) for each in regressions]
                self._compared = True
            elif self._baseline:
                new.append(kernel.title)
            where = f"on {file.processor}, " * file.is_binary
            about = file.file, file.processor, kernel.name, kernel.title
            self.breaches += [Breach(gate, *about, where + text) for gate, text in found]
        if new:
            self._has_new = True
            notify(f"{file.file}: not in the baseline, so not compared: {listed(new, _MOST_NAMED)}")
        if file.unread and self.are_set:
            raise IRError(file.file, None, "no gate can pass, since not all of it could be read")

    @property
    def compared_nothing(self) -> bool:
        """Whether the baseline and the files have no kernel in common, although one of them has some."""
        return self._baseline is not None and (self._has_new or self._baseline.has_kernels) and not self._compared

    def _over_limits(self, file: FileAccount, account: Account) -> Iterator[tuple[str, str]]:
        if (most := self._max_stack) is not None:
            if account.unbounded:
                yield "max-stack", f"{words.unbounded_note(account)} (--max-stack {most})"
            elif account.stack_bytes > most:
                largest = max(account.parts, key=lambda part: part.bytes)
                excess = f"{account.stack_bytes:,} bytes of stack are over --max-stack {most}"
                blame = f"; the largest part is {_named(largest)}, with {largest.bytes:,}"
                yield "max-stack", excess + blame * (not file.is_binary)
        if (least := self._min_occupancy) is not None:
            if Figure.OCCUPANCY not in account.figures:
                raise IRError(file.file, None, f"--min-occupancy is for GPUs, and this module is for {file.target}")
            if (occupancy := account.figures[Figure.OCCUPANCY]) < least:
                yield "min-occupancy", f"occupancy {occupancy} is under --min-occupancy {least}, {_registers(account)}"
            elif unseen := _left_to_linker(file, account):
                doubt = f"occupancy {occupancy} may fall on linking: {words.why_unbounded(unseen)}"
                yield "min-occupancy", f"{doubt} (--min-occupancy {least})"


def _left_to_linker(file: FileAccount, account: Account) -> list[Unbounded | DynamicStack]:
    """A kernel needs the registers of its callees too, and the figure lacks those that only the linker knows."""
    is_unlinked = file.mode == "relocatable"
    causes = [Growth.EXTERNAL_CALL, *[Growth.INDIRECT_CALL] * is_unlinked]
    return [
        each for each in account.unbounded if (each.cause in causes if isinstance(each, Unbounded) else is_unlinked)
    ]


def _regressions(path: str, old: OldKernel, account: Account, file: FileAccount) -> Iterator[str]:
    # The baseline may be from a run with no ptxas.
    shared = [each for each in STACK_FIGURES if each in account.figures and each.value in old.figures]
    if not shared:
        raise IRError(path, None, "a kernel of the baseline has no figure for its stack")
    was, now = old.figures[shared[0].value], account.figures[shared[0]]
    if account.unbounded and old.is_unbounded is False:
        yield f"the stack was {was:,} bytes, and is now unbounded: {words.why_unbounded(account.unbounded)}"
    elif now > was and not (old.is_unbounded and not account.unbounded):
        yield f"the stack grew from {was:,} to {now:,} bytes" + f"; {_growth(old.parts, account)}" * (
            not file.is_binary
        )
    was, now = old.figures.get(Figure.OCCUPANCY.value, 0), account.figures.get(Figure.OCCUPANCY, -1)
    if old.has_occupancy_by_registers:
        now = Multiprocessor.of(file.processor).allowed_by(account.figures[Figure.REGISTERS])
    if 0 <= now < was:
        yield f"occupancy fell from {was} to {now}, {_registers(account)}"


def _growth(old_parts: Sequence[OldPart] | None, account: Account) -> str:
    if old_parts is None:
        largest = max(account.parts, key=lambda part: part.bytes, default=None)
        return "the baseline has no parts" + (f", but the largest now is {_named(largest)}" if largest else "")
    changes = []
    for part, was, now in sorted(_matched(old_parts, account.parts), key=lambda each: each[1] - each[2]):
        if now > was:
            change = f"grew from {was:,} to {now:,}" if was else f"came in with {now:,}"
            changes.append(f"{_named(part)} {change}")
    return "; ".join(changes[:_MOST_NAMED]) or "less of it is shared or removed than was"


def _matched(old_parts: Sequence[OldPart], parts: Sequence[Part]) -> Iterator[tuple[Part, int, int]]:
    """The parts that may have grown, each with its bytes then and now.

    An edit renumbers the values of a function, so a slot with no variable goes by its size, and then by its rank.
    """
    old, new = defaultdict(list), defaultdict(list)
    for each in old_parts:
        old[each.kind, portable_symbol(each.function), each.variable].append(each.bytes)
    for part in parts:
        if part.kind not in (Kind.OVERLAP, Kind.REMOVED):
            new[part.kind.value, portable_symbol(part.function), part.variable or part.likely_variable].append(part)
    for key, group in new.items():
        unmatched, changed = Counter(old[key]), []
        for part in group:
            if unmatched[part.bytes]:
                unmatched[part.bytes] -= 1
            else:
                changed.append(part)
        sizes = sorted(unmatched.elements())
        for part in sorted(changed, key=lambda part: -part.bytes):
            yield part, sizes.pop() if sizes else 0, part.bytes


def _named(part: Part) -> str:
    details = ", ".join(filter(None, [rows.place(part), part.reason.code if part.reason else ""]))
    return words.part_in_context(part) + (f" ({details})" if details else "")


def _registers(account: Account) -> str:
    figure = Figure.VGPRS if Figure.VGPRS in account.figures else Figure.REGISTERS
    return f"with {account.figures[figure]} {figure.heading}"
