"""Where the arrays of a C or C++ struct lie, by the type that clang gives its variable."""

import re
from collections.abc import Iterator

from promote_dl.ir.layout import DataLayout
from promote_dl.ir.types import ArrayType, StructType, Type, VectorType

_RECORD = re.compile(r'%"?(struct|class)\.')


def array_members(layout: DataLayout, type_: Type) -> list[tuple[int, int]]:
    """The start and end of each. A vector counts, and so does a union, which may hide an array."""
    return list(_members(layout, type_, 0)) if _is_record(type_) and layout.alloc_size(type_) else []


def _members(layout: DataLayout, type_: Type, start: int) -> Iterator[tuple[int, int]]:
    if isinstance(type_, StructType) and _is_record(type_):
        for index, field in enumerate(type_.fields or ()):
            yield from _members(layout, field, start + layout.field_offset(type_, index))
    elif isinstance(type_, ArrayType | VectorType | StructType) and (size := layout.alloc_size(type_)):
        yield start, start + size


def _is_record(type_: Type) -> bool:
    return isinstance(type_, StructType) and bool(_RECORD.match(type_.name or ""))
