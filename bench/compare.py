"""Run promote-dl and LLVM's own passes on the same modules, and count what each leaves in memory."""

import hashlib
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from bench.process import ARGPROMOTION, OPT, PROMOTE_DL, Command, Cost, Failure, timed

INPUT = "input"
POINTERS, ALLOCAS, STACK = "Pointer arguments", "Allocas", "Stack bytes"


@dataclass(frozen=True)
class Tool:
    name: str
    command: Command
    after: str = INPUT  # the tool whose output it reads


_O3 = [OPT, "-S", "-passes=default<O3>"]
TOOLS = (
    Tool("argpromotion", [OPT, "-S", f"-passes={ARGPROMOTION}"]),
    Tool("Attributor", [OPT, "-S", "-passes=attributor,function(sroa)"]),
    Tool("-O3", _O3),
    Tool("promote-dl", [PROMOTE_DL, "rewrite"]),
    Tool("promote-dl, -O3", _O3, after="promote-dl"),
)


@dataclass
class Result:
    """One tool's output for one module. Where a figure could not be had, a few words stand in its place."""

    path: Path
    cost: Cost | str
    figures: dict[str, int | str]


Results = dict[str, Result]  # by tool


def is_gpu(module: Path) -> bool:
    return module.name.endswith((".amdgcn.ll", ".nvptx.ll"))


def compare(
    modules: Sequence[Path], tools: Sequence[Tool] = TOOLS, *, back_end: bool, timeout: float
) -> dict[Path, Results]:
    """Timed runs go first and one at a time. A module that is the same in two builds is run once."""
    digests = {module: _digest(module) for module in modules}
    distinct = {digest: module for module, digest in digests.items()}
    with tempfile.TemporaryDirectory() as scratch:
        results = {digest: _run(module, tools, Path(scratch, digest), timeout) for digest, module in distinct.items()}
        finished = [result for row in results.values() for result in row.values() if isinstance(result.cost, Cost)]
        finished.sort(key=lambda result: -result.path.stat().st_size)
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            stacks = [
                (result, threads.submit(_stack_bytes, result.path))
                for result in finished
                if back_end and is_gpu(result.path)
            ]
            for result in finished:
                result.figures |= count(result.path.read_text(encoding="utf-8"))
            for result, stack in stacks:
                result.figures[STACK] = stack.result()
    return {module: results[digest] for module, digest in digests.items()}


def count(text: str) -> dict[str, int | str]:
    """Counted by LLVM's parser, which favours no tool. Kernels' own arguments are included."""
    import llvmlite.binding as llvm  # Imported late: see `timed`.

    try:
        module = llvm.parse_assembly(text, llvm.create_context())
    except RuntimeError:
        return dict.fromkeys((POINTERS, ALLOCAS), "invalid IR")
    defined = (function for function in module.functions if not function.is_declaration)
    pointers = sum(argument.type.is_pointer for function in defined for argument in function.arguments)
    return {POINTERS: pointers, ALLOCAS: len(re.findall(r"^ +%\S+ = alloca ", text, re.MULTILINE))}


def _digest(module: Path) -> str:
    with module.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _run(module: Path, tools: Sequence[Tool], scratch: Path, timeout: float) -> Results:
    scratch.mkdir()
    results = {INPUT: Result(module, Cost(0, 0), {})}
    for index, tool in enumerate(tools):
        print(f"{module}: {tool.name}", file=sys.stderr)
        earlier, path = results[tool.after], scratch / f"{index}.{module.name}"
        cost = earlier.cost
        if isinstance(cost, Cost):
            try:
                cost = cost.then(timed([*tool.command, earlier.path, "-o", path], timeout))
            except Failure as failure:
                print(failure, file=sys.stderr)
                cost = failure.kind
        results[tool.name] = Result(path, cost, {})
    return results


def _stack_bytes(module: Path) -> int | str:
    """Scratch or local bytes, summed over the kernels."""
    from promote_dl.ir.errors import IRError
    from promote_dl.measure import Compiler, Settings

    print(f"{module.name}: back end", file=sys.stderr)
    try:
        text = module.read_text(encoding="utf-8")
        build = replace(Compiler.of(text, module.name, Settings(opt_level=0)), ptxas=None).build(text)
    except IRError as error:
        print(error, file=sys.stderr)
        return "back end failed"
    return sum(kernel.stack_bytes for kernel in build.kernels)
