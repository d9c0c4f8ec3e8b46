"""Run a command's jobs, with the rewrite in the middle of those that optimise."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from promote_dl.ir.versions import is_gpu
from promote_dl.launcher import halves, processes
from promote_dl.launcher.jobs import Job, original_source
from promote_dl.launcher.listing import Listing
from promote_dl.launcher.settings import Settings

PROMOTE_DL = [sys.executable, "-P", "-m", "promote_dl"]  # -P keeps the working folder off the import path.

_POINTER_PARAMETER = re.compile(rb"\n(?:define|declare) [^\n]*[( ]ptr[ ,)]")
_Done = subprocess.CompletedProcess[bytes]


class Failure(Exception):
    """A step failed. Only a plain build can tell whether the fault is the user's or promote-dl's."""


def is_rewritten(job: Job, settings: Settings) -> bool:
    return job.optimises and halves.can_be_cut(job) and (settings.host or not job.is_host_side)


def has_objects(text: bytes) -> bool:
    """Every decision rests on a slot or on a pointer parameter, as a test of the rules proves.

    So a module with neither, such as the device side of a file with no kernel, is not worth starting the rewrite for.
    """
    return b" alloca " in text or _POINTER_PARAMETER.search(text) is not None


class Build:
    """What the jobs print is held back until all have succeeded, since a failure starts the compiler afresh."""

    def __init__(self, listing: Listing, settings: Settings, folder: Path) -> None:
        self._jobs = listing.jobs
        self._settings = settings
        self._folder = folder
        self._is_verbose = any(job.has("-v") for job in listing.jobs)
        self._notices: set[bytes] = set()
        self.output = b""
        self.diagnostics = os.fsencode(listing.messages)

    def run(self) -> None:
        for job in self._jobs:
            if self._is_verbose:
                self.diagnostics += os.fsencode(f' "{job.words[0]}" {shlex.join(job.words[1:])}\n')
            if is_rewritten(job, self._settings):
                self._run_in_halves(job)
            else:
                self._pass_on(self._run_whole(job))

    @property
    def results(self) -> list[str]:
        """The files that the user asked for."""
        return [path for job in self._jobs for path in job.outputs if not path.startswith(str(self._folder))]

    def _run_whole(self, job: Job) -> _Done:
        _rewind_input(job)
        return self._step(os.path.basename(job.words[0]), job.words)

    def _run_in_halves(self, job: Job) -> None:
        _rewind_input(job)
        module, remarks = self._folder / "optimised.ll", self._folder / "remarks"
        front = self._step("writing the IR", halves.front_half(job, module))
        original = halves.readable(module.read_bytes())
        options = self._options(job)
        if self._settings.keep:
            self._keep(Path(self._settings.keep), job, original, options)
        text = self._rewritten(original, options) if self._settings.rewrite and has_objects(original) else original
        is_changed = text != original
        verify = is_changed and "--no-verify" not in options
        back_half = halves.back_half(job, remarks, verify=verify)
        text = halves.input_of_back_half(job, text)
        back = self._step("compiling the result", back_half, text)
        if back.stderr and (not is_changed or b"warning: " in back.stderr):
            # From IR, the code generator cannot place a warning in the source. The job as it was can.
            front = self._run_whole(job)
            if not is_changed:
                self._pass_on(front)
                return
            self._step("compiling the result", back_half, text)
            front.stdout = back.stderr = b""
        self._pass_on(front)
        self.output += halves.output_of_back_half(job, back.stdout)
        self.diagnostics += back.stderr
        if job.has("-opt-record-file") and job.value("-opt-record-format") in ("", "yaml"):
            with open(job.value("-opt-record-file"), "ab") as record:
                record.write(remarks.read_bytes())

    def _options(self, job: Job) -> list[str]:
        settings, is_whole_program = self._settings, job.is_whole_program(self._jobs)
        options = [*settings.shared, *["--whole-program"] * is_whole_program]
        if settings.tune and is_gpu(job.value("-triple")):
            options += "--tune", "-O0"  # No pass will run on the result.
            options += ["--relocatable"] * (not is_whole_program)
            options += [f"--min-occupancy={settings.min_occupancy}"] * bool(settings.min_occupancy)
        return options

    def _rewritten(self, text: bytes, options: Sequence[str]) -> bytes:
        """In a process of its own, whose crash the build survives. The compiler's own verifier checks the result."""
        done = self._step("the rewrite", [*PROMOTE_DL, "rewrite", "-", *options, "--no-verify"], text)
        if done.stderr not in self._notices:  # Each GPU architecture would repeat a warning about a rule file.
            self._notices.add(done.stderr)
            self.diagnostics += done.stderr
        return done.stdout

    def _keep(self, folder: Path, job: Job, text: bytes, options: Sequence[str]) -> None:
        """A hash tells apart sources of one name, and one source's objects."""
        import hashlib

        from promote_dl.ir.output import save

        source = original_source(job, self._jobs)
        identity = [*map(os.path.abspath, [source, *self.results]), job.value("-triple"), *_features(job)]
        tag = hashlib.sha256(ascii(identity).encode()).hexdigest()[:8]
        name = ".".join(filter(None, [os.path.basename(source).lstrip("-"), job.value("-target-cpu"), tag, "ll"]))
        trailer = f"; promote-dl options: {' '.join(shlex.join(options).splitlines())}\n" if options else ""
        folder.mkdir(parents=True, exist_ok=True)
        save(folder / name, text.decode("utf-8", "surrogateescape") + trailer, bitcode=False)

    def _step(self, name: str, command: Sequence[str], data: bytes | None = None) -> _Done:
        done = processes.capture(command, self._folder, data)
        if done.returncode:
            raise Failure(f"{name} failed: {_complaint(done)}")
        return done

    def _pass_on(self, done: _Done) -> None:
        self.output += done.stdout
        self.diagnostics += done.stderr


def _rewind_input(job: Job) -> None:
    """The host's job and each device's read standard input in turn."""
    if job.source == "-":
        os.lseek(0, 0, os.SEEK_SET)


def _features(job: Job) -> list[str]:
    return [value for word, value in zip(job.words, job.words[1:], strict=False) if word == "-target-feature"]


def _complaint(done: _Done) -> str:
    """One line. A traceback ends with its cause, and a compiler may warn before it fails."""
    lines = os.fsdecode(done.stderr).splitlines()
    if not lines:
        return f"signal {-done.returncode} ended it" if done.returncode < 0 else f"its status was {done.returncode}"
    if lines[0].startswith("Traceback"):
        return lines[-1]
    return next((line for line in lines if "error" in line.lower()), lines[0])
