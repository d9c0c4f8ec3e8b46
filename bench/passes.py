"""What stays in memory after LLVM's own passes, and after promote-dl, on the same modules."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from bench.corpus import OWN_INLINING, Module, optimised, rewritten
from bench.markdown import table
from bench.process import ARGPROMOTION, OPT, Failure
from bench.work import Work

_O3, _OURS = "-O3", "promote-dl, -O3"
_SLOTS, _STACK = "stack slots", "stack bytes"
_MOST_SECONDS = 300
"""For a peer's passes. On some modules the Attributor never ends."""

Tool = Callable[[Work, Path], Path]
Figures = dict[str, int]


def _after(pipeline: str, work: Work, module: Path) -> Path:
    return work.made(module.name, ["prlimit", f"--cpu={_MOST_SECONDS}", OPT, "-S", f"-passes={pipeline}"], module)


TOOLS: dict[str, Tool] = {
    "argpromotion": partial(_after, ARGPROMOTION),
    _O3: optimised,
    "Attributor, -O3": lambda work, module: optimised(work, _after("attributor,function(sroa)", work, module)),
    _OURS: lambda work, module: optimised(work, rewritten(work, module)),
}


def passes(work: Work, modules: Sequence[Module], tools: Mapping[str, Tool] = TOOLS) -> str:
    """Totals, and then each module on which a peer does better or fails."""
    results = work.map(lambda module: _run(work, module, tools), modules)
    totals: dict[tuple[str, str], dict[str, int]] = defaultdict(lambda: dict.fromkeys(tools, 0))
    for module, result in zip(modules, results, strict=True):
        for figure, amount in result[_O3].items():
            for tool in tools:
                totals[figure, _group(module)][tool] += result[tool][figure] if tool in result else amount
    rows = [[", ".join(key), *(f"{amount:,}" for amount in totals[key].values())] for key in sorted(totals)]
    notes = [note for module, result in zip(modules, results, strict=True) for note in _notes(module, result, tools)]
    return "\n".join([table(["left in memory", *tools], rows), *notes, ""])


def _group(module: Module) -> str:
    """A program that marks its own inlining fits neither build."""
    if module.inlining == OWN_INLINING:
        return f"GPU, {module.program}"
    return f"{'CPU' if module.architecture == 'x86' else 'GPU'}, {module.inlining}"


def _notes(module: Module, result: Mapping[str, Figures], tools: Mapping[str, Tool]) -> Iterator[str]:
    name = f"{module.path.stem}, {module.inlining}"
    yield from (f"- {name}: `{tool}` fails, and counts as `{_O3}`." for tool in tools if tool not in result)
    for figure, ours in result[_OURS].items():
        least, best = min((figures[figure], tool) for tool, figures in result.items())
        if least < ours:
            yield f"- {name}: promote-dl leaves {ours:,} {figure}, and `{best}` {least:,}."


def _run(work: Work, module: Module, tools: Mapping[str, Tool]) -> dict[str, Figures]:
    result = {}
    for name, tool in tools.items():
        try:
            path = tool(work, module.path)
        except Failure as failure:
            if name in (_O3, _OURS):
                raise
            print(str(failure).partition("\n")[0], file=sys.stderr)
            continue
        result[name] = {_SLOTS: len(re.findall(rb"^ +%\S+ = alloca ", path.read_bytes(), re.MULTILINE))}
        if module.architecture != "x86":
            result[name][_STACK] = _stack_bytes(work, path)
    return result


def _stack_bytes(work: Work, module: Path) -> int:
    """Scratch or local bytes from LLVM's back end, summed over the kernels."""
    from promote_dl.backend.compiler import Compiler  # Imported late: see `timed`.
    from promote_dl.backend.settings import Settings

    def make(result: Path) -> None:
        text = module.read_text(encoding="utf-8")
        build = replace(Compiler.of(text, module.name, Settings(codegen_level=2)), ptxas=None).build(text)
        result.write_text(str(sum(kernel.stack_bytes for kernel in build.kernels)), encoding="utf-8")

    return int(work.kept(module.stem, ["back end", module], make).read_text(encoding="utf-8"))
