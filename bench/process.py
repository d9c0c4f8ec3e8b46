"""Run a command and record what it cost."""

import os
import signal
import statistics
import subprocess
import sysconfig
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

PROMOTE_DL = Path(sysconfig.get_path("scripts"), "promote-dl")
OPT = "opt-22"
ARGPROMOTION = "cgscc(function-attrs,argpromotion),function(sroa)"


class Failure(Exception):
    """A command gave no result. `kind` is short enough for a table's cell."""

    def __init__(self, kind: str, command: Command, complaint: str = "") -> None:
        super().__init__(f"{kind}: {' '.join(map(str, command))}\n{complaint}".strip())
        self.kind = kind


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    processor_seconds: float = 0
    """In user and system mode, child processes included."""


def timed(command: Command, timeout: float = 600) -> Cost:
    """Wall time and peak resident memory. Linux starts a child's peak at its parent's, so call this while small."""
    with tempfile.TemporaryFile("w+", errors="replace") as errors:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        alarm = threading.Timer(timeout, child.kill)
        alarm.start()
        try:
            _, status, usage = os.wait4(child.pid, 0)
        finally:
            alarm.cancel()
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        if child.returncode and seconds >= timeout:
            raise Failure(f"timeout ({timeout:g} s)", command)
        if child.returncode:
            kind = f"crash ({signal.Signals(-child.returncode).name})" if child.returncode < 0 else "error"
            raise Failure(kind, command, errors.read(500))
    return Cost(seconds, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def output(command: Command, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Failure("error", command, done.stderr)
    return done.stdout


def turn_about(commands: Sequence[Command], runs: int) -> list[Cost]:
    """Each command's median time and highest peak. Taking turns spreads any drift in the machine over all of them."""
    rounds = [[timed(command) for command in commands] for _ in range(runs)]
    return [
        Cost(
            statistics.median(cost.seconds for cost in costs),
            max(cost.megabytes for cost in costs),
            statistics.median(cost.processor_seconds for cost in costs),
        )
        for costs in zip(*rounds, strict=True)
    ]
