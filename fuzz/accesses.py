"""Straight-line statements that read, write, derive and capture pointers. One that finds no operand writes nothing."""

from fuzz.builder import I8, I32, I64, ValueType
from fuzz.features import Feature
from fuzz.frame import Frame
from fuzz.layouts import parts
from fuzz.memory import (
    FLAG,
    POINTEE_ALIGN,
    POINTEES,
    TABLE,
    WORD,
    Lifetime,
    Place,
    Pointer,
    is_data,
    piece_type,
    pieces,
)


def _data(frame: Frame, size: int, *, writing: bool, align: int = 1) -> Place | None:
    return frame.find("d" * size, align, lambda place: place.pointer.writable or not writing)


def _typed_data(frame: Frame, *, writing: bool) -> tuple[Place, ValueType] | None:
    for kind in (frame.random.choice(frame.program.types), I32, I8):
        align = 1 if frame.program.chance(0.6, Feature.MIXED_TYPES) else min(kind.size & -kind.size, 8)
        if place := _data(frame, kind.size, writing=writing, align=align):
            return place, kind
    return None


def read(frame: Frame) -> None:
    if found := _typed_data(frame, writing=False):
        place, kind = found
        frame.code.absorb(frame.load(place, kind), kind)


def write(frame: Frame) -> None:
    if found := _typed_data(frame, writing=True):
        place, kind = found
        frame.store(place, kind, "zeroinitializer" if frame.program.chance(0.1) else frame.code.draw(kind))


def move(frame: Frame) -> None:
    """Store a value exactly as it was loaded."""
    if found := _typed_data(frame, writing=True):
        destination, kind = found
        if source := _data(frame, kind.size, writing=False):
            frame.store(destination, kind, frame.load(source, kind))


def touch(frame: Frame, pointer: Pointer) -> None:
    """Read or write some part of this very object."""
    writing = pointer.writable and frame.program.chance(0.55)
    if pointer.layout:
        offset, scalar = frame.random.choice([each for each in parts(pointer.layout) if isinstance(each[1], ValueType)])
        (frame.fill if writing else frame.observe)(frame.member(Place(pointer, offset), scalar))
        return
    offset, piece = frame.random.choice(pieces(pointer.shape))
    (frame.write_piece if writing else frame.read_piece)(Place(pointer, offset), piece)


def _derive(frame: Frame, pointer: Pointer) -> None:
    touch(frame, pointer)
    frame.borrowed.append(pointer)


def use_cell(frame: Frame) -> None:
    for cell in frame.random.sample([FLAG, TABLE, *POINTEES], k=4):
        if place := frame.find(cell, 8, lambda _: True):
            if place.pointer.writable and frame.program.chance(0.35):
                frame.write_piece(place, cell)
            elif cell in POINTEES:
                _derive(frame, frame.follow(place, cell))
            elif cell == TABLE:
                _touch_at(frame, place, "i8", frame.table_offset(place), WORD, 4)
            else:
                frame.read_piece(place, cell)
            return


def _touch_at(frame: Frame, place: Place, element: str, index: str, shape: str, align: int) -> None:
    address = frame.code.value(f"getelementptr inbounds {element}, {frame.operand(place)}, i64 {index}")
    touch(frame, place.pointer.part(address, ValueType(piece_type(shape), len(shape)), {align, place.offset}))


def index_variably(frame: Frame) -> None:
    size, count = frame.random.choice(((1, 4), (4, 2), (4, 4), (8, 2)))
    if place := _data(frame, size * count, writing=False):
        index = frame.code.value(f"and i64 {frame.code.hash}, {count - 1}")
        _touch_at(frame, place, f"i{8 * size}", index, "d" * size, size)


def copy_bytes(frame: Frame) -> None:
    """memcpy, memmove or memset, over data and whole cells."""
    code, random = frame.code, frame.random
    if not (models := frame.borrowed + frame.objects):
        return
    parts = [piece for _, piece in pieces(random.choice(models).shape)]
    first = random.randrange(len(parts))
    shape = "".join(parts[first : random.randint(first + 1, len(parts))])
    if not (destination := frame.find(shape, 1, lambda place: place.pointer.writable)):
        return
    target = destination.pointer
    length = str(len(shape))
    if is_data(shape) and frame.program.chance(0.3, Feature.VARIABLE_INDEXES):
        length = code.value(f"urem i64 {code.hash}, {len(shape) + 1}")

    def may_copy(source: Place) -> bool:
        return is_data(shape) or source.pointer is target or target.holds is Lifetime.FRAME

    if is_data(shape) and frame.program.chance(0.3):
        frame.set_bytes(destination, code.draw(I8), length)
    elif source := frame.find(shape, 1, may_copy):
        frame.copy(destination, source, length)


def merge(frame: Frame) -> None:
    """Make a pointer whose object is not plain to see."""
    code = frame.code
    places = [frame.capturable(WORD, Lifetime.FRAME) for _ in range(2)]
    first, second = map(frame.address, places)
    match frame.random.randrange(5):
        case 0 | 1:
            value = code.value(f"select i1 {code.condition()}, ptr {first}, ptr {second}")
        case 2 | 3:
            value = code.either(first, second)
        case _:
            value = code.value(f"inttoptr i64 {code.value(f'ptrtoint ptr {first} to i64')} to ptr")
    _derive(frame, Pointer(value, WORD, POINTEE_ALIGN, min(place.pointer.lifetime for place in places)))


def compare(frame: Frame) -> None:
    first, second = (_data(frame, 1, writing=False, align=4) for _ in range(2))
    if first and second:
        frame.code.absorb_bit(frame.code.value(f"icmp eq ptr {frame.address(first)}, {frame.address(second)}"))


def stash(frame: Frame, place: Place | None = None) -> None:
    frame.code.emit(f"store ptr {frame.address(place or frame.capturable(WORD, Lifetime.FRAME))}, ptr @stash")


def use_stash(frame: Frame) -> None:
    if frame.program.chance(0.3):
        hook = frame.code.value("load volatile ptr, ptr @hook")
        frame.code.absorb(frame.code.value(f"call i64 {hook}()"))
    else:
        _derive(frame, Pointer(frame.code.value("load ptr, ptr @stash"), WORD, POINTEE_ALIGN, Lifetime.FRAME))


def call_external(frame: Frame) -> None:
    code, size = frame.code, frame.random.choice((1, 4, 8))
    if frame.program.chance(0.3):
        code.absorb(code.value("call i32 @sched_yield()"), I32)
    elif place := _data(frame, size, writing=False):
        if frame.program.chance(0.5):
            code.absorb(code.value(f"call i64 @strnlen(ptr {frame.address(place)}, i64 {size})"), I64)
        else:
            found = code.value(f"call ptr @memchr(ptr {frame.address(place)}, i32 0, i64 {size})")
            code.absorb_bit(code.value(f"icmp eq ptr {found}, null"))


def synchronise(frame: Frame) -> None:
    if frame.program.chance(0.4):
        frame.code.emit("fence seq_cst")
    elif place := _data(frame, 4, writing=True, align=4):
        address = frame.address(place)
        forms = (f"load volatile i32, ptr {address}", f"atomicrmw add ptr {address}, i32 3 acq_rel")
        frame.code.absorb(frame.code.value(f"{frame.random.choice(forms)}, align 4"), I32)
