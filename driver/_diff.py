"""A rewrite as a unified diff."""

import difflib
import re
from collections.abc import Iterator

from promote_dl import Rewrite
from promote_dl import _terminal as terminal
from promote_dl.explain.page import Page

_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_CONTEXT = 3
_RANGES = re.compile(r"@@ -(\d+)(,\d+)? \+(\d+)(,\d+)? @@")
_DEFINITION = re.compile(r'define [^@]*(@(?:"[^"]*"|[^(]*))')


def show_diff(result: Rewrite) -> None:
    if not result.changed:
        return
    lines = [f"--- {result.file}\n", f"+++ {result.file}\n", *_hunks(_lines(result.original), _lines(result.text))]
    if not terminal.is_coloured():
        terminal.emit("".join(lines))
        return
    page = Page()
    for line in "".join(lines).split("\n")[:-1]:
        page.line((line.removesuffix("\r").expandtabs(), _STYLES.get(line[:1], "")))
    terminal.show(page)


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    """difflib is far from linear, so it gets one function at a time. Those that both sides have come in one order."""
    old_starts, new_starts = _definitions(old), _definitions(new)
    shared = [(start, new_starts[name]) for name, start in old_starts.items() if name in new_starts]
    old_at = new_at = 0
    for old_end, new_end in [*shared, (len(old), len(new))]:
        before, after = old[old_at:old_end], new[new_at:new_end]
        if before != after:
            for line in list(difflib.unified_diff(before, after, n=_CONTEXT))[2:]:
                if ranges := _RANGES.match(line):
                    old_start, new_start = int(ranges[1]) + old_at, int(ranges[3]) + new_at
                    yield f"@@ -{old_start}{ranges[2] or ''} +{new_start}{ranges[4] or ''} @@\n"
                else:
                    yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
        old_at, new_at = old_end, new_end


def _definitions(lines: list[str]) -> dict[str, int]:
    return {match[1]: index for index, line in enumerate(lines) if (match := _DEFINITION.match(line))}
