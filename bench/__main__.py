"""python -m bench: build the corpus, and take the figures that the documentation gives."""

import argparse
import sys
from pathlib import Path

from bench import corpus, report, synthetic
from bench.compare import compare
from bench.launcher import launcher
from bench.process import Failure
from bench.scaling import scaling
from bench.speed import engines, speed

_EXAMPLE = Path(__file__).resolve().parent.parent / "examples/sincos.ll"


def _corpus(options: argparse.Namespace) -> None:
    for module in corpus.build(options.folder, options.only, inline=options.inline):
        print(module, flush=True)


def _compare(options: argparse.Namespace) -> None:
    folders = {"Calls kept": options.folder, "Normal inlining": options.inlined}
    modules = {title: _select(folder, options.only) for title, folder in folders.items() if folder}
    options.output.mkdir(parents=True, exist_ok=True)
    everything = [module for selected in modules.values() for module in selected]
    results = compare(everything, back_end=not options.no_back_end, timeout=options.timeout)
    builds = {title: {module: results[module] for module in selected} for title, selected in modules.items()}
    tables = report.markdown(builds)
    (options.output / "comparison.md").write_text(tables, encoding="utf-8")
    (options.output / "comparison.svg").write_text(report.chart(builds), encoding="utf-8")
    print(tables)


def _select(folder: Path, patterns: list[str]) -> list[Path]:
    if modules := sorted({module for pattern in patterns for module in folder.glob(f"{pattern}.ll")}):
        return modules
    raise FileNotFoundError(f"{folder} has no module that matches {' or '.join(patterns)}")


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m bench")
    commands = parser.add_subparsers(required=True)
    repeated = argparse.ArgumentParser(add_help=False)
    repeated.add_argument("--runs", type=_positive, default=3, help="runs to take the median of (default: 3)")

    command = commands.add_parser("corpus", help="build the corpus from Debian packages")
    command.add_argument("folder", type=Path)
    command.add_argument("--inline", action="store_true", help="leave inlining as it normally is")
    command.add_argument("--only", nargs="+", choices=corpus.PROGRAMS, default=list(corpus.PROGRAMS))
    command.set_defaults(run=_corpus)

    command = commands.add_parser("compare", help="promote-dl beside argpromotion, the Attributor and -O3")
    command.add_argument("folder", type=Path, help="the corpus with its calls kept")
    command.add_argument("inlined", type=Path, nargs="?", help="the corpus built with --inline")
    command.add_argument("--only", nargs="+", metavar="GLOB", default=["*"], help="modules, such as '*.amdgcn'")
    command.add_argument("--no-back-end", action="store_true", help="skip stack bytes, which take longest")
    command.add_argument("--timeout", type=_positive, default=120, help="seconds for one tool on one module")
    command.add_argument("-o", "--output", type=Path, default=Path("build/bench"), help="folder for tables and chart")
    command.set_defaults(run=_compare)

    command = commands.add_parser("speed", parents=[repeated], help="time as a ratio to LLVM's promotion pipeline")
    command.add_argument("modules", nargs="*", type=Path)
    command.add_argument("--example", type=Path, default=_EXAMPLE, help="the small module that shows start-up time")
    command.set_defaults(run=lambda options: print(speed(options.modules, options.example, options.runs)))

    command = commands.add_parser("launcher", parents=[repeated], help="what `promote-dl cc` adds to compile time")
    command.add_argument("database", type=Path, help="a compile_commands.json, whose commands are run")
    command.set_defaults(run=lambda options: print(launcher(options.database, options.runs)))

    command = commands.add_parser("scaling", parents=[repeated], help="cost of ten times the input, along each axis")
    command.add_argument("--only", nargs="+", choices=synthetic.AXES, default=list(synthetic.AXES))
    command.add_argument("--size", type=_positive, default=500, help="the smaller size (default: 500)")
    command.set_defaults(run=lambda options: print(scaling(options.only, options.size, options.runs)))

    command = commands.add_parser("engines", parents=[repeated], help="the compiled evaluator against pyDatalog")
    command.add_argument("modules", nargs="*", type=Path, default=[_EXAMPLE])
    command.set_defaults(run=lambda options: print(engines(options.modules, options.runs)))
    return parser


def main() -> None:
    options = _parser().parse_args()
    try:
        options.run(options)
    except (Failure, OSError) as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
