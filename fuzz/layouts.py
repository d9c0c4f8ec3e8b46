"""The types that a source program would give its data: arrays and records, without padding.

A layout says how an object is usually accessed. Any other access to its bytes is still defined.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from fuzz.builder import ValueType

_MAX_UNROLLED = 12


@dataclass(frozen=True)
class Array:
    element: "Layout"
    count: int

    def __str__(self) -> str:
        return f"[{self.count} x {self.element}]"

    @property
    def size(self) -> int:
        return self.count * self.element.size

    @property
    def is_large(self) -> bool:
        """Then it is only ever filled and read as a whole by a memset or a loop."""
        return self.count > _MAX_UNROLLED


@dataclass(frozen=True)
class Record:
    members: tuple["Layout", ...]

    def __str__(self) -> str:
        fields = f"{{ {', '.join(map(str, self.members))} }}"
        sizes = {part.size for _, part in parts(self) if isinstance(part, ValueType)}
        return fields if len(sizes) == 1 else f"<{fields}>"

    @cached_property
    def offsets(self) -> list[int]:
        return [sum(member.size for member in self.members[:index]) for index in range(len(self.members))]

    @cached_property
    def size(self) -> int:
        return sum(member.size for member in self.members)


Layout = ValueType | Array | Record


def children(layout: Layout) -> list[tuple[int, Layout]]:
    if isinstance(layout, Record):
        return list(zip(layout.offsets, layout.members, strict=True))
    if isinstance(layout, Array):
        return [(index * layout.element.size, layout.element) for index in range(layout.count)]
    return []


def parts(layout: Layout, offset: int = 0) -> Iterator[tuple[int, Layout]]:
    """The layout and all that is in it, with offsets. Of a large array, only the first element."""
    yield offset, layout
    for distance, child in children(layout)[: 1 if isinstance(layout, Array) and layout.is_large else None]:
        yield from parts(child, offset + distance)


def leaves(layout: Layout, offset: int = 0) -> Iterator[tuple[int, ValueType | Array]]:
    """The scalars and the large arrays, which together cover it."""
    if isinstance(layout, ValueType) or (isinstance(layout, Array) and layout.is_large):
        yield offset, layout
    else:
        for distance, child in children(layout):
            yield from leaves(child, offset + distance)


def alignment(layout: Layout) -> int:
    return min(part.size for _, part in parts(layout) if isinstance(part, ValueType))
