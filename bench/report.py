"""Lay out a comparison as Markdown tables and an SVG chart."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from pathlib import Path

from bench.compare import ALLOCAS, INPUT, POINTERS, STACK, Result, Results, is_gpu
from bench.markdown import table
from bench.process import Cost

Build = Mapping[Path, Results]

_FAILURES = "In totals, a module on which a tool failed counts as unchanged, and the total is marked *."
_LABELS, _PANEL, _BAR, _ROW = 120, 240, 160, 20  # pixels


def markdown(builds: Mapping[str, Build]) -> str:
    sections = [f"{_FAILURES}\n"]
    for title, build in builds.items():
        sections.append(f"## {title}\n")
        tools = list(next(iter(build.values())))
        for figure, having in _by_figure(build):
            rows = [[module.stem, *(_cell(row[tool], figure) for tool in tools)] for module, row in having.items()]
            for group, members in _groups(having):
                rows.append([f"**{group} total**", *(_total(members, tool, figure)[1] for tool in tools)])
            sections += [f"### {figure}\n", table(["module", *tools], rows)]
        tools.remove(INPUT)
        rows = [[module.stem, *(_cost(row[tool].cost) for tool in tools)] for module, row in build.items()]
        sections += ["### Time and peak memory\n", table(["module", *tools], rows)]
    return "\n".join(sections)


def chart(builds: Mapping[str, Build]) -> str:
    """A row of bar charts for the GPU and for the CPU modules of each build."""
    shapes, top = [], 0
    for title, build in builds.items():
        for group, members in _groups(build):
            tools = list(next(iter(members.values())))
            shapes.append(_text(8, top + _ROW, f"{title}: {group} modules", 'font-weight="bold"'))
            shapes += (_text(8, top + _ROW * row, tool) for row, tool in enumerate(tools, 3))
            for column, (figure, having) in enumerate(_by_figure(members)):
                totals = {tool: _total(having, tool, figure) for tool in tools}
                shapes += _panel(_LABELS + _PANEL * column, top, figure, totals)
            top += _ROW * (len(tools) + 3)
    shapes.append(_text(8, top + _ROW, f"Shorter is better. {_FAILURES}"))
    size = f'width="{_LABELS + 3 * _PANEL}" height="{top + 2 * _ROW}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])


def _panel(left: int, top: int, figure: str, totals: Mapping[str, tuple[int, str]]) -> Iterator[str]:
    yield _text(left, top + 2 * _ROW, figure)
    longest = max(1, *(amount for amount, _ in totals.values()))
    for row, (tool, (amount, label)) in enumerate(totals.items(), 3):
        baseline, length = top + _ROW * row, round(_BAR * amount / longest)
        colour = "#1f6feb" if tool.startswith("promote-dl") else "#afb8c1"
        yield f'<rect x="{left}" y="{baseline - 12}" width="{length}" height="15" fill="{colour}"/>'
        yield _text(left + length + 5, baseline, label)


def _text(x: int, y: int, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'


def _by_figure(build: Build) -> Iterable[tuple[str, Build]]:
    for figure in (POINTERS, ALLOCAS, STACK):
        if having := {module: row for module, row in build.items() if figure in row[INPUT].figures}:
            yield figure, having


def _groups(build: Build) -> Iterable[tuple[str, Build]]:
    for group, gpu in (("GPU", True), ("CPU", False)):
        if members := {module: row for module, row in build.items() if is_gpu(module) == gpu}:
            yield group, members


def _total(build: Build, tool: str, figure: str) -> tuple[int, str]:
    """The sum and its label. A module whose input has no such figure is left out for every tool."""
    total, failed = 0, False
    for row in build.values():
        if isinstance(unchanged := row[INPUT].figures[figure], int):
            amount = row[tool].figures.get(figure)
            total += amount if isinstance(amount, int) else unchanged
            failed |= not isinstance(amount, int)
    return total, f"{total:,}{'*' * failed}"


def _cell(result: Result, figure: str) -> str:
    amount = result.figures.get(figure, result.cost)
    return f"{amount:,}" if isinstance(amount, int) else str(amount)


def _cost(cost: Cost | str) -> str:
    return cost if isinstance(cost, str) else f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB"
