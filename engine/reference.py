"""Evaluate one stratum on pyDatalog itself: the slow second opinion that the compiled evaluator is tested against.

pyDatalog does the joins, negation, arithmetic and aggregation, and calls Python for prefixes, ranges and gcd. Its
scheduler never returns from some recursive programs, so it gets one rule at a time, and what that rule derives goes
back in as facts until nothing is new.
"""

import itertools
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import reduce
from operator import and_, le, neg, pos
from typing import Any

from pyDatalog import pyDatalog, pyParser

from promote_dl.engine import limits
from promote_dl.engine.interpret import OPERATORS, Bindings, holds, value_of, values_of
from promote_dl.engine.plan import Bind, Choose, Count, Filter, Match, plan
from promote_dl.engine.run import Store, Task
from promote_dl.engine.syntax import (
    GCD,
    PREFIX_TESTS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    InRange,
    Membership,
    Row,
    Rule,
    Stratum,
    Term,
    Test,
    Value,
    Variable,
    terms_of,
    variables_in,
)
from promote_dl.engine.table import GrowingTable, pack, sorted_rows, unpack


def evaluate(stratum: Stratum, tables: Mapping[str, GrowingTable], store: Store) -> Task[None]:
    """Fill `tables`, which hold the stated facts."""
    yield from (name for name in _read(stratum.rules, tables) if name not in store.tables)
    # Most rules read something empty, and pyDatalog is slow even to take a rule in.
    rules = [
        rule
        for rule in stratum.rules
        if all(atom.negated or atom.relation in tables or store.tables[atom.relation].rows for atom in rule.atoms)
    ]
    if not rules:
        return
    callers_logic = pyDatalog.Logic(True)
    pyDatalog.Logic()
    try:
        logic = _Logic()
        for name in _read(rules, tables):
            logic.declare(name, store.tables[name].arity)
            logic.state(name, store.tables[name].tuples())
        _saturate(logic, rules, tables, store.given)
    finally:
        pyDatalog.Logic(callers_logic)


def _read(rules: Iterable[Rule], own: Container[str]) -> Iterable[str]:
    """The relations of lower strata that some rules read."""
    return dict.fromkeys(atom.relation for rule in rules for atom in rule.atoms if atom.relation not in own)


def _saturate(logic: "_Logic", rules: list[Rule], tables: Mapping[str, GrowingTable], given: int) -> None:
    known = {name: set(unpack(table.rows, table.arity)) for name, table in tables.items()}
    for name, table in tables.items():
        logic.declare(name, table.arity)
        logic.declare(_new(name), table.arity)
        logic.state(name, known[name])
    clauses = [(rule, logic.define(rule)) for rule in rules]
    recursive = [
        (rule, logic.define(rule, position))
        for rule in rules
        for position, literal in enumerate(rule.body)
        if isinstance(literal, Atom) and literal.relation in tables
    ]
    delta: dict[str, set[Row]] = {}
    for rounds in itertools.count():
        found: dict[str, set[Row]] = defaultdict(set)
        for rule, clause in recursive if rounds else clauses:
            name = rule.head.relation
            try:
                if new := logic.derive(rule, clause) - known[name]:
                    found[name] |= new
                    known[name] |= new
                    limits.check_rows(len(known[name]), given)
                    limits.check_rounds(rounds, given)
            except limits.FAULTS as fault:
                raise limits.locate(fault, rule) from None
        if not (found and recursive):
            break
        for name, rows in delta.items():
            logic.retract(_new(name), rows)
        for name, rows in found.items():
            logic.state(name, rows)
            logic.state(_new(name), rows)
        delta = found
    for name, table in tables.items():
        table.rows = dict.fromkeys(map(pack, known[name]))


