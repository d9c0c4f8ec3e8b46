"""The private loads and stores that kernels execute under `promote-dl verify`, as a share of what -O3 alone leaves."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from bench.corpus import Module, optimised, rewritten
from bench.markdown import table
from bench.process import PROMOTE_DL, Command
from bench.work import Work

_ARCHITECTURES = {"amdgcn": "AMDGPU", "nvptx": "NVPTX"}
_NOT_ALL_COMPARED, _VERSIONS_DIFFER = 1, 3


def accesses(work: Work, modules: Sequence[Module]) -> str:
    rows: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for module, cells in zip(modules, work.map(lambda module: _count(work, module.path), modules), strict=True):
        rows[f"{module.program}, {module.inlining}"][module.architecture] = cells
    headings = [heading for name in _ARCHITECTURES.values() for heading in (f"{name}: -O3", "left")]
    lines = [
        [name, *(cell for each in _ARCHITECTURES for cell in row.get(each, ["", ""]))] for name, row in rows.items()
    ]
    return table(["program", *headings], lines)


def _count(work: Work, module: Path) -> list[str]:
    versions = optimised(work, module), optimised(work, rewritten(work, module))
    command: Command = [PROMOTE_DL, "verify", *versions, "--seconds", "5", "--format", "json"]
    report = json.loads(work.printed(module.stem, command, (0, _NOT_ALL_COMPARED, _VERSIONS_DIFFER))[0])
    kernels = [entry for entry in report["entries"] if entry["kernel"]]
    before, after = (
        sum(each[side]["loads"] + each[side]["stores"] for each in kernels) for side in ("before", "after")
    )
    share = f"{after / before:.0%}" if before else f"{after:,}"
    notes = [" (a difference)"] * bool(report["differences"]) + [" (cut short)"] * report["cut_short"]
    return [f"{before:,}", "".join([f"**{share}**" if after > before else share, *notes])]
