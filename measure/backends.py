"""Choose a module's back end and processor, and compile it."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from typing import NamedTuple

from promote_dl.ir import codegen, versions
from promote_dl.ir.errors import IRError
from promote_dl.measure import amdgpu, nvptx
from promote_dl.measure.figures import Build

_TARGETS = {"amdgcn": "amdgpu", "nvptx": "nvptx", "nvptx64": "nvptx"}
_DEFAULT_PROCESSORS = {"amdgpu": "gfx90a", "nvptx": "sm_80"}


class Settings(NamedTuple):
    """How the user compiles what promote-dl writes."""

    processor: str | None = None
    """It replaces the one that the module names."""
    opt_level: int = 2
    relocatable: bool = False


@dataclass(frozen=True)
class Compiler:
    """Compiles versions of one GPU module."""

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
    def lacking_for_occupancy(self) -> str | None:
        """What must be installed before a build gives stack and occupancy."""
        is_lacking = self.target == "nvptx" and not self.ptxas
        return "NVPTX needs ptxas on PATH (pip install nvidia-cuda-nvcc has one)" if is_lacking else None

    def build(self, text: str) -> Build:
        if self.processor != _own_processor(text, self.target):
            # A function's own attributes would outrank the choice.
            text = re.sub(r'"target-(cpu|features)"="[^"]*"', r'"original-\1"', text)
        # The PTX version belongs to the whole module, but front ends record it on each function.
        ptx_versions = sorted(map(int, re.findall(r'[",]\+ptx(\d+)', text)))
        features = f"+ptx{ptx_versions[-1]}" if ptx_versions else ""
        assembly = codegen.assembly(text, self.file, self.processor, features, self.opt_level)
        llvm = f"LLVM {versions.BUNDLED_VERSION}"
        if self.target == "amdgpu":
            return Build(amdgpu.kernels(assembly, self.file), llvm)
        build = nvptx.build(assembly, self.file, self.ptxas, self.relocatable)
        return replace(build, back_end=f"{llvm} and {build.back_end}" if build.back_end else llvm)

    def build_all(
        self, texts: Iterable[str], progress: Callable[[int, int], object] = lambda done, total: None
    ) -> dict[str, Build]:
        """By text, in parallel, each starting as soon as it is yielded. `progress` is called as each one ends."""
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            jobs = {}
            for text in texts:
                if text not in jobs:
                    jobs[text] = threads.submit(self.build, text)
            progress(0, len(jobs))
            for done, _ in enumerate(as_completed(jobs.values()), 1):
                progress(done, len(jobs))
        return {text: job.result() for text, job in jobs.items()}


class Comparison(NamedTuple):
    compiler: Compiler
    before: Build
    after: Build


def _target(text: str, name: str) -> str:
    triple = re.search(r'^[ \t]*target\s+triple\s*=\s*"([^"]+)"', text.removeprefix("\ufeff"), re.MULTILINE)
    if triple and (target := _TARGETS.get(versions.architecture(triple[1]))):
        return target
    found = f"is for {triple[1]}" if triple else "has no target triple"
    raise IRError(name, None, f"only AMDGPU and NVPTX modules can be measured, and this one {found}")


def _own_processor(text: str, target: str) -> str:
    named = Counter[str](re.findall(r'"target-cpu"="([^"]+)"', text))
    return named.most_common(1)[0][0] if named else _DEFAULT_PROCESSORS[target]
