"""python -m fuzz: compare programs before and after the rewrite."""

import argparse
import os
import shutil
import sys
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from fuzz.campaign import Tally, campaign, optimise_only, promote, try_seed
from fuzz.sources import GENERATED, SOURCES


def _budget(text: str) -> tuple[str, int]:
    name, _, number = text.partition("=")
    if not number.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=N")
    return name, int(number)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m fuzz", description="Compare programs before and after the rewrite."
    )
    parser.add_argument("source", nargs="?", choices=SOURCES, default=GENERATED.name, help="where programs come from")
    parser.add_argument("-n", "--count", type=int, default=200, help="programs to compare (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="the first seed; the others follow in order")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count() or 1, help="worker processes")
    parser.add_argument("-o", "--output", type=Path, default=Path("build/fuzz"), help="folder for failing programs")
    parser.add_argument("--print", action="store_true", help="print the first seed's program and stop")
    parser.add_argument("--self-check", action="store_true", help="test the programs: use -O1 in place of the rewrite")
    parser.add_argument(
        "--budget", metavar="NAME=N", type=_budget, action="append", default=[], help="set a budget of the rewrite"
    )
    parser.add_argument(
        "--optimise-every", metavar="N", type=int, default=3, help="run every Nth rewrite after -O2 too (default: 3)"
    )
    options = parser.parse_args()
    source = SOURCES[options.source]
    if min(options.count, options.jobs, options.optimise_every) < 1:
        parser.error("--count, --jobs and --optimise-every must be at least 1")
    if missing := [tool for tool in source.tools if not shutil.which(tool)]:
        parser.error(f"not on PATH: {', '.join(missing)}")
    if options.print:
        print(source.program(options.seed), end="")
        return 0

    rewrite = partial(promote, budgets=dict(options.budget), rules=source.rules)
    transform = optimise_only if options.self_check else rewrite
    attempt = partial(try_seed, source, transform, optimise_every=options.optimise_every)
    tally, failed, console = Tally(), False, Console(stderr=True)
    # No refresh thread, since the workers are forked.
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress:
        bar = progress.add_task(source.name, total=options.count)
        for trial in campaign(attempt, options.count, options.seed, options.jobs):
            tally.add(trial)
            progress.update(bar, completed=tally.run, refresh=True)
            if trial.failed:
                failed, stem = True, options.output / f"{source.name}-{trial.seed}"
                trial.save(stem)
                print(f"{stem}.ll: {trial.verdict.value}: {trial.detail.splitlines()[-1]}", flush=True)
    print(tally)
    return failed


if __name__ == "__main__":
    sys.exit(main())
