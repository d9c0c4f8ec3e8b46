"""Sizes, alignments and offsets under a data layout string. All are in bytes, unless a name says bits."""

import re
from collections.abc import Iterator
from functools import cache

from promote_dl.ir.errors import Malformed
from promote_dl.ir.types import ArrayType, FloatType, IntType, PointerType, StructType, Type, VectorType

_DEFAULTS = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0"
_PREEMPTING_FORMATS = frozenset(("m:e", "m:m", "m:a"))
"""The manglings of ELF and XCOFF. Mach-O, COFF and PTX bind such a call when they link."""
_SPECIFICATION = re.compile(r"(ni|p[ue]*|[aifvAGP])(\d{0,8})(?:\(([^)]+)\))?((?::\d{1,8})*)", re.ASCII)


def align_to(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def _natural_alignment(bits: int) -> int:
    return 1 << max((bits + 7) // 8 - 1, 0).bit_length()


class DataLayout:
    """A size is None for a type that has none, or whose size depends on vscale."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.big_endian = False
        self.has_symbol_preemption = not text or not _PREEMPTING_FORMATS.isdisjoint(text.split("-"))
        """Whether a loader may bind a call of a function that is defined here to another module's."""
        self._spaces = {"A": 0, "G": 0, "P": 0}
        self.named_spaces: dict[str, int] = {}
        """What `addrspace("NAME")` stands for."""
        self._non_integral: set[int] = set()
        self._pointers: dict[int, tuple[int, int, int]] = {}  # Bits, alignment and index bits.
        self._alignments: dict[str, dict[int, int]] = {"a": {}, "i": {}, "f": {}, "v": {}}
        for specification in f"{_DEFAULTS}-{text}".split("-"):
            self._apply(specification)
        self.alloca_space, self.global_space, self.program_space = self._spaces.values()
        self.named_spaces |= self._spaces
        self.bits = cache(self._bits)
        self.store_size = cache(self._store_size)
        self.alloc_size = cache(self._alloc_size)
        self.alignment = cache(self._alignment)
        self._offsets = cache(self._field_offsets)

    def _apply(self, specification: str) -> None:
        if specification in ("e", "E"):
            self.big_endian = specification == "E"
        # The other specifications are about mangling, the stack and native widths.
        if not (match := _SPECIFICATION.fullmatch(specification)):
            return
        kind, number = match[1], int(match[2] or 0)
        values = [int(value) for value in match[4].split(":")[1:]]
        if kind in self._spaces:
            self._spaces[kind] = number
        elif kind == "ni":
            self._non_integral.update(values)
        elif kind in self._alignments and values:
            self._alignments[kind][number] = max(values[0] // 8, 1)
        elif len(values) >= 2 and all(values):
            self._pointers[number] = values[0], max(values[1] // 8, 1), values[3 if len(values) > 3 else 0]
            if match[3]:
                self.named_spaces[match[3]] = number
            if kind != "p":
                self._non_integral.add(number)
        else:
            raise Malformed(f"the data layout has an invalid part, {specification}")

    def _pointer(self, space: int) -> tuple[int, int, int]:
        return self._pointers.get(space) or self._pointers[0]

    def pointer_bits(self, space: int = 0) -> int:
        return self._pointer(space)[0]

    def index_bits(self, space: int = 0) -> int:
        return self._pointer(space)[2]

    @property
    def narrowest_index_bits(self) -> int:
        return min(index_bits for _, _, index_bits in self._pointers.values())

    def non_integral(self, space: int) -> bool:
        return space in self._non_integral

    def _bits(self, type_: Type) -> int | None:
        if isinstance(type_, IntType | FloatType):
            return type_.bits
        if isinstance(type_, PointerType):
            return self.pointer_bits(type_.space)
        if isinstance(type_, VectorType):
            lane = self.bits(type_.element)
            return None if lane is None or type_.scalable else lane * type_.count
        if isinstance(type_, ArrayType):
            stride = self.alloc_size(type_.element)
            return None if stride is None else 8 * stride * type_.count
        if isinstance(type_, StructType) and (offsets := self._offsets(type_)):
            return 8 * offsets[-1]
        return None

    def _store_size(self, type_: Type) -> int | None:
        bits = self.bits(type_)
        return None if bits is None else (bits + 7) // 8

    def _alloc_size(self, type_: Type) -> int | None:
        bits = self.bits(type_)
        return None if bits is None else align_to((bits + 7) // 8, self.alignment(type_))

    def _alignment(self, type_: Type) -> int:
        if isinstance(type_, IntType):
            known = self._alignments["i"]
            return known[min((bits for bits in known if bits >= type_.bits), default=max(known))]
        if isinstance(type_, FloatType):
            return self._alignments["f"].get(type_.bits) or _natural_alignment(type_.bits)
        if isinstance(type_, PointerType):
            return self._pointer(type_.space)[1]
        if isinstance(type_, VectorType):
            bits = type_.count * (self.bits(type_.element) or 0)
            return self._alignments["v"].get(bits) or _natural_alignment(bits)
        if isinstance(type_, ArrayType):
            return self.alignment(type_.element)
        if isinstance(type_, StructType) and not type_.packed:
            return max([self._alignments["a"][0], *map(self.alignment, type_.fields or ())])
        return 1

    def _field_offsets(self, struct: StructType) -> list[int]:
        """The offset of each field and then the struct's size, or nothing if it has no size."""
        if struct.fields is None:
            return []
        offsets, end, widest = [], 0, 1
        for field in struct.fields:
            if (size := self.alloc_size(field)) is None:
                return []
            alignment = 1 if struct.packed else self.alignment(field)
            offsets.append(align_to(end, alignment))
            end, widest = offsets[-1] + size, max(widest, alignment)
        return [*offsets, align_to(end, widest)]

    def field_offset(self, struct: StructType, index: int) -> int:
        """For a struct that has a size."""
        return self._offsets(struct)[index]

    def leaves(self, type_: Type) -> Iterator[tuple[int, Type, tuple[int, ...]]]:
        """The offset, type and index path of each scalar or vector in a type that has a size, in order."""
        if isinstance(type_, StructType):
            members = zip(self._offsets(type_), type_.fields or (), strict=False)
            for index, (start, field) in enumerate(members):
                for offset, leaf, path in self.leaves(field):
                    yield start + offset, leaf, (index, *path)
        elif isinstance(type_, ArrayType):
            stride = self.alloc_size(type_.element) or 0
            for index in range(type_.count if stride else 0):
                for offset, leaf, path in self.leaves(type_.element):
                    yield index * stride + offset, leaf, (index, *path)
        else:
            yield 0, type_, ()
