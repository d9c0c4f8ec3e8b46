"""From a file to the account of each kernel's stack, before and after the rewrite."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from promote_dl.backend.compiler import Compiler
from promote_dl.driver import kept
from promote_dl.driver.advising import Adviser
from promote_dl.driver.api import rewritten
from promote_dl.driver.collector import gc_paused
from promote_dl.driver.deciding import Decision
from promote_dl.driver.opening import Opened, opened
from promote_dl.driver.options import Options
from promote_dl.driver.results import Rewrite
from promote_dl.ir.module import Module
from promote_dl.measure import binary_account, ptx_account, words
from promote_dl.measure.account import Account, FileAccount, Kernel
from promote_dl.measure.frames import with_figures
from promote_dl.measure.ir_account import FrameTracer
from promote_dl.measure.labels import Labels
from promote_dl.measure.sources import PtxSources
from promote_dl.source.files import SourceTexts
from promote_dl.source.titles import titles

Selection = Callable[[Kernel], bool]


class Accounted(NamedTuple):
    account: FileAccount
    rewrite: Rewrite | None
    """None for PTX and binaries."""
    sources: SourceTexts


def accounts_for(
    path: str,
    options: Options,
    progress: Callable[[str], object] = lambda _: None,
    gate: int | None = None,
    advises: Selection | None = None,
) -> list[Accounted]:
    """A binary has one for each of its processors, and any other file has one."""
    if not binary_account.is_binary(path):
        return [account_for(path, options, progress, gate, advises)]
    progress("unpacking")
    return [
        Accounted(each, None, SourceTexts(path)) for each in binary_account.accounts(path, options.settings.processor)
    ]


def account_for(
    path: str,
    options: Options,
    progress: Callable[[str], object] = lambda _: None,
    gate: int | None = None,
    advises: Selection | None = None,
) -> Accounted:
    """For IR or PTX. Tuning may trade occupancy down to `gate`, unless a build has decided.

    Advice is tried for the kernels that `advises` selects.
    """
    with gc_paused():
        if (ptx := ptx_account.read_if_ptx(path)) is not None:
            progress("assembling")
            return Accounted(ptx_account.account(ptx, path, options.settings), None, PtxSources(path, ptx))
        progress("reading")
        with opened(path, options) as file:
            if gate and file.verdicts is None and file.options.tune is not False:
                file = file.granting(gate)
            labels = cache(partial(Labels, source=file.module))
            decision = Decision(file, progress, asks=True, label=lambda module: labels(module).new_names)
            compiler = decision.judge.compiler
            result = rewritten(file, decision, progress)
        account = _account(file, result, compiler, labels, progress)
        if account.is_gpu:
            adviser = Adviser(file, result, account.kernels)
            if advises:
                adviser.try_advice(advises, progress)
            account = replace(account, kernels=adviser.kernels)
        return Accounted(account, result, result._findings.debug.files)


def _account(
    file: Opened,
    result: Rewrite,
    compiler: Compiler,
    labels: Callable[[Module], Labels],
    progress: Callable[[str], object],
) -> FileAccount:
    decision, built = result._decision, file.built or kept.Built(None)
    progress("compiling before and after")
    builds = decision.judge.build_beside_plain(decision.result)
    progress("accounting for the frames")
    sides = []
    for build, module, recorded in zip(builds, (file.module, decision.result.module), built[2:], strict=True):
        tracer = FrameTracer(compiler, build, labels(module), result._findings, file.pipeline.counting_accesses)
        accounts = {kernel.name: tracer.account(kernel) for kernel in build.kernels}
        sides.append({name: with_figures(each, recorded.get(name)) for name, each in accounts.items()})
    build = builds[1]
    back_end = built.back_end or build.back_end
    return FileAccount(
        compiler.file,
        compiler.target,
        compiler.processor,
        back_end,
        compiler.settings.opt_level,
        build.mode,
        words.method(compiler, build, built.back_end),
        _paired(*sides),
        compiler.is_gpu,
        options=tuple(kept.as_words(file.options, ".")),
    )


def _paired(before: Mapping[str, Account], after: Mapping[str, Account]) -> tuple[Kernel, ...]:
    """On a CPU, one side may have a function that the other lacks: a clone, or one that only the other inlined."""
    either = {**before, **after}
    named = titles(either)
    absent = {name: Account(dict.fromkeys(each.figures, 0), 0, (), ()) for name, each in either.items()}
    return tuple(
        Kernel(name, named[name], before.get(name, each), after.get(name, each)) for name, each in absent.items()
    )
