"""The results as a Markdown page."""

import statistics
from collections.abc import Sequence
from itertools import groupby

from bench.gpu.runner.plan import Experiment
from bench.gpu.runner.timing import Outcome, Usage
from bench.markdown import table

Row = tuple[Experiment, dict[str, Outcome]]

_LEGEND = """\
Each time is the median in microseconds, with half the interquartile range after the ±. In brackets is its ratio to the
first column, so less than 1 is faster. Stack bytes, registers and resident warps are in the order of the columns."""


def page(hardware: str, tools: str, rows: Sequence[Row]) -> str:
    parts = ["# Kernel times", f"{hardware}\nBuilt with {tools}.", _LEGEND]
    for section, members in groupby(rows, key=lambda row: row[0].section):
        own = list(members)
        headings = ["", *own[0][0].variants, "runs", "stack", "registers", "warps", "results"]
        cells = [[experiment.name, *_cells(outcomes)] for experiment, outcomes in own]
        parts += [f"## {section}", table(headings, cells).rstrip()]
    return "\n\n".join(parts) + "\n"


def verdict(outcomes: dict[str, Outcome]) -> str:
    doubts = [f"**{name} {each.doubt}**" for name, each in outcomes.items() if each.doubt]
    return "; ".join(doubts) or ("equal" if any(each.microseconds for each in outcomes.values()) else "none")


def _cells(outcomes: dict[str, Outcome]) -> list[str]:
    first = next(iter(outcomes.values()))
    times = [each.obstacle or _time(each, first) for each in outcomes.values()]
    usages = [each.usage for each in outcomes.values()]
    figures = [" / ".join(f"{each[at]:,}" if each else "-" for each in usages) for at in range(len(Usage._fields))]
    return [*times, str(max(len(each.microseconds) for each in outcomes.values())), *figures, verdict(outcomes)]


def _time(outcome: Outcome, first: Outcome) -> str:
    low, median, high = statistics.quantiles(outcome.microseconds, method="inclusive")
    has_ratio = outcome is not first and first.microseconds
    ratio = f" ({median / statistics.median(first.microseconds):.2f})" if has_ratio else ""
    return f"{median:,.1f} ± {(high - low) / 2:,.1f}{ratio}"
