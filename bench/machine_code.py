"""What finished kernels use, read from the compilers' own reports and not through promote-dl."""

import re
from typing import NamedTuple

from bench.builds import NVIDIA_PROCESSOR
from bench.process import Command
from bench.work import Work


class Usage(NamedTuple):
    """Each figure includes the kernel's callees."""

    stack: int
    registers: int
    occupancy: int
    spills: int = 0
    """Bytes that spills store."""
    local: int = 0
    """Loads and stores of local or scratch memory in the code."""


def of_cubin(work: Work, name: str, command: Command) -> dict[str, Usage]:
    """The command makes a cubin, and has ptxas print its report."""
    from promote_dl.backend.occupancy import Multiprocessor  # Imported late: see `timed`.

    cubin, log = work.made_with_log(name, command)
    listing = work.printed(name, ["nvdisasm", "--print-code", cubin])[0]
    code = _sections(r"\.section\s+\.text\.([^,]+),", listing)
    usages = {}
    for kernel, report in _sections(r"Compiling entry function '(.+?)'", log).items():
        stack = _numbers(r"(\d+) bytes cumulative stack", report) or _numbers(r"(\d+) bytes stack frame", report)
        (registers,) = _numbers(r"Used (\d+) registers", report)
        usages[kernel] = Usage(
            stack[0],
            registers,
            Multiprocessor.of(NVIDIA_PROCESSOR).allowed_by(registers),
            sum(_numbers(r"(\d+) bytes spill stores", report)),
            len(re.findall(r"\s(?:LDL|STL)\b", code[kernel])),
        )
    return usages


def of_amd_assembly(work: Work, name: str, command: Command) -> dict[str, Usage]:
    """The command writes assembly."""
    assembly, _, metadata = work.made(name, command).read_text(encoding="utf-8").partition(".amdgpu_metadata")
    functions = _sections(r"\t\.type\t(\S+),@function", assembly)
    usages = {}
    for notes in metadata.split("\n  - ")[1:]:
        if symbol := re.search(r"\.symbol: +(\S+)\.kd", notes):
            code = "".join(functions[each] for each in _reached(symbol[1], functions))
            (registers,) = _numbers(r"\.vgpr_count: +(\d+)", notes)
            usages[symbol[1]] = Usage(
                _numbers(r"\.private_segment_fixed_size: +(\d+)", notes)[0],
                registers,
                _waves(registers, functions[symbol[1]]),
                sum(_numbers(r"(\d+)-byte Folded Spill", code)),
                len(re.findall(r"\t(?:scratch|buffer)_(?:load|store)", code)),
            )
    return usages


def _waves(registers: int, kernel: str) -> int:
    """LLVM prints a formula if a callee comes later in the file. gfx90a has 512 registers, given out in eights."""
    return (_numbers(r"; Occupancy: (\d+)", kernel) or [min(8, 512 // max(8, registers + -registers % 8))])[0]


def _reached(kernel: str, functions: dict[str, str]) -> set[str]:
    reached, waiting = set(), [kernel]
    while waiting:
        if (function := waiting.pop()) in functions and function not in reached:
            reached.add(function)
            waiting += re.findall(r"(\S+)@\w*rel32@lo", functions[function])
    return reached


def _sections(heading: str, text: str) -> dict[str, str]:
    """The text under each heading, by the heading's one group."""
    pieces = re.split(heading, text)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def _numbers(pattern: str, text: str) -> list[int]:
    return [int(each) for each in re.findall(pattern, text)]
