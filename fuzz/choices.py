"""Statements whose pointer is one of several: by phis and selects, in a cycle, or by a callee's choice."""

from dataclasses import replace
from functools import partial

from fuzz import accesses, arrays
from fuzz.builder import ValueType
from fuzz.features import Feature
from fuzz.frame import Frame
from fuzz.layouts import Array, Layout, alignment, leaves
from fuzz.memory import Place, Pointer, common_space, one_of
from fuzz.platforms import GENERIC, pointer_type

_MINIMUM = """\
define internal {ptr} @NAME({ptr} %a, {ptr} %b) noinline {{
  %left = load {key}, {ptr} %a, align 1
  %right = load {key}, {ptr} %b, align 1
  %less = icmp slt {key} %right, %left
  """
_BY_SELECT = "%least = select i1 %less, {ptr} %b, {ptr} %a\n  ret {ptr} %least\n}}"
_BY_BRANCH = "br i1 %less, label %second, label %first\nfirst:\n  ret {ptr} %a\nsecond:\n  ret {ptr} %b\n}}"


def choose(frame: Frame) -> None:
    pointer = chosen(frame, _layout(frame))
    arrays.use(frame, pointer)
    if frame.program.chance(0.15):
        other = frame.address(Place(_candidate(frame, pointer.layout)))
        frame.code.absorb_bit(frame.code.value(f"icmp eq ptr {frame.address(Place(pointer))}, {other}"))
    frame.borrowed.append(pointer)


def chosen(frame: Frame, layout: Layout, depth: int = 2) -> Pointer:
    code, chance = frame.code, frame.program.chance
    options = [chosen(frame, layout, depth - 1) if depth and chance(0.2) else _candidate(frame, layout) for _ in "ab"]
    ptr, (first, second) = _addresses(frame, options)
    if chance(0.4, Feature.HELPERS):
        text = (_MINIMUM + frame.random.choice((_BY_SELECT, _BY_BRANCH))).format(key=_key(layout), ptr=ptr)
        return one_of(code.value(f"call {ptr} {frame.program.helper(text)}({ptr} {first}, {ptr} {second})"), options)
    return one_of(_merge(frame, ptr, code.condition(), first, second), options)


def choose_or_nothing(frame: Frame) -> None:
    """The other choice is null, or a constant, so an access that is made for both faults."""
    code, layout = frame.code, _layout(frame)
    good, is_good = _candidate(frame, layout), code.condition()
    other = "null"
    if frame.program.chance(0.4):
        other = frame.program.constant_address(good.shape, good.align)
    pointer = one_of(_merge(frame, "ptr", is_good, frame.address(Place(good)), other), [replace(good, space=GENERIC)])
    if frame.program.chance(0.6):
        is_good = code.value(f"icmp ne ptr {pointer.value}, {other}")
    code.branch(is_good, partial(arrays.use, frame, pointer))


def swap_buffers(frame: Frame) -> None:
    """Two or three pointers trade places on each trip of a loop."""
    code, layout = frame.code, _layout(frame)
    buffers = [_candidate(frame, layout) for _ in range(frame.random.choice((2, 2, 3)))]
    ptr, addresses = _addresses(frame, buffers)
    trips = code.value(f"urem i64 {code.hash}, 5")

    def body(counter: str, *current: str) -> list[str]:
        for value in current[:2]:
            arrays.use(frame, one_of(value, buffers))
        following = [*current[1:], current[0]]
        if frame.program.chance(0.3):
            swaps = code.condition()
            following = [_merge(frame, ptr, swaps, *pair) for pair in zip(following, current, strict=True)]
        return [code.value(f"add i64 {counter}, 1"), *following]

    state = [("i64", "0"), *((ptr, address) for address in addresses)]
    is_rotated = frame.program.chance(0.5)
    last = code.iterate(state, lambda i, *_: code.value(f"icmp ult i64 {i}, {trips}"), body, is_rotated=is_rotated)
    arrays.use(frame, one_of(last[1], buffers))


def keep_the_best(frame: Frame) -> None:
    """A pointer that goes round a loop, and now and then moves to an element of an array."""
    code, scalar = frame.code, frame.program.scalar()
    count = frame.random.randint(2, 4)
    array = frame.typed_object(Array(scalar, count))
    options = [_candidate(frame, scalar), array.part(array.value, scalar, {0, scalar.size})]
    ptr, (first, elements) = _addresses(frame, options)

    def body(counter: str, best: str) -> list[str]:
        rival = code.value(f"getelementptr inbounds {scalar}, {ptr} {elements}, i64 {counter}")
        accesses.touch(frame, one_of(best, options))
        return [code.value(f"add nuw nsw i64 {counter}, 1"), _merge(frame, ptr, code.condition(), rival, best)]

    state = [("i64", "0"), (ptr, first)]
    _, best = code.iterate(state, lambda i, _: code.value(f"icmp ult i64 {i}, {count}"), body, is_rotated=True)
    arrays.use(frame, one_of(best, options))


def _layout(frame: Frame) -> Layout:
    layout = frame.random.choice(frame.program.layouts)
    return frame.program.scalar() if layout.size > 48 or frame.program.chance(0.4) else layout


def _key(layout: Layout) -> str:
    _, first = next(leaves(layout))
    return f"i{8 * first.size if isinstance(first, ValueType) else 8}"


def _candidate(frame: Frame, layout: Layout | None) -> Pointer:
    assert layout
    if frame.program.chance(0.3, Feature.GLOBALS) or frame.program.chance(0.3, Feature.SHARED_MEMORY):
        return frame.program.variable("d" * layout.size, alignment(layout), layout=layout)
    if frame.program.chance(0.25, Feature.GUARD_PAGE):
        return frame.before_guard_page(str(-layout.size), layout)
    if layout.size <= 16 and frame.program.chance(0.15, Feature.SUBSCRIPTS):
        return arrays.element(frame, frame.typed_object(Array(layout, 2)))
    return frame.typed_object(layout, reuse=0.5)


def _addresses(frame: Frame, options: list[Pointer]) -> tuple[str, list[str]]:
    """All with one type."""
    space = common_space(options)
    return pointer_type(space), [frame.address(Place(option), space) for option in options]


def _merge(frame: Frame, ptr: str, condition: str, first: str, second: str) -> str:
    if frame.program.chance(0.5):
        return frame.code.either(first, second, ptr, condition)
    return frame.code.value(f"select i1 {condition}, {ptr} {first}, {ptr} {second}")
