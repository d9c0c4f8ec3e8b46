"""How the time and memory of `rewrite` grow when the input grows tenfold."""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from bench import synthetic
from bench.markdown import table
from bench.process import PROMOTE_DL, Command, Failure, turn_about


def scaling(axes: Sequence[str], size: int, runs: int) -> str:
    """Start-up flatters the plain ratio, so the time is also given net of a run on the axis's smallest module."""
    headings = [f"{size:,}", f"{10 * size:,}", "time ratio", "net of start-up", "memory ratio"]
    with tempfile.TemporaryDirectory() as scratch:
        return table(["axis", *headings], [[axis, *_grow(axis, size, runs, Path(scratch))] for axis in axes])


def _grow(axis: str, size: int, runs: int, scratch: Path) -> list[str]:
    commands: list[Command] = []
    for count in (2, size, 10 * size):
        module = scratch / f"{axis}-{count}.ll"
        module.write_text(synthetic.module(axis, count), encoding="utf-8")
        commands.append([PROMOTE_DL, "rewrite", module, "-o", scratch / "result.ll"])
    try:
        start_up, small, large = turn_about(commands, runs)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return ["", failure.kind, "", "", ""]
    work = small.seconds - start_up.seconds
    return [
        *(f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in (small, large)),
        f"{large.seconds / small.seconds:.1f}",
        f"{(large.seconds - start_up.seconds) / work:.1f}" if work > start_up.seconds / 10 else "lost in noise",
        f"{large.megabytes / small.megabytes:.1f}",
    ]
