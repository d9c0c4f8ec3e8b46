"""The functions that callers and the command line use. Heavy imports wait until one of them is called."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from promote_dl.driver.options import Options, Pathlike, Tune
from promote_dl.driver.results import Analysis, Rewrite
from promote_dl.errors import Error

if TYPE_CHECKING:
    from promote_dl.driver.deciding import Decision
    from promote_dl.driver.opening import Opened
    from promote_dl.ir.llvm import Verification
    from promote_dl.ir.module import Function, Module


def analyze(
    path: str | os.PathLike[str],
    *,
    function: str | None = None,
    target: str | os.PathLike[str] | None = None,
    rules: Sequence[str | os.PathLike[str]] = (),
    budgets: Mapping[str, int] | None = None,
    whole_program: bool | None = None,
    strict_arrays: bool = False,
    tune: bool | Tune | None = None,
    engine: str = "compiled",
    verify: bool = True,
    progress: Callable[[str], object] = lambda _: None,
) -> Analysis:
    """Find what the rules would do, and why. `function`, a name or a glob, narrows the verdicts."""
    options = Options(target, rules, budgets, engine, verify, whole_program, strict_arrays).with_tuning(tune)
    return analyze_with(path, options, function, progress)


def rewrite(
    path: str | os.PathLike[str],
    *,
    target: str | os.PathLike[str] | None = None,
    rules: Sequence[str | os.PathLike[str]] = (),
    budgets: Mapping[str, int] | None = None,
    whole_program: bool | None = None,
    strict_arrays: bool = False,
    tune: bool | Tune | None = None,
    engine: str = "compiled",
    verify: bool = True,
    progress: Callable[[str], object] = lambda _: None,
) -> Rewrite:
    """Promote what can be promoted and harms no GPU kernel. Nothing is written until `write` is called."""
    options = Options(target, rules, budgets, engine, verify, whole_program, strict_arrays).with_tuning(tune)
    return rewrite_with(path, options, progress)


def analyze_with(
    path: Pathlike, options: Options, function: str | None, progress: Callable[[str], object], asks: bool = False
) -> Analysis:
    from promote_dl.driver.deciding import Decision
    from promote_dl.driver.opening import opened
    from promote_dl.explain.lookup import find_functions

    progress("reading")
    with opened(path, options) as file:
        functions = _definitions(file.module)
        if function is not None:
            functions = find_functions(file.module, functions, function)
        decision = Decision(file, progress, asks=asks)
    notices = *file.notices, *decision.notices
    return Analysis(file.source.name, decision.history.target, notices, decision, functions)


def rewrite_with(path: Pathlike, options: Options, progress: Callable[[str], object], asks: bool = True) -> Rewrite:
    from promote_dl.driver.deciding import Decision
    from promote_dl.driver.opening import opened

    progress("reading")
    with opened(path, options) as file:
        return rewritten(file, Decision(file, progress, asks=asks), progress)


def rewritten(file: Opened, decision: Decision, progress: Callable[[str], object]) -> Rewrite:
    source, text = file.source, decision.text
    if file.verification:
        file.verification.wait()
        if text != source.text:
            progress("verifying the result")
            _verify_result(file.verification, text, source.name)
    notices = *file.notices, *decision.notices
    return Rewrite(
        source.name, decision.history.target, notices, decision, _definitions(file.module), source.text, text
    )


def _definitions(module: Module) -> list[Function]:
    return [each for each in module.functions.values() if each.is_definition]


def _verify_result(verification: Verification, text: str, name: str) -> None:
    from promote_dl.ir.errors import IRError

    try:
        verification.check(text, name)
    except IRError as error:
        place = f" at its line {error.line}" if error.line else ""
        advice = "this is a bug in promote-dl; --no-verify writes it out for a report"
        raise Error(name, None, f"LLVM rejects the result{place}: {error.message} ({advice})") from None
