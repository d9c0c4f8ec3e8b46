"""Answer a query about the input, in the names that people know."""

from collections.abc import Sequence
from dataclasses import dataclass

from promote_dl.engine.query import Failure, ask, why_not
from promote_dl.engine.syntax import Atom, Row, Value, Variable, spell, terms_of, variables_in
from promote_dl.explain.entities import NUMBERED_KINDS, Names, rule_file_name
from promote_dl.explain.history import History
from promote_dl.inspect.resolver import Resolver


@dataclass(frozen=True)
class FailedRule:
    """Why one rule does not derive the row that was asked for."""

    file: str
    line: int
    rule: str
    literal: str | None
    """The first literal that fails; None if the rule's head does not fit the row."""
    bindings: tuple[tuple[str, Value], ...]
    """The values that the literal's variables had."""
    counterexample: str | None
    """For a negated literal, a row that does hold."""


@dataclass(frozen=True)
class QueryResult:
    """A query without variables has one empty row if it holds."""

    variables: tuple[str, ...]
    rows: tuple[tuple[Value, ...], ...]
    failures: tuple[FailedRule, ...] = ()
    """One for each rule, if the query is a single ground atom that does not hold."""

    @property
    def holds(self) -> bool:
        return bool(self.rows)


class Queries:
    def __init__(self, history: History) -> None:
        self._database = history.rounds[0].database()
        self._names = Names(history)
        self._resolver = Resolver(history)

    def answer(self, text: str) -> QueryResult:
        answer = ask(self._database, text, self._resolver)
        failures = why_not(self._database, *answer.ground) if answer.ground else []
        rows = tuple(self._named(answer.kinds, row) for row in answer.rows)
        return QueryResult(answer.variables, rows, tuple(map(self._failed_rule, failures)))

    def _named(self, kinds: Sequence[str], row: Row) -> Row:
        return tuple(
            self._names.entity(kind, value) if kind == "function" or kind in NUMBERED_KINDS else value
            for kind, value in zip(kinds, row, strict=True)
        )

    def _failed_rule(self, failure: Failure) -> FailedRule:
        rule, literal, bindings, kinds = failure
        variables = [each.name for each in dict.fromkeys(variables_in(terms_of(literal))) if each.name in bindings]
        values = self._named([kinds[name] for name in variables], tuple(bindings[name] for name in variables))
        return FailedRule(
            rule_file_name(rule.path),
            rule.line,
            rule.text,
            None if literal == rule.head and literal not in rule.body else spell(literal),
            tuple(zip(variables, values, strict=True)),
            self._counterexample(literal, bindings) if isinstance(literal, Atom) and literal.negated else None,
        )

    def _counterexample(self, atom: Atom, bindings: dict[str, Value]) -> str | None:
        terms = [bindings.get(term.name, term) if isinstance(term, Variable) else term for term in atom.arguments]
        known = {column: term for column, term in enumerate(terms) if isinstance(term, int | str)}
        rows = self._database.table(atom.relation).matching(tuple(known), tuple(known.values()))
        if not rows:
            return None
        named = self._named(self._database.program.relations[atom.relation].kinds, rows[0])
        return spell(Atom(atom.relation, named, bracketed=atom.bracketed))
