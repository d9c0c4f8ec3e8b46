"""Whole-process times, as ratios to a yardstick that runs in turn on the same machine."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from bench.markdown import table
from bench.process import ARGPROMOTION, OPT, PROMOTE_DL, Command, output, turn_about

_IMPORTS = [sys.executable, "-c", "import llvmlite.binding, lark, rich.console"]


def speed(modules: Sequence[Path], example: Path, runs: int) -> str:
    """A small example against importing the dependencies, and modules against LLVM's promotion pipeline."""
    rows: list[list[str]] = []
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch, "result.ll")
        # First, while this process is smaller than the children whose peak it would hide.
        rows += _race(example, {"imports alone": _IMPORTS, **_commands(example, result)}, runs)
        for module in modules:
            peer: Command = [OPT, "-S", f"-passes={ARGPROMOTION}", module, "-o", result]
            rows += _race(module, {OPT: peer, **_commands(module, result)}, runs)
    return table(["command", "seconds", "ratio", "peak MB"], rows)


def _commands(module: Path, result: Path) -> dict[str, Command]:
    commands: dict[str, Command] = {
        "analyze": [PROMOTE_DL, "analyze", module, "--format", "json"],
        "rewrite": [PROMOTE_DL, "rewrite", "--no-tune", module, "-o", result],
    }
    output(commands["analyze"])  # This untimed run warms every cache.
    return commands


def _race(module: Path, commands: dict[str, Command], runs: int) -> Iterator[list[str]]:
    """The first command is the yardstick."""
    costs = turn_about(list(commands.values()), runs)
    for name, cost in zip(commands, costs, strict=True):
        ratio = cost.seconds / costs[0].seconds
        yield [f"{module.stem}: {name}", f"{cost.seconds:.2f}", f"{ratio:.1f}", f"{cost.megabytes:.0f}"]
