"""Choose a module's back end and processor, and compile it."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from typing import NamedTuple

from promote_dl.backend import amdgpu, cpu, nvptx, ptxas
from promote_dl.backend.figures import Build
from promote_dl.backend.ptx import Ptx
from promote_dl.ir import codegen, versions
from promote_dl.ir.errors import IRError

_TARGETS = {"amdgcn": "amdgpu", "nvptx": "nvptx", "nvptx64": "nvptx"}
_CPUS = {"x86_64": "x86_64", "i386": "x86", "i686": "x86", "aarch64": "aarch64", "arm64": "aarch64"}
_DEFAULT_PROCESSORS = {"amdgpu": "gfx90a", "nvptx": "sm_80", "x86_64": "x86-64"}


class Settings(NamedTuple):
    """How the user compiles what promote-dl writes."""

    processor: str | None = None
    """It replaces the one that the module names."""
    opt_level: int = 2
    relocatable: bool = False


@dataclass(frozen=True)
class Compiler:
    """Compiles versions of one module."""

    file: str
    target: str
    processor: str
    opt_level: int
    relocatable: bool
    ptxas: str | None

    @classmethod
    def of(cls, text: str, name: str, settings: Settings) -> "Compiler":
        target = _target(text, name)
        if origin := versions.newer_origin(text):
            raise IRError(name, None, f"{origin}, so it cannot be measured")
        processor = settings.processor or _own_processor(text, target)
        return cls(name, target, processor, settings.opt_level, settings.relocatable, shutil.which("ptxas"))

    @property
    def is_gpu(self) -> bool:
        return self.target in _TARGETS.values()

    @property
    def lacking_for_occupancy(self) -> str | None:
        """What must be installed before a build gives stack and occupancy."""
        is_lacking = self.target == "nvptx" and not self.ptxas
        return "NVPTX needs ptxas on PATH (pip install nvidia-cuda-nvcc has one)" if is_lacking else None

    def describe(self, build: Build) -> str:
        """How the figures were obtained, as in "-O2, LLVM 22 and ptxas 13.0, whole program"."""
        steps = f"-O{self.opt_level}, {build.back_end}"
        if self.target != "nvptx":
            return steps
        return (
            f"{steps}, {describe_linking(build, self.relocatable)}" if self.ptxas else f"{steps}; ptxas is not on PATH"
        )

    def build(self, text: str, new_names: Mapping[str, codegen.NewNames] | None = None) -> Build:
        """With `new_names`, the build keeps what an account of its frames needs."""
        if self.processor != _own_processor(text, self.target):
            # A function's own attributes would outrank the choice.
            text = re.sub(r'"target-(cpu|features)"="[^"]*"', r'"original-\1"', text)
        # The PTX version belongs to the whole module, but front ends record it on each function.
        ptx_versions = sorted(map(int, re.findall(r'[",]\+ptx(\d+)', text)))
        features = f"+ptx{ptx_versions[-1]}" if ptx_versions else ""
        compiled = codegen.compile_module(text, self.file, self.processor, features, self.opt_level, new_names)
        return replace(self._figures(compiled), compiled=None if new_names is None else compiled)

    def _figures(self, compiled: codegen.Compiled) -> Build:
        llvm = f"LLVM {versions.BUNDLED_VERSION}"
        if not self.is_gpu:
            return Build(cpu.functions(compiled.remarks), llvm)
        if self.target == "amdgpu":
            return Build(amdgpu.kernels(compiled.assembly, self.file), llvm)
        try:
            build = nvptx.build(Ptx(compiled.assembly), self.file, self.processor, self.ptxas, self.relocatable)
        except ptxas.Refused as error:
            raise IRError(self.file, None, error.message) from None
        return replace(build, back_end=f"{llvm} and {build.back_end}" if build.back_end else llvm)

    def build_all(
        self,
        texts: Iterable[str],
        progress: Callable[[int, int], object] = lambda done, total: None,
        new_names: Callable[[str], Mapping[str, codegen.NewNames] | None] = lambda text: None,
    ) -> dict[str, Build]:
        """By text, in parallel, each starting as soon as it is yielded. `progress` is called as each one ends."""
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            jobs = {}
            for text in texts:
                if text not in jobs:
                    jobs[text] = threads.submit(self.build, text, new_names(text))
            progress(0, len(jobs))
            for done, _ in enumerate(as_completed(jobs.values()), 1):
                progress(done, len(jobs))
        return {text: job.result() for text, job in jobs.items()}


def describe_linking(build: Build, asked_for_relocatable: bool) -> str:
    cause = ": it has unresolved symbols" if build.is_relocatable and not asked_for_relocatable else ""
    return build.mode.replace("-", " ") + cause


def _target(text: str, name: str) -> str:
    triple = re.search(r'^[ \t]*target\s+triple\s*=\s*"([^"]+)"', text.removeprefix("\ufeff"), re.MULTILINE)
    if not triple:
        raise IRError(name, None, "the module has no target triple, so no back end can measure it")
    architecture = versions.architecture(triple[1])
    if not (target := _TARGETS.get(architecture) or _CPUS.get(architecture)):
        message = f"only modules for AMDGPU, NVPTX, x86 and AArch64 can be measured, and this one is for {triple[1]}"
        raise IRError(name, None, message)
    return target


def _own_processor(text: str, target: str) -> str:
    named = Counter[str](re.findall(r'"target-cpu"="([^"]+)"', text))
    return named.most_common(1)[0][0] if named else _DEFAULT_PROCESSORS.get(target, "generic")
