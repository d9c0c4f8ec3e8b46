"""The command line of the folder's run.py."""

import argparse
import json
import sys
import time
from pathlib import Path

from bench.gpu.runner.plan import Plan
from bench.gpu.runner.report import Row, page, verdict
from bench.gpu.runner.timing import Effort
from bench.gpu.runner.worker import Lost, Worker

# Of the time left, what the rounds may use. The rest is for restarts, and for kernels that need more than their share.
_PLANNED = 0.6


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Check and time this folder's kernels on the first visible GPU.")
    add = parser.add_argument
    add("--output", type=Path, default=Path(), help="the folder for times.md and times.json (the working folder)")
    add("--only", default="", metavar="TEXT", help="only the rows whose section or name contains this")
    add("--seconds", type=float, default=285, help="when to stop, whatever is left (285)")
    add("--rounds", type=int, default=101, help="most timed launches of each variant, if time allows (101)")
    add("--patience", type=float, default=15, help="seconds after which a launch counts as hung (15)")
    return parser


def main(folder: Path) -> None:
    """Exits with 1 unless every row ran, with equal results."""
    options = _parser().parse_args()
    deadline = time.monotonic() + options.seconds
    plan = Plan.load(folder)
    chosen = [at for at, each in enumerate(plan.experiments) if options.only in f"{each.section}: {each.name}"]
    if not chosen:
        sys.exit(f"run.py: no section or row has `{options.only}` in its name")
    worker, rows = Worker(folder, plan, deadline, options.patience), list[Row]()
    try:
        options.output.mkdir(parents=True, exist_ok=True)
        hardware = worker.start()
        for index in chosen:
            share = _PLANNED * (deadline - time.monotonic()) / (len(chosen) - len(rows))
            experiment, outcomes = plan.experiments[index], worker.measure(index, Effort(share, options.rounds))
            rows.append((experiment, outcomes))
            _save(options.output, hardware, plan.tools, rows)  # After each row, in case the machine is taken away.
            print(f"{experiment.section}: {experiment.name}: {verdict(outcomes)}", flush=True)
    except (Lost, OSError) as error:
        sys.exit(f"run.py: {error}")
    finally:
        worker.stop()
    print(f"The table is in {options.output / 'times.md'}")
    if doubtful := sum(verdict(outcomes) != "equal" for _, outcomes in rows):
        sys.exit(f"run.py: {doubtful} of {len(rows)} rows did not end with equal results")


def _save(folder: Path, hardware: str, tools: str, rows: list[Row]) -> None:
    (folder / "times.md").write_text(page(hardware, tools, rows), encoding="utf-8")
    samples = {
        f"{experiment.section}: {experiment.name}": {name: each.microseconds for name, each in outcomes.items()}
        for experiment, outcomes in rows
    }
    record = {"hardware": hardware, "tools": tools, "microseconds": samples}
    (folder / "times.json").write_text(json.dumps(record), encoding="utf-8")
