"""Styled lines that fit a width. They hold no markup, so a name like `[bold]` stays text."""

import textwrap
from collections.abc import Sequence

from promote_dl.explain.words import cropped
from promote_dl.source.escapes import printable

Span = tuple[str, str]
"""Text, and the name of a rich style."""

_GAP = "  "
_NARROWEST_COLUMN = 12


class Page:
    def __init__(self, width: int = 80) -> None:
        self.width = max(width, 40)
        self.lines: list[list[Span]] = []

    def __str__(self) -> str:
        return "".join("".join(text for text, _ in line).rstrip() + "\n" for line in self.lines)

    def line(self, *parts: str | Span) -> None:
        self.lines.append([(printable(text), style) for text, style in map(_span, parts)])

    def gap(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append([])

    def title(self, left: str, right: str) -> None:
        right = cropped(printable(right), self.width // 2)
        left = cropped(printable(left), self.width - len(right) - len(_GAP))
        self.line((left, "bold"), " " * (self.width - len(left) - len(right)), (right, "dim"))

    @staticmethod
    def wrapped(text: str, width: int) -> list[str]:
        text, width = printable(text), max(width, _NARROWEST_COLUMN)
        return [text] if len(text) <= width else textwrap.wrap(text, width, break_on_hyphens=False) or [""]

    def paragraph(self, text: str, indent: int = 0, style: str = "", lead: Span = ("", "")) -> None:
        """The lines after the first hang under the end of `lead`."""
        margin = indent + len(lead[0])
        first, *rest = self.wrapped(text, self.width - margin)
        self.line(" " * indent, lead, (first, style))
        for each in rest:
            self.line(" " * margin, (each, style))

    def table(self, rows: Sequence[Sequence[str | Span]], right: Sequence[int] = (), fixed: Sequence[int] = ()) -> None:
        """One line a row. The `right` and `fixed` columns are never cropped; of the others, the widest is first."""
        cells = [[(printable(text), style) for text, style in map(_span, row)] for row in rows]
        widths = [max(len(text) for text, _ in column) for column in zip(*cells, strict=True)]
        flexible = [index for index in range(len(widths)) if index not in (*right, *fixed)]
        excess = sum(width + len(_GAP) for width in widths if width) - self.width
        for _ in range(excess if flexible else 0):
            widest = max(flexible, key=widths.__getitem__)
            widths[widest] -= widths[widest] > _NARROWEST_COLUMN
        for row in cells:
            line: list[Span] = []
            for index, ((text, style), width) in enumerate(zip(row, widths, strict=True)):
                if width:
                    padded = text.rjust(width) if index in right else cropped(text, width).ljust(width)
                    line += (_GAP, ""), (padded, style)
            self.lines.append(line)


def _span(part: str | Span) -> Span:
    return (part, "") if isinstance(part, str) else part
