"""Statements that a GPU's back end would make costly: long fills and copies, indexed vectors, and tail calls."""

from fuzz.builder import DOUBLE, FLOAT, I8, I16, I32, I64, ValueType
from fuzz.frame import Frame
from fuzz.layouts import Array
from fuzz.memory import Place

_CHOOSE = """\
define internal {type} @NAME({type} noundef %a, {type} noundef %b, i1 %c) norecurse noinline {{
  %chosen = select i1 %c, {type} %a, {type} %b
  ret {type} %chosen
}}"""


def fill_and_copy(frame: Frame) -> None:
    """Of any length and from any offset, so that a wide access has a tail to leave and a neighbour to spare."""
    code, random = frame.code, frame.random
    element = random.choice((I8, I16, I32, I64))
    array = Array(element, random.choice((160, 176, 184, 200)) // element.size)
    source, target = (frame.typed_object(array, writable=True, reuse=0) for _ in range(2))
    for index in random.sample(range(array.count), 12):
        frame.store(Place(source, index * element.size), element, code.draw(element))

    def length() -> object:
        if frame.program.chance(0.3):
            return code.value(f"mul i64 {code.value(f'and i64 {code.hash}, 7')}, {random.choice((2, 4, 8, 12, 16))}")
        return random.choice((random.randint(2, 127), random.randint(128, 144), random.randint(128, 144)))

    start, other, filled = (random.choice((0, 0, 1, 2, 4, 8, 16)) for _ in range(3))
    frame.set_bytes(Place(target, filled), random.choice((0, code.draw(I8))), length())
    frame.observe(target)
    frame.copy(Place(target, start), Place(random.choice((source, source, target)), other), length())
    frame.observe(target)


def index_lanes(frame: Frame) -> None:
    code, random = frame.code, frame.random
    element, count = random.choice(((I8, 8), (I16, 2), (I32, 4), (FLOAT, 2), (FLOAT, 4), (DOUBLE, 2)))
    vector = ValueType(f"<{count} x {element}>", count * element.size)
    bits = random.choice((1, 2, 32))

    def index() -> str:
        lane = code.value(f"and i64 {code.hash}, {count - 1}")
        return f"i{bits} {code.value(f'trunc i64 {lane} to i{bits}')}"

    value = code.value(f"insertelement {vector} {code.draw(vector)}, {element} {code.draw(element)}, {index()}")
    code.absorb(value, vector)
    code.absorb(code.value(f"extractelement {vector} {value}, {index()}"), element)


def choose_in_callee(frame: Frame) -> None:
    code, kind = frame.code, frame.program.scalar()
    callee, mark = frame.program.helper(_CHOOSE.format(type=kind)), frame.random.choice(("tail ", ""))
    arguments = f"{kind} {code.draw(kind)}, {kind} {code.draw(kind)}, i1 {code.condition()}"
    code.absorb(code.value(f"{mark}call {kind} {callee}({arguments})"), kind)
