"""Follow one rule backwards from a row of its head, a step at a time and in sorted order, to explain that row."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from promote_dl.engine import limits
from promote_dl.engine.plan import Bind, Choose, Count, Filter, Match, Step, plan
from promote_dl.engine.syntax import (
    DOES_NOT_START_WITH,
    GCD,
    STARTS_WITH,
    Arithmetic,
    Atom,
    InRange,
    Literal,
    Membership,
    Row,
    Term,
    Test,
    Value,
    Variable,
)
from promote_dl.engine.table import Table

Bindings = Mapping[Variable, Value]

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    GCD: math.gcd,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    STARTS_WITH: str.startswith,
    DOES_NOT_START_WITH: lambda text, prefix: not str.startswith(text, prefix),
}


def value_of(term: Term, bindings: Bindings) -> Value:
    if isinstance(term, Variable):
        return bindings[term]
    if not isinstance(term, Arithmetic):
        return term
    left, right = value_of(term.left, bindings), value_of(term.right, bindings)
    if isinstance(left, str) or isinstance(right, str):
        raise TypeError("arithmetic on a string")
    return limits.bounded(OPERATORS[term.operator](left, right))


def values_of(terms: tuple[Term, ...], bindings: Bindings) -> list[Any]:
    return [value_of(term, bindings) for term in terms]


def holds(condition: Test, bindings: Bindings) -> bool:
    if isinstance(condition, InRange):
        span, value = limits.checked_range(*values_of(condition.bounds, bindings)), value_of(condition.term, bindings)
        return (isinstance(value, int) and value in span) != condition.negated
    if isinstance(condition, Membership):
        return (value_of(condition.term, bindings) in condition.values) != condition.negated
    return bool(OPERATORS[condition.operator](value_of(condition.left, bindings), value_of(condition.right, bindings)))


class Outcome(NamedTuple):
    """The bindings that satisfy the body; or else the literal that stopped the deepest attempt, and its bindings."""

    bindings: Bindings
    failed: Literal | None


class Search(NamedTuple):
    """`admits` may turn down a row of a relation. With `eager` off, literals are tried more nearly as written."""

    table: Callable[[str], Table]
    admits: Callable[[str, Row], bool] = lambda _name, _row: True
    eager: bool = True

    def run(self, head: Atom, body: tuple[Literal, ...], row: Row) -> Outcome:
        literals = (head, *body)
        steps = _steps(literals, self.eager)
        start = steps[0][1]
        assert isinstance(start, Match)
        stack = [_unify(start.atom, row, {})]
        deepest, furthest = 0, Outcome({}, head)
        while stack:
            bindings = next(stack[-1], None)
            if bindings is None:
                stack.pop()
            elif len(stack) == len(steps):
                return Outcome(bindings, None)
            else:
                position, step = steps[len(stack)]
                if len(stack) > deepest:
                    deepest, furthest = len(stack), Outcome(bindings, literals[position])
                stack.append(self._extend(step, bindings))
        return furthest

    def _extend(self, step: Step, bindings: Bindings) -> Iterator[Bindings]:
        # Going backwards meets values that evaluation never gave this rule, so a fault only ends the attempt.
        with suppress(*limits.FAULTS):
            match step:
                case Match():
                    yield from self._match(step, bindings)
                case Filter(condition) if holds(condition, bindings):
                    yield bindings
                case Bind(variable, term):
                    yield {**bindings, variable: value_of(term, bindings)}
                case Choose(variable, values):
                    yield from ({**bindings, variable: value} for value in values)
                case Count(variable, bounds):
                    yield from ({**bindings, variable: value} for value in limits.numbers(*values_of(bounds, bindings)))

    def _match(self, step: Match, bindings: Bindings) -> Iterator[Bindings]:
        atom = step.atom
        key = tuple(value_of(atom.arguments[column], bindings) for column in step.known)
        rows = self.table(atom.relation).matching(step.known, key)
        if atom.negated:
            return iter(() if rows else (bindings,))
        found = (more for row in rows if self.admits(atom.relation, row) for more in _unify(atom, row, bindings))
        return islice(found, 1) if step.is_test else found


@lru_cache(maxsize=4096)
def _steps(literals: tuple[Literal, ...], eager: bool) -> tuple[tuple[int, Step], ...]:
    return plan(literals, (), first=0, eager=eager).steps


def _unify(atom: Atom, row: Row, bindings: Bindings) -> Iterator[Bindings]:
    extended = dict(bindings)
    for term, value in zip(atom.arguments, row, strict=True):
        if (extended.setdefault(term, value) if isinstance(term, Variable) else term) != value:
            return
    yield extended