class _Logic:
    """Our rules in pyDatalog's terms. Relations and variables are numbered, so no name clashes with one of its own."""

    def __init__(self) -> None:
        self._numbers: defaultdict[str | Variable, int] = defaultdict(itertools.count().__next__)
        self._faults: list[Exception] = []

    def declare(self, name: str, arity: int) -> None:
        """pyDatalog refuses to read a relation that has no clause, so give it one that never holds."""
        self._add(self._atom(name, _columns(arity)), self._condition(Comparison("==", 0, 1)))

    def state(self, name: str, rows: Iterable[Row]) -> None:
        for row in rows:
            pos(self._atom(name, row))

    def retract(self, name: str, rows: Iterable[Row]) -> None:
        for row in rows:
            neg(self._atom(name, row))

    def define(self, rule: Rule, delta: int | None = None) -> str:
        """Name a clause that yields the rule's outputs. The atom at position `delta` reads only the newest rows."""
        results = _columns(len(rule.outputs))
        equations = [Comparison("==", *pair) for pair in zip(results, rule.outputs, strict=True)]
        computed = [equation for equation in equations if isinstance(equation.right, Arithmetic)]
        head = [result if isinstance(term, Arithmetic) else term for _, result, term in equations]
        body = []
        for position, step in plan([*rule.body, *computed], head, first=delta, eager=False).steps:
            match step:
                case Match(atom):
                    literal = self._atom(_new(atom.relation) if position == delta else atom.relation, atom.arguments)
                    body.append(~literal if atom.negated else literal)
                case Filter(condition):
                    body += self._condition(condition)
                case Bind(variable, term):
                    body += self._condition(Comparison("==", variable, term))
                case Choose(variable, values):
                    body += self._condition(Membership(variable, values))
                case Count(variable, bounds):
                    body += self._count(variable, bounds)
        clause = f"clause {len(self._numbers)}"
        self._add(self._atom(clause, head), body)
        return clause

    def derive(self, rule: Rule, clause: str) -> set[Row]:
        width = len(rule.outputs)
        rows = {row[:width] for row in _answers(self._atom(clause, _columns(width)))}
        if self._faults:
            raise self._faults[0]
        return self._fold(rule, rule.aggregate, rows) if rule.aggregate and rows else rows

    def _fold(self, rule: Rule, aggregate: Aggregate, operands: set[Row]) -> set[Row]:
        """The extra sort keys settle ties as the compiled evaluator does."""
        variables = _columns(len(rule.outputs))
        columns = [self._term(variable) for variable in variables]
        count = len(rule.head.arguments) - 1
        grouped = count + len(aggregate.group_by)
        keys, group_by, rest = columns[:count], columns[count:grouped], columns[grouped:]
        fixed = self._term(Variable("fixed"))  # pyDatalog wants at least one key, and one column to group by.
        options = {"order_by": rest + keys if aggregate.is_running else rest, "group_by": [fixed, *group_by]}
        value = rest[0] if aggregate.function == "sum_" else rest[-1]
        operation = pyParser.Term(aggregate.function)(value, for_each=rest, **options)
        function = pyParser.Term("folded")[(fixed, *group_by, *keys)]
        self.state("the operands", operands)
        self._add(function == operation, [fixed == 0, self._atom("the operands", variables)])
        rows = sorted_rows(_answers(function == self._term(Variable("result"))))
        # A key that falls in several groups belongs to the last.
        return set({row[-count - 1 : -1]: row[-count - 1 :] for row in rows}.values())

    def _add(self, head: Any, body: Sequence[Any]) -> None:
        le(head, reduce(and_, body))

    def _atom(self, name: str, arguments: Sequence[Term]) -> Any:
        return pyParser.Literal.make(f"r{self._numbers[name]}", [self._term(term) for term in arguments or (0,)])

    def _condition(self, condition: Test) -> list[Any]:
        if isinstance(condition, InRange) or (isinstance(condition, Comparison) and condition.operator in PREFIX_TESTS):
            gate, call = self._call(lambda bindings: int(holds(condition, bindings)), terms_of(condition), 0)
            return [gate, self._term(1) == call]
        guards = [self._guard(term) for term in terms_of(condition) if isinstance(term, Arithmetic)]
        if isinstance(condition, Comparison):
            operator, left, right = condition
            return [*guards, pyParser.Literal.make_for_comparison(self._term(left), operator, self._term(right))]
        subject, values = self._term(condition.term), tuple(map(_encode, condition.values))
        return [*guards, subject.not_in_(values) if condition.negated else subject.in_(values)]

    def _count(self, variable: Variable, bounds: tuple[Term, ...]) -> list[Any]:
        gate, call = self._call(lambda bindings: tuple(limits.numbers(*values_of(bounds, bindings))), bounds, ())
        return [gate, self._term(variable).in_(call)]

    def _guard(self, term: Arithmetic) -> Any:
        """Literals that fail where pyDatalog would take an exception for the value of the term."""
        gate, call = self._call(lambda bindings: int(isinstance(value_of(term, bindings), int)), (term,), 0)
        return gate & (self._term(1) == call)

    def _call(self, function: Callable[[Bindings], object], terms: Iterable[Term], failed: object) -> tuple[Any, Any]:
        """A literal to put first, and a call on the variables of these terms. A fault is noted, and gives `failed`."""
        # pyDatalog calls a function as soon as its arguments are bound. The gate holds the call back until its turn.
        gate = Variable("gate", len(self._numbers))
        variables = [gate, *dict.fromkeys(variables_in(terms))]

        def called(*values: Value) -> object:
            try:
                return function(dict(zip(variables, map(_decode, values), strict=True)))
            except limits.FAULTS as fault:
                self._faults.append(fault)
                return failed

        return self._term(gate) == 0, pyParser.Operation(None, called, [self._term(each) for each in variables])

    def _term(self, term: Term) -> Any:
        if isinstance(term, Variable):
            return pyParser.Term(f"V{self._numbers[term]}")
        if isinstance(term, Arithmetic):
            if term.operator == GCD:
                return self._gcd(term)
            return OPERATORS[term.operator](self._term(term.left), self._term(term.right))
        return pyParser.Term(_encode(term), forced_type="constant")

    def _gcd(self, term: Arithmetic) -> Any:
        """One call works out all of the term, since pyDatalog cannot take a call as the argument of another."""
        variables = list(dict.fromkeys(variables_in([term])))
        operands: list[Term] = [0, *variables]  # A call needs one at least.

        def called(_: object, *values: Value) -> object:
            return value_of(term, dict(zip(variables, map(_decode, values), strict=True)))

        return pyParser.Operation(None, called, [self._term(each) for each in operands])


def _new(name: str) -> str:
    return f"new {name}"


def _columns(count: int) -> list[Variable]:
    return [Variable("column", number) for number in range(1, count + 1)]


def _answers(query: Any) -> list[Row]:
    found = query.ask()
    rows = [()] if found is True else found or []
    return [tuple(map(_decode, row)) for row in rows]


def _encode(value: Value) -> Value:
    """Mark a string, or pyDatalog would take "True" for a truth value."""
    return f"'{value}" if isinstance(value, str) else value


def _decode(value: Value) -> Value:
    return value[1:] if isinstance(value, str) else value
