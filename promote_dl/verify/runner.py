"""Compare modules in a child process, so that nothing which they or LLVM do can harm this one."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from promote_dl.ir.errors import IRError
from promote_dl.verify.results import Limits, Report, Text


class Runner:
    """Its child starts at once, and serves any number of comparisons. Use it in a `with` block."""

    def __init__(self) -> None:
        self._start()

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        with suppress(OSError), self._errors, self._child:
            pass

    def compare(
        self, before: Text, after: Text, limits: Limits, progress: Callable[[str], object] = lambda _: None
    ) -> Report:
        assert self._child.stdin and self._child.stdout
        try:
            pickle.dump((before, after, limits), self._child.stdin)
            self._child.stdin.flush()
            while isinstance(answer := pickle.load(self._child.stdout), str):
                progress(answer)
        except (BrokenPipeError, EOFError):
            cause = self._cause_of_death()
            self.__exit__()
            self._start()
            raise IRError(before.name, None, f"cannot run this module: {cause}") from None
        if isinstance(answer, Report):
            return answer
        raise IRError(*answer)

    def _start(self) -> None:
        self._errors: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        # The child must find the same promote_dl as this process did, and nothing in the working folder besides.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        command = [sys.executable, "-P", "-m", "promote_dl.verify.child"]
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self._errors, env=environment)

    def _cause_of_death(self) -> str:
        status = self._child.wait()
        self._errors.seek(0)
        said = self._errors.read().decode("utf-8", "replace").strip()
        return said or f"the process that ran it ended ({signal.strsignal(-status) if status < 0 else status})"
