"""Print the evaluator's proof of a row as a vertical tree: rules by file and line, facts as IR."""

import os
from collections import deque
from collections.abc import Iterable

from promote_dl.engine.database import Database
from promote_dl.engine.proof import Absence, Condition, Proof, prove
from promote_dl.engine.syntax import Row, Value, spell
from promote_dl.explain.demangle import short_name
from promote_dl.explain.entities import NUMBERED_KINDS, Names
from promote_dl.explain.history import History
from promote_dl.explain.page import Page
from promote_dl.explain.words import counted, cropped
from promote_dl.ir.instruction import Instruction

_MARGIN = "    "
_MAX_DEPTH = 8
"""Deeper rows are proved further down, under a number, so that the tree fits the width."""
_LONGEST_WALK = 3
"""A longer run of one relation deriving itself, as in a walk along a block, is counted and not listed."""
_VALUE_WIDTH = 56

Premise = Proof | Absence | Condition


class _ShortNames(Names):
    def function(self, name: str) -> str:
        return short_name(name)


class ProofWriter:
    def __init__(self, history: History, page: Page) -> None:
        self._history = history
        self._page = page
        self._names = _ShortNames(history)
        self._databases: dict[int, Database] = {}

    def write(self, round_: int, relation: str, row: Row) -> None:
        if round_ not in self._databases:
            self._databases[round_] = self._history.rounds[round_].database()
        proof = prove(self._databases[round_], relation, row)
        self._page.gap()
        when = f", after {counted(round_, 'round')} of rewriting" if round_ else ""
        self._page.line(_MARGIN, (f"proof{when}:", "bold"))
        seen: dict[Proof, str] = {}
        lemmas = deque([proof])
        numbers: dict[Proof, int] = {}
        while lemmas:
            proof = lemmas.popleft()
            if proof in numbers:
                self._page.gap()
                self._page.line(_MARGIN, (f"[{numbers[proof]}]", "bold"))
            for deferred in self._tree(proof, seen, len(numbers)):
                numbers[deferred] = len(numbers) + 1
                lemmas.append(deferred)

    def _tree(self, root: Proof, seen: dict[Proof, str], lemmas: int) -> list[Proof]:
        """Returns the rows that were too deep to prove here."""
        deferred: list[Proof] = []
        pending: list[tuple[Premise | str, str, str]] = [(root, "", "")]
        while pending:
            node, branch, trunk = pending.pop()
            if not isinstance(node, Proof):
                self._line(branch, trunk, node if isinstance(node, str) else self._side_condition(node), "", "dim")
            elif not node.rule:
                origin = _place(node.fact.path, node.fact.line) if node.fact else "fact"
                self._line(branch, trunk, self._atom(node.relation, node.row, in_full=True), origin, "cyan")
            elif node in seen and node is not root:
                self._line(branch, trunk, self._atom(node.relation, node.row), seen[node])
            elif len(trunk) >= 2 * _MAX_DEPTH:
                deferred.append(node)
                seen[node] = f"see [{lemmas + len(deferred)}]"
                self._line(branch, trunk, self._atom(node.relation, node.row), seen[node])
            else:
                seen.setdefault(node, "see above")
                self._line(branch, trunk, self._atom(node.relation, node.row), _place(node.rule.path, node.rule.line))
                *others, last = _children(node)
                pending.append((last, trunk + "└ ", trunk + "  "))
                pending += ((each, trunk + "├ ", trunk + "│ ") for each in reversed(others))
        return deferred

    def _line(self, branch: str, trunk: str, text: str, origin: str, style: str = "") -> None:
        page = self._page
        room = page.width - len(_MARGIN) - len(trunk) - 2
        first, *rest = page.wrapped(text, room)
        lines = [(_MARGIN + branch, first), *((f"{_MARGIN}{trunk}  ", each) for each in rest)]
        if origin and sum(map(len, lines[-1])) + len(origin) + 2 > page.width:
            lines.append((_MARGIN + trunk, ""))
        for guide, each in lines[:-1]:
            page.line((guide, "dim"), (each, style))
        guide, each = lines[-1]
        page.line((guide, "dim"), (each, style), (origin.rjust(page.width - len(guide) - len(each)), "dim"))

    def _side_condition(self, node: Absence | Condition) -> str:
        if isinstance(node, Absence):
            return "no " + self._atom(node.relation, node.pattern)
        return f"{spell(node.literal)} holds"

    def _atom(self, relation: str, row: Iterable[Value | None], in_full: bool = False) -> str:
        kinds = self._history.program.relations[relation].kinds
        values = (self._value(kind, value, in_full) for kind, value in zip(kinds, row, strict=True))
        return f"{relation}({', '.join(cropped(each, _VALUE_WIDTH) for each in values)})"

    def _value(self, kind: str, value: Value | None, in_full: bool) -> str:
        if value is None:
            return "_"
        if kind != "function" and kind not in NUMBERED_KINDS:
            return spell(value)
        entities = self._history.entities
        entity = entities[value] if isinstance(value, int) and 0 <= value < len(entities) else None
        if isinstance(entity, Instruction) and entity.opcode != "alloca":
            return f"`{self._names.entity(kind, value)}`" if in_full else f"line {entity.origin.line}"
        return self._names.entity(kind, value)


def _children(proof: Proof) -> list[Premise | str]:
    steps, end = 0, proof
    while len(same := [p for p in end.premises if isinstance(p, Proof) and p.relation == proof.relation]) == 1:
        steps, end = steps + 1, same[0]
    if steps <= _LONGEST_WALK:
        return list(proof.premises)
    children: list[Premise | str] = []
    for each in proof.premises:
        is_step = isinstance(each, Proof) and each.relation == proof.relation
        children += [f"... {counted(steps - 1, 'step')} of {proof.relation}, back to:", end] if is_step else [each]
    return children


def _place(path: str, line: int) -> str:
    return f"{os.path.basename(path)}:{line}"
