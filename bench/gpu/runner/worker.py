"""Keep the device in a child process: only a new process recovers from a kernel that faults or never ends."""

import multiprocessing
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bench.gpu.runner.driver import DriverError
from bench.gpu.runner.plan import Plan
from bench.gpu.runner.timing import Effort, Outcome, Timer

OUT_OF_TIME = "out of time"
_SECONDS_TO_DIE = 5


class Lost(Exception):
    """The child process failed, and has been ended."""


class Worker:
    """Waits for nothing beyond the deadline, and for no single launch longer than `patience`."""

    def __init__(self, folder: Path, plan: Plan, deadline: float, patience: float) -> None:
        self._folder, self._plan, self._deadline, self._patience = folder, plan, deadline, patience
        self._is_running = False

    def start(self) -> str:
        """Describes the hardware."""
        self._pipe, theirs = multiprocessing.Pipe()
        # Forking is safe, since this process never loads the driver.
        context = multiprocessing.get_context("fork")
        self._child = context.Process(target=_serve, args=(self._folder, self._plan, theirs), daemon=True)
        self._child.start()
        self._is_running = True
        theirs.close()
        return str(self._receive(float("inf")))

    def stop(self) -> None:
        if self._is_running:
            self._is_running = False
            self._child.kill()
            self._child.join(_SECONDS_TO_DIE)
            self._pipe.close()

    def measure(self, index: int, effort: Effort) -> dict[str, Outcome]:
        """If a variant fails, the others start over without it."""
        names, outcomes = list(self._plan.experiments[index].variants), dict[str, Outcome]()
        while len(outcomes) < len(names):
            suspects = [name for name in names if name not in outcomes]
            try:
                if time.monotonic() >= self._deadline:
                    raise Lost(OUT_OF_TIME)
                if not self._is_running:
                    self.start()
                self._pipe.send((index, list(outcomes), effort))
                while isinstance(message := self._receive(self._patience), str):
                    suspects = [message]
                outcomes |= message
            except Lost as error:
                outcomes |= {name: Outcome(obstacle=str(error), doubt="did not finish") for name in suspects}
        return {name: outcomes[name] for name in names}

    def _receive(self, patience: float) -> Any:
        left = self._deadline - time.monotonic()
        try:
            if left > 0 and self._pipe.poll(min(left, patience)):
                message = self._pipe.recv()
            else:
                message = Lost(OUT_OF_TIME if left < patience else f"no answer in {patience:g} s")
        except (EOFError, ConnectionError):
            message = Lost("its process crashed")
        if isinstance(message, Lost):
            self.stop()
            raise message
        return message


def _serve(folder: Path, plan: Plan, pipe: Connection) -> None:
    try:
        timer = Timer(folder, plan)
        pipe.send(timer.hardware)
        while True:
            index, left_out, effort = pipe.recv()
            pipe.send(timer.measure(plan.experiments[index], left_out, effort, pipe.send))
    except (DriverError, OSError) as error:
        pipe.send(Lost(str(error)))
