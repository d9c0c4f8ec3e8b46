"""What `#pragma unroll` on an array's loops would make of a module, for advice that is tried before it is given."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from promote_dl.backend import subsets
from promote_dl.backend.compiler import Generator
from promote_dl.explain.findings import Findings
from promote_dl.explain.places import source_name
from promote_dl.explain.verdicts import Slot
from promote_dl.explain.words import listed, ticked
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.reader import read_module
from promote_dl.measure import words
from promote_dl.measure.account import Part
from promote_dl.rewriter.unroll import mark_for_unrolling
from promote_dl.source.locations import SourceLocation

PRAGMA = "#pragma unroll"
_MOST_NAMED = 8


class Loop(NamedTuple):
    function: str
    latch: Instruction
    """In the input."""


class Pragmas:
    def __init__(self, findings: Findings) -> None:
        self._findings, self._module = findings, findings.outcomes.module

    def loops_for(self, part: Part) -> set[Loop]:
        """Those that the part's advice is to unroll. Empty if the IR cannot show what the pragma would do."""
        if not part.reason or not isinstance(part.verdict, Slot) or PRAGMA not in (part.reason.help or ""):
            return set()
        rows, history, loops = self._findings.outcomes.rows, self._findings.history, set()
        for slot in self._findings.subject_of(part.verdict).kept_versions:
            if rows("unrolling_forbidden", slot) or not rows("would_become", slot, "values"):
                return set()
            for _, loop in rows("needs_unrolled", slot):
                latch, function = history.entities[loop], history.owners[loop]
                assert isinstance(latch, Instruction) and function
                loops.add(Loop(function.origin, latch.origin))
        return loops

    def followed(
        self, kernels: Collection[str], arrays: Mapping[str, Sequence[Part]], generator: Generator
    ) -> tuple[str, list[str]]:
        """The text of these kernels, with the loops of the `arrays` unrolled; and which have lost those arrays."""
        latches = defaultdict(set)
        for loop in self._loops([part for parts in arrays.values() for part in parts]):
            for each in (loop, *self._by_place.get(self._place(loop), ())):
                latches[each.function].add(each.latch)
        module = subsets.with_only(mark_for_unrolling(self._module, latches), kernels)
        text = subsets.cleaned_up(module, latches, lambda text: generator.optimise(text, None))
        result = read_module(text, module.name)
        lost = {name: subsets.count_allocas(module, name) - subsets.count_allocas(result, name) for name in arrays}
        return text, [name for name, parts in arrays.items() if lost[name] >= len(parts)]

    def placement(self, arrays: Sequence[Part]) -> str:
        places = [self._place(each) for each in self._loops(arrays)]
        if not all(places):
            names = [ticked(words.short_title(each)) for each in arrays]
            return f"put it on each loop that indexes {listed(names, _MOST_NAMED)}"
        ordered = sorted(filter(None, places), key=lambda each: (each.file, each.line))
        lines = list(dict.fromkeys(source_name(replace(each, column=0)) for each in ordered))
        return f"put it on the loop{'s' * (len(lines) > 1)} at {listed(lines, len(lines))}"

    def _loops(self, arrays: Sequence[Part]) -> set[Loop]:
        return {loop for part in arrays for loop in self.loops_for(part)}

    @cached_property
    def _by_place(self) -> dict[SourceLocation | None, list[Loop]]:
        """One pragma reaches every copy of its loop that inlining and templates have made."""
        found = defaultdict[SourceLocation | None, list[Loop]](list)
        for loop in self._all_loops():
            if place := self._place(loop):
                found[place].append(loop)
        return found

    def _all_loops(self) -> Iterator[Loop]:
        for function in self._module.functions.values():
            branches = (block.instructions[-1] for block in function.blocks)
            yield from (Loop(function.name, each) for each in branches if each.attachment("llvm.loop"))

    def _place(self, loop: Loop) -> SourceLocation | None:
        return self._findings.debug.of_loop(loop.latch)
