"""Put the literals of a body in the order in which they run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from promote_dl.engine.syntax import (
    Arithmetic,
    Atom,
    Comparison,
    InRange,
    Literal,
    Membership,
    Row,
    Term,
    Test,
    Variable,
    terms_of,
    variables_in,
)


class Match(NamedTuple):
    """Find the rows that agree with the `known` columns. A test asks only whether there is one."""

    atom: Atom
    known: tuple[int, ...]
    is_test: bool


class Filter(NamedTuple):
    condition: Test


class Bind(NamedTuple):
    """Compute a variable. If this solves an equation, `total` is its other side, which a string cannot satisfy."""

    variable: Variable
    term: Term
    total: Variable | None = None


class Choose(NamedTuple):
    variable: Variable
    values: Row


class Count(NamedTuple):
    """Give the variable each number of a range."""

    variable: Variable
    bounds: tuple[Term, Term, Term]


Step = Match | Filter | Bind | Choose | Count


class Plan(NamedTuple):
    """Each step comes with the position of its literal. `unbound` is what the body needs and fails to give a value."""

    steps: tuple[tuple[int, Step], ...]
    unbound: tuple[Variable, ...]


def plan(body: Sequence[Literal], outputs: Iterable[Term], *, first: int | None = None, eager: bool = True) -> Plan:
    """Order a body, starting from the atom at position `first` if one is given.

    The next atom is the first written one that shares a variable with those before it, if any does. An `eager` plan
    also runs each test as soon as it can, and solves `(J == I + 1)` for `I` so that an index can be used.
    """
    return _Planner(body, list(variables_in(outputs)), eager).run(first)


class _Item(NamedTuple):
    position: int
    literal: Literal
    variables: frozenset[Variable]


class _Planner:
    def __init__(self, body: Sequence[Literal], outputs: list[Variable], eager: bool) -> None:
        self._eager = eager
        self._outputs = outputs
        self._computed: set[Variable] = set()
        self._pending = [
            _Item(position, part, frozenset(variables_in(terms_of(part))))
            for position, literal in enumerate(body)
            for part in self._without_arithmetic(literal)
        ]
        uses = Counter(outputs)
        uses.update(variable for item in self._pending for variable in variables_in(terms_of(item.literal)))
        self._ignored = {variable for variable, count in uses.items() if count == 1}
        self._bound: set[Variable] = set()
        self._steps: list[tuple[int, Step]] = []

    def run(self, first: int | None) -> Plan:
        for item in self._pending:
            if item.position == first and isinstance(item.literal, Atom):
                self._take(item, self._match(item.literal, is_test=False))
                break
        while choice := self._next():
            self._take(*choice)
        needed = [variable for item in self._pending for variable in variables_in(terms_of(item.literal))]
        unbound = [v for v in (*self._outputs, *needed) if v not in self._bound and v not in self._computed]
        return Plan(tuple(self._steps), tuple(unbound))

    def _without_arithmetic(self, literal: Literal) -> list[Literal]:
        """Turn `a(X + 1)` into `(T == X + 1) & a(T)`."""
        if not isinstance(literal, Atom):
            return [literal]
        equations: list[Literal] = []
        arguments = list(literal.arguments)
        for column, argument in enumerate(arguments):
            if isinstance(argument, Arithmetic):
                arguments[column] = variable = Variable("", len(self._computed) + 1)
                self._computed.add(variable)
                equations.append(Comparison("==", variable, argument))
        return [*equations, literal._replace(arguments=tuple(arguments))]

    def _take(self, item: _Item, step: Step) -> None:
        self._pending.remove(item)
        self._steps.append((item.position, step))
        self._bound |= item.variables

    def _next(self) -> tuple[_Item, Step] | None:
        choices = [
            (self._delay(item, step), place, step)
            for place, item in enumerate(self._pending)
            if (step := self._step(item)) is not None
        ]
        if not choices:
            return None
        _, place, step = min(choices)
        return self._pending[place], step

    def _delay(self, item: _Item, step: Step) -> int:
        """Of the steps that could run now, the first written one with the least delay goes next."""
        if isinstance(step, Count) and self._could_be_early(item):
            return 5
        if isinstance(step, Choose | Count) or (isinstance(step, Match) and not step.is_test):
            if (item.variables & self._computed) - self._bound:
                return 4
            return 1 if item.variables & self._bound else 3
        return 5 if self._could_be_early(item) else 0 if self._eager else 1

    def _could_be_early(self, item: _Item) -> bool:
        """What is written before a division, or before a range with a computed step, may be its guard."""
        literal = item.literal
        has_step = isinstance(literal, InRange) and not isinstance(literal.bounds[2], int)
        return item is not self._pending[0] and (has_step or any(map(_may_divide_by_zero, terms_of(literal))))

    def _step(self, item: _Item) -> Step | None:
        literal = item.literal
        free = item.variables - self._bound
        if isinstance(literal, Atom):
            is_test = free <= self._ignored
            return self._match(literal, is_test) if is_test or not literal.negated else None
        if not free:
            return Filter(literal)
        if isinstance(literal, Membership):
            term = literal.term
            return Choose(term, literal.values) if isinstance(term, Variable) and not literal.negated else None
        if isinstance(literal, InRange):
            term, bounds, negated = literal
            can_count = not negated and all(map(self._knows, bounds))
            return Count(term, bounds) if can_count and isinstance(term, Variable) else None
        if literal.operator != "==":
            return None
        return self._solve(literal.left, literal.right) or self._solve(literal.right, literal.left)

    def _match(self, atom: Atom, is_test: bool) -> Match:
        return Match(atom, tuple(column for column, term in enumerate(atom.arguments) if self._knows(term)), is_test)

    def _solve(self, side: Term, other: Term) -> Bind | None:
        if not isinstance(side, Variable):
            return None
        if side not in self._bound:
            return Bind(side, other) if self._knows(other) else None
        if not self._eager or not isinstance(other, Arithmetic) or other.operator not in ("+", "-"):
            return None
        operator, left, right = other
        if isinstance(left, Variable) and self._knows(right):
            return Bind(left, Arithmetic("-" if operator == "+" else "+", side, right), side)
        if isinstance(right, Variable) and self._knows(left):
            return Bind(right, Arithmetic("-", side, left) if operator == "+" else Arithmetic("-", left, side), side)
        return None

    def _knows(self, term: Term) -> bool:
        return self._bound.issuperset(variables_in((term,)))


def _may_divide_by_zero(term: Term) -> bool:
    if not isinstance(term, Arithmetic):
        return False
    if term.operator in ("//", "%") and not (isinstance(term.right, int) and term.right):
        return True
    return _may_divide_by_zero(term.left) or _may_divide_by_zero(term.right)
