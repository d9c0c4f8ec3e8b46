"""Markdown tables that also read well as plain text."""

from collections.abc import Iterable, Sequence
from pathlib import Path


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The first column holds names and the others figures."""
    cells = [headings, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    lines = (" | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells)
    return "".join(f"| {line} |\n" for line in lines)


def publish(page: Path, name: str, text: str) -> None:
    """Replace what stands between `<!-- bench NAME -->` and the next `<!-- end -->`."""
    opening, closing = f"<!-- bench {name} -->\n", "<!-- end -->"
    head, _, rest = page.read_text(encoding="utf-8").partition(opening)
    if closing not in rest:
        raise LookupError(f"{page} has no place for the table `{name}`")
    page.write_text(f"{head}{opening}\n{text.strip()}\n\n{rest[rest.index(closing) :]}", encoding="utf-8")
