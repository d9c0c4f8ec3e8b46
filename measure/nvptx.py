"""Read each kernel's figures from PTX, and from ptxas when it is installed."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import add

from promote_dl.measure import ptxas
from promote_dl.measure.figures import Build, Figure, KernelFigures

_DEFINITION = re.compile(
    r"^(?:\.\w+ )?\.(?P<kind>entry|func)\s+(?:\([^)]*\)\s*)?(?P<name>[\w$]+)[^;{]*^\{$(?P<body>.*?)-- End function",
    re.MULTILINE | re.DOTALL,
)
_DEPOT = re.compile(r"__local_depot\d+\[(\d+)\]")
_CALL = re.compile(r"\bcall(?:\.uni)?\s+(?:\(\w+\),\s*)?([\w$]+)")
# The driver supplies these functions, and the size of an extern shared array.
_UNRESOLVED = re.compile(
    r"^\.extern \.(?!shared|func\s+(?:\([^)]*\)\s*)?(?:vprintf|malloc|free|__assertfail)\b)", re.MULTILINE
)

# From CUDA's table of compute capabilities. Each quarter of an SM hands out its registers 8 a lane at a time.
_WARPS = {75: 32, 86: 48, 87: 48, 88: 48, 89: 48, 101: 48, 110: 48, 120: 48, 121: 48}
_USUAL_WARPS = 64
_QUARTER_REGISTERS, _REGISTER_GRANULE = 512, 8


@dataclass(frozen=True)
class _Function:
    is_kernel: bool
    depot_bytes: int
    callees: tuple[str, ...]


def build(assembly: str, name: str, assembler: str | None, relocatable: bool) -> Build:
    """A module that still needs linking is compiled as relocatable code, whatever was asked for."""
    functions = {
        found["name"]: _Function(
            found["kind"] == "entry",
            sum(map(int, _DEPOT.findall(found["body"]))),
            tuple(dict.fromkeys(_CALL.findall(found["body"]))),
        )
        for found in _DEFINITION.finditer(assembly)
    }
    kernels = [symbol for symbol, function in functions.items() if function.is_kernel]
    depots = {symbol: function.depot_bytes for symbol, function in functions.items()}
    columns = {Figure.LOCAL_BYTES: _with_callees(functions, depots, add)}
    back_end, relocatable = "", relocatable or bool(_UNRESOLVED.search(assembly))
    if assembler:
        (processor,) = re.findall(r"^\.target (\w+)", assembly, re.MULTILINE)
        usage = ptxas.assemble(assembler, assembly, name, processor, relocatable)
        registers = _with_callees(functions, usage.registers, max)
        columns[Figure.STACK_FRAME_BYTES] = _with_callees(functions, usage.frames, add)
        columns[Figure.REGISTERS] = registers
        columns[Figure.OCCUPANCY] = {symbol: occupancy(processor, registers[symbol]) for symbol in kernels}
        back_end = f"ptxas {ptxas.version(assembler)}".strip()
    rows = [KernelFigures(symbol, {figure: column[symbol] for figure, column in columns.items()}) for symbol in kernels]
    return Build(rows, back_end, relocatable)


def occupancy(processor: str, registers: int) -> int:
    """The warps that fit an SM's registers. The size of a block, and its shared memory, may allow fewer."""
    granules = max(1, -(-registers // _REGISTER_GRANULE))
    most = _WARPS.get(int(re.sub(r"\D", "", processor)), _USUAL_WARPS)
    return min(most, 4 * (_QUARTER_REGISTERS // (granules * _REGISTER_GRANULE)))


def _with_callees(
    functions: Mapping[str, _Function], own: Mapping[str, int], combine: Callable[[int, int], int]
) -> dict[str, int]:
    """Each function's figure, combined with its costliest callee's. Recursive, indirect and external calls add none."""
    totals: dict[str, int] = {}
    entered: set[str] = set()
    pending = [(symbol, False) for symbol, function in functions.items() if function.is_kernel]
    while pending:
        symbol, leaving = pending.pop()
        callees = functions[symbol].callees
        if leaving:
            totals[symbol] = combine(own.get(symbol, 0), max((totals.get(callee, 0) for callee in callees), default=0))
        elif symbol not in entered:
            entered.add(symbol)
            pending.append((symbol, True))
            pending += [(callee, False) for callee in callees if callee in functions]
    return totals
