"""Statements that reach into an object at an offset which is known only at run time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fuzz import accesses, indexes
from fuzz.builder import I8, ValueType
from fuzz.features import Feature
from fuzz.frame import Frame
from fuzz.indexes import Index
from fuzz.layouts import Array, Layout, Record, parts
from fuzz.memory import Place, Pointer

_ACCESSOR = """\
define internal {result} @NAME({ptr} %array, {index} %wanted, {element} %new) noinline {{
  %index = and {index} %wanted, {mask}
  %element = getelementptr inbounds {element}, {ptr} %array, {index} %index
  {body}
}}"""

_RECURSIVE_READER = """\
define internal {element} @NAME({ptr} %at, i32 %depth) noinline {{
  %is_deep = icmp eq i32 %depth, 0
  br i1 %is_deep, label %read, label %again
read:
  %value = load {element}, {ptr} %at, align 1
  ret {element} %value
again:
  %less = sub i32 %depth, 1
  %found = call {element} @NAME({ptr} %at, i32 %less)
  ret {element} %found
}}"""
_PAIR_READER = """\
define internal {{ {element}, {element} }} @NAME({ptr} %here, {ptr} %beside, i1 %is_there) noinline {{
  %own = {read}
  %first = insertvalue {{ {element}, {element} }} zeroinitializer, {element} %own, 0
  br i1 %is_there, label %both, label %one
both:
  %other = load {element}, {ptr} %beside, align 1
  {write}
  %pair = insertvalue {{ {element}, {element} }} %first, {element} %other, 1
  ret {{ {element}, {element} }} %pair
one:
  ret {{ {element}, {element} }} %first
}}"""


def use(frame: Frame, pointer: Pointer) -> None:
    """Whatever a program does with a pointer that it has computed."""
    chance = frame.program.chance
    with frame.scope(pointer):
        if pointer.has_array and chance(0.6, Feature.SUBSCRIPTS):
            _descend(frame, pointer, partial(accesses.touch, frame))
        elif chance(0.15):
            _copy_whole(frame, pointer)
        elif chance(0.4, Feature.MIXED_TYPES):
            frame.random.choice((accesses.read, accesses.write))(frame)
        else:
            accesses.touch(frame, pointer)
        if chance(0.3):
            accesses.touch(frame, pointer)


def subscript(frame: Frame) -> None:
    _descend(frame, frame.aggregate(), partial(use, frame))


def element(frame: Frame, array: Pointer) -> Pointer:
    """Any one of them."""
    assert isinstance(array.layout, Array)
    return _element_at(frame, array, indexes.pick(frame.code, range(array.layout.count)))


def _with_index(frame: Frame, allowed: range, use_index: indexes.Use) -> None:
    kind = frame.random.random()
    if kind < 0.55:
        use_index(indexes.pick(frame.code, allowed))
    else:
        (indexes.guarded if kind < 0.75 else indexes.counted)(frame.code, allowed, use_index)


def _descend(frame: Frame, pointer: Pointer, use_part: Callable[[Pointer], None]) -> None:
    """By one getelementptr with all the subscripts, as clang writes it, or by one for each."""
    assert pointer.layout
    if frame.program.chance(0.5):
        _follow_path(frame, pointer, [indexes.constant(0)], pointer.layout, {0}, use_part)
        return
    array = _array_in(frame, pointer)
    assert isinstance(array.layout, Array)
    origin = frame.random.randrange(array.layout.count) if frame.program.chance(0.35) else 0
    allowed = range(-origin, array.layout.count - origin)
    _with_index(frame, allowed, lambda index: use_part(_element_at(frame, array, index, origin)))


def _follow_path(
    frame: Frame, whole: Pointer, path: list[Index], layout: Layout, at: set[int], use_part: Callable[[Pointer], None]
) -> None:
    """`path` leads to a `layout` at one of the offsets `at`."""

    def go_on(part: Layout, distances: set[int], index: Index) -> None:
        offsets = {offset + distance for offset in at for distance in distances}
        _follow_path(frame, whole, [*path, index], part, offsets, use_part)

    if isinstance(layout, ValueType) or (len(at) > 1 and frame.program.chance(0.2)):
        flags = _flags(frame, min(min(index.values) for index in path))
        operands = f"{whole.layout}, {frame.operand(Place(whole))}, {', '.join(map(str, path))}"
        use_part(whole.part(frame.code.value(f"getelementptr {flags}{operands}"), layout, at))
    elif isinstance(layout, Record):
        weights = [3 if isinstance(member, Array) else 1 for member in layout.members]
        (field,) = frame.random.choices(range(len(weights)), weights)
        go_on(layout.members[field], {layout.offsets[field]}, indexes.constant(field, 32))
    else:
        part, size, allowed = layout.element, layout.element.size, range(layout.count)
        if frame.program.chance(0.5, Feature.OVERRUNS):
            allowed = range(max(-(min(at) // size), -3), min((len(whole.shape) - max(at)) // size, layout.count + 3))
        _with_index(frame, allowed, lambda index: go_on(part, {size * value for value in index.values}, index))


def _array_in(frame: Frame, pointer: Pointer) -> Pointer:
    """A member that is an array or, as in `(&v.x)[i]`, some adjacent bytes that are taken for one."""
    assert pointer.layout
    members = list(parts(pointer.layout))
    offset, layout = frame.random.choice([(at, part) for at, part in members if isinstance(part, Array)])
    if frame.program.chance(0.5, Feature.OVERRUNS):
        offset, scalar = frame.random.choice([(at, part) for at, part in members if isinstance(part, ValueType)])
        layout = Array(scalar, min((len(pointer.shape) - offset) // scalar.size, frame.random.choice((3, 4, 64))))
    return frame.member(Place(pointer, offset), layout)


def _flags(frame: Frame, least_index: int) -> str:
    return frame.random.choice(("", "inbounds ", "inbounds nuw " if least_index >= 0 else "inbounds "))


def _element_at(frame: Frame, array: Pointer, index: Index, origin: int = 0) -> Pointer:
    """The index counts from the element `origin`."""
    assert isinstance(array.layout, Array)
    code, layout, flags = frame.code, array.layout.element, _flags(frame, min(index.values))
    offsets = {layout.size * (origin + value) for value in index.values}
    if origin and frame.program.chance(0.3):  # The sum is in bounds, but this half of it need not be.
        outside = code.value(f"getelementptr {layout}, {frame.operand(Place(array))}, {index}")
        return array.part(
            code.value(f"getelementptr i8, {array.type} {outside}, i64 {origin * layout.size}"), layout, offsets
        )
    base, stride = frame.operand(Place(array, origin * layout.size)), frame.random.choice((layout, layout, I8, None))
    if stride is I8:
        index = indexes.apply(code, "mul", indexes.resized(code, index, 64), layout.size)
    address = code.value(f"getelementptr {flags}{stride or Array(I8, layout.size)}, {base}, {index}")
    return array.part(address, layout, offsets)


def _copy_whole(frame: Frame, pointer: Pointer) -> None:
    assert pointer.layout
    other = frame.typed_object(pointer.layout, writable=True)
    target, source = (pointer, other) if pointer.writable and frame.program.chance(0.4) else (other, pointer)
    frame.copy(Place(target), Place(source), len(pointer.shape))


def step_through(frame: Frame) -> None:
    """`for (p = begin; p != end; p++)`, or backwards."""
    code, random, chance = frame.code, frame.random, frame.program.chance
    array = _array_in(frame, frame.aggregate())
    assert isinstance(array.layout, Array)
    layout, count, is_rotated = array.layout.element, array.layout.count, chance(0.5)
    length = indexes.pick(code, range(is_rotated, count + 1)) if chance(0.5) else indexes.constant(count)
    begin, ptr = array.value, array.type
    end = code.value(f"getelementptr inbounds {layout}, {ptr} {begin}, {length}")
    step, first, last, ordered = random.choice(((1, begin, end, "ult"),) * 2 + ((-1, end, begin, "ugt"),))
    predicate, is_counted = random.choice(("ne", ordered)), chance(0.3)
    remaining = indexes.resized(code, length, 64).value

    def body(current: str, left: str) -> list[str]:
        following = code.value(f"getelementptr inbounds {layout}, {ptr} {current}, i64 {step}")
        use(frame, array.part(current if step > 0 else following, layout, {0, layout.size}))
        return [following, code.value(f"sub i64 {left}, 1")]

    def goes_on(current: str, left: str) -> str:
        return code.value(f"icmp ne i64 {left}, 0" if is_counted else f"icmp {predicate} {ptr} {current}, {last}")

    stopped, _ = code.iterate([(ptr, first), ("i64", remaining)], goes_on, body, is_rotated=is_rotated)
    if is_rotated and chance(0.3):
        visited_last = code.value(f"getelementptr inbounds {layout}, {ptr} {stopped}, i64 {min(-step, 0)}")
        use(frame, array.part(visited_last, layout, {0, layout.size}))


def copy_some(frame: Frame) -> None:
    """memcpy, memmove or memset of a run-time length. The other side may have not one byte more than that."""
    code, chance = frame.code, frame.program.chance
    own = _array_in(frame, frame.aggregate()) if chance(0.7) else frame.typed_object(frame.program.scalar())
    assert own.layout
    unit = own.layout.element.size if isinstance(own.layout, Array) and chance(0.6) else 1
    count = len(own.shape) // unit
    if count > 2 and chance(0.25):
        count -= 2
        bytes_ = replace(own, layout=Array(Array(I8, unit), 3))
        own = replace(element(frame, bytes_), shape=own.shape[: count * unit])
    length = indexes.pick(code, range(min(count, 16) + 1), 64)
    length = indexes.apply(code, "mul", length, unit) if unit > 1 else length
    if own.writable and chance(0.25):
        frame.set_bytes(Place(own), code.draw(I8), length.value)
        return
    if chance(0.5, Feature.GUARD_PAGE):
        other = frame.before_guard_page(indexes.apply(code, "sub", length, 0, flipped=True).value, I8)
    elif (place := frame.find(own.shape, 1, lambda place: place.pointer.writable)) and chance(0.6):
        other = frame.member(place, I8)
    else:
        other = frame.typed_object(Array(I8, len(own.shape)), writable=True)
    target, source = (own, other) if own.writable and chance(0.6) else (other, own)
    frame.copy(Place(target), Place(source), length.value)


def fill_partly(frame: Frame) -> None:
    """An array whose elements from a run-time count on are never initialised, and never read."""
    code, scalar, count = frame.code, frame.program.scalar(), frame.random.choice((3, 4, 8))
    array = frame.new_slot("d" * count * scalar.size, scalar.size, Array(scalar, count))
    used = indexes.pick(code, range(count + 1), 64)

    def visit(action: Callable[[Pointer], None], counter: str) -> list[str]:
        index = Index(counter, 64, frozenset(range(count)))
        action(_element_at(frame, array, index))
        return [indexes.apply(code, "add", index, 1).value]

    frame.mark_lifetime("start", array)
    for action in (frame.fill, frame.observe):
        code.iterate([("i64", "0")], lambda i: code.value(f"icmp slt i64 {i}, {used.value}"), partial(visit, action))
    frame.mark_lifetime("end", array)


def index_in_callee(frame: Frame) -> None:
    """Get, exchange or point to an element. The callee's mask may allow more elements than this array has."""
    code, random = frame.code, frame.random
    array = _array_in(frame, frame.aggregate())
    if not isinstance(array.layout, Array) or not isinstance(scalar := array.layout.element, ValueType):
        array = frame.typed_object(Array(scalar := frame.program.scalar(), random.randint(2, 4)))
    if frame.program.chance(0.3, Feature.GUARD_PAGE):
        array = frame.before_guard_page(str(-2 * scalar.size), Array(scalar, 2))
    count = len(array.shape) // scalar.size
    index, mask = indexes.pick(code, range(count), random.choice((32, 64))), (1 << (count - 1).bit_length()) - 1
    ptr = array.type
    load, give = f"%old = load {scalar}, {ptr} %element, align 1\n  ", f"ret {scalar} %old"
    bodies = [load + give, f"ret {ptr} %element"]
    bodies += [f"{load}store {scalar} %new, {ptr} %element, align 1\n  {give}"] * 2 * array.writable
    body = random.choice(bodies)
    result = scalar if body.endswith(give) else ptr
    mask = random.choice((mask, mask, mask | 3, -1))
    text = _ACCESSOR.format(result=result, ptr=ptr, index=f"i{index.bits}", element=scalar, mask=mask, body=body)
    callee = frame.program.helper(text.replace(" %index\n", " %wanted\n") if mask < 0 else text)
    value = code.value(f"call {result} {callee}({frame.operand(Place(array))}, {index}, {scalar} {code.draw(scalar)})")
    if result == ptr:
        use(frame, array.part(value, scalar, {0, scalar.size}))
    else:
        code.absorb(value, scalar)


