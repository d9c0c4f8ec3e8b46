"""What a GPU's jobs say about how its code is compiled, and the commands that let the back end judge it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from promote_dl.backend.settings import Settings
from promote_dl.launcher import halves
from promote_dl.launcher.jobs import CODE_ACTIONS, Job, without

if TYPE_CHECKING:
    from promote_dl.backend.ptxas import Ptxas

# They write a file of their own, or leave out the comments that hold AMDGPU's figures.
_NOT_IN_TRIALS_WITH_VALUE = ("-opt-record-file", "-stack-usage-file")
_NOT_IN_TRIALS = ("-fno-verbose-asm",)
_MACHINE_OPTIONS = (*halves.MACHINE_OPTIONS, "-mllvm")
_OPTIMISER_FLAGS = ("-vectorize-loops", "-vectorize-slp", "-funroll-loops", "-fno-unroll-loops", "-fcuda-short-ptr")
_CODEGEN_LEVELS = {"-O1": 1, "-Og": 1, "-O": 1, "-O2": 2, "-Os": 2, "-Oz": 2}


def settings_of(job: Job, jobs: Sequence[Job]) -> Settings:
    assembler = ptxas_job(job, jobs)
    return Settings(
        job.value("-target-cpu") or None,
        relocatable=job.is_relocatable(jobs),
        codegen_level=_CODEGEN_LEVELS.get(job.optimisation, 3),
        contracts=halves.fuses_everywhere(job),
        llvm_options=(*job.values("-mllvm"), *halves.implied_llvm_options(job)),
        ptxas_options=_ptxas_options(assembler, job) if assembler else (),
    )


def ptxas_job(job: Job, jobs: Sequence[Job]) -> Job | None:
    """The one that assembles this job's PTX."""
    return next((each for each in job.readers(jobs) if each.has("--gpu-name") and each.has("--output-file")), None)


def ptxas_for(job: Job, jobs: Sequence[Job]) -> "Ptxas | None":
    """The build's. If the build ends at PTX, that of the toolkit that it uses, or else the one on PATH."""
    from promote_dl.backend.ptxas import Ptxas

    if assembler := ptxas_job(job, jobs):
        return Ptxas(assembler.words[0], _ptxas_options(assembler, job))
    toolkits = (Path(each).parent.parent.parent for each in job.values("-mlink-builtin-bitcode") if "libdevice" in each)
    programs = (str(each / "bin" / "ptxas") for each in toolkits)
    return next((Ptxas(each) for each in programs if os.access(each, os.X_OK)), Ptxas.on_path())


def _ptxas_options(assembler: Job, job: Job) -> tuple[str, ...]:
    return tuple(without(assembler.words[1:], ("--gpu-name", "--output-file"), (job.value("-o"),)))


def writing_assembly(job: Job, output: Path) -> Job:
    with_value = "-o", "-split-dwarf-output", *_NOT_IN_TRIALS_WITH_VALUE
    program, mode, *options = without(job.words, with_value, (*CODE_ACTIONS, *_NOT_IN_TRIALS), halves.BITCODE_PREFIXES)
    return Job((program, mode, "-S", "-o", str(output), *options))


def takes_trial_code(job: Job) -> bool:
    """Whether the assembly of a trial is all that the job would make.

    An object is generated anew, since AMDGPU's assembler encodes some instructions otherwise, such as `buffer_wbl2`.
    """
    return job.is_clang and job.code_action == "-S" and not job.has(*_NOT_IN_TRIALS, *_NOT_IN_TRIALS_WITH_VALUE)


def optimising_again(job: Job) -> list[str]:
    """From standard input to standard output. It has none of the options that would instrument the code twice."""
    options = [*job.pairs(*_MACHINE_OPTIONS), *filter(job.has, _OPTIMISER_FLAGS), job.optimisation]
    return [*job.words[:2], *options, "-emit-llvm", "-emit-llvm-uselists", "-o", "-", "-x", "ir", "-"]
