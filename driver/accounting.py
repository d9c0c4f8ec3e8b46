"""From a file to the account of each kernel's stack, before and after the rewrite."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from promote_dl.driver.api import rewrite
from promote_dl.driver.errors import public_errors
from promote_dl.driver.results import Rewrite
from promote_dl.explain.demangle import short_name
from promote_dl.measure import Compiler, KernelFigures, Settings, report
from promote_dl.measure.account import Account, FileAccount, Frame, Kernel, Kind, Part


class Accounted(NamedTuple):
    account: FileAccount
    rewrite: Rewrite | None
    """None for PTX."""


def account_for(
    path: str, options: Mapping[str, Any], settings: Settings, progress: Callable[[str], object] = lambda _: None
) -> Accounted:
    """`options` are those of `rewrite`. Any fault in the file is an `Error`."""
    result = rewrite(path, progress=progress, **options)
    with public_errors():
        compiler = Compiler.of(result.original, result.file, settings)
        builds = compiler.build_all((result.original, result.text))
    before, after = builds[result.original], builds[result.text]
    rewritten = {each.name: each for each in after.kernels}
    kernels = tuple(
        Kernel(
            each.name,
            short_name(each.name),
            _account(each, result, False),
            _account(rewritten[each.name], result, True),
        )
        for each in before.kernels
    )
    mode = "relocatable" if after.is_relocatable else "whole-program"
    method = report.describe(compiler, after)
    heading = compiler.file, compiler.target, compiler.processor, after.back_end, compiler.opt_level, mode, method
    return Accounted(FileAccount(*heading, kernels), result)


def _account(kernel: KernelFigures, result: Rewrite, is_after: bool) -> Account:
    parts, left = [], kernel.stack_bytes
    for slot in result.slots:
        if slot.function == kernel.name and not (is_after and slot.decision == "removed") and slot.bytes <= left:
            reason = (slot.reasons[0].cause or slot.reasons[0]) if slot.reasons else None
            parts.append(
                Part(Kind.SLOT, slot.bytes, kernel.name, slot.name, slot.variable, verdict=slot, reason=reason)
            )
            left -= slot.bytes
    parts += [Part(Kind.UNATTRIBUTED, left, kernel.name)] * bool(left)
    return Account(kernel.figures, kernel.stack_bytes, kernel.unbounded, (Frame(kernel.name, tuple(parts)),))
