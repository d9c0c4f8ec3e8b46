"""python -m bench.gpu build: make the folder that times kernels on a GPU. It needs no GPU itself."""

import argparse
import os
import sys
from pathlib import Path

from bench import programs
from bench.gpu import folder, sweeps
from bench.gpu.kernels import kernels
from bench.process import Failure
from bench.work import Work

_PROGRAMS = programs.mmcv, programs.ggml, programs.sasmodels, programs.eigen


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m bench.gpu", description="See docs/timing.md.")
    add = parser.add_argument
    add("action", choices=["build"], help="make the folder to take to a machine with a GPU")
    add("--output", type=Path, default=Path("build/gpu"), help="that folder (build/gpu)")
    add("--work", type=Path, default=Path("build/bench"), help="the folder for sources and results (build/bench)")
    add("--jobs", type=int, default=os.cpu_count(), help="commands at a time")
    add("--sweeps-only", action="store_true", help="leave out the real kernels, and so download nothing")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        work = Work(options.work, options.jobs)
        experiments, cubins = sweeps.experiments(), folder.sweep_cubins(work, folder.PROCESSORS)
        if not options.sweeps_only:
            real = kernels()
            used = {kernel.build for kernel in real}
            builds = [build for program in _PROGRAMS for build in program(work) if build.name in used]
            experiments = folder.real_experiments(real) + experiments
            cubins |= folder.real_cubins(work, builds, folder.PROCESSORS)
        folder.write(options.output, experiments, cubins)
    except (Failure, folder.Mismatch, OSError) as error:
        sys.exit(f"bench.gpu: {error}")
    size = sum(path.stat().st_size for path in options.output.rglob("*") if path.is_file())
    print(f"{options.output} has {len(experiments)} rows to time, in {size / 1e6:.1f} MB. Run its run.py beside a GPU.")


if __name__ == "__main__":
    main()
