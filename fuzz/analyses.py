"""python -m fuzz.analyses: compare the dominator tree and the MemoryPhis of IR files with those that LLVM prints.

The two agree on what a MemoryPhi is, but not always on what changes memory: the rules look into callees' bodies, and
LLVM counts lifetime markers, for example. So phis are compared only where both find defs in the same blocks.
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from promote_dl.driver.evaluator import make_evaluator
from promote_dl.driver.ruleset import shipped_rules
from promote_dl.engine.parse import parse_rules, read_rule_file
from promote_dl.engine.program import build_program
from promote_dl.explain.entities import ir_name
from promote_dl.ir.errors import IRError
from promote_dl.ir.names import NAME, canonical
from promote_dl.ir.reader import read_module

OPT = "opt-22"

_EVERYWHERE = '"""Memory SSA for every function."""\n\nwants_memory_ssa(F) <= has_body(F)\n'
_TREE_NODE = re.compile(rf"^ +\[(\d+)\] (%{NAME}) ", re.MULTILINE)
_LABEL_OR_ACCESS = re.compile(rf"^(?:({NAME}):|; \d+ = Memory(Def|Phi)\()", re.MULTILINE)


@dataclass
class Analyses:
    """Of one function, by the labels of its blocks."""

    dominators: dict[str, str] = field(default_factory=dict)
    defs: set[str] = field(default_factory=set)
    phis: set[str] = field(default_factory=set)


def compare(text: str, name: str, opt: str = OPT) -> tuple[Counter[str], list[str]]:
    """Counts of what was compared, and a line for each difference."""
    ours = _derived(text, name)
    counts: Counter[str] = Counter()
    differences = []
    for function, theirs in _printed(text, opt):
        mine = ours[function]
        counts.update({"functions": 1, "dominators": len(theirs.dominators)})
        if mine.dominators != theirs.dominators:
            differences.append(f"{name}: {function}: the dominator trees differ")
        if mine.defs == theirs.defs:
            counts.update({"functions with defs in the same blocks": 1, "phis in those": len(theirs.phis)})
            if mine.phis != theirs.phis:
                differences.append(f"{name}: {function}: phis differ at {', '.join(sorted(mine.phis ^ theirs.phis))}")
    return counts, differences


def _derived(text: str, name: str) -> defaultdict[str, Analyses]:
    module = read_module(text, name)
    program = build_program([read_rule_file(path) for path in shipped_rules()], [parse_rules(_EVERYWHERE, "<all>")])
    evaluation = make_evaluator(module, program, "compiled", {})
    database = evaluation.database(module, {})
    found: defaultdict[str, Analyses] = defaultdict(Analyses)
    owners = {block: found[str(function)] for block, function, _ in database.rows("block")}
    labels = {block: ir_name(evaluation.catalogue.entities[int(block)]) for block in owners}
    for block, dominator in database.rows("immediate_dominator"):
        owners[block].dominators[labels[block]] = labels[dominator]
    for (block,) in database.rows("memory_phi"):
        owners[block].phis.add(labels[block])
    defs = database.rows("memory_def")
    for instruction, block, _ in database.rows("instruction"):
        if (instruction,) in defs and labels[block] in owners[block].dominators:
            owners[block].defs.add(labels[block])
    return found


def _printed(text: str, opt: str) -> Iterator[tuple[str, Analyses]]:
    """Defs in the entry block, or in one that never runs, place no phi and are left out."""
    command = [opt, "-passes=print<domtree>,print<memoryssa>", "-disable-output"]
    report = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stderr
    for section in report.split("DominatorTree for function: ")[1:]:
        function, _, rest = section.partition("\n")
        tree, _, listing = rest.partition("MemorySSA for function: ")
        found = Analyses()
        path: list[str] = []
        for depth, label in _TREE_NODE.findall(tree):
            path[int(depth) - 1 :] = [canonical(label)]
            found.dominators.update(zip(path[-1:], path[-2:-1], strict=False))
        block = ""
        for label, access in _LABEL_OR_ACCESS.findall(listing):
            if label:
                block = canonical(f"%{label}")
            elif block in found.dominators:
                (found.defs if access == "Def" else found.phis).add(block)
        yield function, found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.analyses", description=(__doc__ or "").partition(": ")[2])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="IR text")
    parser.add_argument("--opt", default=OPT, help="LLVM's opt (default: %(default)s)")
    options = parser.parse_args()
    if not shutil.which(options.opt):
        parser.error(f"not on PATH: {options.opt}")
    failed = False
    for path in options.files:
        try:
            counts, differences = compare(path.read_text(encoding="utf-8"), str(path), options.opt)
        except (OSError, UnicodeError, IRError, subprocess.CalledProcessError) as error:
            counts, differences = Counter(), [f"{path}: not compared: {error}"]
        failed |= bool(differences)
        figures = [f"{count} {what}" for what, count in counts.items()]
        print(*differences, f"{path}: {', '.join([*figures, f'{len(differences)} differences'])}", sep="\n", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
