"""Each reason's example: a valid module in examples/CODE.ll, whose comments say how to follow the advice.

; Kept: %p in f            what the reason holds for
; Note: ...                anything else that the reader must know
; Options: --no-verify     what the example must be run with
; Fix 1: ...               one way to follow the advice; an option or a fact stands in backquotes
;1 text                    in fix 1, this takes the place of the line above (or several do, or an empty one)
"""

import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("examples")

_HEADER = re.compile(r"; (Kept|Note|Options|Fix \d): (.*)")
_REPLACEMENT = re.compile(r";(\d)(?: (.*))?")


class Fix(NamedTuple):
    title: str
    replacements: dict[int, list[str]]
    """The new lines, by the index of the line that they replace."""


class Example(NamedTuple):
    kept: str
    note: str
    options: str
    lines: list[str]
    fixes: list[Fix]

    def text(self, fix: Fix | None = None) -> str:
        replacements = fix.replacements if fix else {}
        return "".join(f"{new}\n" for index, old in enumerate(self.lines) for new in replacements.get(index, [old]))

    def diff(self, fix: Fix) -> list[str]:
        return [
            line
            for index, new in fix.replacements.items()
            for line in (f"- {self.lines[index]}", *(f"+ {each}" for each in new))
        ]


def example_for(code: str) -> Example | None:
    """A user's reason has none, and its code may be any text."""
    path = next((path for path in FOLDER.iterdir() if path.stem == code), None)
    return _parse(path.read_text(encoding="utf-8")) if path else None


def _parse(text: str) -> Example:
    headers: dict[str, str] = {}
    lines: list[str] = []
    replacements: dict[str, dict[int, list[str]]] = {}
    for line in text.splitlines():
        if header := _HEADER.fullmatch(line):
            headers[header[1]] = header[2]
        elif replacement := _REPLACEMENT.fullmatch(line):
            new = replacements.setdefault(f"Fix {replacement[1]}", {}).setdefault(len(lines) - 1, [])
            indent = "" if line.endswith(":") else lines[-1].removesuffix(lines[-1].lstrip())
            new += [indent + replacement[2]] if replacement[2] else []
        elif line or lines:
            lines.append(line)
    fixes = [Fix(title, replacements.get(key, {})) for key, title in headers.items() if key.startswith("Fix")]
    return Example(headers["Kept"], headers.get("Note", ""), headers.get("Options", ""), lines, fixes)
