"""clang-linker-wrapper starts a linker for each GPU itself. It is told to start `stand_in` in that linker's place."""

import os
import pickle
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from promote_dl.launcher import linkers
from promote_dl.launcher.jobs import Job
from promote_dl.launcher.settings import Settings

_OPTION = "--device-compiler="


def starts_linkers(job: Job) -> bool:
    return job.program == "clang-linker-wrapper" and not job.has("--dry-run")


def interposed(job: Job, settings: Settings, results: Sequence[str], folder: Path) -> Job:
    """The job, with stand-ins for its linkers. The wrapper of LLVM 19 runs LTO itself, so its job stays as it is."""
    if _OPTION.encode() not in subprocess.run([job.words[0], "--help"], capture_output=True).stdout:
        return job
    stand_ins = Path(tempfile.mkdtemp(dir=folder))
    request = stand_ins / "request"
    request.write_bytes(pickle.dumps((settings, results)))
    for name in linkers.PROGRAMS:
        if linker := shutil.which(name, path=Path(job.words[0]).resolve().parent) or shutil.which(name):
            command = shlex.join([sys.executable, "-P", "-m", "promote_dl.launcher.stand_in", str(request), linker])
            (stand_ins / name).write_bytes(os.fsencode(f'#!/bin/sh\nexec {command} "$@"\n'))
            (stand_ins / name).chmod(0o700)
    # After the user's own, so that a linker which they have chosen with -B is still the one that runs.
    at = max((index for index, word in enumerate(job.words) if word.startswith(_OPTION)), default=0) + 1
    return Job((*job.words[:at], f"{_OPTION}-B{stand_ins}", *job.words[at:]))
