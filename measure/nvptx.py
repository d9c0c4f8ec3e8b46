"""Read each kernel's figures from PTX, and from ptxas when it is installed."""

import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from promote_dl.ir import children
from promote_dl.ir.errors import IRError
from promote_dl.measure.figures import Figure, KernelFigures

_DEFINITION = re.compile(
    r"^(?:\.\w+ )?\.(?P<kind>entry|func)\s+(?:\([^)]*\)\s*)?(?P<name>[\w$]+)[^;{]*^\{$(?P<body>.*?)-- End function",
    re.MULTILINE | re.DOTALL,
)
_DEPOT = re.compile(r"__local_depot\d+\[(\d+)\]")
_CALL = re.compile(r"\bcall(?:\.uni)?\s+(?:\(\w+\),\s*)?([\w$]+)")
_FRAME = re.compile(r"Function properties for (\S+)\s+(\d+) bytes stack frame")
_REGISTERS = re.compile(r"Compiling entry function '([^']+)'.*?Used (\d+) registers", re.DOTALL)


@dataclass(frozen=True)
class _Function:
    is_kernel: bool
    depot_bytes: int
    callees: tuple[str, ...]


def kernels(assembly: str, name: str, ptxas: str | None) -> list[KernelFigures]:
    functions = {
        found["name"]: _Function(
            found["kind"] == "entry",
            sum(map(int, _DEPOT.findall(found["body"]))),
            tuple(dict.fromkeys(_CALL.findall(found["body"]))),
        )
        for found in _DEFINITION.finditer(assembly)
    }
    depots = {symbol: function.depot_bytes for symbol, function in functions.items()}
    columns = {Figure.LOCAL_BYTES: _deepest_chains(functions, depots)}
    if ptxas:
        log = _assemble(ptxas, assembly, name)
        frames = {symbol: int(size) for symbol, size in _FRAME.findall(log)}
        columns[Figure.STACK_FRAME_BYTES] = _deepest_chains(functions, frames)
        columns[Figure.REGISTERS] = {symbol: int(count) for symbol, count in _REGISTERS.findall(log)}
    return [
        KernelFigures(symbol, {figure: column[symbol] for figure, column in columns.items()})
        for symbol, function in functions.items()
        if function.is_kernel
    ]


def _deepest_chains(functions: Mapping[str, _Function], own: Mapping[str, int]) -> dict[str, int]:
    """Each function's bytes plus its deepest callee's. Recursive, indirect and external calls add nothing."""
    depths: dict[str, int] = {}
    entered: set[str] = set()
    pending = [(symbol, False) for symbol, function in functions.items() if function.is_kernel]
    while pending:
        symbol, leaving = pending.pop()
        callees = functions[symbol].callees
        if leaving:
            depths[symbol] = own.get(symbol, 0) + max((depths.get(callee, 0) for callee in callees), default=0)
        elif symbol not in entered:
            entered.add(symbol)
            pending.append((symbol, True))
            pending += [(callee, False) for callee in callees if callee in functions]
    return depths


def _assemble(ptxas: str, assembly: str, name: str) -> str:
    """The log of ptxas. A module that needs linking is compiled as relocatable code."""
    (processor,) = re.findall(r"^\.target (\w+)", assembly, re.MULTILINE)
    relocatable = ["--compile-only"] if re.search(r"^\.extern \.(?!shared)", assembly, re.MULTILINE) else []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.ptx").write_text(assembly, encoding="utf-8")
        command = [str(Path(ptxas).absolute()), "--verbose", f"--gpu-name={processor}", *relocatable, "module.ptx"]
        done = children.run(command, folder=folder)
    log = done.stderr.decode("utf-8", "replace")
    if done.returncode:
        error = re.search(r"(?:error|fatal) *: (.+)", log)
        raise IRError(name, None, f"ptxas failed: {error[1] if error else f'exit status {done.returncode}'}")
    return log
