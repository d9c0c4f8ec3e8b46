"""Child processes that may work for minutes, and so must be ended when the program is."""

import subprocess
import threading
from collections.abc import Sequence

_running: set[subprocess.Popen[bytes]] = set()
_ending = threading.Event()


def run(command: Sequence[str], data: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    """Give `data` to a command as its standard input, and collect what it prints."""
    from concurrent.futures import ThreadPoolExecutor

    # A signal interrupts only the main thread. There it could come before the child is known, and leave that running.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_run, command, data).result()


def _run(command: Sequence[str], data: bytes) -> subprocess.CompletedProcess[bytes]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as child:
        _running.add(child)
        try:
            if _ending.is_set():  # `kill_all` came too early to see it.
                child.kill()
            output, errors = child.communicate(data)
        finally:
            child.kill()
            _running.discard(child)
    return subprocess.CompletedProcess(command, child.returncode, output, errors)


def kill_all() -> None:
    """For a program that is ending. A signal does not interrupt other threads, so any that they start dies too."""
    _ending.set()
    for child in _running.copy():
        child.kill()
