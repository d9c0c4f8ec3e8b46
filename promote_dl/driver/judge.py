"""From the rules' decisions to the text that is compiled, and on to the back end's figures."""

import os
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from promote_dl.backend import subsets
from promote_dl.backend.compiler import Compiler, NewNames
from promote_dl.backend.figures import Build
from promote_dl.driver.finishing import finished_module
from promote_dl.explain.history import History
from promote_dl.ir.module import Module


class Candidate(NamedTuple):
    """A module that may become the result."""

    module: Module
    text: str
    """That of `module`, unless LLVM has cleaned some of its functions up."""
    is_cleaned_up: bool = False


class Judge:
    """Compiles candidates for one input, and none of them twice."""

    def __init__(self, compiler: Compiler, plain: Candidate, label: Callable[[Module], NewNames] | None = None) -> None:
        """With `label`, which names a module's allocas, each whole build keeps what an account of its frames needs."""
        self.compiler, self.plain, self._label = compiler, plain, label
        self.builds: dict[str, Build] = {}
        """Of whole modules, by their text."""
        self._plain_in_parts: list[Build] = []

    def candidate(self, history: History) -> Candidate:
        module, generator = finished_module(history), self.compiler.generator
        names = {str(name) for (name,) in history.rounds[-1].database().rows("cleaned_up")}
        if not names or not generator.can_optimise:
            return Candidate(module, module.text())
        new_names = self._label(module) if self._label else None
        text = subsets.cleaned_up(module, names, lambda text: generator.optimise(text, new_names))
        return Candidate(module, text, is_cleaned_up=True)

    def build(self, candidate: Candidate) -> Build:
        if candidate.text not in self.builds:
            new_names = self._label and ({} if candidate.is_cleaned_up else self._label(candidate.module))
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
        if candidate.text in self.builds or self._are_most(kernels, 0.35):
            return self.build(candidate)
        return self.compiler.build(subsets.with_only(candidate.module, kernels).text(), only=kernels)

    def _are_most(self, kernels: Collection[str], share: float) -> bool:
        """Then a whole build costs little more, and may turn out to be the final one."""
        module = self.plain.module
        if built := next(iter(self.builds.values()), None):
            sizes = {name: cost.instructions for name, cost in built.costs.items()}
            return sum(sizes.get(each, 0) for each in kernels) >= share * sum(sizes.values())
        needed = sum(each.characters for each in subsets.mentioned_from(module, kernels))
        return needed >= share * sum(each.characters for each in module.functions.values())
