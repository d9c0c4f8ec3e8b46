"""Write a kernel's arguments as Python values."""

import struct
from array import array
from collections.abc import Iterable

from bench.gpu.runner.plan import Argument, Buffer

NULL = bytes(8)


def values(codes: str, *numbers: float) -> list[Argument]:
    """One argument for each type code of `struct`."""
    return [struct.pack(code, number) for code, number in zip(codes, numbers, strict=True)]


def buffer(element: str, rows: Iterable[Iterable[float]], repeats: int = 1) -> Buffer:
    return Buffer(element, array(element, [number for row in rows for number in row]).tobytes(), repeats)


def zeros(element: str, count: int) -> Buffer:
    return buffer(element, [[0]], count)
