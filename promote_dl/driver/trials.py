"""Build a module as it would be if the user followed some advice: edited, decided and tuned anew."""

import tempfile
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from promote_dl.backend import subsets
from promote_dl.backend.compiler import Compiler, NewNames
from promote_dl.backend.figures import Build
from promote_dl.driver.deciding import Decision
from promote_dl.driver.opening import Opened, opened
from promote_dl.driver.options import Options
from promote_dl.errors import Error
from promote_dl.ir.reader import read_module

MOST_COMPILATIONS = 3
"""Of each kernel that has a stack, for all of the advice together."""


class _OutOfCompilations(Exception):
    pass


@dataclass(frozen=True)
class _Rationed(Compiler):
    known: Mapping[str, Build]
    """By their text."""
    kernels: Collection[str]
    """Those in the module that have a stack."""
    spent: Counter[str]

    def build(self, text: str, new_names: NewNames | None = None, only: Collection[str] = ()) -> Build:
        if text in self.known:
            return self.known[text]
        compiled = [each for each in self.kernels if each in only or not only]
        if any(self.spent[each] >= MOST_COMPILATIONS for each in compiled):
            raise _OutOfCompilations
        self.spent.update(compiled)
        return super().build(text, new_names, only)


class Trials:
    def __init__(self, file: Opened, decision: Decision, with_stack: Collection[str]) -> None:
        self._file, self._judge, self._with_stack = file, decision.judge, with_stack
        self._spent = Counter[str]()
        serves: Any = decision.pipeline.relations().rows("serves")
        self._serves: list[tuple[str, str]] = list(serves)

    def sharing_code(self, kernels: Collection[str]) -> set[str]:
        """These kernels, and all that a common callee ties to them."""
        found, count = set(kernels), 0
        while count < len(found):
            count = len(found)
            functions = {function for function, kernel in self._serves if kernel in found}
            found |= {kernel for function, kernel in self._serves if function in functions}
        return found

    def can_afford(self, kernel: str) -> bool:
        return all(self._spent[each] < MOST_COMPILATIONS for each in self.sharing_code([kernel]))

    def run(self, kernels: Collection[str], text: str | None = None, options: Options | None = None) -> Build | None:
        """With another text for the input, or other options. None if that takes too many compilations, or fails."""
        file, compiler, group = self._file, self._judge.compiler, self.sharing_code(kernels)
        options = (options or file.options)._replace(verify=False)
        module = file.module if text is None else read_module(text, file.source.name)
        part = subsets.with_only(module, group).text()
        known: dict[str, Build] = {}
        if compiler.ptxas and options.settings.ptxas_options != compiler.settings.ptxas_options:
            compiler = replace(compiler, ptxas=compiler.ptxas._replace(options=options.settings.ptxas_options))
        elif text is None:
            plain = self._judge.build(self._judge.plain)
            known = {part: replace(plain, kernels=[each for each in plain.kernels if each.name in group])}
            known |= self._judge.builds
        counted = [each for each in self._with_stack if each in group]
        rationed = _Rationed(**vars(compiler), known=known, kernels=counted, spent=self._spent)
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "trial.ll")).write_text(part, encoding="utf-8", errors="surrogateescape", newline="")
            try:
                with opened(path, options) as followed:
                    decision = Decision(followed, lambda _: None, asks=True, compiler=lambda: rationed)
                    build = decision.judge.build(decision.result)
            except (_OutOfCompilations, Error):
                return None
        return replace(build, kernels=[each for each in build.kernels if each.name in kernels])
