"""The functions that callers and the command line use. Heavy imports wait until one of them is called."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from promote_dl._errors import Error, public_errors

if TYPE_CHECKING:
    from promote_dl._ruleset import Pathlike
    from promote_dl.explain.history import History


@dataclass(frozen=True, eq=False)
class Rewrite:
    """A rewritten module."""

    file: str
    notices: tuple[str, ...]
    _history: History = field(repr=False)
    original: str = field(repr=False)
    text: str = field(repr=False)

    @property
    def changed(self) -> bool:
        return self.text != self.original

    def write(self, path: Pathlike) -> None:
        """Bitcode if the name ends in .bc, else text; "-" is standard output. A failure leaves the old file intact."""
        from promote_dl.ir.source import save

        with public_errors():
            save(path, self.text, bitcode=os.fspath(path).endswith(".bc"))


def rewrite(
    path: Pathlike,
    *,
    target: Pathlike | None = None,
    rules: Sequence[Pathlike] = (),
    budgets: Mapping[str, int] | None = None,
    engine: str = "compiled",
    verify: bool = True,
    progress: Callable[[str], object] = lambda _: None,
) -> Rewrite:
    """Promote what can be promoted. Nothing is written until `write` is called."""
    from promote_dl._opening import Options, opened

    with opened(path, Options(target, rules, budgets, engine, verify)) as (source, pipeline):
        history = pipeline.run(progress)
        text = history.rounds[-1].module.text()
    if verify and text != source.text:
        progress("verifying the result")
        _verify_result(text, source.name)
    return Rewrite(source.name, source.notices, history, source.text, text)


def _verify_result(text: str, name: str) -> None:
    from promote_dl.ir import llvm
    from promote_dl.ir.errors import IRError

    try:
        llvm.verify(text, name)
    except IRError as error:
        place = f" at its line {error.line}" if error.line else ""
        advice = "this is a bug in promote-dl; --no-verify writes it out for a report"
        raise Error(name, None, f"LLVM rejects the result{place}: {error.message} ({advice})") from None
