"""Choose a module's back end and processor, and compile it."""

import re
import shutil
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass

from promote_dl.ir import codegen, versions
from promote_dl.ir.errors import IRError
from promote_dl.measure import amdgpu, nvptx
from promote_dl.measure.figures import KernelFigures

_TARGETS = {"amdgcn": "amdgpu", "nvptx": "nvptx", "nvptx64": "nvptx"}
_DEFAULT_PROCESSORS = {"amdgpu": "gfx90a", "nvptx": "sm_80"}


@dataclass(frozen=True)
class Comparison:
    file: str
    target: str
    processor: str
    before: list[KernelFigures]
    after: list[KernelFigures]


def measure(text: str, name: str, processor: str | None = None, *, use_ptxas: bool = True) -> list[KernelFigures]:
    """The figures of each kernel in a GPU module. `processor` replaces the one that the module names."""
    target = _target(text, name)
    own = _own_processor(text, target)
    processor = processor or own
    if processor != own:
        # A function's own attributes would outrank the choice.
        text = re.sub(r'"target-(cpu|features)"="[^"]*"', r'"original-\1"', text)
    # The PTX version belongs to the whole module, but front ends record it on each function.
    versions = sorted(map(int, re.findall(r'[",]\+ptx(\d+)', text)))
    features = f"+ptx{versions[-1]}" if versions else ""
    assembly = codegen.assembly(text, name, processor, features)
    if target == "amdgpu":
        return amdgpu.kernels(assembly, name)
    return nvptx.kernels(assembly, name, shutil.which("ptxas") if use_ptxas else None)


def measure_both(
    before: str,
    after: str,
    name: str,
    processor: str | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Comparison:
    """Compile two versions of a module at the same time. `progress` is called at the start and as each one ends."""
    target = _target(before, name)
    if origin := versions.newer_origin(before):
        raise IRError(name, None, f"{origin}, so it cannot be measured")
    processor = processor or _own_processor(before, target)
    with ThreadPoolExecutor() as threads:
        jobs = {text: threads.submit(measure, text, name, processor) for text in dict.fromkeys((before, after))}
        progress(0, len(jobs))
        for done, _ in enumerate(as_completed(jobs.values()), 1):
            progress(done, len(jobs))
    return Comparison(name, target, processor, jobs[before].result(), jobs[after].result())


def _target(text: str, name: str) -> str:
    triple = re.search(r'^[ \t]*target\s+triple\s*=\s*"([^"]+)"', text.removeprefix("\ufeff"), re.MULTILINE)
    if triple and (target := _TARGETS.get(versions.architecture(triple[1]))):
        return target
    found = f"is for {triple[1]}" if triple else "has no target triple"
    raise IRError(name, None, f"only AMDGPU and NVPTX modules can be measured, and this one {found}")


def _own_processor(text: str, target: str) -> str:
    named = Counter[str](re.findall(r'"target-cpu"="([^"]+)"', text))
    return named.most_common(1)[0][0] if named else _DEFAULT_PROCESSORS[target]
