"""Small pieces of prose."""

import re
from collections.abc import Sequence

from promote_dl.ir.module import Function
from promote_dl.ir.types import Type
from promote_dl.source.demangle import short_name

_NAME_WIDTH = 44
_CODE_SPAN = re.compile(r"(?<![^\s(])(`++)(.+?)(?<!`)\1(?!`)")
_NAMED_TYPE = re.compile(r'%(")?(?:(?:struct|class|union)\.)?((?(1)[^"]*|[\w.$-]+))(?(1)")')


def cropped(text: str, width: int) -> str:
    """With its middle left out if it is too long: both ends of a name or an instruction matter."""
    if len(text) <= width:
        return text
    tail = max(width - 3, 0) // 2
    return f"{text[: max(width - 3 - tail, 0)]}...{text[len(text) - tail :]}"


def ticked(name: str) -> str:
    """As code in a sentence, the way Markdown writes it: more backticks go around it than it has in a row."""
    fence = "`" * (1 + max(map(len, re.findall("`+", name)), default=0))
    padding = " " * (name.startswith(("`", " ")) or name.endswith(("`", " ")))
    return f"{fence}{padding}{name}{padding}{fence}" if name else ""


def code_spans(sentence: str) -> list[str]:
    """Its plain text and its `ticked` names in turn. Plain text, perhaps empty, is first and last."""
    pieces = _CODE_SPAN.split(sentence)
    del pieces[1::3]
    pieces[1::2] = (code[1:-1] if code[0] == code[-1] == " " else code for code in pieces[1::2])
    return pieces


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
