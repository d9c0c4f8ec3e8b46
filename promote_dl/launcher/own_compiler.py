"""The build's own compiler or linker and its ptxas, with the build's own options, as the back end that judges."""

import os
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from promote_dl.backend.compiler import Compiler, NewNames, target_of
from promote_dl.backend.settings import Settings
from promote_dl.ir import children, codegen
from promote_dl.ir.errors import IRError
from promote_dl.launcher import gpu_jobs, halves, processes
from promote_dl.launcher.jobs import Job
from promote_dl.launcher.linking import Link


def compiler_for(source: Job | Link, jobs: Sequence[Job], text: str, name: str, settings: Settings) -> Compiler:
    target = target_of(text, name)
    if not settings.processor:
        raise IRError(name, None, "the command names no processor")
    compiler = partial(Compiler, name, target, settings.processor, settings)
    if isinstance(source, Link):
        return compiler(_LinkGenerator(source, name), source.linker.ptxas())
    return compiler(_Generator(source, name), gpu_jobs.ptxas_for(source, jobs))


class _Generator:
    def __init__(self, job: Job, file: str) -> None:
        self._job, self._file = job, file
        self.name = f"{'clang' if job.is_clang else 'flang'} {halves.version(job) or ''}".strip()
        # Code that is written as IR is optimised again at the link.
        self.can_optimise = job.is_clang and not job.writes_ir

    def compile(self, text: str, new_names: NewNames | None) -> codegen.Compiled:
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "module.s")
            job = gpu_jobs.writing_assembly(self._job, output)
            command = halves.back_half(job, Path(folder, "remarks"), verify=True)
            printed = _run(self.name, self._file, command, halves.input_of_back_half(job, os.fsencode(text)))[1]
            return codegen.Compiled(os.fsdecode(output.read_bytes()), os.fsdecode(printed))

    def optimise(self, text: str, new_names: NewNames | None) -> str:
        return os.fsdecode(
            codegen.readable(_run(self.name, self._file, gpu_jobs.optimising_again(self._job), os.fsencode(text))[0])
        )


class _LinkGenerator:
    can_optimise = False

    def __init__(self, link: Link, file: str) -> None:
        self._link, self._file = link, file
        self.name = f"{link.linker.job.program} {link.linker.version}"

    def compile(self, text: str, new_names: NewNames | None) -> codegen.Compiled:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            command = self._link.linker.writing_assembly(self._link.linking(os.fsencode(text), folder), folder / "code")
            printed = _run(self.name, self._file, command, b"")[1]
            (output,) = folder.glob("code*")
            return codegen.Compiled(os.fsdecode(output.read_bytes()), os.fsdecode(printed))

    def optimise(self, text: str, new_names: NewNames | None) -> str:
        raise IRError(self._file, None, "a merged module is not optimised again")


def _run(name: str, file: str, command: Sequence[str], data: bytes) -> tuple[bytes, bytes]:
    done = children.run(command, data)
    if done.returncode:
        raise IRError(file, None, f"{name} failed: {processes.complaint(done)}")
    return done.stdout, done.stderr
