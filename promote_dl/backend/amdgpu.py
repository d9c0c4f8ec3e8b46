"""Read each kernel's figures from AMDGPU assembly."""

import re
from typing import Any

import yaml

from promote_dl.backend.call_graph import deepest_chain
from promote_dl.backend.figures import Figure, KernelFigures, Level
from promote_dl.ir.errors import IRError

_METADATA = re.compile(r"^\t\.amdgpu_metadata\n(.*?)^\t\.end_amdgpu_metadata", re.MULTILINE | re.DOTALL)
_OCCUPANCY = re.compile(r"^\t\.amdhsa_kernel (.*)\n(?s:.*?)^; Occupancy: (.*)", re.MULTILINE)
# As in `.set k.private_seg_size, 416+max(.Lf.private_seg_size, g.private_seg_size)`.
_SYMBOL = r'(?:"(?:\.L)?((?:[^"\\]|\\.)*)\.private_seg_size"|(?:\.L)?([\w.$@]+)\.private_seg_size)'
_FRAME = re.compile(rf"^\t\.set {_SYMBOL}, (\d+)(.*)", re.MULTILINE)

# From LLVM's getOccupancyWithNumSGPRs: (most SGPRs, waves), by AMDGPUSubtarget::Generation.
_VOLCANIC_ISLANDS, _GFX10 = 7, 9
_WAVES_BEFORE_VOLCANIC_ISLANDS = ((48, 10), (56, 9), (64, 8), (72, 7), (80, 6))
_WAVES_BEFORE_GFX10 = ((80, 10), (88, 9), (100, 8))


def kernels(assembly: str, name: str) -> list[KernelFigures]:
    if not (metadata := _METADATA.search(assembly)):
        raise IRError(name, None, "AMDGPU kernels can be measured only with the triple amdgcn-amd-amdhsa")
    occupancies = dict(_OCCUPANCY.findall(assembly))
    # The base loader leaves every scalar a string, so a kernel may be called `no` or `1e3`.
    records = yaml.load(metadata[1], getattr(yaml, "CBaseLoader", yaml.BaseLoader))["amdhsa.kernels"]
    sizes, callees = {}, {}
    for quoted, plain, size, rest in _FRAME.findall(assembly):
        sizes[_unescaped(quoted) or plain] = int(size)
        callees[_unescaped(quoted) or plain] = [_unescaped(each) or other for each, other in re.findall(_SYMBOL, rest)]

    def kernel(record: dict[str, Any]) -> KernelFigures:
        if not record[".name"]:
            raise IRError(name, None, "a kernel has only a number; give it a name, so that it can be measured")
        symbol = record[".name"].removeprefix("\1")  # That only keeps a name from being mangled.
        chain = [Level(each, sizes[each]) for each in deepest_chain(callees, symbol, sizes.__getitem__)]
        return _kernel(record, occupancies[symbol], chain)

    return [*map(kernel, records)]


def _unescaped(symbol: str) -> str:
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], symbol)


def _kernel(record: dict[str, Any], occupancy: str, chain: list[Level]) -> KernelFigures:
    vgprs, sgprs = int(record[".vgpr_count"]), int(record[".sgpr_count"])
    figures = {
        Figure.SCRATCH_BYTES: int(record[".private_segment_fixed_size"]),
        Figure.VGPRS: vgprs,
        Figure.SPILLS: int(record[".vgpr_spill_count"]) + int(record[".sgpr_spill_count"]),
        Figure.OCCUPANCY: int(occupancy) if occupancy.isdigit() else _evaluate_occupancy(occupancy, sgprs, vgprs),
    }
    # Before version 5 of the code object, the figure has an allowance for whatever makes the stack unbounded.
    assumed = figures[Figure.SCRATCH_BYTES] - sum(level.declared for level in chain)
    return KernelFigures(record[".name"], figures, (chain[0]._replace(assumed=assumed), *chain[1:]))


def _evaluate_occupancy(expression: str, sgprs: int, vgprs: int) -> int:
    """LLVM leaves `occupancy(...)` for the assembler when a callee's register counts come later in the file."""
    most, granule, all_vgprs, generation, without_registers = map(int, re.findall(r"\d+", expression)[:5])
    granules = max(1, -(-vgprs // granule))
    limits = [most, without_registers, max(1, all_vgprs // (granules * granule))]
    if generation < _GFX10:
        steps = _WAVES_BEFORE_VOLCANIC_ISLANDS if generation < _VOLCANIC_ISLANDS else _WAVES_BEFORE_GFX10
        limits.append(next((waves for limit, waves in steps if sgprs <= limit), steps[-1][1] - 1))
    return min(limits)
