"""Give each spill its cause, and try the advice that can be tried. All kernels take each trial together."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from promote_dl.backend import source_edits
from promote_dl.backend.figures import KernelFigures
from promote_dl.backend.register_caps import MAXRREGCOUNT, Cap, Caps, SetBy
from promote_dl.driver.choices import ESTIMATED, NONE
from promote_dl.driver.opening import Opened
from promote_dl.driver.options import Options
from promote_dl.driver.pragmas import PRAGMA, Pragmas
from promote_dl.driver.results import Rewrite
from promote_dl.driver.trials import Trials
from promote_dl.explain.verdicts import Slot
from promote_dl.explain.words import listed, ticked
from promote_dl.ir import versions
from promote_dl.measure import spills
from promote_dl.measure.account import Kernel, Part, Tried

_BUDGET = re.compile(r"--budget ([\w-]+)=(\d+)")
_MOST_NAMED = 3
_FUTILE = "{} was tried, and left the kernel no less stack"


class Adviser:
    """For a GPU module that has been built before and after its rewrite."""

    def __init__(self, file: Opened, rewrite: Rewrite, kernels: Sequence[Kernel]) -> None:
        self._file, self._decision, self._findings = file, rewrite._decision, rewrite._findings
        self._compiler = self._decision.judge.compiler
        builds = self._decision.judge.build_beside_plain(self._decision.result)
        self._build, self._built = builds[1], {each.name: each for each in builds[1].kernels}
        self._kernels = {each.name: each for each in kernels}
        self._caps: dict[str, Cap] = {}
        """Of the kernels that spill."""
        self._wanted: list[str] = []
        caps = Caps(self._compiler, (file.module, self._decision.result.module), builds)
        for name, kernel in self._kernels.items():
            if name in file.module.functions and spills.spilled_bytes(kernel.after):
                limit = min((row[1] for row in self._relations.lookup("register_limit", name)), default=256)
                self._caps[name] = caps.of(self._built[name], limit)
                self._kernels[name] = replace(kernel, after=spills.explained(kernel.after, self._caps[name]))

    @property
    def kernels(self) -> tuple[Kernel, ...]:
        return tuple(self._kernels.values())

    def try_advice(self, is_wanted: Callable[[Kernel], bool], progress: Callable[[str], object]) -> None:
        """A kernel gets only so many compilations, so what most often helps comes first."""
        if not self._is_real_build():
            return
        having = (each for each in self.kernels if each.after.stack_bytes and not each.after.unbounded)
        self._wanted = [each.name for each in having if each.name in self._file.module.functions and is_wanted(each)]
        for what, step in (
            ("launch bounds", self._try_launch_bounds),
            ("-maxrregcount", self._try_without_maxrregcount),
            ("a trade of occupancy", self._try_trade),
            ("unrolling", self._try_unrolling),
            ("budgets", self._try_budgets),
            ("spilling to shared memory", self._try_shared_memory),
        ):
            progress(f"trying advice: {what}")
            step()

    # What is known

    @cached_property
    def _relations(self) -> Any:
        return self._decision.pipeline.relations()

    def _is_real_build(self) -> bool:
        """Trials use the bundled LLVM. Their figures hold for a kept module only if its compiler agrees with that."""
        if self._file.built and versions.named_producer(self._file.source.text) != versions.BUNDLED_VERSION:
            return False
        return not self._compiler.lacking and all(k.after.figures == self._built[k.name].figures for k in self.kernels)

    def _editable(self) -> list[str]:
        """Those that spill. Only for the bundled LLVM's clang is it known what an edit of the source does to the IR."""
        return [name for name in self._open() if name in self._caps and self._compiler.generator.can_optimise]

    # Trials

    @cached_property
    def _trials(self) -> Trials:
        return Trials(self._file, self._decision, [each.name for each in self.kernels if each.after.uses_stack])

    @property
    def _how_to_give(self) -> str:
        return "give it to `promote-dl cc` in the build" if self._file.built else "give it to promote-dl"

    def _open(self) -> list[str]:
        return [name for name in self._wanted if self._trials.can_afford(name)]

    def _results(
        self, kernels: Collection[str], text: str | None = None, options: Options | None = None
    ) -> list[KernelFigures]:
        trial = self._trials.run(kernels, text, options)
        return trial.kernels if trial else []

    def _record(self, results: Sequence[KernelFigures], advice: Callable[[str], tuple[str, str]]) -> None:
        for result in results:
            name = result.name
            kernel, old, new = self._kernels[name], self._built[name].cost, result.cost
            if old and new and result.stack_bytes < kernel.after.stack_bytes:
                block = new.largest_block if new.largest_block < old.largest_block else None
                tried = [*kernel.advice, Tried(*advice(name), result.stack_bytes, result.figures, block)]
                self._kernels[name] = replace(kernel, advice=tuple(sorted(tried, key=lambda each: each.stack_bytes)))

    def _replace_remedy(self, name: str, applies: Callable[[Part], object], remedy: str | None) -> None:
        kernel = self._kernels[name]
        after = spills.with_parts(kernel.after, lambda part: replace(part, remedy=remedy) if applies(part) else part)
        self._kernels[name] = replace(kernel, after=after)

    def _lift_cap(self, results: Sequence[KernelFigures], advice: Callable[[str], tuple[str, str]]) -> None:
        """The result takes the place of the untried advice, also if it is no better."""
        self._record(results, advice)
        for result in results:
            self._replace_remedy(result.name, spills.is_put_down_to_cap, None)

    def _try_launch_bounds(self) -> None:
        module, looser = self._file.module, {}
        for name in self._editable():
            spilled = spills.spilled_bytes(self._kernels[name].after)
            if found := source_edits.looser_bounds(module, name, self._caps[name], spilled):
                looser[name] = found

        def partners(name: str) -> list[str]:
            """The kernels that must take the same bounds."""
            return sorted(self._trials.sharing_code([name]) - {name}) if looser[name].reach_callees else []

        def advice(name: str) -> tuple[str, str]:
            how, threads = "make these the kernel's launch bounds", looser[name].threads
            if others := [ticked(self._kernels[each].title) for each in partners(name)]:
                how += f", and those of {listed(others, _MOST_NAMED)}, with which it shares callees"
            demand = f", if no launch has more than {threads} threads in a block"
            return looser[name].spelling, how + demand * (threads < self._caps[name].threads)

        spellings = {name: each.spelling for name, each in looser.items()}
        if agreed := [
            name for name in looser if all(spellings.get(each) == spellings[name] for each in partners(name))
        ]:
            text = source_edits.with_bounds(module, self._file.source.text, map(looser.__getitem__, agreed))
            if trial := self._trials.run(agreed, text):
                exact = [each for each in trial.kernels if looser[each.name].is_like_source(module, trial)]
                self._lift_cap(exact, advice)

    def _try_without_maxrregcount(self) -> None:
        if capped := [name for name in self._open() if name in self._caps and self._caps[name].set_by is SetBy.OPTION]:
            options = self._file.options
            others = tuple(each for each in options.settings.ptxas_options if not MAXRREGCOUNT.fullmatch(each))
            options = options._replace(settings=options.settings._replace(ptxas_options=(*others, "-maxrregcount=255")))
            advice = "-maxrregcount=255", "give it to ptxas in place of the present limit"
            self._lift_cap(self._results(capped, options=options), lambda _: advice)

    def _try_trade(self) -> None:
        """Tuning has seen which kernels would have less stack, but for their occupancy."""
        floors = {name: floor for name in self._open() if (floor := self._occupancy_for_less_stack(name))}
        if floors:
            least = min(floors.values())
            advice = f"--min-occupancy {least}", f"{self._how_to_give}; it lets every kernel trade occupancy for stack"
            results = self._results(floors, options=self._file.options._replace(min_occupancy=least))
            self._record(results, lambda _: advice)

    def _occupancy_for_less_stack(self, name: str) -> int | None:
        """Only if the rules' own choice would then stand: a search among its changes takes too many compilations."""
        lookup, floors = self._relations.lookup, {}
        for _, choice, stack, _, by_registers in lookup("figures", name):
            if [harm for *_, harm in lookup("harms", name, choice)] == ["occupancy"]:
                was, resident = (lookup("details", name, each)[0][2] for each in (NONE.name, choice))
                if stack < lookup("figures", name, NONE.name)[0][2]:
                    floors[choice] = stack, min(by_registers, resident) if resident < was else by_registers
        would_stand = ESTIMATED.name in floors or not lookup("harms", name, ESTIMATED.name)
        gains = any(stack < self._kernels[name].after.stack_bytes for stack, _ in floors.values())
        return min(floor for _, floor in floors.values()) if would_stand and gains else None

    def _try_unrolling(self) -> None:
        """LLVM unrolls the input's loops, as it would have under the pragma."""
        if not self._compiler.generator.can_optimise:
            return
        pragmas = Pragmas(self._findings)
        arrays = {name: [*filter(pragmas.loops_for, self._kernels[name].after.parts)] for name in self._open()}
        if not (arrays := {name: parts for name, parts in arrays.items() if parts}):
            return
        kernels = self._trials.sharing_code(arrays)
        text, unrolled = pragmas.followed(kernels, arrays, self._compiler.generator)
        results = self._results(unrolled, text) if unrolled else []
        self._record(results, lambda name: (PRAGMA, pragmas.placement(arrays[name])))
        for result in results:
            if result.stack_bytes >= self._kernels[result.name].after.stack_bytes:
                self._replace_remedy(result.name, pragmas.loops_for, _FUTILE.format("unrolling"))

    def _try_budgets(self) -> None:
        asked = {
            name: [each for part in self._kernels[name].after.parts for each in self._budgets_for(part)]
            for name in self._open()
        }
        if not (budgets := dict(sorted(each for own in asked.values() for each in own))):  # The highest of each stays.
            return
        options = self._file.options._replace(budgets={**(self._file.options.budgets or {}), **budgets})
        results = self._results([name for name, own in asked.items() if own], options=options)
        action = " ".join(f"--budget {budget}={amount}" for budget, amount in budgets.items())
        self._record(results, lambda _: (action, self._how_to_give))
        for result in results:
            if result.stack_bytes >= self._kernels[result.name].after.stack_bytes:
                self._replace_remedy(result.name, self._is_told_to_change_budget, _FUTILE.format("that budget"))

    def _is_told_to_change_budget(self, part: Part) -> bool:
        return bool(part.reason and "--budget" in (part.reason.help or "") and self._budgets_for(part))

    def _budgets_for(self, part: Part) -> list[tuple[str, int]]:
        """Those that `why` suggests."""
        if not part.reason or not isinstance(part.verdict, Slot):
            return []
        found = self._findings.causes.of(self._findings.subject_of(part.verdict))
        blockers = (chain.root if chain else own for own, chain in found)
        said = [sentence for each in blockers for sentence in self._findings.details(each.code, each.witnesses[0])]
        said.append(part.reason.help or "")
        return [(budget, int(amount)) for budget, amount in _BUDGET.findall(" ".join(said))]

    def _try_shared_memory(self) -> None:
        module = self._file.module
        if kernels := source_edits.may_spill_to_shared_memory(module, self._build, self._editable()):
            text = source_edits.spilling_to_shared_memory(module, self._file.source.text, kernels)
            how = "make it the kernel's first statement; spills then take shared memory"
            self._record(self._results(kernels, text), lambda _: (source_edits.SPILL_TO_SHARED_MEMORY, how))
