"""What `analyze` and `rewrite` return. Nothing is worked out, or imported, until it is asked for."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from promote_dl.driver.collector import gc_paused
from promote_dl.explain.verdicts import Argument, Slot

if TYPE_CHECKING:
    from promote_dl.driver.deciding import Decision
    from promote_dl.explain.findings import Findings
    from promote_dl.explain.history import History
    from promote_dl.explain.outcomes import Subject
    from promote_dl.explain.page import Page
    from promote_dl.inspect.queries import QueryResult
    from promote_dl.ir.module import Function


@dataclass(frozen=True, eq=False)
class Explanation:
    """The answer to `why`. `str()` gives the text that the command prints."""

    arguments: tuple[Argument, ...]
    slots: tuple[Slot, ...]
    _findings: Findings = field(repr=False)
    _subjects: Mapping[Function, Sequence[Subject]] = field(repr=False)

    def __str__(self) -> str:
        return self.text()

    def text(self, *, width: int = 80, proof: bool = False) -> str:
        return str(self._page(width, proof))

    def _page(self, width: int, proof: bool) -> Page:
        from promote_dl.explain.function_report import FunctionReport
        from promote_dl.explain.page import Page

        page = Page(width)
        with gc_paused():
            report = FunctionReport(self._findings, page, verbose=True, proof=proof)
            for function, subjects in self._subjects.items():
                report.write(function, subjects)
        return page


@dataclass(frozen=True, eq=False)
class Analysis:
    """What becomes of a module's pointer arguments and stack slots. Names and lines are those of the input."""

    file: str
    target: str
    notices: tuple[str, ...]
    """What a user should know about how the input was read, and likely mistakes in rule files."""
    _decision: Decision = field(repr=False)
    _functions: Sequence[Function] = field(repr=False)

    @property
    def tuning(self) -> str | None:
        """If the back end had a say: the text of a rule file that makes the same choices."""
        return self._decision.rule_file

    @property
    def arguments(self) -> tuple[Argument, ...]:
        """Every pointer parameter of every defined function."""
        return self._verdicts[0]

    @property
    def slots(self) -> tuple[Slot, ...]:
        """Every alloca."""
        return self._verdicts[1]

    def why(self, function: str, argument_or_slot: str | int | None = None) -> Explanation:
        """A function is found by its mangled or plain name, or a glob; an argument by name or by position from 0."""
        from promote_dl.explain.lookup import find_functions, find_subjects

        with gc_paused():
            findings = self._findings
            functions = find_functions(findings.outcomes.module, self._functions, function)
            if argument_or_slot is None:
                subjects = {each: findings.outcomes.subjects(each) for each in functions}
            else:
                subjects = find_subjects(findings, functions, str(argument_or_slot))
            verdicts = findings.verdicts([subject for group in subjects.values() for subject in group])
        return Explanation(*verdicts, findings, subjects)

    def query(self, text: str) -> QueryResult:
        """Any conjunction over the relations of the input, such as `blocked(O, Reason, Witness)`."""
        from promote_dl.driver.inspection import answer

        with gc_paused():
            return answer(self._input_relations, text)

    @property
    def _history(self) -> History:
        return self._decision.history

    @cached_property
    def _input_relations(self) -> History:
        return self._decision.pipeline.first_round()

    @cached_property
    def _findings(self) -> Findings:
        from promote_dl.explain.findings import Findings

        with gc_paused():
            return Findings(self._history, self._functions)

    @cached_property
    def _verdicts(self) -> tuple[tuple[Argument, ...], tuple[Slot, ...]]:
        with gc_paused():
            return self._findings.verdicts(self._findings.subjects)


@dataclass(frozen=True, eq=False)
class Rewrite(Analysis):
    """An analysis, with the module that results."""

    original: str = field(repr=False)
    text: str = field(repr=False)

    @property
    def changed(self) -> bool:
        return self.text != self.original

    def write(self, path: str | os.PathLike[str]) -> None:
        """Bitcode if the name ends in .bc, else text; "-" is standard output. A failure leaves the old file intact."""
        from promote_dl.ir.output import save

        save(path, self.text, bitcode=os.fspath(path).endswith(".bc"))
