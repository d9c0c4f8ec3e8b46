"""flang's arrays. Beside an array's elements it often keeps a descriptor: their address, type, bounds and strides."""

import re
from pathlib import PurePath

from promote_dl.ir.types import StructType, Type

_DESCRIPTOR_START = ("ptr", "i64", "i32", "i8", "i8", "i8", "i8")
"""The members of `CFI_cdesc_t`, up to its dimensions."""
_SUFFIX = re.compile(r"\.f(?:or|pp|\d\d)?", re.IGNORECASE)
_NAME = re.compile(rb"[A-Za-z]\w*")


def is_descriptor(type_: Type | None) -> bool:
    """flang's type has no name, unlike a struct of C that has the same members."""
    if not isinstance(type_, StructType) or type_.name or not type_.fields:
        return False
    return tuple(map(str, type_.fields[: len(_DESCRIPTOR_START)])) == _DESCRIPTOR_START


def is_source(file: str) -> bool:
    return bool(_SUFFIX.fullmatch(PurePath(file).suffix))


def name_at(line: bytes, column: int) -> str | None:
    """In lower case, as debug information has it."""
    name = _NAME.match(line, column - 1) if column else None
    return name[0].decode().lower() if name else None
