"""Print the evaluator's proof of a row as a vertical tree: rules by file and line, facts as IR."""

import os
from collections.abc import Iterable

from promote_dl.engine.database import Database
from promote_dl.engine.proof import Absence, Condition, Proof, prove
from promote_dl.engine.syntax import Row, Value, spell
from promote_dl.explain.entities import NUMBERED_KINDS, Names, ir_name
from promote_dl.explain.history import History
from promote_dl.explain.page import Page
from promote_dl.explain.places import brief
from promote_dl.explain.words import counted, cropped, ticked
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Function
from promote_dl.source.demangle import short_name

_MARGIN = "    "
_MAX_DEPTH = 10
"""Deeper rows are proved further down, under a number, so that the tree fits the width."""
_LONGEST_WALK = 2
"""A longer run of a relation deriving itself, as in a walk along a block, is counted and not listed."""
_VALUE_WIDTH = 28
_INSTRUCTION_WIDTH = 48

Premise = Proof | Absence | Condition


class _ShortNames(Names):
    def function(self, name: str) -> str:
        return cropped(short_name(name), _VALUE_WIDTH)


class ProofWriter:
    def __init__(self, history: History, page: Page) -> None:
        self._history = history
        self._page = page
        self._names = _ShortNames(history)
        self._databases: dict[int, Database] = {}
        self._shown: dict[int, dict[Proof, str]] = {}
        """By round: where each row's proof is to be found."""
        self._lemmas: list[Proof] = []
        self._function = ""

    def write(self, function: Function, round_: int, relation: str, row: Row) -> None:
        """Values of `function` go by their names alone."""
        if round_ not in self._databases:
            self._databases[round_] = self._history.rounds[round_].database()
        self._function = function.name
        shown, proved = self._shown.setdefault(round_, {}), len(self._lemmas)
        when = f", after {counted(round_, 'round')} of rewriting" if round_ else ""
        self._tree(f"proof{when}:", prove(self._databases[round_], relation, row), shown)
        while proved < len(self._lemmas):
            proved += 1
            self._tree(f"[{proved}]", self._lemmas[proved - 1], shown)

    def _tree(self, heading: str, root: Proof, shown: dict[Proof, str]) -> None:
        self._page.gap()
        self._page.line(_MARGIN, (heading, "bold"))
        pending: list[tuple[Premise | str, str, str]] = [(root, "", "")]
        while pending:
            node, branch, trunk = pending.pop()
            if not isinstance(node, Proof):
                self._line(branch, trunk, node if isinstance(node, str) else self._side_condition(node), "", "dim")
                continue
            if not node.rule:
                origin = _place(node.fact.path, node.fact.line) if node.fact else "fact"
                self._line(branch, trunk, self._atom(node.relation, node.row, as_ir=True), origin, "cyan")
                continue
            if node not in shown and len(trunk) >= 2 * _MAX_DEPTH:
                self._lemmas.append(node)
                shown[node] = f"see [{len(self._lemmas)}]"
            if node in shown and node is not root:
                self._line(branch, trunk, self._atom(node.relation, node.row), shown[node])
                continue
            shown.setdefault(node, "see above")
            self._line(branch, trunk, self._atom(node.relation, node.row), _place(node.rule.path, node.rule.line))
            for index, child in enumerate(reversed(self._children(node))):
                pending.append((child, trunk + "├ ", trunk + "│ ") if index else (child, trunk + "└ ", trunk + "  "))

    def _children(self, proof: Proof) -> list[Premise | str]:
        """Its premises, except that a long walk is cut down to its far end."""
        recursion = self._history.program.stratum(proof.relation).relations
        walk = [proof]
        while len(steps := [p for p in walk[-1].premises if isinstance(p, Proof) and p.relation in recursion]) == 1:
            walk += steps
        again = [each for each in walk[1:] if each.relation == proof.relation]
        if len(again) <= _LONGEST_WALK:
            return list(proof.premises)
        others = [each for each in proof.premises if each is not walk[1]]
        return [*others, f"{counted(len(again) - 1, 'more step')} of {proof.relation}, back to:", again[-1]]

    def _line(self, branch: str, trunk: str, text: str, origin: str, style: str = "") -> None:
        page = self._page
        first, *rest = page.wrapped(text, page.width - len(_MARGIN) - len(trunk) - 2)
        lines = [(_MARGIN + branch, first), *((f"{_MARGIN}{trunk}  ", each) for each in rest)]
        if origin and sum(map(len, lines[-1])) + len(origin) >= page.width:
            lines.append((_MARGIN + trunk, ""))
        for guide, each in lines[:-1]:
            page.line((guide, "dim"), (each, style))
        guide, each = lines[-1]
        page.line((guide, "dim"), (each, style), (origin.rjust(page.width - len(guide) - len(each)), "dim"))

    def _side_condition(self, node: Absence | Condition) -> str:
        if isinstance(node, Absence):
            return "no " + self._atom(node.relation, node.pattern)
        if node.operator in ("==", "!=") or isinstance(node.right, tuple):
            return spell(node.literal)
        right = repr(node.right) if isinstance(node.right, range) else spell(node.right)
        return f"{spell(node.literal)}, as {spell(node.left)} {node.operator} {right}"

    def _atom(self, relation: str, row: Iterable[Value | None], as_ir: bool = False) -> str:
        kinds = self._history.program.relations[relation].kinds
        values = (self._value(kind, value, as_ir) for kind, value in zip(kinds, row, strict=True))
        return f"{relation}({', '.join(values)})"

    def _value(self, kind: str, value: Value | None, as_ir: bool) -> str:
        if value is None:
            return "_"
        if kind == "function":
            return self._names.entity(kind, value)
        if kind not in NUMBERED_KINDS or isinstance(value, str) or not 0 <= value < len(self._history.entities):
            return cropped(spell(value), _VALUE_WIDTH)
        entity, owner = self._history.entities[value], self._history.owners[value]
        if isinstance(entity, Instruction) and entity.opcode != "alloca":
            line = f"line {entity.origin.line}"
            return f"{line} {ticked(brief(entity, _INSTRUCTION_WIDTH))}" if as_ir else line
        return ir_name(entity) if owner and owner.origin == self._function else self._names.entity(kind, value)


def _place(path: str, line: int) -> str:
    return f"{os.path.basename(path)}:{line}"
