"""Read each kernel's figures from PTX, and from ptxas when it is installed."""

import re
from collections.abc import Iterator, Mapping

from promote_dl.measure import ptxas
from promote_dl.measure.call_graph import callees_first, deepest_chain
from promote_dl.measure.figures import Build, Figure, KernelFigures, Level
from promote_dl.measure.ptx import Ptx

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

    Their slots and spills lie in the frame of a caller, their host.
    """
    callees, functions = ptx.graph.callees, ptx.functions

    def size(symbol: str) -> int:
        return frames[symbol].bytes if symbol in frames else 0

    def is_guest(symbol: str) -> bool:
        return symbol not in frames or not (relocatable or size(symbol))

    for host in deepest_chain(callees, kernel, size):
        if not size(host):
            yield Level(host, 0)
            continue
        _, *guests = chain = deepest_chain(callees, host, lambda symbol: functions[symbol].depot_bytes, is_guest)
        household = callees_first(callees, [host], is_guest)
        yield Level(
            host,
            functions[host].depot_bytes,
            added=size(host) - sum(functions[each].depot_bytes for each in chain),
            spill_stores=sum(frames[each].spill_stores for each in household if each in frames),
            passed=sum(functions[each].widest_call_bytes for each in household),
        )
        yield from (Level(guest, functions[guest].depot_bytes) for guest in guests)
