"""Behind the launcher, ccache would never see a job. So the two change places, and ccache starts the launcher."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from promote_dl.launcher import gpu_jobs, processes
from promote_dl.launcher.jobs import Job
from promote_dl.launcher.settings import Settings

_PROMOTE_DL = [sys.executable, "-P", "-m", "promote_dl"]  # -P keeps the working folder off the import path.


def can_go_first(command: Sequence[str], settings: Settings, folder: Path) -> bool:
    """A hit would keep no IR, and ccache splits its prefix command at spaces."""
    is_usable = not settings.keep and len(str(folder).split()) == 1 and "CCACHE_DISABLE" not in os.environ
    return is_usable and os.path.basename(_program(command)) == "ccache"


def run_first(
    command: Sequence[str], options: Sequence[str], jobs: Sequence[Job], settings: Settings, folder: Path
) -> int:
    """`options` are those of the command line. ccache ignores its prefix command when it hashes, so it is told more."""
    script, fingerprint = folder / "prefix", folder / "fingerprint"
    script.write_bytes(os.fsencode(f'CCACHE_DISABLE=1 exec {shlex.join([*_PROMOTE_DL, "cc", *options])} "$@"\n'))
    digest = hashlib.sha256(ascii([settings, *_judges(jobs)]).encode())
    for path in _files_that_decide(settings):
        digest.update(path.read_bytes())
    fingerprint.write_text(digest.hexdigest())
    configured = subprocess.run([_program(command), "--get-config", "extra_files_to_hash"], capture_output=True).stdout
    hashed = os.pathsep.join(filter(None, [os.fsdecode(configured.strip()), str(fingerprint)]))
    return processes.run(command, {"CCACHE_PREFIX": f"/bin/sh {script}", "CCACHE_EXTRAFILES": hashed})


def is_waiting_to_store() -> bool:
    """Whether ccache has started this process, and will store what it makes. Only Linux tells."""
    return os.path.basename(os.path.realpath(f"/proc/{os.getppid()}/exe")) == "ccache"


def _judges(jobs: Sequence[Job]) -> Iterator[tuple[int, int]]:
    """ptxas has a say in the result even where the command does not run it. Like ccache, go by size and time."""
    for job in jobs:
        if job.writes_ptx and (ptxas := gpu_jobs.ptxas_for(job, jobs)):
            status = os.stat(shutil.which(ptxas.program) or os.devnull)
            yield status.st_size, status.st_mtime_ns


def _program(command: Sequence[str]) -> str:
    """ccache may go by a compiler's name, through a link."""
    return os.path.realpath(shutil.which(command[0]) or command[0])


def _files_that_decide(settings: Settings) -> Iterator[Path]:
    """promote-dl itself, and the user's rule files."""
    for folder, _, names in sorted(os.walk(Path(__file__).parent.parent, followlinks=True)):
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(".py"))
    named = filter(None, [settings.options.target, *settings.options.rules])
    yield from map(Path, filter(os.path.isfile, named))
