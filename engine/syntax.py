"""What a rule file says, as immutable data."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal as OneOf
from typing import NamedTuple

from promote_dl.errors import Error

Value = int | str
Row = tuple[Value, ...]

# Goes before the name of a user's relation when the library has a local or internal one of that name.
USER_PREFIX = "user."


class RuleError(Error):
    """A fault in a rule file or a query, found when it is read or when it runs."""


class Variable(NamedTuple):
    """A logic variable. A serial number above 0 tells apart those without a name of their own, such as each `_`."""

    name: str
    serial: int = 0


GCD = "gcd"
STARTS_WITH = "starts with"
DOES_NOT_START_WITH = "does not start with"
PREFIX_TESTS = (STARTS_WITH, DOES_NOT_START_WITH)


class Arithmetic(NamedTuple):
    """`operator` is a sign, or `GCD`."""

    operator: str
    left: Term
    right: Term


Term = Value | Variable | Arithmetic


class Atom(NamedTuple):
    """`relation(A, B)`, or `(relation[A] == B)` when it is `bracketed`."""

    relation: str
    arguments: tuple[Term, ...]
    negated: bool = False
    bracketed: bool = False
    line: int = 1


class Comparison(NamedTuple):
    """`operator` is a sign, or one of `PREFIX_TESTS`."""

    operator: str
    left: Term
    right: Term


class Membership(NamedTuple):
    term: Term
    values: Row
    negated: bool = False


class InRange(NamedTuple):
    """`term.in_(range_(start, stop, step))`, with Python's meaning of a range."""

    term: Term
    bounds: tuple[Term, Term, Term]
    negated: bool = False


Test = Comparison | Membership | InRange
Literal = Atom | Test


class Aggregate(NamedTuple):
    """How a rule folds the answers of its body. `function` is spelled as in the file, such as "min_"."""

    function: str
    value: Variable | None = None
    group_by: tuple[Variable, ...] = ()
    order_by: tuple[Variable, ...] = ()
    for_each: tuple[Variable, ...] = ()

    @property
    def is_running(self) -> bool:
        """Whether it counts along a group, rather than reducing the group to one value."""
        return self.function in ("rank_", "running_sum_")


# The last argument in the head of a rule that aggregates.
RESULT = Variable("_", -1)


class Rule(NamedTuple):
    head: Atom
    body: tuple[Literal, ...]
    path: str
    line: int
    text: str
    aggregate: Aggregate | None = None

    @property
    def atoms(self) -> list[Atom]:
        """The literals of the body that read a relation, negated or not."""
        return [literal for literal in self.body if isinstance(literal, Atom)]

    @property
    def outputs(self) -> tuple[Term, ...]:
        """What each answer of the body yields: the head's arguments, or the keys and operands of the aggregate."""
        fold = self.aggregate
        if fold is None:
            return self.head.arguments
        value = () if fold.value is None else (fold.value,)
        return (*self.head.arguments[:-1], *fold.group_by, *fold.order_by, *value, *fold.for_each)

    def error(self, message: str) -> RuleError:
        return RuleError(self.path, self.line, message)


class Fact(NamedTuple):
    relation: str
    row: Row
    path: str
    line: int


# An "open" relation is public too, and users may add to it.
Role = OneOf["local", "internal", "public", "open"]


class Relation(NamedTuple):
    """Each of `columns` is a name and a kind. A relation that no file declares is local."""

    name: str
    columns: tuple[tuple[str, str], ...]
    doc: str
    role: Role
    path: str
    line: int
    is_input: bool = False
    is_aggregate: bool = False

    @property
    def is_declared(self) -> bool:
        return self.role != "local"

    @property
    def is_public(self) -> bool:
        return self.role not in ("local", "internal")

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(kind for _, kind in self.columns)

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(f'{name}: {kind}' for name, kind in self.columns)})"


class RuleFile(NamedTuple):
    path: str
    doc: str
    relations: tuple[Relation, ...]
    rules: tuple[Rule, ...]
    stated: tuple[Fact, ...]

    @property
    def facts(self) -> dict[str, list[Row]]:
        """The stated rows of each relation, in the order of the file."""
        rows: dict[str, list[Row]] = {}
        for fact in self.stated:
            rows.setdefault(fact.relation, []).append(fact.row)
        return rows


class Stratum(NamedTuple):
    """Relations that depend on one another, and so are evaluated together, with their rules."""

    relations: tuple[str, ...]
    rules: tuple[Rule, ...]


def terms_of(literal: Literal) -> tuple[Term, ...]:
    if isinstance(literal, Atom):
        return literal.arguments
    if isinstance(literal, Comparison):
        return (literal.left, literal.right)
    return (literal.term, *literal.bounds) if isinstance(literal, InRange) else (literal.term,)


def variables_in(terms: Iterable[Term]) -> Iterator[Variable]:
    """Every occurrence of a variable, from left to right."""
    for term in terms:
        if isinstance(term, Variable):
            yield term
        elif isinstance(term, Arithmetic):
            yield from variables_in((term.left, term.right))


def spell(item: Term | Literal) -> str:
    """A term or a literal as a rule file would have it."""
    match item:
        case Variable(name):
            return name
        case Arithmetic(operator, left, right) if operator == GCD:
            return f"math.gcd({spell(left)}, {spell(right)})"
        case Arithmetic(operator, left, right):
            operands = [f"({spell(side)})" if isinstance(side, Arithmetic) else spell(side) for side in (left, right)]
            return f" {operator} ".join(operands)
        case Comparison(operator, left, right) if operator in PREFIX_TESTS:
            return f"({_subject(left)}.startswith({spell(right)}) == {operator == STARTS_WITH})"
        case Comparison(operator, left, right):
            return f"({spell(left)} {operator} {spell(right)})"
        case Membership(term, values, negated):
            listed = ", ".join(map(spell, values)) + "," * (len(values) == 1)
            return f"{_subject(term)}.{'not_in_' if negated else 'in_'}(({listed}))"
        case InRange(term, (start, stop, step), negated):
            bounds = (start, stop, step) if step != 1 else (start, stop) if start != 0 else (stop,)
            return f"{_subject(term)}.{'not_in_' if negated else 'in_'}(range_({', '.join(map(spell, bounds))}))"
        case Atom(relation, arguments, negated, bracketed):
            spelled = [spell(argument) for argument in arguments]
            if bracketed:
                return f"{'~' * negated}({relation}[{', '.join(spelled[:-1]) or '()'}] == {spelled[-1]})"
            return f"{'~' * negated}{relation}({', '.join(spelled)})"
        case str() if '"' not in item:
            return f'"{repr(item)[1:-1]}"'
        case _:
            return repr(item)


def _subject(term: Term) -> str:
    return spell(term) if isinstance(term, Variable) else f"({spell(term)})"
