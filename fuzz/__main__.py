"""python -m fuzz: compare programs before and after the rewrite."""

import argparse
import os
import shutil
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from fuzz.campaign import Tally, campaign, optimise_only, promote
from fuzz.sources import GENERATED, SOURCES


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
    options = parser.parse_args()
    source = SOURCES[options.source]
    if options.count < 1 or options.jobs < 1:
        parser.error("--count and --jobs must be at least 1")
    if missing := [tool for tool in source.tools if not shutil.which(tool)]:
        parser.error(f"not on PATH: {', '.join(missing)}")
    if options.print:
        print(source.program(options.seed), end="")
        return 0

    transform = optimise_only if options.self_check else promote
    tally, failed, console = Tally(), False, Console(stderr=True)
    # No refresh thread, since the workers are forked.
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress:
        bar = progress.add_task(source.name, total=options.count)
        for trial in campaign(source, transform, options.count, options.seed, options.jobs):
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
