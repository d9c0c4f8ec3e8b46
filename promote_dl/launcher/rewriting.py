"""The rewrite of one module, with the build's own compiler as the judge. The heavy imports wait until it runs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from promote_dl.driver.options import Options
from promote_dl.launcher.jobs import Job
from promote_dl.launcher.linking import Link

if TYPE_CHECKING:
    from promote_dl.backend.figures import Build
    from promote_dl.driver.deciding import Decision
    from promote_dl.driver.kept import Built, Figures

Source = Job | Link
"""What made a module, and will compile the result."""


class Code(NamedTuple):
    """What the back end made of the result while it judged."""

    assembly: bytes
    diagnostics: bytes
    cubin: bytes
    ptxas_log: bytes


class Result(NamedTuple):
    text: bytes
    notices: Sequence[str] = ()
    code: Code | None = None
    record: str = ""
    """The comments for a kept module."""
    is_degraded: bool = False
    """No back end could judge, so less was done."""


def rewrite(module: Path, source: Source, jobs: Sequence[Job], options: Options, keep: str | None) -> Result:
    from promote_dl.driver import kept
    from promote_dl.driver.deciding import Decision
    from promote_dl.driver.opening import opened
    from promote_dl.launcher.own_compiler import compiler_for

    with opened(module, options._replace(verify=False)) as file:  # The compiler's own verifier checks the result.
        text, name = file.source.text, file.source.name
        decision = Decision(
            file, lambda _: None, asks=True, compiler=lambda: compiler_for(source, jobs, text, name, options.settings)
        )
        record = kept.comments(text, options, _built(decision), keep) if keep else ""
    build = decision.finished_build
    code = _code(build, options) if build else None
    is_degraded = "tuning_trial" in (decision.verdicts or {})
    return Result(os.fsencode(decision.text), (*file.notices, *decision.notices), code, record, is_degraded)


def _code(build: "Build", options: Options) -> Code:
    """PTX with unresolved symbols is judged as relocatable code. If the build did not ask for that, it must fail."""
    assert build.compiled
    cubin = build.cubin if build.is_relocatable == options.settings.relocatable else b""
    return Code(os.fsencode(build.compiled.assembly), os.fsencode(build.compiled.remarks), cubin, build.ptxas_log)


def _built(decision: "Decision") -> "Built":
    from promote_dl.driver.kept import Built

    def figures(*builds: "Build") -> "Figures":
        return {
            each.name: {key.value: n for key, n in each.figures.items()} for build in builds for each in build.kernels
        }

    if not (builds := decision.both_builds()):
        return Built(decision.verdicts)
    *before, after = builds
    return Built(decision.verdicts, after.back_end, figures(*before), figures(after))
