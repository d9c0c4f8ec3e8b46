"""The commands that clang's driver would run, and what each of them is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

IR_ACTIONS = ("-emit-llvm", "-emit-llvm-bc")
CODE_ACTIONS = (*IR_ACTIONS, "-emit-obj", "-S")

_OPENMP_DEVICE = ("-fopenmp-is-target-device", "-fopenmp-is-device")
_DEVICE = (*_OPENMP_DEVICE, "-fcuda-is-device", "-fsycl-is-device")
_OFFLOADING = ("-aux-triple", "--offload-targets=", "-fopenmp-targets=", "-fembed-offload-object=", "-fsycl-is-host")
_OPTIMISATION = re.compile(r"-O(?:\d*|[sgz]|fast)")
_OUTPUT_OPTIONS = ("-o", "--output-file", "--create", "-split-dwarf-output")


@dataclass(frozen=True)
class Job:
    words: tuple[str, ...]

    def has(self, *options: str) -> bool:
        """An option that ends in `=` has its value in the same word."""
        joined = tuple(option for option in options if option.endswith("="))
        return any(word in options or word.startswith(joined) for word in self.words)

    def value(self, option: str, distance: int = 1) -> str:
        """What follows the option's last use, or ""."""
        pairs = zip(self.words, self.words[distance:], strict=False)
        return next((value for word, value in reversed(list(pairs)) if word == option), "")

    def values(self, option: str) -> list[str]:
        """What follows each of the option's uses."""
        return [value for word, value in pairwise(self.words) if word == option]

    @property
    def writes_ir(self) -> bool:
        return self.has(*IR_ACTIONS)

    @property
    def is_clang(self) -> bool:
        return self.words[1:2] == ("-cc1",)

    @property
    def is_flang(self) -> bool:
        return self.words[1:2] == ("-fc1",)

    @property
    def language(self) -> str:
        return self.value("-x")

    @property
    def source(self) -> str:
        """A front end's command ends in `-x LANGUAGE SOURCE`."""
        return self.value("-x", distance=2)

    @property
    def outputs(self) -> list[str]:
        joined = [word.partition("=")[2] for word in self.words if word.startswith("-output=")]
        return [*filter(None, map(self.value, _OUTPUT_OPTIONS)), *joined]

    @property
    def optimisation(self) -> str:
        default = "-O2" if self.language in ("cl", "clcpp") and not self.has("-cl-opt-disable") else "-O0"
        return next(filter(_OPTIMISATION.fullmatch, reversed(self.words)), default)

    @property
    def optimises(self) -> bool:
        """It runs LLVM's optimiser over one source file, which a back end of distributed ThinLTO does not."""
        return (
            (self.is_clang or self.is_flang)
            and self.has(*CODE_ACTIONS)
            and self.optimisation != "-O0"
            and not self.has("-disable-llvm-passes", "-disable-llvm-optzns", "-fthinlto-index=")
        )

    @property
    def is_host_side(self) -> bool:
        """It compiles the host's part of a source file that has a device's part too."""
        return self.has(*_OFFLOADING) and not self.has(*_DEVICE)

    def readers(self, jobs: Sequence["Job"]) -> list["Job"]:
        """The jobs that take its output."""
        output = self.value("-o")
        return [job for job in jobs if job != self and any(word.endswith(output) for word in job.words)]

    def is_relocatable(self, jobs: Sequence["Job"]) -> bool:
        """It compiles GPU code that a linker may join with other code."""
        if self.has("-fgpu-rdc", *_OPENMP_DEVICE) or not (self.has("-fcuda-is-device") or self._writes_ptx):
            return True
        return any(job.has("-c", "--compile-only") for job in self.readers(jobs))  # As with -Xcuda-ptxas -c.

    def is_whole_program(self, jobs: Sequence["Job"]) -> bool:
        """It compiles CUDA or HIP device code that will be linked with no other."""
        if not self.has("-fcuda-is-device") or self.is_relocatable(jobs):
            return False
        # Whoever asks for IR or PTX may mean to link it.
        return bool(self.readers(jobs)) or not (self.writes_ir or self._writes_ptx)

    @property
    def _writes_ptx(self) -> bool:
        return self.value("-triple").startswith("nvptx")


def original_source(job: Job, jobs: Sequence[Job]) -> str:
    """The user's file, also where the job reads what an earlier one made of that."""
    makers = (each for each in jobs[: jobs.index(job)] if job.source in each.outputs and each.source)
    maker = next(makers, None)
    return original_source(maker, jobs) if maker else job.source
