"""Small pieces of prose."""

import re
from collections.abc import Sequence

from promote_dl.ir.module import Function
from promote_dl.ir.types import Type
from promote_dl.source.demangle import short_name

_NAME_WIDTH = 44
_NAMED_TYPE = re.compile(r'%(")?(?:(?:struct|class|union)\.)?((?(1)[^"]*|[\w.$-]+))(?(1)")')


def cropped(text: str, width: int) -> str:
    """With its middle left out if it is too long: both ends of a name or an instruction matter."""
    if len(text) <= width:
        return text
    tail = max(width - 3, 0) // 2
    return f"{text[: max(width - 3 - tail, 0)]}...{text[len(text) - tail :]}"


def function_name(function: Function) -> str:
    return cropped(short_name(function.name), _NAME_WIDTH)


def type_name(type_: Type | None) -> str:
    """As the IR writes it, but `%"struct.geometry::Ray"` is `geometry::Ray`."""
    text = str(type_)
    return cropped(_NAMED_TYPE.sub(r"\2", text) if "%" in text else text, _NAME_WIDTH)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int, conjunction: str = "and") -> str:
    """As "a, b and c", or "a, b and 7 more"."""
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
