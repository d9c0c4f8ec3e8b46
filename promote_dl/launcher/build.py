"""Run a command's jobs, with the rewrite in the middle of those that optimise."""

import os
import re
import shlex
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from promote_dl.driver.options import Options
from promote_dl.ir.versions import is_gpu
from promote_dl.launcher import gpu_jobs, halves, processes
from promote_dl.launcher.jobs import Job, original_source
from promote_dl.launcher.keeping import Keeper
from promote_dl.launcher.listing import Listing
from promote_dl.launcher.rewriting import Code, Result, rewrite
from promote_dl.launcher.settings import Settings
from promote_dl.source.escapes import printable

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
        self._is_verbose = listing.is_verbose
        self._notices: set[str] = set()
        self._assembled: dict[Job, Code] = {}
        """The jobs of ptxas whose work was done while judging."""
        self.is_degraded = False
        """Some module was rewritten with no back end to judge it."""
        self.output = b""
        self.diagnostics = os.fsencode(listing.messages)

    def run(self) -> None:
        for job in self._jobs:
            if self._is_verbose:
                self.diagnostics += os.fsencode(f' "{job.words[0]}" {shlex.join(job.words[1:])}\n')
            if is_rewritten(job, self._settings):
                self._run_in_halves(job)
            elif job in self._assembled:
                self._take_cubin(job, self._assembled[job])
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
        keeper = Keeper(Path(self._settings.keep), job, self._jobs, self._folder) if self._settings.keep else None
        front = self._step("writing the IR", [*halves.front_half(job, module), *(keeper.options if keeper else ())])
        original, options = halves.output_of_front_half(module), self._options(job)
        if keeper:  # If the rewrite fails, this is what to report.
            keeper.save(original, options, self.results)
        if lost := halves.lost_option(job):
            raise Failure(f"clang ignores {lost} when it generates code from IR")
        result = self._rewritten(job, original, options)
        if keeper and result.record:
            keeper.save(original, options, self.results, result.record)
        if result.code and not result.code.diagnostics and self._take_code(job, result.code):
            self._pass_on(front)
            return
        text, is_changed = result.text, result.text != original
        verify = is_changed and options.verify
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

    def _options(self, job: Job) -> Options:
        options = self._settings.options
        if options.whole_program is None:
            options = options._replace(whole_program=job.is_whole_program(self._jobs))
        if not is_gpu(job.value("-triple")):
            return options._replace(tune=None, min_occupancy=None)
        return options._replace(settings=gpu_jobs.settings_of(job, self._jobs))

    def _rewritten(self, job: Job, text: bytes, options: Options) -> Result:
        keep = self._settings.keep
        if not self._settings.rewrite or not (has_objects(text) or (keep and options.settings.processor)):
            return Result(text)
        module = self._folder / "module.ll"
        module.write_bytes(text)
        result, done = processes.in_child(partial(rewrite, module, job, self._jobs, options, keep), self._folder)
        if not result:
            raise Failure(f"the rewrite failed: {processes.complaint(done).replace(str(module), 'its IR')}")
        self.is_degraded |= result.is_degraded
        for notice in result.notices:
            if notice not in self._notices:  # Each GPU architecture would repeat a warning about a rule file.
                self._notices.add(notice)
                notice = notice.replace(str(module), f"promote-dl: {original_source(job, self._jobs)}", 1)
                self.diagnostics += os.fsencode(printable(notice) + "\n")
        return result

    def _take_code(self, job: Job, code: Code) -> bool:
        """Assembly and cubins that were made while judging are not made again."""
        if not gpu_jobs.takes_trial_code(job):
            return False
        if job.value("-o") == "-":
            self.output += code.assembly
        else:
            Path(job.value("-o")).write_bytes(code.assembly)
        assembler = gpu_jobs.ptxas_job(job, self._jobs)
        if assembler and code.cubin:
            self._assembled[assembler] = code
        return True

    def _take_cubin(self, job: Job, code: Code) -> None:
        from promote_dl.backend import ptxas

        Path(job.value("--output-file")).write_bytes(code.cubin)
        self.diagnostics += code.ptxas_log if ptxas.is_verbose(job.words) else ptxas.without_report(code.ptxas_log)

    def _step(self, name: str, command: Sequence[str], data: bytes | None = None) -> _Done:
        done = processes.capture(command, self._folder, data)
        if done.returncode:
            raise Failure(f"{name} failed: {processes.complaint(done)}")
        return done

    def _pass_on(self, done: _Done) -> None:
        self.output += done.stdout
        self.diagnostics += done.stderr


def _rewind_input(job: Job) -> None:
    """The host's job and each device's read standard input in turn."""
    if job.source == "-":
        os.lseek(0, 0, os.SEEK_SET)
