"""Run a command's jobs, with the rewrite in the middle of those that optimise: compilers, and linkers that run LTO."""

import os
import re
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from promote_dl.driver.options import Options
from promote_dl.ir.errors import IRError
from promote_dl.ir.versions import is_gpu
from promote_dl.launcher import device_links, gpu_jobs, halves, processes
from promote_dl.launcher.jobs import Job, original_source
from promote_dl.launcher.keeping import Keeper, SourceKeeper
from promote_dl.launcher.linkers import Linker, linker_of
from promote_dl.launcher.linking import Link
from promote_dl.launcher.listing import Listing
from promote_dl.launcher.processes import Done, Failure
from promote_dl.launcher.rewriting import Code, Result, Source, rewrite
from promote_dl.launcher.settings import Settings
from promote_dl.source.escapes import printable

_TRIPLE = re.compile(rb'target triple = "([-\w.]+)')
_POINTER_PARAMETER = re.compile(rb"\n(?:define|declare) [^\n]*[( ]ptr[ ,)]")


def is_rewritten(job: Job, settings: Settings) -> bool:
    return job.optimises and halves.can_be_cut(job) and (settings.host or not job.is_host_side)


def may_rewrite_link(job: Job) -> bool:
    return bool(linker_of(job)) or device_links.starts_linkers(job)


def may_change(text: bytes) -> bool:
    """Every decision rests on a slot, a pointer parameter or a GPU's function, as a test of the rules proves.

    So a module with none, such as the device side of a file with no kernel, is not worth starting the rewrite for.
    """
    has_objects = b" alloca " in text or _POINTER_PARAMETER.search(text) is not None
    triple = _TRIPLE.search(text)
    return has_objects or (triple is not None and is_gpu(triple[1].decode()) and b"\ndefine " in text)


class Build:
    """What the jobs print is held back until all have succeeded, since a failure starts the compiler afresh."""

    def __init__(self, listing: Listing, settings: Settings, folder: Path, results: Sequence[str] = ()) -> None:
        self._jobs = listing.jobs
        made = (path for job in self._jobs for path in job.outputs)
        self.results = list(results) or [path for path in made if not path.startswith(str(folder))]
        """The files that the user asked for."""
        self._settings = settings
        self._folder = folder
        self._is_verbose = listing.is_verbose
        self._notices: set[str] = set()
        self._assembled: dict[Job, Code] = {}
        """The jobs of ptxas whose work was done while judging."""
        self._keepers: dict[Job, Keeper] = {}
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
            elif (linker := linker_of(job)) and not job.links_finished_device_code(self._jobs):
                self._link(linker)
            elif device_links.starts_linkers(job):
                self._pass_on(self._run_whole(device_links.interposed(job, self._settings, self.results, self._folder)))
            elif job in self._assembled:
                self._take_cubin(job, self._assembled[job])
            else:
                self._pass_on(self._run_whole(job))

    def record_plain_build(self) -> None:
        """The plain command has taken over, so no kept module may tell of a rewrite."""
        keep = self._settings.keep
        for job in self._jobs if keep else ():
            if job in self._keepers:
                self._keepers[job].record_plain_build(self.results)
            elif keep and is_rewritten(job, self._settings):
                SourceKeeper(Path(keep), job, self._jobs, self._folder).record_plain_build(self.results)

    def _run_whole(self, job: Job) -> Done:
        _rewind_input(job)
        return self._step(os.path.basename(job.words[0]), job.words)

    def _run_in_halves(self, job: Job) -> None:
        _rewind_input(job)
        module, remarks = self._folder / "optimised.ll", self._folder / "remarks"
        keeper = SourceKeeper(Path(keep), job, self._jobs, self._folder) if (keep := self._settings.keep) else None
        front = self._step("writing the IR", [*halves.front_half(job, module), *(keeper.options if keeper else ())])
        original, options = halves.output_of_front_half(module), self._options(job)
        if keeper:  # If the rewrite fails, this is what to report.
            self._keepers[job] = keeper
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
        if halves.adds_remarks(job):
            with open(job.value("-opt-record-file"), "ab") as record:
                record.write(remarks.read_bytes())

    def _link(self, linker: Linker) -> None:
        """A plain link can follow a failed one, with no file compiled again."""
        try:
            self._link_in_halves(linker)
        except (Failure, IRError) as failure:
            if self._settings.strict:
                raise
            self._pass_on(self._run_whole(linker.job))
            if keeper := self._keepers.get(linker.job):
                keeper.record_plain_build(self.results)
            self._say(f"promote-dl: warning: {self.results[-1]} was linked without the rewrite, because {failure}")

    def _link_in_halves(self, linker: Linker) -> None:
        link = Link(linker, self._folder)
        if (original := link.merged()) is None:
            self._pass_on(self._run_whole(linker.job))
            return
        options = self._settings.options._replace(whole_program=False)  # The linker knows what is called from outside.
        options = options._replace(settings=linker.settings) if is_gpu(_triple(original)) else _for_cpu(options)
        keep, features = (
            self._settings.keep,
            [each for each in options.settings.llvm_options if each.startswith("-mattr")],
        )
        keeper = Keeper(Path(keep), self.results[-1], linker.processor, features) if keep else None
        if keeper:
            self._keepers[linker.job] = keeper
            keeper.save(original, options, self.results)
        result = self._rewritten(link, original, options)
        if keeper and result.record:
            keeper.save(original, options, self.results, result.record)
        is_left_alone = self._settings.rewrite and result.text == original
        self._pass_on(self._run_whole(linker.job) if is_left_alone else link.finish(result.text))

    def _options(self, job: Job) -> Options:
        options = self._settings.options
        if options.whole_program is None:
            options = options._replace(whole_program=job.is_whole_program(self._jobs))
        if not is_gpu(job.value("-triple")):
            return _for_cpu(options)
        return options._replace(settings=gpu_jobs.settings_of(job, self._jobs))

    def _rewritten(self, source: Source, text: bytes, options: Options) -> Result:
        keep = self._settings.keep
        if not self._settings.rewrite or not (may_change(text) or (keep and options.settings.processor)):
            return Result(text)
        module = self._folder / "module.ll"
        module.write_bytes(text)
        result, done = processes.in_child(partial(rewrite, module, source, self._jobs, options, keep), self._folder)
        if not result:
            raise Failure(f"the rewrite failed: {processes.complaint(done).replace(str(module), 'its IR')}")
        self.is_degraded |= result.is_degraded
        subject = original_source(source, self._jobs) if isinstance(source, Job) else self.results[-1]
        for notice in result.notices:
            self._say(notice.replace(str(module), f"promote-dl: {subject}", 1))
        return result

    def _say(self, notice: str) -> None:
        if notice not in self._notices:  # Each GPU architecture would repeat it.
            self._notices.add(notice)
            self.diagnostics += os.fsencode(printable(notice) + "\n")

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

    def _step(self, name: str, command: Sequence[str], data: bytes | None = None) -> Done:
        return processes.step(name, command, self._folder, data)

    def _pass_on(self, done: Done) -> None:
        self.output += done.stdout
        self.diagnostics += done.stderr


def _for_cpu(options: Options) -> Options:
    return options._replace(tune=None, min_occupancy=None)


def _triple(text: bytes) -> str:
    found = re.search(rb'^target triple = "(.*)"', text, re.MULTILINE)
    return os.fsdecode(found[1]) if found else ""


def _rewind_input(job: Job) -> None:
    """The host's job and each device's read standard input in turn."""
    if job.source == "-":
        os.lseek(0, 0, os.SEEK_SET)
