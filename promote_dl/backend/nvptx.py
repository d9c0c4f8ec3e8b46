"""Read each kernel's figures from PTX, and from ptxas when it is installed."""

from collections.abc import Collection, Iterator, Mapping

from promote_dl.backend import ptxas
from promote_dl.backend.call_graph import callees_first, deepest_chain
from promote_dl.backend.cubin import REGISTER_COUNT
from promote_dl.backend.figures import Build, Cost, Figure, KernelFigures, Level
from promote_dl.backend.occupancy import Multiprocessor
from promote_dl.backend.ptx import Ptx, symbol_of
from promote_dl.backend.ptxas import Ptxas, Usage


def build(
    ptx: Ptx,
    name: str,
    processor: str,
    assembler: Ptxas | None,
    relocatable: bool,
    only: Collection[str] = (),
    address_taken: Collection[str] = (),
) -> Build:
    """A module that still needs linking is compiled as relocatable code, whatever was asked for.

    With `only`, the build may lack the other kernels. In a whole program, a kernel's figures include the functions
    that it may call through a pointer.
    """
    relocatable = relocatable or ptx.needs_linking
    kernels = [symbol for symbol, each in ptx.functions.items() if each.is_kernel]
    if not assembler:
        return Build([_as_declared(ptx, each) for each in kernels], "", relocatable)
    wanted = [each for each in kernels if each in only and not relocatable]
    usage = assembler.assemble(ptx.text, name, processor, relocatable, wanted)
    reader = _Assembled(ptx, usage, Multiprocessor.of(processor), relocatable)
    names = {symbol: symbol for symbol, each in ptx.functions.items() if each.is_exported and not each.is_kernel}
    names |= {symbol_of(each): each for each in address_taken if symbol_of(each) in ptx.functions}
    return Build(
        [reader.kernel(each) for each in kernels if each in usage.kernels],
        assembler.name,
        relocatable,
        {names[each]: reader.cost(each, reader.chain(each)) for each in names if relocatable},
        cubin=usage.cubin,
        ptxas_log=usage.log,
    )


def _as_declared(ptx: Ptx, kernel: str) -> KernelFigures:
    declaring = deepest_chain(ptx.graph.callees, kernel, lambda symbol: ptx.functions[symbol].depot_bytes)
    chain = tuple(Level(symbol, ptx.functions[symbol].depot_bytes) for symbol in declaring)
    return KernelFigures(kernel, {Figure.LOCAL_BYTES: _bytes(chain)}, chain)


def _bytes(chain: Collection[Level]) -> int:
    return sum(level.declared + level.added for level in chain)


class _Assembled:
    def __init__(self, ptx: Ptx, usage: Usage, multiprocessor: Multiprocessor, relocatable: bool) -> None:
        self._ptx, self._usage, self._multiprocessor = ptx, usage, multiprocessor
        self._relocatable = relocatable

    def kernel(self, symbol: str) -> KernelFigures:
        chain = self.chain(symbol)
        cost = self.cost(symbol, chain)
        figures = {
            **_as_declared(self._ptx, symbol).figures,
            Figure.STACK_FRAME_BYTES: cost.stack_bytes,
            Figure.REGISTERS: cost.registers,
            Figure.OCCUPANCY: cost.resident,
        }
        return KernelFigures(symbol, figures, chain, cost)

    def chain(self, symbol: str) -> tuple[Level, ...]:
        first, *rest = _laid_out(self._ptx, symbol, self._frames(symbol), self._is_compiled_apart(symbol))
        unexplained = max(0, self._reported(symbol, "bytes cumulative") - _bytes([first, *rest]))
        return first._replace(added=first.added + unexplained), *rest

    def cost(self, symbol: str, chain: Collection[Level]) -> Cost:
        usage, frames = self._usage, self._frames(symbol)
        reached = callees_first(self._ptx.graph.callees, [symbol])
        registers = self._reported(symbol, "registers")
        if self._relocatable:  # The log has no counts for callees, yet the linker gives a kernel the highest of them.
            registers = max(registers, *(usage.code.stated[REGISTER_COUNT].get(each, 0) for each in reached))
        shared, threads = self._reported(symbol, "bytes smem"), self._ptx.functions[symbol].threads
        spilled = sum(frames[each].spill_stores for each in reached if each in frames)
        local, instructions = map(sum, zip(*map(usage.code.instructions, reached), strict=True))
        return Cost(
            _bytes(chain),
            registers,
            self._multiprocessor.allowed_by(registers),
            self._multiprocessor.resident(registers, shared, threads),
            spilled,
            local or spilled,  # In machine code that the reader does not know, at least the spills count.
            instructions,
            largest_block=self._multiprocessor.largest_block(registers, threads) if symbol in usage.kernels else 0,
        )

    def _reported(self, symbol: str, what: str) -> int:
        return self._usage.reported(symbol, what) if symbol in self._usage.kernels else 0

    def _is_compiled_apart(self, symbol: str) -> bool:
        """Its callees are compiled once for all kernels: in relocatable code, and in code for a debugger."""
        if self._relocatable:
            return True
        own = self._usage.own_frames(symbol)
        return self._reported(symbol, "bytes cumulative") > sum(each.bytes for each in own.values())

    def _frames(self, symbol: str) -> Mapping[str, ptxas.Frame]:
        return self._usage.frames if self._is_compiled_apart(symbol) else self._usage.own_frames(symbol)


def _laid_out(ptx: Ptx, kernel: str, frames: Mapping[str, ptxas.Frame], apart: bool) -> Iterator[Level]:
    """ptxas gives no frame to a function that it inlines, nor to most callees in a whole program.

    Their slots and spills lie in the frame of a caller.
    """
    callees, functions = ptx.graph.callees, ptx.functions

    def size(symbol: str) -> int:
        return frames[symbol].bytes if symbol in frames else 0

    def depot(symbol: str) -> int:
        return functions[symbol].depot_bytes

    def has_no_frame(symbol: str) -> bool:
        return symbol not in frames or not (apart or size(symbol))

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
