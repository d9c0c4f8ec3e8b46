"""Each kernel's finished code, from clang, from nvcc, and from clang behind the launcher with no options."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pycxxfilt import demangle

from bench.builds import Build
from bench.machine_code import Usage, of_amd_assembly, of_cubin
from bench.markdown import table
from bench.process import PROMOTE_DL, Command
from bench.work import Work

_WARP_INFIX = re.compile(r"_[0-9a-f]{8}_cuda_kernel")


class Kernel(NamedTuple):
    program: str
    name: str
    clang: Usage
    ours: Usage
    nvcc: Usage | None = None

    @property
    def has_stack(self) -> bool:
        return any(usage.stack for usage in _usages(self))

    @property
    def is_harmed(self) -> bool:
        plain, ours = self.clang, self.ours
        spills_more = ours.spills > plain.spills and ours.local > plain.local
        return ours.occupancy < plain.occupancy or ours.stack > plain.stack or spills_more

    @property
    def is_improved(self) -> bool:
        return not self.is_harmed and (self.ours.stack < self.clang.stack or self.ours.local < 0.9 * self.clang.local)

    @property
    def is_behind_nvcc(self) -> bool:
        return bool(self.nvcc and self.nvcc.stack < self.ours.stack and self.nvcc.occupancy >= self.ours.occupancy)


def measure(work: Work, programs: Mapping[str, Sequence[Build]]) -> list[Kernel]:
    builds = [(program, build) for program, builds in programs.items() for build in builds]
    return [kernel for kernels in work.map(lambda each: list(_kernels(work, *each)), builds) for kernel in kernels]


def _kernels(work: Work, program: str, build: Build) -> Iterator[Kernel]:
    def usages(command: Command) -> dict[str, Usage]:
        return of_cubin(work, build.name, command) if build.nvcc else of_amd_assembly(work, build.name, command)

    clang: Command = [*build.clang, "--offload-device-only", *(["-c", "-Xcuda-ptxas", "-v"] if build.nvcc else ["-S"])]
    plain, ours = usages(clang), usages([PROMOTE_DL, "cc", "--strict", *clang])
    nvcc = usages([*build.nvcc, "-cubin", "-Xptxas=-v"]) if build.nvcc else {}
    peers = {_signature(symbol): usage for symbol, usage in nvcc.items()}
    for symbol in sorted(plain):
        name = _WARP_INFIX.sub("", _signature(symbol).partition("(")[0].removeprefix("void "))
        yield Kernel(program, name, plain[symbol], ours[symbol], peers[_signature(symbol)] if nvcc else None)


def _signature(symbol: str) -> str:
    """The same from both compilers. nvcc mangles otherwise, and puts static functions in a namespace for the file."""
    return re.sub(r"_INTERNAL_\w+::", "", demangle(symbol) or symbol)


def summary(kernels: Sequence[Kernel]) -> str:
    """For each GPU, a row for each program that has a stack there, or comes to harm."""
    nvidia, amd = [each for each in kernels if each.nvcc], [each for each in kernels if not each.nvcc]
    return "\n".join(_totals(gpu, each) for gpu, each in (("NVIDIA sm_80", nvidia), ("AMD gfx90a", amd)) if each)


def _totals(gpu: str, kernels: Sequence[Kernel]) -> str:
    programs = dict.fromkeys(each.program for each in kernels if each.has_stack or each.is_harmed)
    rows = {name: _figures([each for each in kernels if each.program == name]) for name in programs}
    rows["**all**"] = _figures(kernels)
    return table([gpu, *rows["**all**"]], ([name, *row.values()] for name, row in rows.items()))


def _figures(kernels: Sequence[Kernel]) -> dict[str, str]:
    """Of the kernels that have a stack from any compiler. Harm is counted in all kernels."""
    with_stack = [each for each in kernels if each.has_stack]
    compilers = list(zip(*map(_usages, with_stack), strict=True))
    counts = {
        "kernels": len(with_stack),
        "improved": sum(each.is_improved for each in kernels),
        "harmed": sum(each.is_harmed for each in kernels),
    } | ({"behind nvcc": sum(each.is_behind_nvcc for each in kernels)} if kernels[0].nvcc else {})
    return {heading: str(count) for heading, count in counts.items()} | {
        "stack bytes": _compared(f"{sum(usage.stack for usage in each):,}" for each in compilers),
        "occupancy": _compared(f"{sum(usage.occupancy for usage in each) / len(each):.1f}" for each in compilers),
        "local instructions": _compared(f"{sum(usage.local for usage in each):,}" for each in compilers),
    }


def losses(kernels: Sequence[Kernel]) -> str:
    """Each kernel that is harmed or behind nvcc."""
    figures = {"stack bytes": "stack", "registers": "registers", "occupancy": "occupancy"}
    rows = [
        [f"{each.program}: `{each.name}`"]
        + [_compared(f"{getattr(usage, field):,}" for usage in _usages(each)) for field in figures.values()]
        for each in kernels
        if each.is_harmed or each.is_behind_nvcc
    ]
    return table(["kernel", *figures], rows)


def _usages(kernel: Kernel) -> list[Usage]:
    return [kernel.clang, kernel.ours, *filter(None, [kernel.nvcc])]


def _compared(figures: Iterable[str]) -> str:
    """clang's figure, the launcher's, and nvcc's in brackets."""
    clang, ours, *nvcc = list(figures) or ["0", "0"]
    return f"{clang} → {ours}" + "".join(f" ({each})" for each in nvcc)
