"""What tuning can try for a kernel, and in which order. The rules say whether a trial did harm."""

from collections.abc import Generator, Sequence, Set
from typing import NamedTuple

from promote_dl.engine.syntax import Row

NEEDS_NO_REGISTERS = 1
"""The rank of such changes. Every choice but `none` takes them."""


class Choice(NamedTuple):
    base: str
    """One of `tuning_choice`."""
    ranks: tuple[int, ...] = ()
    """If there are any, only the changes of these ranks are made."""
    cap: int = 0
    cleans_up: bool = False

    @property
    def name(self) -> str:
        ranks = f"rank{'s' * (len(self.ranks) > 1)} {' '.join(map(str, self.ranks))}" * bool(self.ranks)
        return ", ".join(
            filter(None, [self.base, ranks, f"cap {self.cap}" * bool(self.cap), "cleaned up" * self.cleans_up])
        )

    def definition(self) -> dict[str, list[Row]]:
        if self.name == self.base:
            return {}
        variant: Row = self.name, self.base, self.cap, int(self.cleans_up)
        return {"tuning_variant": [variant], "tuning_rank": [(self.name, rank) for rank in self.ranks]}


NONE, ESTIMATED, GENEROUS = Choice("none"), Choice("estimated"), Choice("generous")

Harms = Set[str]
"""What the rules hold against a trial, such as "occupancy" and "stack"."""


class Search:
    """The trials of one kernel, after that of the rules' own choice."""

    def __init__(self, ranks: Sequence[int], cap: int, may_gain_more: bool) -> None:
        """`ranks` are those of the changes in that choice. `cap` holds the occupancy, or is 0 if none may be set."""
        self._ranks, self._cap, self._may_gain_more = sorted(ranks), cap, may_gain_more
        self._is_capped = False

    def trials(self, harms: Harms) -> Generator[Choice, Harms, None]:
        """Each trial is answered with its harms. `harms` are those of the rules' own choice."""
        if not (yield from self._stands_with_cap(ESTIMATED, harms)):
            yield from self._take_harmless([NEEDS_NO_REGISTERS], self._ranks, is_harmful=True)
        elif self._may_gain_more:
            yield from self._stands(GENEROUS)

    def _take_harmless(
        self, taken: list[int], ranks: list[int], is_harmful: bool = False
    ) -> Generator[Choice, Harms, None]:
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
