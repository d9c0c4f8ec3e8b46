"""What the generator knows about a pointer, so that every access it writes is defined.

A *shape* spells an object with one character a byte. `d` is initialised data, which any type may read or write. A
capital and seven dots is a cell that is only ever accessed as one type:

    B   an i1, which LLVM leaves undefined unless it was stored as one
    P   a pointer to a word of data
    Q   a pointer to a P cell
    T   a pointer to a table that holds an offset into the 16 bytes of data after the cell
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from fuzz.layouts import Array, Layout, parts
from fuzz.platforms import GENERIC, pointer_type

WORD = "d" * 8
FLAG = "B......."
TABLE = "T......."
POINTEES = {"P.......": WORD, "Q.......": "P......."}
POINTEE_ALIGN = 8


class Lifetime(IntEnum):
    """How long an object is certain to live, as one function sees it."""

    FRAME = 0
    CALLER = 1
    STATIC = 2


@dataclass(frozen=True)
class Pointer:
    value: str
    shape: str
    align: int
    lifetime: Lifetime
    writable: bool = True
    tame: bool = False  # never stored or returned, so every pointer to it has it among its origins
    exclusive: bool = False  # only such pointers reach these bytes, so it may be passed as noalias
    holds: Lifetime = Lifetime.STATIC  # a pointer stored in its cells must live at least this long
    spilled: bool = False  # `value` is a slot that holds the pointer, as at -O0
    layout: Layout | None = None  # of a shape that is all data
    derived_from: frozenset[str] = frozenset()
    space: int = GENERIC

    @property
    def type(self) -> str:
        return pointer_type(self.space)

    @property
    def origins(self) -> frozenset[str]:
        return self.derived_from or frozenset({self.value})

    @property
    def has_array(self) -> bool:
        return self.layout is not None and any(isinstance(part, Array) for _, part in parts(self.layout))

    def is_apart_from(self, other: "Pointer") -> bool:
        return self.origins.isdisjoint(other.origins) and (self.exclusive or other.exclusive)

    def part(self, value: str, layout: Layout, offsets: Iterable[int]) -> "Pointer":
        """`value` points into this object, at one of the offsets or at a sum of them."""
        align, shape = math.gcd(self.align, *offsets), "d" * layout.size
        return replace(
            self, value=value, shape=shape, align=align, spilled=False, layout=layout, derived_from=self.origins
        )

    def align_at(self, offset: int) -> int:
        return math.gcd(self.align, offset)

    def offsets_of(self, shape: str, align: int = 1) -> list[int]:
        """Everywhere that this object can stand in for one of `shape`."""
        if align > self.align:
            return []
        return [offset for offset in range(0, len(self.shape), align) if self.shape.startswith(shape, offset)]


@dataclass(frozen=True)
class Place:
    """A position in an object."""

    pointer: Pointer
    offset: int = 0

    @property
    def align(self) -> int:
        return self.pointer.align_at(self.offset)


def common_space(options: Sequence[Pointer]) -> int:
    spaces = {option.space for option in options}
    return spaces.pop() if len(spaces) == 1 else GENERIC


def one_of(value: str, options: Sequence[Pointer]) -> Pointer:
    """What holds for a pointer that may be any of these, which have one layout. It is in their common space."""
    return Pointer(
        value,
        options[0].shape,
        min(option.align for option in options),
        min(option.lifetime for option in options),
        writable=all(option.writable for option in options),
        tame=any(option.tame for option in options),
        exclusive=all(option.exclusive for option in options),
        layout=options[0].layout,
        derived_from=frozenset().union(*(option.origins for option in options)),
        space=common_space(options),
    )


def pieces(shape: str) -> list[tuple[int, str]]:
    """A shape cut into cells and runs of 8, 4, 2 or 1 data bytes, each with its offset."""
    return [(piece.start(), piece.group()) for piece in re.finditer(r"[A-Z]\.{7}|d{8}|d{4}|d{2}|d", shape)]


def is_data(shape: str) -> bool:
    return "." not in shape


def piece_type(piece: str) -> str:
    if is_data(piece):
        return f"i{8 * len(piece)}"
    return "i1" if piece == FLAG else "ptr"


def object_type(shape: str) -> str:
    fields = ("i1, [7 x i8]" if piece == FLAG else piece_type(piece) for _, piece in pieces(shape))
    return f"<{{ {', '.join(fields)} }}>"
