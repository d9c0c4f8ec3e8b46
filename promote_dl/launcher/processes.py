"""Start the compiler's programs as its driver would."""

import errno
import os
import pickle
import re
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from promote_dl.errors import Error, UnknownBudget

_T = TypeVar("_T")
Done = subprocess.CompletedProcess[bytes]


class Failure(Exception):
    """A step failed. Only a plain build can tell whether the fault is the user's or promote-dl's."""


def environment(folder: Path) -> dict[str, str]:
    """With a private folder for temporary files, none is left behind however a program ends."""
    return {**os.environ, "TMPDIR": str(folder)}


@contextmanager
def started(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Open descriptors are passed on, for make's job server and for paths such as /dev/fd/3."""
    with subprocess.Popen(command, close_fds=False, **options) as child:
        try:
            yield child
        finally:
            child.terminate()  # Unlike SIGKILL, this lets clang remove a half-written output.
            child.wait()


def capture(command: Sequence[str], folder: Path, data: bytes | None = None) -> Done:
    """Run a job and collect what it prints. Without `data`, it has the launcher's standard input."""
    pipe = subprocess.PIPE
    stdin = None if data is None else pipe
    try:
        with started(command, env=environment(folder), stdin=stdin, stdout=pipe, stderr=pipe) as child:
            output, errors = child.communicate(data)
    except OSError as error:
        if error.errno != errno.E2BIG or len(command) <= 2:
            raise
        return capture([command[0], _response_file(command[1:], folder)], folder, data)
    return subprocess.CompletedProcess(command, child.returncode, output, errors)


def step(name: str, command: Sequence[str], folder: Path, data: bytes | None = None) -> Done:
    """`capture` a command that must succeed."""
    done = capture(command, folder, data)
    if done.returncode:
        raise Failure(f"{name} failed: {complaint(done)}")
    return done


def in_child(work: Callable[[], _T], folder: Path) -> tuple[_T | None, Done]:
    """Do the work in a fork of this process, whose crash the build survives. That saves starting Python again."""
    result, printed = folder / "result", folder / "printed"
    with printed.open("wb") as log:
        if not (child := os.fork()):
            _work_and_exit(work, result, log.fileno(), folder)
    try:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    except BaseException:
        os.kill(child, signal.SIGTERM)
        os.waitpid(child, 0)
        raise
    done = subprocess.CompletedProcess("", status, b"", printed.read_bytes())
    return None if status else pickle.loads(result.read_bytes()), done


def _work_and_exit(work: Callable[[], object], result: Path, log: int, folder: Path) -> NoReturn:
    status = 1
    try:
        os.dup2(log, 2)
        os.environ["TMPDIR"] = tempfile.tempdir = str(folder)
        result.write_bytes(pickle.dumps(work()))
        status = 0
    except (Error, Failure, UnknownBudget) as error:
        os.write(log, os.fsencode(f"{error}\n"))
    except Exception as error:
        os.write(log, os.fsencode(f"{type(error).__name__}: {error}\n"))
    finally:
        os._exit(status)  # The launcher's own cleaning up must not run twice.


def _response_file(words: Sequence[str], folder: Path) -> str:
    path = folder / "arguments"
    path.write_bytes(os.fsencode("".join('"{}"\n'.format(re.sub(r'["\\]', r"\\\g<0>", word)) for word in words)))
    return f"@{path}"


def run(command: Sequence[str], variables: dict[str, str] | None = None) -> int:
    """Run a command on the launcher's own streams. The status is a shell's, so 128 plus the number of a signal."""
    with started(command, env=os.environ | (variables or {})) as child:
        status = child.wait()
    return status if status >= 0 else 128 - status


def become(command: Sequence[str]) -> NoReturn:
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and the command would inherit that.
        signal.signal(number, signal.SIG_DFL)
    os.execvp(command[0], list(command))


def complaint(done: Done) -> str:
    """One line. A compiler may warn before it fails."""
    lines = os.fsdecode(done.stderr).splitlines()
    if not lines:
        return f"signal {-done.returncode} ended it" if done.returncode < 0 else f"its status was {done.returncode}"
    return next((line for line in lines if "error" in line.lower()), lines[0])
