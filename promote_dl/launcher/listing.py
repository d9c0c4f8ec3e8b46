"""Ask clang's driver, with `-###`, what it would do."""

import contextlib
import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from promote_dl.launcher import processes
from promote_dl.launcher.jobs import Job

_DRY_RUN = "-###"
_WORD = r' "((?:[^"\\]++|\\.)*+)"'
_JOB = re.compile(rf"^(?:{_WORD})+\n", re.MULTILINE | re.DOTALL)
_BANNER = re.compile(
    r"^(?:.*\nTarget: .*|(?:Thread model|InstalledDir|Build config|(?:\w+ c|C)onfiguration file[ \w]*): .*)\n",
    re.MULTILINE,
)
_RECORDED_COMMAND_LINES = ("-record-command-line", "-dwarf-debug-flags")


class Listing(NamedTuple):
    jobs: list[Job]
    messages: str
    """What the driver itself would print, such as a warning of an unused argument."""
    is_verbose: bool = False
    """The driver would print each job too."""


def list_jobs(command: Sequence[str], folder: Path) -> Listing:
    """The jobs' temporary files lie in `folder`. There is no job if the command is faulty, or is not clang's."""
    listing = _ask(command, folder)
    if _fat_binary_stub(listing):
        # To link relocatable HIP code the driver writes an assembly file itself, and deletes that as it exits.
        dumped = _ask(command, folder, "-fhip-dump-offload-linker-script")
        known = set(listing.messages.splitlines())
        assembly = "".join(f"{line}\n" for line in dumped.messages.splitlines() if line not in known)
        Path(_fat_binary_stub(dumped)).write_bytes(os.fsencode(assembly))
        return listing._replace(jobs=dumped.jobs)
    return listing


def _fat_binary_stub(listing: Listing) -> str:
    return next((word for job in listing.jobs for word in job.words if word.endswith(".mcin")), "")


def _ask(command: Sequence[str], folder: Path, *options: str) -> Listing:
    # After the program and any wrapper's operands, and before anything that could take it for a value.
    at = next((index for index, word in enumerate(command) if word.startswith(("-", "@"))), len(command))
    added = [_DRY_RUN, *options]
    environment = processes.environment(folder) | {"CCACHE_DISABLE": "1"}
    status, printed = _standard_error([*command[:at], *added, *command[at:]], environment)
    jobs = [_job(match[0], added) for match in _JOB.finditer(printed)]
    messages = _JOB.sub("", printed).replace(" (in-process)\n", "")
    if status or "error: " in messages:  # clang 15 lists its jobs, and succeeds, even after an error.
        return Listing([], "")
    is_verbose = _is_verbose(command, jobs)
    return Listing(jobs, messages if is_verbose else _BANNER.sub("", messages), is_verbose)


def _is_verbose(command: Sequence[str], jobs: Sequence[Job]) -> bool:
    """If the option stands in a response file, only the front end's job shows it."""
    if "-v" in command or "--verbose" in command:
        return Job(tuple(command)).has("-v", "--verbose")
    return any(job.has("-v") for job in jobs if job.is_clang or job.is_flang)


def _job(line: str, added: Sequence[str]) -> Job:
    words = [re.sub(r"\\(.)", r"\1", word) if "\\" in word else word for word in re.findall(_WORD, line, re.DOTALL)]
    for index, word in enumerate(words[:-1]):
        if word in _RECORDED_COMMAND_LINES:
            words[index + 1] = words[index + 1].replace(" ".join(["", *added]), "", 1)
    return Job(tuple(words))


def _standard_error(command: Sequence[str], environment: dict[str, str]) -> tuple[int, str]:
    """The driver turns colour on if it writes to a terminal, so it gets one whenever the user has one."""
    ours, theirs = _terminal() if os.isatty(2) else os.pipe()
    printed = b""
    with open(ours, "rb", buffering=0) as reader, open(theirs, "wb") as writer:
        nothing = subprocess.DEVNULL
        with processes.started(command, env=environment, stdin=nothing, stdout=nothing, stderr=writer) as driver:
            writer.close()
            with contextlib.suppress(OSError):  # How a terminal's output ends.
                while chunk := reader.read(1 << 16):
                    printed += chunk
            return driver.wait(), os.fsdecode(printed)


def _terminal() -> tuple[int, int]:
    import termios
    import tty

    ours, theirs = os.openpty()
    tty.setraw(theirs)
    termios.tcsetwinsize(theirs, termios.tcgetwinsize(2))
    return ours, theirs
