"""What blocks an object, with every forwarded pointer followed down to a root cause."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from promote_dl.engine.syntax import Value
from promote_dl.engine.table import sorted_rows
from promote_dl.explain.outcomes import Outcomes, Subject
from promote_dl.ir.instruction import Instruction

FORWARDED = "forwarded"

# The order in which to show blockers: those that no option or budget can lift come first.
_CERTAINTIES = ("unsafe", "unsupported", "unproven", "unprofitable")


class Wording(NamedTuple):
    certainty: str
    message: str
    label: str
    advice: str | None
    rank: int


class Witness(NamedTuple):
    """The instruction or parameter that a blocker points to."""

    line: int
    number: int
    object: int
    """The version of the subject that it blocks."""
    stated: Value
    """What the row of `blocked` holds. A user's veto may name anything, and then `number` is the object itself."""


class Blocker(NamedTuple):
    code: str
    witnesses: list[Witness]
    """In the order of the input, and one for each instruction there."""


class Hop(NamedTuple):
    """A call that passes the pointer on, and the parameter that takes it."""

    call: int
    parameter: int


class CallChain(NamedTuple):
    """How a forwarded pointer reaches a root cause."""

    start: int
    first: Hop
    length: int
    root: Blocker


class Causes:
    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes
        self._wordings: dict[str, Wording] = {}
        self._blocked = outcomes.database.table("blocked").index((0,))
        self._secondary = {code for (code,) in outcomes.rows("side_issue")}
        self._never_roots = self._secondary | {FORWARDED}
        self._by_number: dict[int, list[Blocker]] = {}
        self._hops: defaultdict[int, list[Hop]] = defaultdict(list)
        for number, call, parameter in outcomes.rows("next_hop"):
            self._hops[number].append(Hop(call, parameter))
        self._nearest = self._nearest_roots()

    def wording(self, code: str) -> Wording:
        if code not in self._wordings:
            reason, label, advice = (self._outcomes.rows(name, code) for name in ("reason", "witness_label", "advice"))
            _, certainty, message = reason[0] if reason else (code, "unsupported", code)
            rank = _CERTAINTIES.index(certainty) if certainty in _CERTAINTIES else 0
            self._wordings[code] = Wording(
                certainty,
                message,
                label[0][1] if label else "here",
                advice[0][1] if advice else None,
                rank + len(_CERTAINTIES) * (code in self._secondary),
            )
        return self._wordings[code]

    def advice(self, blocker: Blocker) -> str | None:
        special = self._outcomes.rows("special_advice", blocker.witnesses[0].object, blocker.code)
        return str(special[0][2]) if special else self.wording(blocker.code).advice

    def of(self, subject: Subject) -> list[tuple[Blocker, CallChain | None]]:
        """Its blockers, the root cause first. Only "forwarded" has a chain."""
        found: list[tuple[Blocker, CallChain | None]] = []
        blockers = (
            self._of_version(*subject.kept_versions)
            if len(subject.kept_versions) == 1
            else self._blockers(subject.kept_versions)
        )
        for blocker in blockers:
            chain = self._shortest_chain(subject) if blocker.code == FORWARDED else None
            if chain or blocker.code != FORWARDED or len(blockers) == 1:
                found.append((blocker, chain))
        if len(found) > 1:
            found.sort(key=lambda each: (self.wording((each[1].root if each[1] else each[0]).code).rank, bool(each[1])))
        return found

    def hops(self, chain: CallChain) -> Iterator[Hop]:
        """Those of a chain from `of`."""
        hop: Hop | None = chain.first
        while hop:
            yield hop
            hop = self._nearest[hop.parameter][1]

    def all_roots(self, subject: Subject) -> list[tuple[CallChain, list[Hop], int]]:
        """For each code that forwarding leads to: the shortest chain, its hops, and how many objects have that code."""
        came_from: dict[int, tuple[int, Hop] | None] = dict.fromkeys(subject.kept_versions)
        reached: defaultdict[str, list[tuple[int, Blocker]]] = defaultdict(list)
        pending = deque(subject.kept_versions)
        while pending:
            number = pending.popleft()
            for hop in self._hops.get(number, ()):
                if hop.parameter not in came_from:
                    came_from[hop.parameter] = number, hop
                    pending.append(hop.parameter)
                    for blocker in self._own(hop.parameter):
                        reached[blocker.code].append((hop.parameter, blocker))
        roots = []
        for (number, blocker), *others in reached.values():
            hops = []
            while step := came_from[number]:
                number, hop = step
                hops.append(hop)
            objects = {self._outcomes.subject(each) for each, _ in others} - {self._outcomes.subject(hops[0].parameter)}
            roots.append((CallChain(number, hops[-1], len(hops), blocker), hops[::-1], 1 + len(objects)))
        return roots

    def _blockers(self, numbers: list[int]) -> list[Blocker]:
        entities = self._outcomes.history.entities
        by_code: defaultdict[str, dict[object, Witness]] = defaultdict(dict)
        for number in numbers:
            for _, code, stated in sorted_rows(self._blocked.get(number, ())):
                witness = stated if isinstance(stated, int) and self._outcomes.function(stated) else number
                entity, witnesses = entities[witness], by_code[str(code)]
                if isinstance(entity, Instruction):
                    witnesses.setdefault(entity.origin, Witness(entity.origin.line, witness, number, stated))
                else:
                    witnesses.setdefault(None, Witness(self._outcomes.subject(number).line, number, number, stated))
        blockers = [Blocker(code, sorted(witnesses.values())) for code, witnesses in by_code.items()]
        return sorted(blockers, key=lambda each: (self.wording(each.code).rank, each.witnesses[0].line, each.code))

    def _of_version(self, number: int) -> list[Blocker]:
        if number not in self._by_number:
            self._by_number[number] = self._blockers([number])
        return self._by_number[number]

    def _own(self, number: int) -> list[Blocker]:
        """The root causes that lie in this very object."""
        return [each for each in self._of_version(number) if each.code not in self._never_roots]

    def _nearest_roots(self) -> dict[int, tuple[int, Hop | None, Blocker]]:
        """For each parameter that is forwarded to: how far the nearest root cause is, the way there, and the cause.

        One search backwards from all root causes at once, so long chains and cycles cost no more than their edges.
        """
        sources: defaultdict[int, list[tuple[int, Hop]]] = defaultdict(list)
        for number, hops in self._hops.items():
            for hop in hops:
                sources[hop.parameter].append((number, hop))
        nearest: dict[int, tuple[int, Hop | None, Blocker]] = {
            number: (0, None, own[0]) for number in sources if (own := self._own(number))
        }
        pending = deque(sorted(nearest, key=lambda number: (self.wording(nearest[number][2].code).rank, number)))
        while pending:
            number = pending.popleft()
            distance, _, root = nearest[number]
            for source, hop in sources.get(number, ()):
                if source not in nearest:
                    nearest[source] = distance + 1, hop, root
                    pending.append(source)
        return nearest

    def _shortest_chain(self, subject: Subject) -> CallChain | None:
        """None if forwarding only leads back to the subject's own blockers, as in a recursion."""
        chains = [
            CallChain(number, hop, found[0] + 1, found[2])
            for number in subject.kept_versions
            for hop in self._hops.get(number, ())
            if (found := self._nearest.get(hop.parameter)) and found[2].witnesses[0].object not in subject.kept_versions
        ]
        return min(chains, key=lambda each: (each.length, self.wording(each.root.code).rank), default=None)
