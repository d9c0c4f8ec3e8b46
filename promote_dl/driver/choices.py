"""What tuning can try for a kernel, and in which order. The rules say whether a trial did harm."""

from collections.abc import Generator, Sequence, Set
from typing import NamedTuple

from promote_dl.engine.syntax import Row

NEEDS_NO_REGISTERS = 1
"""The rank of such changes. Every choice but `none` takes them."""
CLEANED_UP, UNROLLED = 1, 2
"""What LLVM's optimiser is asked for."""


class Choice(NamedTuple):
    base: str
    """One of `tuning_choice`."""
    ranks: tuple[int, ...] = ()
    """If there are any, only the changes of these ranks are made."""
    cap: int = 0
    cleans_up: int = 0

    @property
    def name(self) -> str:
        ranks = f"rank{'s' * (len(self.ranks) > 1)} {' '.join(map(str, self.ranks))}" * bool(self.ranks)
        by_llvm = ("", "cleaned up", "unrolled")[self.cleans_up]
        return ", ".join(filter(None, [self.base, ranks, f"cap {self.cap}" * bool(self.cap), by_llvm]))

    def definition(self) -> dict[str, list[Row]]:
        if self.name == self.base:
            return {}
        variant: Row = self.name, self.base, self.cap, self.cleans_up
        return {"tuning_variant": [variant], "tuning_rank": [(self.name, rank) for rank in self.ranks]}


NONE, ESTIMATED, GENEROUS = Choice("none"), Choice("estimated"), Choice("generous")
LEAST = ESTIMATED._replace(ranks=(NEEDS_NO_REGISTERS,))

Harms = Set[str]
"""What the rules hold against a trial, such as "occupancy" and "stack"."""
Trials = Generator[Choice, Harms, None]
"""Each trial is answered with its harms."""


class Search:
    """The trials of one kernel, after that of the rules' own choice."""

    def __init__(self, cap: int) -> None:
        """`cap` holds the occupancy, or is 0 if none may be set."""
        self._cap = cap
        self._is_capped = False

    def among_changes(self, harms: Harms, ranks: Set[int], may_gain_more: bool) -> Trials:
        """`harms` are those of the rules' own choice, and `ranks` those of its changes."""
        if not (yield from self._stands_with_cap(ESTIMATED, harms)):
            yield from self._take_harmless([NEEDS_NO_REGISTERS], sorted(ranks), is_harmful=True)
        elif may_gain_more:
            yield from self._stands(GENEROUS)

    def with_llvm(self, chosen: Choice, levels: Sequence[int]) -> Trials:
        """Adds to the kernel's choice the first of these that does no harm."""
        for level in levels:
            if (yield from self._stands((LEAST if chosen == NONE else chosen)._replace(cleans_up=level))):
                return

    def _take_harmless(self, taken: list[int], ranks: list[int], is_harmful: bool = False) -> Trials:
        """Adds to `taken` what does no harm beside it, best rank first. Halving finds the harm in few trials."""
        if not is_harmful and (yield from self._stands(ESTIMATED._replace(ranks=(*taken, *ranks)))):
            taken += ranks
        elif len(ranks) > 1:
            half, before = (len(ranks) + 1) // 2, len(taken)
            yield from self._take_harmless(taken, ranks[:half])
            yield from self._take_harmless(taken, ranks[half:], is_harmful=len(taken) == before + half)

    def _stands(self, choice: Choice) -> Generator[Choice, Harms, bool]:
        if self._is_capped:
            return not (yield choice._replace(cap=self._cap))
        return (yield from self._stands_with_cap(choice, (yield choice)))

    def _stands_with_cap(self, choice: Choice, harms: Harms) -> Generator[Choice, Harms, bool]:
        """ptxas spends registers freely when it has no bound, so a cap often costs nothing. Later trials keep it."""
        if "occupancy" in harms and self._cap:
            self._is_capped = True
            return (yield from self._stands(choice))
        return not harms
