"""One compiler's command, from start to exit status."""

import contextlib
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from promote_dl.errors import Error
from promote_dl.ir.errors import IRError
from promote_dl.launcher import ccache, processes
from promote_dl.launcher.build import Build, is_rewritten, may_rewrite_link
from promote_dl.launcher.jobs import original_source
from promote_dl.launcher.listing import Listing, list_jobs
from promote_dl.launcher.processes import Failure
from promote_dl.launcher.settings import Settings

_COMPILATION_DATABASE = ("-MJ", "-gen-cdb-fragment-path")


def launch(
    command: Sequence[str], options: Sequence[str], settings_for: Callable[[str], Settings], warn: Callable[[str], None]
) -> int:
    """`options` stood before the command, and `settings_for` joins them with what holds for a source file.

    If there is nothing to rewrite, the process becomes the command.
    """
    with tempfile.TemporaryDirectory(prefix="promote-dl-") as name:
        folder = Path(name)
        is_repeatable = not any(_is_pipe(word[1:]) for word in command if word.startswith("@"))
        listing = list_jobs(command, folder) if is_repeatable else Listing([], "")
        sources = [original_source(job, listing.jobs) for job in listing.jobs if job.optimises]
        links = list(filter(may_rewrite_link, listing.jobs))
        if not any(job.is_clang or job.is_flang for job in listing.jobs):  # It only links, and is known by its result.
            sources = listing.jobs[-1].outputs if links else []
        if sources and not any(map(_is_pipe, sources)):
            settings = settings_for(sources[0])
            if links or any(is_rewritten(job, settings) for job in listing.jobs):
                if ccache.can_go_first(command, settings, folder):
                    return ccache.run_first(command, options, listing.jobs, settings, folder)
                return _build(command, listing, settings, folder, sources[0], warn)
    return processes.become(command)


def _build(
    command: Sequence[str], listing: Listing, settings: Settings, folder: Path, source: str, warn: Callable[[str], None]
) -> int:
    build = Build(listing, settings, folder)
    reads_input = any(job.source == "-" for job in listing.jobs)
    if reads_input:
        _make_input_seekable(folder)
    try:
        if any(word.startswith(_COMPILATION_DATABASE) for word in command):
            processes.capture(command, folder)  # The driver writes the entry, and only in a real run.
        build.run()
    except (Failure, IRError, OSError) as failure:
        if reads_input:
            os.lseek(0, 0, os.SEEK_SET)
        if status := processes.run(command):
            return status
        if not settings.strict:
            warn(f"promote-dl: warning: {source} was built without the rewrite, because {failure}")
            build.record_plain_build()
            _keep_out_of_cache(build)
            return 0
        _remove_results(build)  # Or make would take them to be up to date.
        raise Error("promote-dl", None, f"error: {source} was not built, because {failure}") from None
    with contextlib.suppress(OSError):
        sys.stderr.buffer.write(build.diagnostics)
        sys.stderr.flush()
    sys.stdout.buffer.write(build.output)
    if build.is_degraded:
        _keep_out_of_cache(build)
    return 0


def _keep_out_of_cache(build: Build) -> None:
    """A lesser result must not outlive its cause. If ccache finds no object, it runs the command again, uncached."""
    if ccache.is_waiting_to_store():
        _remove_results(build)


def _remove_results(build: Build) -> None:
    for path in filter(_is_plain_file, build.results):
        os.unlink(path)


def _is_pipe(path: str) -> bool:
    """It can be read only once, so a plain build could not follow a failed one."""
    return os.path.exists(path) and (path == "/dev/stdin" or not os.path.isfile(path)) and path != "-"


def _is_plain_file(path: str) -> bool:
    return os.path.lexists(path) and stat.S_ISREG(os.lstat(path).st_mode)


def _make_input_seekable(folder: Path) -> None:
    with open(folder / "stdin", "w+b") as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        copy.seek(0)
        os.dup2(copy.fileno(), 0)
