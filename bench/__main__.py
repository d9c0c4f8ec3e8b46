"""python -m bench: measure, and rewrite the tables of docs/benchmarks.md."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from bench import corpus, kernels, programs, synthetic
from bench.debian import source_package
from bench.instructions import PROGRAMS, instructions
from bench.launcher import launcher
from bench.markdown import publish
from bench.passes import passes
from bench.process import Command, Failure
from bench.scaling import scaling
from bench.speed import speed
from bench.work import Work

_REPOSITORY = Path(__file__).resolve().parent.parent


def _kernels(work: Work) -> list[kernels.Kernel]:
    return kernels.measure(work, {name: fetch(work) for name, fetch in programs.PROGRAMS.items()})


def _speed(work: Work, options: argparse.Namespace) -> str:
    modules = {(each.path.stem, each.inlining): each.path for each in corpus.build(work, "cycles", "eigen")}
    largest = [modules["cycles.amdgcn", corpus.OWN_INLINING], modules["eigen.x86", corpus.CALLS_KEPT]]
    return speed(largest, _REPOSITORY / "examples/sincos.ll", options.runs)


def _launcher(work: Work, options: argparse.Namespace) -> str:
    if options.database:
        return launcher(options.database, options.runs)
    return _launched(work, [build.clang for build in programs.warp(work)], options.runs)


def _amalgamation(work: Work, options: argparse.Namespace) -> str:
    amalgamation = source_package(work, PROGRAMS["SQLite"].package, PROGRAMS["SQLite"].prepare) / "sqlite3.c"
    return _launched(work, [["clang-22", "-O2", "-w", amalgamation]], options.runs)


def _launched(work: Work, compilers: list[Command], runs: int) -> str:
    """Each command ends with its source."""
    commands = [[*map(str, compiler), "-c", "-o", "timed.o"] for compiler in compilers]
    entries = [{"directory": str(work.root), "file": words[-4], "arguments": words} for words in commands]
    database = work.folder / "compile_commands.json"
    database.write_text(json.dumps(entries), encoding="utf-8")
    return launcher(database, runs)


_Tables = dict[str, Callable[[Work, argparse.Namespace], str]]

_COUNTS: _Tables = {
    "kernels": lambda work, _: kernels.summary(_kernels(work)),
    "losses": lambda work, _: kernels.losses(_kernels(work)),
    "instructions": lambda work, _: instructions(work, PROGRAMS),
    "passes": lambda work, _: passes(work, corpus.build(work, *corpus.PROGRAMS)),
}
_TIMES: _Tables = {
    "speed": _speed,
    "launcher": _launcher,
    "amalgamation": _amalgamation,
    "scaling": lambda _, options: scaling(list(synthetic.AXES), options.size, options.runs),
}
TABLES = _COUNTS | _TIMES
_GROUPS = {"counts": list(_COUNTS), "times": list(_TIMES)}


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m bench", description="Measure, and rewrite docs/benchmarks.md.")
    add = parser.add_argument
    groups = "".join(f"`{group}` is {', '.join(names)}; " for group, names in _GROUPS.items())
    add("tables", nargs="+", choices=[*_GROUPS, *TABLES, "corpus"], help=f"{groups}`corpus` only builds the modules")
    add("--work", type=Path, default=Path("build/bench"), help="the folder for sources and results (build/bench)")
    add("--print", action="store_true", help="print the tables, and leave the page alone")
    add("--jobs", type=_positive, default=os.cpu_count(), help="commands at a time, where none is timed")
    add("--runs", type=_positive, default=3, help="timed runs to take the median of (3)")
    add("--size", type=_positive, default=3000, help="for `scaling`, the smaller size (3000)")
    add("--database", type=Path, help="for `launcher`, a compile_commands.json of your own; implies --print")
    return parser


def main() -> None:
    options = _parser().parse_args()
    try:
        work = Work(options.work, options.jobs)
        for name in (name for word in options.tables for name in _GROUPS.get(word, [word])):
            if name == "corpus":
                print(*(f"{each.inlining}: {each.path}" for each in corpus.build(work, *corpus.PROGRAMS)), sep="\n")
                continue
            print(text := TABLES[name](work, options), flush=True)
            if not (options.print or options.database):
                publish(_REPOSITORY / "docs/benchmarks.md", name, text)
                if name == "kernels":
                    publish(_REPOSITORY / "README.md", "headline", text)
    except (Failure, OSError) as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
