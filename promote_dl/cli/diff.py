"""A rewrite as a unified diff."""

import difflib
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from promote_dl import Rewrite
from promote_dl.cli import terminal
from promote_dl.explain.page import Page

_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_NO_NEWLINE = "\n\\ No newline at end of file\n"
_DEFINITION = re.compile(r'define [^@]*(@(?:"[^"]*"|[^(]*))')


def show_diff(result: Rewrite) -> None:
    if not result.changed:
        return
    lines = [f"--- {result.file}\n", f"+++ {result.file}\n", *_hunks(_lines(result.original), _lines(result.text))]
    if not terminal.is_coloured():
        terminal.write_utf8("".join(lines))
        return
    page = Page()
    for line in "".join(lines).split("\n")[:-1]:
        page.line((line.removesuffix("\r").expandtabs(), _STYLES.get(line[:1], "")))
    terminal.show(page)


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)


class _ByFunction(difflib.SequenceMatcher[str]):
    """difflib is far from linear, so it gets one function at a time. Those that both sides have come in one order."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_opcodes(self) -> list[Any]:
        old_starts, new_starts = _definitions(self._old), _definitions(self._new)
        shared = [(start, new_starts[name]) for name, start in old_starts.items() if name in new_starts]
        opcodes: list[Any] = []
        for (i, j), (old_end, new_end) in pairwise([(0, 0), *shared, (len(self._old), len(self._new))]):
            matcher = difflib.SequenceMatcher(None, self._old[i:old_end], self._new[j:new_end])
            for tag, i1, i2, j1, j2 in matcher.get_opcodes():
                if tag == "equal" and opcodes and opcodes[-1][0] == "equal":
                    opcodes[-1] = (tag, opcodes[-1][1], i + i2, opcodes[-1][3], j + j2)
                else:
                    opcodes.append((tag, i + i1, i + i2, j + j1, j + j2))
        return opcodes


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    for group in _ByFunction(old, new).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        yield f"@@ -{old_start + 1},{old_end - old_start} +{new_start + 1},{new_end - new_start} @@\n"
        for tag, i1, i2, j1, j2 in group:
            sides = [(" ", old[i1:i2])] if tag == "equal" else [("-", old[i1:i2]), ("+", new[j1:j2])]
            for sign, lines in sides:
                yield from (sign + line + ("" if line.endswith("\n") else _NO_NEWLINE) for line in lines)


def _definitions(lines: list[str]) -> dict[str, int]:
    return {match[1]: index for index, line in enumerate(lines) if (match := _DEFINITION.match(line))}
