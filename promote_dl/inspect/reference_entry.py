"""What an entry of the reference is made of, and how it looks in a terminal."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

_INDENT = "  "
_WIDEST_PROSE = 100
_DIFF_STYLES = {"-": "red", "+": "green"}


class Code(NamedTuple):
    language: str
    lines: Sequence[str]


class Listing(NamedTuple):
    """Names, each with what it means."""

    rows: Sequence[tuple[str, str]]


Part = str | Code | Listing
"""A string is a paragraph."""


class Entry(NamedTuple):
    title: str
    subtitle: str
    parts: Sequence[Part]


def print_entries(entries: Sequence[Entry], console: Console) -> None:
    width = min(console.width, _WIDEST_PROSE)
    lines: list[Text] = []
    for entry in entries:
        lines += [Text.assemble((entry.title, "bold"), (f"  ({entry.subtitle})" * bool(entry.subtitle), "dim"))]
        for part in entry.parts:
            lines += [Text(), *_lines(part, width)]
        lines.append(Text())
    console.print(Text("\n").join(lines[:-1]), soft_wrap=True)


def _lines(part: Part, width: int) -> list[Text]:
    if isinstance(part, Code):
        styles = _DIFF_STYLES if part.language == "diff" else {}
        return [Text(f"{_INDENT * 2}{line}".rstrip(), styles.get(line[:1], "")) for line in part.lines]
    if isinstance(part, Listing):
        column = max(len(name) for name, _ in part.rows) + len(_INDENT)
        return [line for name, text in part.rows for line in _wrapped(text, name.ljust(column), width)]
    return _wrapped(part, "", width)


def _wrapped(text: str, lead: str, width: int) -> list[Text]:
    first = _INDENT + lead
    wrapper = textwrap.TextWrapper(width, first, " " * len(first), break_long_words=False, break_on_hyphens=False)
    lines = [Text(line) for line in wrapper.wrap(text) or [first.rstrip()]]
    lines[0].stylize("cyan", 0, len(first))
    return lines
