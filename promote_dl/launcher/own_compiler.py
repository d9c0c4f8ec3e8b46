"""The build's own compiler and ptxas, with the build's own options, as the back end that judges."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from promote_dl.backend.compiler import Compiler, NewNames, target_of
from promote_dl.backend.settings import Settings
from promote_dl.ir import children, codegen
from promote_dl.ir.errors import IRError
from promote_dl.launcher import gpu_jobs, halves, processes
from promote_dl.launcher.jobs import Job


def compiler_for(job: Job, jobs: Sequence[Job], text: str, name: str, settings: Settings) -> Compiler:
    target = target_of(text, name)
    if not settings.processor:
        raise IRError(name, None, "the command names no processor")
    return Compiler(name, target, settings.processor, settings, _Generator(job, name), gpu_jobs.ptxas_for(job, jobs))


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
            printed = self._run(command, halves.input_of_back_half(job, os.fsencode(text)))[1]
            return codegen.Compiled(os.fsdecode(output.read_bytes()), os.fsdecode(printed))

    def optimise(self, text: str, new_names: NewNames | None) -> str:
        return os.fsdecode(codegen.readable(self._run(gpu_jobs.optimising_again(self._job), os.fsencode(text))[0]))

    def _run(self, command: Sequence[str], data: bytes) -> tuple[bytes, bytes]:
        done = children.run(command, data)
        if done.returncode:
            raise IRError(self._file, None, f"{self.name} failed: {processes.complaint(done)}")
        return done.stdout, done.stderr
