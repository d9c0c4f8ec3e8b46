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
from dataclasses import dataclass
from enum import IntEnum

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
    tame: bool = False  # never stored, returned or merged with another pointer
    exclusive: bool = False  # no other name reaches these bytes, so it may be passed as noalias
    holds: Lifetime = Lifetime.STATIC  # a pointer stored in its cells must live at least this long
    spilled: bool = False  # `value` is a slot that holds the pointer, as at -O0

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
