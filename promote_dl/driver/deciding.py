"""Who has the last word on a module: the rules alone, earlier verdicts, or the back end."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from promote_dl.driver.finishing import changes_module, finished_module
from promote_dl.driver.kept import Verdicts, checksum
from promote_dl.driver.opening import Opened
from promote_dl.driver.pipeline import Pipeline
from promote_dl.engine.syntax import Atom, spell
from promote_dl.explain.history import History
from promote_dl.ir.errors import IRError
from promote_dl.ir.versions import is_gpu
from promote_dl.source.demangle import short_name

if TYPE_CHECKING:
    from promote_dl.backend.compiler import Compiler, NewNames
    from promote_dl.backend.figures import Build, Cost
    from promote_dl.driver.judge import Candidate, Judge
    from promote_dl.ir.module import Module

_IN_RULE_FILES = {
    "figures": "measured",
    "details": "measured_detail",
    "variant": "choice_variant",
    "makes_rank": "choice_rank",
    "occupancy_option": "min_occupancy",
    "is_tied": "tied_kernel",
}
_RULE_FILE_HEADING = """\
# From `promote-dl --save-tuning`. Give it to `--rules`, with the same other options as then.
# measured(kernel, choice, stack bytes, registers, occupancy by registers)
# measured_detail(kernel, choice, occupancy, spilled bytes, loads and stores of the stack, instructions, flat accesses)
"""


class Decision:
    """What is done to a module. `asks` says whether the back end is asked where neither option nor record decides."""

    def __init__(
        self,
        file: Opened,
        progress: Callable[[str], object],
        *,
        asks: bool,
        compiler: "Callable[[], Compiler] | None" = None,
        label: "Callable[[Module], NewNames] | None" = None,
    ) -> None:
        self._file, self._progress, self._compiler, self._label = file, progress, compiler, label
        self._result: Candidate | None = None
        self.verdicts: Verdicts | None = file.verdicts
        """None if the back end had no say."""
        self.plain_costs: Mapping[str, Cost] = {}
        self.notices: list[str] = []
        self.options, wish = file.options, file.options.tune
        if is_gpu(file.module.triple) and (wish or (wish is None and asks and file.verdicts is None)):
            self.history = self._ask_back_end()
        else:
            self.history = file.pipeline.run(progress)

    @property
    def pipeline(self) -> Pipeline:
        return self._file.pipeline.stating(self.verdicts or {})

    @property
    def may_yet_be_declined(self) -> bool:
        return self._file.is_unjudged and self.verdicts is None and changes_module(self.history)

    @cached_property
    def judge(self) -> "Judge":
        from promote_dl.backend.compiler import Compiler
        from promote_dl.driver.judge import Candidate, Judge

        source, settings = self._file.source, self._file.options.settings
        relations = self._file.pipeline.relations()
        if not relations.rows("kernel"):  # Only other modules can use such code.
            settings = settings._replace(relocatable=True)
        compiler = self._compiler() if self._compiler else Compiler.of(source.text, source.name, settings)
        compiler = replace(compiler, address_taken=[str(name) for (name,) in relations.rows("address_taken")])
        return Judge(compiler, self._file.pipeline, Candidate(self._file.module, source.text), self._label)

    @property
    def result(self) -> "Candidate":
        self._result = self._result or self.judge.candidate(self.history)
        return self._result

    @property
    def text(self) -> str:
        if self._result or self.history.rounds[-1].database().rows("cleaned_up"):
            return self.result.text
        return finished_module(self.history).text()

    @property
    def is_cleaned_up(self) -> bool:
        return bool(self._result and self._result.cleaned)

    @property
    def finished_build(self) -> "Build | None":
        """That of the result, if judging has made one."""
        return self.judge.builds.get(self._result.text) if self._result else None

    def both_builds(self) -> "list[Build]":
        """Builds whose last figures for each kernel are the plain ones, and then the result's. None without a judge."""
        with suppress(IRError):
            if is_gpu(self._file.module.triple) and not self.judge.compiler.lacking:
                return [*self.judge.plain_builds(), self.judge.build(self.result)]
        return []

    @property
    def rule_file(self) -> str | None:
        if self.verdicts is None:
            return None
        relations = self.pipeline.relations()
        shipped = {choice for choice, *_ in relations.rows("tuning_choice")}
        facts = (
            f"+{spell(Atom(name, row))}\n"
            for relation, name in _IN_RULE_FILES.items()
            for row in sorted(relations.rows(relation))
            if not (name.startswith("choice_") and row[0] in shipped)
        )
        return _RULE_FILE_HEADING + "".join(facts) + self._seal()

    def _seal(self) -> str:
        """A build that makes this very result with this very back end need not confirm the figures."""
        recorded = self._file.built.back_end if self._file.built else ""
        back_end = recorded or (self.judge.compiler.name if self._result else "")
        return f'+measured_result("{self._digest(self.text, back_end)}")\n' if back_end else ""

    def _digest(self, text: str, back_end: str) -> str:
        return checksum(f"{checksum(text)} {back_end} {self._file.options.settings.shaping_code()}")

    def _ask_back_end(self) -> History:
        from promote_dl.driver import tuning

        pipeline, options = self._file.pipeline, self._file.options
        if not options.tune and pipeline.relations().rows("measured") and (saved := self._as_saved()):
            self.verdicts = {}
            return saved
        first = pipeline.stating({"tuning_trial": [("estimated",)]}).run(self._progress)
        try:
            if lacking := self.judge.compiler.lacking:
                return self._without_judge(first, lacking)
            tuned = tuning.tune(pipeline, self.judge, first, self._progress)
        except IRError:
            if complaint := self._complaint_about_input():
                return self._without_judge(first, complaint)
            raise
        self.verdicts, self._result, self.plain_costs = tuned.verdicts, tuned.result, tuned.plain
        self.notices += self._smaller_blocks()
        return tuned.history

    def _as_saved(self) -> History | None:
        """The choices of a rule file stand, unless the back end finds that they now do harm."""
        from promote_dl.driver import tuning

        history = self._file.pipeline.run(self._progress)
        if not changes_module(history):
            return history
        # With no back end to ask, the file is trusted only if it knows every kernel.
        relations = self._file.pipeline.relations()
        kernels = relations.rows("kernel") or relations.rows("exported")
        defined = (name for (name,) in kernels if relations.lookup("has_body", name))
        unchecked = history if all(relations.lookup("measured", name) for name in defined) else None
        try:
            if self.judge.compiler.lacking:
                return unchecked
            result = self.judge.candidate(history)
            is_sealed = relations.lookup("measured_result", self._digest(result.text, self.judge.compiler.name))
            is_as_told = tuning.unrolls_as_told(history, result)
            if is_as_told and (is_sealed or tuning.is_harmless(self._file.pipeline, self.judge, result)):
                self._result = result
                return history
        except IRError:
            if self._complaint_about_input():
                return unchecked
            raise
        self.notices.append(
            f"{self._file.source.name}: the saved tuning is out of date, so the back end was asked anew"
        )
        return None

    def _complaint_about_input(self) -> str | None:
        """If the input itself compiles, a failure is the rewrite's."""
        try:
            self.judge.build(self.judge.plain)
        except IRError as error:
            return error.message
        return None

    def _without_judge(self, first: History, cause: str) -> History:
        self.verdicts = {"tuning_trial": [("no-registers",)]}
        ranked = [
            *(each.retained["ranked_change"] for each in first.rounds),
            first.rounds[-1].database().rows("finishing_rank"),
        ]
        if not any(ranked):
            return first
        self.notices.append(
            f"{self._file.source.name}: only changes that need no registers were made, since no back end could judge "
            f"the others: {cause}. --no-tune leaves the decision to the rules"
        )
        return self.pipeline.run(self._progress)

    def _smaller_blocks(self) -> Iterator[str]:
        """Only a trade can make one."""
        build = self.finished_build
        for kernel, cost in build.costs.items() if build else ():
            if (plain := self.plain_costs.get(kernel)) and cost.largest_block < plain.largest_block:
                yield (
                    f"{self._file.source.name}: `{short_name(kernel)}` gave up occupancy, so the largest block that "
                    f"can launch has {cost.largest_block} threads, not {plain.largest_block}"
                )
