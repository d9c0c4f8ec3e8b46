"""Read each kernel's figures from PTX, and from ptxas when it is installed."""

import re
from collections.abc import Iterator, Mapping

from promote_dl.backend import ptxas
from promote_dl.backend.call_graph import callees_first, deepest_chain
from promote_dl.backend.figures import Build, Figure, KernelFigures, Level
from promote_dl.backend.ptx import Ptx

# From CUDA's table of compute capabilities. Each quarter of an SM hands out its registers 8 a lane at a time.
_WARPS = {75: 32, 86: 48, 87: 48, 88: 48, 89: 48, 101: 48, 110: 48, 120: 48, 121: 48}
_USUAL_WARPS = 64
_QUARTER_REGISTERS, _REGISTER_GRANULE = 512, 8


def build(ptx: Ptx, name: str, processor: str, assembler: str | None, relocatable: bool) -> Build:
    """A module that still needs linking is compiled as relocatable code, whatever was asked for."""
    relocatable = relocatable or ptx.needs_linking
    usage = ptxas.assemble(assembler, ptx.text, name, processor, relocatable) if assembler else None
    kernels = [_kernel(ptx, symbol, processor, usage) for symbol, each in ptx.functions.items() if each.is_kernel]
    return Build(kernels, f"ptxas {ptxas.version(assembler)}".strip() if assembler else "", relocatable)


def occupancy(processor: str, registers: int) -> int:
    """The warps that fit an SM's registers. The size of a block, and its shared memory, may allow fewer."""
    granules = max(1, -(-registers // _REGISTER_GRANULE))
    most = _WARPS.get(int(re.sub(r"\D", "", processor)), _USUAL_WARPS)
    return min(most, 4 * (_QUARTER_REGISTERS // (granules * _REGISTER_GRANULE)))


def _kernel(ptx: Ptx, kernel: str, processor: str, usage: ptxas.Usage | None) -> KernelFigures:
    declaring = deepest_chain(ptx.graph.callees, kernel, lambda symbol: ptx.functions[symbol].depot_bytes)
    chain = tuple(Level(symbol, ptx.functions[symbol].depot_bytes) for symbol in declaring)
    figures = {Figure.LOCAL_BYTES: sum(level.declared for level in chain)}
    if usage:
        chain = tuple(_laid_out(ptx, kernel, usage.frames_for(kernel), usage.is_relocatable))
        registers = max(usage.registers.get(symbol, 0) for symbol in callees_first(ptx.graph.callees, [kernel]))
        figures[Figure.STACK_FRAME_BYTES] = sum(level.declared + level.added for level in chain)
        figures[Figure.REGISTERS] = registers
        figures[Figure.OCCUPANCY] = occupancy(processor, registers)
    return KernelFigures(kernel, figures, chain)


def _laid_out(ptx: Ptx, kernel: str, frames: Mapping[str, ptxas.Frame], relocatable: bool) -> Iterator[Level]:
    """ptxas gives no frame to a function that it inlines, nor to most callees in a whole program.

    Their slots and spills lie in the frame of a caller.
    """
    callees, functions = ptx.graph.callees, ptx.functions

    def size(symbol: str) -> int:
        return frames[symbol].bytes if symbol in frames else 0

    def depot(symbol: str) -> int:
        return functions[symbol].depot_bytes

    def has_no_frame(symbol: str) -> bool:
        return symbol not in frames or not (relocatable or size(symbol))

    for caller in deepest_chain(callees, kernel, size):
        if not size(caller):
            yield Level(caller, 0)
            continue
        chain = deepest_chain(callees, caller, depot, has_no_frame)
        sharing = callees_first(callees, [caller], has_no_frame)
        yield Level(
            caller,
            depot(caller),
            added=size(caller) - sum(map(depot, chain)),
            spill_stores=sum(frames[each].spill_stores for each in sharing if each in frames),
            passed=sum(functions[each].widest_call_bytes for each in sharing),
        )
        yield from (Level(callee, depot(callee)) for callee in chain[1:])
