"""Split one function's share of the stack into parts that add up to it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from promote_dl.backend.figures import STACK_FIGURES, Figure, Level
from promote_dl.backend.layouts import FrameObject, Layout
from promote_dl.measure.account import Account, Frame, Kind, Part
from promote_dl.source.locations import SourceLocation

_STACK_ALIGNMENT = 16
"""The most that any target here rounds a frame to."""
_EMERGENCY_SLOT_BYTES = 4
_HOLDING_NO_DATA = (Kind.RESERVED, Kind.OVERLAP, Kind.REMOVED, Kind.PADDING, Kind.UNATTRIBUTED)

Amounts = Iterator[tuple[Kind, int]]
Key = tuple[Kind, str, str | SourceLocation | None]


def key_of(part: Part) -> Key:
    """The same for parts that stand for the same thing."""
    return part.kind, part.function, part.name or part.source


def frame(symbol: str, parts: Iterable[Part]) -> Frame:
    """With the parts that stand for the same thing joined, and empty ones left out."""
    joined: dict[Key, Part] = {}
    for part in parts:
        if other := joined.get(key := key_of(part)):
            counts = [each.accesses for each in (part, other) if each.accesses is not None]
            objects, accesses = other.objects + bool(part.name), sum(counts) if counts else None
            part = replace(other, bytes=other.bytes + part.bytes, accesses=accesses, objects=objects)
        joined[key] = part

    def order(part: Part) -> tuple[int, int]:
        return _HOLDING_NO_DATA.index(part.kind) if part.kind in _HOLDING_NO_DATA else -1, -part.bytes

    return Frame(symbol, tuple(sorted((each for each in joined.values() if each.bytes), key=order)))


def with_figures(account: Account, recorded: Mapping[str, int] | None) -> Account:
    """With the figures of the real build. Its compiler may be another, whose stack the parts do not quite explain."""
    figures = {each: recorded[each.value] for each in Figure if each.value in recorded} if recorded else {}
    if not (stack := next((each for each in STACK_FIGURES if each in figures), None)):
        return account
    own, *others = account.frames
    if difference := figures[stack] - account.figures.get(stack, account.stack_bytes):
        has_stack = account.stack_bytes + difference
        parts = [*own.parts, Part(Kind.UNATTRIBUTED, difference, own.function)] if has_stack else []
        own, others = frame(own.function, parts), others if has_stack else []
    return Account(figures, account.stack_bytes + difference, account.unbounded, (own, *others))


def own_objects(layout: Layout, grows_down: bool) -> list[FrameObject]:
    """On a CPU, the arguments that arrive on the stack lie in the caller's frame.

    An offset counts once: AMDGPU lists a spill that went to a register's lane at offset 0, beside what is really there.
    """
    own = (each for each in layout.objects if each.bytes and (each.offset < 0 or not grows_down))
    return list(
        {each.offset: each for each in sorted(own, key=lambda each: (each.type != "Spill", each.bytes))}.values()
    )


def match_slots(
    objects: Sequence[FrameObject],
    unshared: Sequence[Part],
    sharable: Sequence[Part],
    has_emergency_slot: bool,
    possible: Sequence[Part] = (),
) -> tuple[list[Part], list[tuple[Kind, int]]]:
    """The slots that are in a frame, and the bytes of all else that its objects hold.

    LLVM does not say which alloca an object stands for, but the two have the same size. A slot with lifetime markers is
    `sharable`: if it has no object, stack colouring has put it in a larger one's. What is only `possible` counts if an
    object of its size is left over.
    """
    unclaimed = Counter(each.bytes for each in objects if each.type == "Variable")
    kinds = {"Spill": Kind.SPILLS, "Fixed": Kind.STACK_ARGUMENTS}
    others = [(kinds.get(each.type, Kind.RESERVED), each.bytes) for each in objects if each.type != "Variable"]

    def claim(size: int) -> bool:
        if is_there := unclaimed[size] > 0:
            unclaimed[size] -= 1
        return is_there

    if has_emergency_slot and claim(_EMERGENCY_SLOT_BYTES):
        others.append((Kind.RESERVED, _EMERGENCY_SLOT_BYTES))
    slots = [each for each in unshared if claim(each.bytes)]
    largest = max((each.bytes for each in objects if each.type == "Variable"), default=0)
    for each in sharable:
        if each.bytes <= largest:
            slots.append(each)
            others += [] if claim(each.bytes) else [(Kind.OVERLAP, -each.bytes)]
    slots += [each for each in possible if claim(each.bytes)]
    return slots, [*others, (Kind.TEMPORARY, sum(unclaimed.elements()))]


def gaps(objects: Sequence[FrameObject], size: int, passes_on_stack: bool) -> Amounts:
    """The bytes of a frame that no object holds. On a CPU, the area for outgoing arguments lies past the last one."""
    left = size - sum(each.bytes for each in objects)
    alignment = max([_STACK_ALIGNMENT, *(each.alignment for each in objects)])
    if passes_on_stack and (beyond := size - max((-each.offset for each in objects), default=0)) >= alignment:
        yield Kind.STACK_ARGUMENTS, beyond
        left -= beyond
    # A frame may be rounded up, and realigned too.
    is_padding = 0 <= left <= sum(each.alignment - 1 for each in objects) + 2 * alignment
    yield Kind.PADDING if is_padding else Kind.UNATTRIBUTED, left


def outside_llvm(level: Level) -> Amounts:
    """ptxas tells only a frame's size and its spill traffic. What it adds goes to each cause as far as that reaches."""
    yield Kind.RESERVED, level.assumed
    if (left := level.added) < 0:
        yield Kind.REMOVED, left
        return
    for kind, most in (Kind.SPILLS, level.spill_stores), (Kind.STACK_ARGUMENTS, level.passed):
        if kind is Kind.SPILLS or left >= _STACK_ALIGNMENT:
            yield kind, min(left, most)
            left -= min(left, most)
    yield Kind.PADDING if left < 2 * _STACK_ALIGNMENT else Kind.UNATTRIBUTED, left
