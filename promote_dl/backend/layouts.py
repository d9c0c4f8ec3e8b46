"""Read LLVM's remarks on the size of each frame and the objects in it."""

import re
from typing import NamedTuple

_SIZE = re.compile(r" (\d+) stack bytes in function '(.*)'$", re.MULTILINE)
_HEADING = re.compile(r"^Function: (.*)", re.MULTILINE)
_OBJECT = re.compile(r"^Offset: \[SP([-+]\d+)[^\]]*\], Type: (\w+), Align: (\d+), Size: (\d+)$", re.MULTILINE)


class FrameObject(NamedTuple):
    offset: int
    """From the stack pointer on entry."""
    type: str
    """Variable, Spill, Fixed, Protector or VariableSized."""
    alignment: int
    bytes: int


class Layout(NamedTuple):
    stack_size: int
    """0 for NVPTX, which does not report it."""
    objects: tuple[FrameObject, ...]

    @property
    def depth(self) -> int:
        """How far the objects reach, on a stack that grows down."""
        return max([0, *(-each.offset for each in self.objects if each.bytes)])


def layouts(remarks: str) -> dict[str, Layout]:
    """By function, in the order of the assembly."""
    sizes = {symbol: int(size) for size, symbol in _SIZE.findall(remarks)}
    _, *pieces = _HEADING.split(remarks)
    found = {}
    for symbol, text in zip(pieces[::2], pieces[1::2], strict=True):
        objects = (
            FrameObject(int(at), type_, int(align), int(size)) for at, type_, align, size in _OBJECT.findall(text)
        )
        found[symbol] = Layout(sizes.get(symbol, 0), tuple(objects))
    return found
