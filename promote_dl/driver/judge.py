"""From the rules' decisions to the text that is compiled, and on to the back end's figures."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from promote_dl.backend import subsets
from promote_dl.backend.compiler import Compiler, NewNames
from promote_dl.backend.figures import Build
from promote_dl.driver.finishing import finished_module
from promote_dl.driver.pipeline import Pipeline
from promote_dl.explain.history import History
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Module
from promote_dl.ir.reader import read_module
from promote_dl.rewriter.unroll import mark_for_unrolling


class Candidate(NamedTuple):
    """A module that may become the result."""

    module: Module
    text: str
    """That of `code`."""
    cleaned: Module | None = None
    """If LLVM has cleaned some of its functions up."""

    @property
    def code(self) -> Module:
        return self.cleaned or self.module


class Judge:
    """Compiles candidates for one input, and none of them twice."""

    def __init__(
        self, compiler: Compiler, pipeline: Pipeline, plain: Candidate, label: Callable[[Module], NewNames] | None
    ) -> None:
        """With `label`, which names a module's allocas, each whole build keeps what an account of its frames needs."""
        self.compiler, self._pipeline, self.plain, self._label = compiler, pipeline, plain, label
        self.builds: dict[str, Build] = {}
        """Of whole modules, by their text."""
        self._plain_in_parts: list[Build] = []

    def candidate(self, history: History) -> Candidate:
        module, generator = finished_module(history), self.compiler.generator
        database: Any = history.rounds[-1].database()
        names = {name for name, _ in database.rows("cleaned_up")}
        if not names or not generator.can_optimise:
            return Candidate(module, module.text())
        unrolled = database.rows("unrolled_away")
        module = mark_for_unrolling(module, _latches(history, {loop for _, loop in unrolled}))
        new_names = self._label(module) if self._label else None

        def optimise(text: str) -> str:
            has_tables = any(database.lookup("would_become", slot, "constant") for slot, _ in unrolled)
            return self._finished(generator.optimise(text, new_names), has_tables)

        text = subsets.cleaned_up(module, names, optimise)
        return Candidate(module, text, read_module(text, module.name))

    def _finished(self, text: str, has_tables: bool) -> str:
        """LLVM may have left fills to widen, and stores of constants to make a global of. The rules too pass over what
        is `optnone`.
        """
        pipeline = self._pipeline.for_module(read_module(text, self.compiler.file))
        pipeline = pipeline.stating({"tuning_trial": [("no-registers",)]})
        return finished_module(pipeline.run() if has_tables else pipeline.first_round()).text()

    def build(self, candidate: Candidate) -> Build:
        if candidate.text not in self.builds:
            new_names = self._label and ({} if candidate.cleaned else self._label(candidate.module))
            self.builds[candidate.text] = self.compiler.build(candidate.text, new_names)
        return self.builds[candidate.text]

    def build_beside_plain(self, candidate: Candidate, changed: Collection[str] = ()) -> tuple[Build, Build]:
        """The plain build and the candidate's, made at once. The first may lack kernels that are not `changed`."""
        if candidate.text == self.plain.text:
            return self.build(candidate), self.build(candidate)
        # Everything is measured against the plain build, so LLVM gets all of it. Only ptxas may leave kernels out.
        may_leave_out = self.compiler.leaves_kernels_out and not self._label and self.plain.text not in self.builds
        make_plain = partial(self.build, self.plain)
        if changed and may_leave_out and not self._are_most(changed, 0.9):
            make_plain = partial(self.compiler.build, self.plain.text, only=changed)
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            jobs = threads.submit(make_plain), threads.submit(self.build, candidate)
            plain, other = (each.result() for each in jobs)
        self._plain_in_parts = [other, plain]
        return plain, other

    def plain_builds(self) -> list[Build]:
        """The last one that has a kernel gives its plain figures."""
        is_at_hand = self._plain_in_parts and self.plain.text not in self.builds
        return self._plain_in_parts if is_at_hand else [self.build(self.plain)]

    def try_out(self, candidate: Candidate, kernels: Collection[str]) -> Build:
        """A build that has at least these kernels. The rest of a module can sway their figures a little."""
        # The code that is left out may be all that takes a function's address, or that needs linking.
        is_by_address = not set(kernels).isdisjoint(self.compiler.address_taken)
        if candidate.text in self.builds or is_by_address or self._are_most(kernels, 0.35):
            return self.build(candidate)
        relocatable = self.compiler.settings.relocatable or any(each.is_relocatable for each in self.builds.values())
        compiler = replace(self.compiler, settings=self.compiler.settings._replace(relocatable=relocatable))
        return compiler.build(subsets.with_only(candidate.code, kernels).text(), only=kernels)

    def _are_most(self, kernels: Collection[str], share: float) -> bool:
        """Then a whole build costs little more, and may turn out to be the final one."""
        module = self.plain.module
        if built := next(iter(self.builds.values()), None):
            sizes = {name: cost.instructions for name, cost in built.costs.items()}
            return sum(sizes.get(each, 0) for each in kernels) >= share * sum(sizes.values())
        needed = sum(each.characters for each in subsets.mentioned_from(module, kernels))
        return needed >= share * sum(each.characters for each in module.functions.values())


def _latches(history: History, loops: Collection[int]) -> dict[str, set[Instruction]]:
    """By function."""
    latches = defaultdict(set)
    for loop in loops:
        branch, function = history.entities[loop], history.owners[loop]
        assert isinstance(branch, Instruction) and function
        latches[function.name].add(branch)
    return latches
