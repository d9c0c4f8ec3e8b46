"""Say how a row was derived. Proofs are worked out on demand, so a run that asks for none pays nothing."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from promote_dl.engine.aggregate import contributions
from promote_dl.engine.database import Database
from promote_dl.engine.interpret import Bindings, Search, value_of, values_of
from promote_dl.engine.syntax import Atom, Comparison, Fact, InRange, Literal, Row, Rule, Value, Variable


class Absence(NamedTuple):
    """No row of the relation fits the pattern, in which None stands for any value."""

    relation: str
    pattern: tuple[Value | None, ...]


class Condition(NamedTuple):
    """A comparison that held, with its values. `right` is a tuple or a range when the operator is "in" or "not in"."""

    left: Value
    operator: str
    right: Value | Row | range
    literal: Literal


class Proof:
    """A row and its origin: a `rule` with its `premises`, a `fact` stated in a file, or neither for an input row.

    Within a recursion, each premise takes fewer steps to derive than the row itself, so no proof has a cycle.
    """

    def __init__(self, database: Database, relation: str, row: Row) -> None:
        self.relation = relation
        self.row = row
        self._database = database

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Proof) and (self.relation, self.row) == (other.relation, other.row)

    def __hash__(self) -> int:
        return hash((self.relation, self.row))

    def __repr__(self) -> str:
        return f"Proof({self.relation!r}, {self.row!r})"

    @property
    def fact(self) -> Fact | None:
        return self._database.program.facts.get(self.relation, {}).get(self.row)

    @property
    def rule(self) -> Rule | None:
        return self._derivation[0]

    @cached_property
    def premises(self) -> tuple[Proof | Absence | Condition, ...]:
        """One for each literal, as written. An aggregate has those of each answer that went into it, once each."""
        rule, solutions = self._derivation
        if rule is None:
            return ()
        premises = [self._premise(literal, bindings) for bindings in solutions for literal in rule.body]
        return tuple(dict.fromkeys(premises) if rule.aggregate else premises)

    @cached_property
    def _derivation(self) -> tuple[Rule | None, list[Bindings]]:
        database, name = self._database, self.relation
        if self.fact or database.program.relations[name].is_input:
            return None, []
        own = database.program.stratum(name).relations

        def is_earlier(relation: str, row: Row) -> bool:
            return relation not in own or database.round(relation, row) < database.round(name, self.row)

        search = Search(database.table, is_earlier)
        for rule in database.program.rules_for(name):
            if rule.aggregate:
                key = self.row[:-1]
                columns = () if rule.aggregate.is_running else tuple(range(len(key)))
                operands = database.operands(name).matching(columns, key[: len(columns)])
                head = Atom(name, rule.outputs)
                answers = contributions(rule.aggregate, key, operands)
                return rule, [search.run(head, rule.body, answer).bindings for answer in answers]
            # Backwards along a walk, the step leads to the one earlier row. To take that first would scan them all.
            body = sorted(rule.body, key=lambda each: isinstance(each, Atom) and each.relation in own)
            bindings, failed = search.run(rule.head, tuple(body), self.row)
            if failed is None:
                return rule, [bindings]
        raise AssertionError(f"no rule derives {name}{self.row}")

    def _premise(self, literal: Literal, bindings: Bindings) -> Proof | Absence | Condition:
        if isinstance(literal, Atom) and literal.negated:
            pattern = (bindings.get(t) if isinstance(t, Variable) else value_of(t, bindings) for t in literal.arguments)
            return Absence(literal.relation, tuple(pattern))
        if isinstance(literal, Atom):
            return Proof(self._database, literal.relation, tuple(value_of(t, bindings) for t in literal.arguments))
        if isinstance(literal, Comparison):
            left, right = value_of(literal.left, bindings), value_of(literal.right, bindings)
            return Condition(left, literal.operator, right, literal)
        operator = "not in" if literal.negated else "in"
        values = range(*values_of(literal.bounds, bindings)) if isinstance(literal, InRange) else literal.values
        return Condition(value_of(literal.term, bindings), operator, values, literal)


def prove(database: Database, name: str, row: Row) -> Proof:
    """The proof of a row, by the first rule that derives it in the fewest steps. LookupError if it does not hold."""
    if row not in database.rows(name):
        raise LookupError(f"{name}{row} does not hold")
    return Proof(database, name, row)