def pass_neighbours(frame: Frame) -> None:
    """`f(p, p + 1)`. For the last element, the second pointer is the array's end, which the callee leaves alone."""
    code, program, scalar, count = frame.code, frame.program, frame.program.scalar(), frame.random.randint(2, 4)
    array = frame.typed_object(Array(scalar, count), writable=True)
    index, ptr = indexes.pick(code, range(count), 64), array.type
    here = code.value(f"getelementptr inbounds {scalar}, {frame.operand(Place(array))}, {index}")
    beside = code.value(f"getelementptr inbounds {scalar}, {ptr} {here}, i64 1")
    is_there = code.value(f"icmp ult {index}, {count - 1}")
    read = f"load {scalar}, {ptr} %here, align 1"
    if program.chance(0.5):  # Then nothing bounds how far the callee reaches from this one of the two.
        read = f"call {scalar} {program.helper(_RECURSIVE_READER.format(element=scalar, ptr=ptr))}({ptr} %here, i32 2)"
    write = f"store {scalar} %own, {ptr} %beside, align 1" * program.chance(0.3)
    callee = program.helper(_PAIR_READER.format(element=scalar, ptr=ptr, read=read, write=write))
    pair = ValueType(f"{{ {scalar}, {scalar} }}", 2 * scalar.size, (scalar, scalar))
    code.absorb(code.value(f"call {pair} {callee}({ptr} {here}, {ptr} {beside}, i1 {is_there})"), pair)
