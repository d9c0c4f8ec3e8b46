"""A query's result, as a table or as JSON."""

import json
from dataclasses import asdict

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from promote_dl.engine.syntax import spell
from promote_dl.explain.words import counted
from promote_dl.inspect.queries import FailedRule, QueryResult
from promote_dl.source.escapes import printable

JSON_VERSION = 1
_GAP = "  "


def as_json(result: QueryResult) -> str:
    document = {
        "version": JSON_VERSION,
        "holds": result.holds,
        "variables": result.variables,
        "rows": [dict(zip(result.variables, row, strict=True)) for row in result.rows],
        "failures": [{**asdict(failure), "bindings": dict(failure.bindings)} for failure in result.failures],
    }
    return json.dumps(document, indent=2)


def print_result(result: QueryResult, console: Console) -> None:
    if not result.variables:
        console.print(Text("yes" if result.holds else "no", "bold"))
        for failure in result.failures:
            _print_failure(failure, console)
        return
    rows = [[printable(str(value)) for value in row] for row in result.rows]
    if rows and console.is_terminal:
        _print_folded(result.variables, rows, console)
    elif rows:
        _print_aligned(result.variables, rows, console)
    console.print(Text(counted(len(rows), "row"), "dim"))


def _print_folded(header: tuple[str, ...], rows: list[list[str]], console: Console) -> None:
    table = Table(box=None, pad_edge=False)
    for name in header:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console.print(table)


def _print_aligned(header: tuple[str, ...], rows: list[list[str]], console: Console) -> None:
    """One row a line, for grep. A cell wider than the screen does not widen its column."""
    lines = [list(header), *rows]
    columns = zip(*lines, strict=True)
    widths = [max((len(cell) for cell in column if len(cell) <= console.width), default=0) for column in columns]
    console.file.writelines(_GAP.join(map(str.ljust, line, widths)).rstrip() + "\n" for line in lines)


def _print_failure(failure: FailedRule, console: Console) -> None:
    console.print()
    console.print(Text(f"{failure.file}:{failure.line}", "dim"))
    rule = " ".join(failure.rule.split())
    verdict = f"fails at {failure.literal}" if failure.literal else "its head does not fit"
    lines = [Text(printable(rule)), Text(printable(verdict), "red")]
    lines += [Text(f"with {name} = {printable(spell(value))}") for name, value in failure.bindings]
    if failure.counterexample:
        lines.append(Text(f"because {printable(failure.counterexample)}"))
    for line in lines:
        if console.is_terminal:
            console.print(Padding(line, (0, 0, 0, 2), expand=False))
        else:
            console.print(Text(_GAP) + line, soft_wrap=True)
