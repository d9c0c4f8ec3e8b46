"""From a file to the account of each kernel's stack, before and after the rewrite."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from promote_dl.backend.compiler import Compiler, Settings
from promote_dl.driver.api import rewrite
from promote_dl.driver.collector import gc_paused
from promote_dl.driver.results import Rewrite
from promote_dl.measure import ptx_account
from promote_dl.measure.account import Account, FileAccount, Kernel
from promote_dl.measure.ir_account import FrameTracer
from promote_dl.measure.labels import Labels
from promote_dl.source.titles import titles


class Accounted(NamedTuple):
    account: FileAccount
    rewrite: Rewrite | None
    """None for PTX."""


def account_for(
    path: str, options: Mapping[str, Any], settings: Settings, progress: Callable[[str], object] = lambda _: None
) -> Accounted:
    """`options` are those of `rewrite`. Any fault in the file is an `Error`."""
    with gc_paused():
        if (ptx := ptx_account.read_if_ptx(path)) is not None:
            progress("assembling")
            return Accounted(ptx_account.account(ptx, path, settings), None)
        result = rewrite(path, progress=progress, **options)
        return Accounted(_account(result, settings, progress), result)


def _account(result: Rewrite, settings: Settings, progress: Callable[[str], object]) -> FileAccount:
    compiler = Compiler.of(result.original, result.file, settings)
    source = result._history.rounds[0].module
    modules = {result.text: result._history.rounds[-1].module, result.original: source}
    labels = {text: Labels(module, source) for text, module in modules.items()}
    builds = compiler.build_all(
        labels,
        lambda done, total: progress(f"compiling before and after ({done} of {total} done)"),
        lambda text: labels[text].new_names,
    )
    progress("accounting for the frames")
    accounts = {}
    for text, build in builds.items():
        tracer = FrameTracer(compiler, build, labels[text], result._findings)
        accounts[text] = {kernel.name: tracer.account(kernel) for kernel in build.kernels}
    kernels = _paired(accounts[result.original], accounts[result.text])
    build = builds[result.text]
    heading = compiler.file, compiler.target, compiler.processor, build.back_end, compiler.opt_level
    return FileAccount(*heading, build.mode, compiler.describe(build), kernels, compiler.is_gpu)


def _paired(before: Mapping[str, Account], after: Mapping[str, Account]) -> tuple[Kernel, ...]:
    """On a CPU, one side may have a function that the other lacks: a clone, or one that only the other inlined."""
    either = {**before, **after}
    named = titles(either)
    absent = {name: Account(dict.fromkeys(each.figures, 0), 0, (), ()) for name, each in either.items()}
    return tuple(
        Kernel(name, named[name], before.get(name, each), after.get(name, each)) for name, each in absent.items()
    )
