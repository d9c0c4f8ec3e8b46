"""What blocks an object, with every forwarded pointer followed down to a root cause."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from promote_dl.engine.syntax import Row, Value
from promote_dl.engine.table import sorted_rows
from promote_dl.explain.indexes import Indexes, IndexKind
from promote_dl.explain.outcomes import Outcomes, Subject
from promote_dl.ir.instruction import Instruction

FORWARDED = "forwarded"

_UNWORDED_RANK = 2
"""A user's veto without a `reason` counts as unsupported."""

Rank = tuple[int, int]
"""How easily a blocker is removed: by the rules' ranks of its reason or witness, and then of its kind of index."""


class Wording(NamedTuple):
    certainty: str
    message: str
    label: str
    advice: str | None
    rank: int


class Witness(NamedTuple):
    """The instruction or parameter that a blocker points to."""

    rank: Rank
    line: int
    number: int
    object: int
    """The version of the subject that it blocks."""
    stated: Value
    """What the row of `blocked` holds. A user's veto may name anything, and then `number` is the object itself."""


class Blocker(NamedTuple):
    code: str
    witnesses: list[Witness]
    """One for each instruction of the input: the hardest to remove first, and then in the order of the input."""

    @property
    def rank(self) -> Rank:
        return self.witnesses[0].rank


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
        self._latent = outcomes.database.table("latent_blocker").index((0,))
        self._witness_ranks = {row[:3]: row[3] for row in outcomes.rows("witness_rank")}
        self._wide_indexes = outcomes.database.rows("wide_index")
        self._indexes = Indexes(outcomes)
        self.side_issues = {code for (code,) in outcomes.rows("side_issue")}
        self._never_roots = self.side_issues | {FORWARDED}
        self._by_number: dict[int, list[Blocker]] = {}
        self._hops: defaultdict[int, list[Hop]] = defaultdict(list)
        for number, call, parameter in outcomes.rows("next_hop"):
            self._hops[number].append(Hop(call, parameter))
        self._roots = self._hardest_roots()

    def wording(self, code: str) -> Wording:
        if code not in self._wordings:
            rows = self._outcomes.rows
            reason, label, rank = (rows(name, code) for name in ("reason", "witness_label", "reason_rank"))
            advice = rows("advice", code) or rows("no_remedy", code)
            _, certainty, message = reason[0] if reason else (code, "unsupported", code)
            self._wordings[code] = Wording(
                certainty,
                message,
                label[0][1] if label else "here",
                advice[0][1] if advice else None,
                rank[0][1] if rank else _UNWORDED_RANK,
            )
        return self._wordings[code]

    def index_kind(self, code: str, witness: Witness) -> IndexKind | None:
        """None unless the witness is an index that reaches too far for selects."""
        return self._index_kind((witness.object, code, witness.stated))

    def relation_of(self, row: Row) -> str:
        """The one that has this object, reason and witness."""
        return "latent_blocker" if row in self._latent.get(row[0], ()) else "blocked"

    def of(self, subject: Subject) -> list[tuple[Blocker, CallChain | None]]:
        """Its blockers, the root cause first. Only "forwarded" has a chain."""
        found: list[tuple[Blocker, CallChain | None]] = []
        blockers = (
            self._of_version(*subject.kept_versions)
            if len(subject.kept_versions) == 1
            else self._blockers(subject.kept_versions)
        )
        for blocker in blockers:
            chain = self._chain_to_root(subject) if blocker.code == FORWARDED else None
            if chain or blocker.code != FORWARDED or len(blockers) == 1:
                found.append((blocker, chain))
        if len(found) > 1:
            found.sort(key=lambda each: ((each[1].root if each[1] else each[0]).rank, bool(each[1])))
        return found

    def hops(self, chain: CallChain) -> Iterator[Hop]:
        """Those of a chain from `of`."""
        hop: Hop | None = chain.first
        while hop:
            yield hop
            hop = self._roots[hop.parameter][1]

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
            for row in sorted_rows([*self._blocked.get(number, ()), *self._latent.get(number, ())]):
                code, stated = str(row[1]), row[2]
                at = stated if isinstance(stated, int) and self._outcomes.function(stated) else number
                origin = entity.origin if isinstance(entity := entities[at], Instruction) else None
                line, at = (origin.line, at) if origin else (self._outcomes.subject(number).line, number)
                witness = Witness(self._rank(code, row), line, at, number, stated)
                if by_code[code].setdefault(origin, witness).rank > witness.rank:
                    by_code[code][origin] = witness
        blockers = [Blocker(code, sorted(witnesses.values())) for code, witnesses in by_code.items()]
        return sorted(blockers, key=lambda each: (each.rank, each.witnesses[0].line, each.code))

    def _rank(self, code: str, row: Row) -> Rank:
        kind = self._index_kind(row)
        rank = self._witness_ranks.get(row, self.wording(code).rank)
        return rank, self._outcomes.rows("index_kind", kind)[0][1] if kind else 0

    def _index_kind(self, row: Row) -> IndexKind | None:
        return self._indexes.kind(int(row[2])) if row in self._wide_indexes else None

    def _of_version(self, number: int) -> list[Blocker]:
        if number not in self._by_number:
            self._by_number[number] = self._blockers([number])
        return self._by_number[number]

    def _own(self, number: int) -> list[Blocker]:
        """The root causes that lie in this very object."""
        return [each for each in self._of_version(number) if each.code not in self._never_roots]

    def _hardest_roots(self) -> dict[int, tuple[int, Hop | None, Blocker]]:
        """For each parameter that is forwarded to: how far its root cause is, the way there, and the cause.

        That is the nearest of the hardest. The search goes backwards from all causes of one rank at once, and visits
        no object twice, so long chains and cycles cost no more than their edges.
        """
        sources: defaultdict[int, list[tuple[int, Hop]]] = defaultdict(list)
        for number, hops in self._hops.items():
            for hop in hops:
                sources[hop.parameter].append((number, hop))
        causes = sorted((own[0].rank, number, own[0]) for number in sources if (own := self._own(number)))
        roots: dict[int, tuple[int, Hop | None, Blocker]] = {}
        for _, equals in groupby(causes, key=lambda each: each[0]):
            starts = {number: (0, None, blocker) for _, number, blocker in equals if number not in roots}
            roots.update(starts)
            pending = deque(starts)
            while pending:
                number = pending.popleft()
                distance, _, root = roots[number]
                for source, hop in sources.get(number, ()):
                    if source not in roots:
                        roots[source] = distance + 1, hop, root
                        pending.append(source)
        return roots

    def _chain_to_root(self, subject: Subject) -> CallChain | None:
        """None if forwarding only leads back to the subject's own blockers, as in a recursion."""
        chains = [
            CallChain(number, hop, found[0] + 1, found[2])
            for number in subject.kept_versions
            for hop in self._hops.get(number, ())
            if (found := self._roots.get(hop.parameter)) and found[2].witnesses[0].object not in subject.kept_versions
        ]
        return min(chains, key=lambda each: (each.root.rank, each.length), default=None)
