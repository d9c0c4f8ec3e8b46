"""The functions that callers and the command line use. Heavy imports wait until one of them is called."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from promote_dl.driver.results import Analysis, Rewrite
from promote_dl.driver.tune_options import Tune
from promote_dl.errors import Error

if TYPE_CHECKING:
    from promote_dl.driver.opening import Opened
    from promote_dl.driver.pipeline import Pipeline
    from promote_dl.driver.tuning import Tuned
    from promote_dl.explain.history import History
    from promote_dl.ir.llvm import Verification
    from promote_dl.ir.module import Function, Module


def analyze(
    path: str | os.PathLike[str],
    *,
    function: str | None = None,
    target: str | os.PathLike[str] | None = None,
    rules: Sequence[str | os.PathLike[str]] = (),
    budgets: Mapping[str, int] | None = None,
    whole_program: bool = False,
    strict_arrays: bool = False,
    tune: bool | Tune = False,
    engine: str = "compiled",
    verify: bool = True,
    progress: Callable[[str], object] = lambda _: None,
) -> Analysis:
    """Find what `rewrite` would do, and why. `function`, a name or a glob, narrows the verdicts."""
    from promote_dl.driver.opening import Options, opened
    from promote_dl.explain.lookup import find_functions

    progress("reading")
    with opened(path, Options(target, rules, budgets, engine, verify, whole_program, strict_arrays)) as file:
        source, module, _, _ = file
        functions = _definitions(module)
        if function is not None:
            functions = find_functions(module, functions, function)
        pipeline, history, tuned = _run(file, tune, progress)
    return Analysis(source.name, history.target, file.notices, history, functions, pipeline.first_round, _tuned=tuned)


def rewrite(
    path: str | os.PathLike[str],
    *,
    target: str | os.PathLike[str] | None = None,
    rules: Sequence[str | os.PathLike[str]] = (),
    budgets: Mapping[str, int] | None = None,
    whole_program: bool = False,
    strict_arrays: bool = False,
    tune: bool | Tune = False,
    engine: str = "compiled",
    verify: bool = True,
    progress: Callable[[str], object] = lambda _: None,
) -> Rewrite:
    """Promote what can be promoted. Nothing is written until `write` is called."""
    from promote_dl.driver.opening import Options, opened

    progress("reading")
    with opened(path, Options(target, rules, budgets, engine, verify, whole_program, strict_arrays)) as file:
        source, module, _, verification = file
        pipeline, history, tuned = _run(file, tune, progress)
        text = history.rounds[-1].module.text()
        if verification and text != source.text:
            progress("verifying the result")
            _verify_result(verification, text, source.name)
    functions = _definitions(module)
    return Rewrite(
        source.name,
        history.target,
        file.notices,
        history,
        functions,
        pipeline.first_round,
        source.text,
        text,
        _tuned=tuned,
    )


def _run(file: Opened, tune: bool | Tune, progress: Callable[[str], object]) -> tuple[Pipeline, History, Tuned | None]:
    if not tune:
        return file.pipeline, file.pipeline.run(progress), None
    from promote_dl.driver import tuning

    tuned = tuning.tune(file.source, file.pipeline, Tune() if tune is True else tune, progress)
    return tuned.pipeline, tuned.history, tuned


def _definitions(module: Module) -> list[Function]:
    return [each for each in module.functions.values() if each.is_definition]


def _verify_result(verification: Verification, text: str, name: str) -> None:
    from promote_dl.ir.errors import IRError

    verification.wait()
    try:
        verification.check(text, name)
    except IRError as error:
        place = f" at its line {error.line}" if error.line else ""
        advice = "this is a bug in promote-dl; --no-verify writes it out for a report"
        raise Error(name, None, f"LLVM rejects the result{place}: {error.message} ({advice})") from None
