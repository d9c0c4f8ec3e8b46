"""Each kernel's stack, registers and occupancy, as its compiler reports them: clang, nvcc, and clang launched."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bench.builds import NVIDIA_PROCESSOR, Build
from bench.markdown import table
from bench.process import PROMOTE_DL, Command
from bench.work import Work

_CLANG, _NVCC, _OURS = _COMPILERS = "clang", "nvcc", "promote-dl"
_PTXAS = re.compile(
    r"entry function '(\w+)'.*?(\d+) bytes stack frame.*?Used (\d+) registers(?:[^\n]*?(\d+) bytes cumulative)?",
    re.DOTALL,
)
_AMDGPU = re.compile(r"Function Name: (\w+).*? VGPRs: (\d+).*?ScratchSize \S+ (\d+).*?Occupancy \S+ (\d+)", re.DOTALL)
_WARP_INFIX = re.compile(r"_[0-9a-f]{8}_cuda_kernel")


class Usage(NamedTuple):
    stack: int
    registers: int
    occupancy: int


Kernel = dict[str, Usage]  # by compiler


def kernels(work: Work, builds: Sequence[Build]) -> str:
    """One architecture's table. It only counts the kernels that have no stack and that promote-dl leaves alone."""
    measured = work.map(lambda build: dict(_measure(work, build)), builds)
    everything = {name: kernel for each in measured for name, kernel in each.items()}
    return kernel_table(everything)


def kernel_table(everything: dict[str, Kernel]) -> str:
    compilers = list(next(iter(everything.values())))
    shown = {
        name: kernel
        for name, kernel in everything.items()
        if kernel[_OURS] != kernel[_CLANG] or any(usage.stack for usage in kernel.values())
    }
    rows = [[name, *_cells(kernel)] for name, kernel in shown.items()]
    totals = [f"{sum(kernel[compiler].stack for kernel in shown.values()):,}" for compiler in compilers]
    rows.append([f"**all {len(everything)} kernels**", *totals, "", ""])
    order = " / ".join(compilers)
    return table(["kernel", *(f"stack: {each}" for each in compilers), f"registers: {order}", "occupancy"], rows)


def _cells(kernel: Kernel) -> list[str]:
    """promote-dl's stack or occupancy is bold where either peer's is better."""
    stacks, registers, occupancies = ([f"{each:,}" for each in column] for column in zip(*kernel.values(), strict=True))
    if kernel[_OURS].stack > min(usage.stack for usage in kernel.values()):
        stacks[-1] = f"**{stacks[-1]}**"
    if kernel[_OURS].occupancy < max(usage.occupancy for usage in kernel.values()):
        occupancies[-1] = f"**{occupancies[-1]}**"
    return [*stacks, " / ".join(registers), " / ".join(occupancies)]


def _measure(work: Work, build: Build) -> Iterator[tuple[str, Kernel]]:
    report = ["-Xcuda-ptxas", "-v"] if build.nvcc else ["-Rpass-analysis=kernel-resource-usage"]
    clang: Command = [*build.clang, "--offload-device-only", "-c" if build.nvcc else "-S", *report]
    commands = {_CLANG: clang, _OURS: [PROMOTE_DL, "cc", "--strict", *clang]}
    if build.nvcc:
        commands[_NVCC] = [*build.nvcc, "-cubin", "-Xptxas", "-v"]
    usages = {
        compiler: read_usage(work.printed(build.name, [*commands[compiler], "-o", os.devnull])[1])
        for compiler in _COMPILERS
        if compiler in commands
    }
    for symbol in sorted(usages[_CLANG]):
        yield f"{build.name}: {_WARP_INFIX.sub('', symbol)}", {each: usages[each][symbol] for each in usages}


def read_usage(log: str) -> dict[str, Usage]:
    """From `ptxas -v`, or from the remarks of LLVM's AMDGPU back end. The stack includes that of callees."""
    from promote_dl.backend.occupancy import Multiprocessor  # Imported late: see `timed`.

    found = {
        name: Usage(
            int(with_callees or own), int(registers), Multiprocessor.of(NVIDIA_PROCESSOR).allowed_by(int(registers))
        )
        for name, own, registers, with_callees in _PTXAS.findall(log)
    }
    return found or {
        name: Usage(int(stack), int(registers), int(waves)) for name, registers, stack, waves in _AMDGPU.findall(log)
    }
