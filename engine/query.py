"""Answer a question about a database: which values fit a conjunction, or why a row is missing."""

from collections.abc import Callable
from typing import NamedTuple

from promote_dl.engine.check import check_arity, check_bound, check_constants
from promote_dl.engine.database import Database
from promote_dl.engine.generate import compile_rule
from promote_dl.engine.interpret import Search
from promote_dl.engine.kinds import UNKNOWN, variable_kinds
from promote_dl.engine.parse import QUERY_PATH, parse_query
from promote_dl.engine.program import Program
from promote_dl.engine.scope import find_relation
from promote_dl.engine.syntax import (
    PREFIX_TESTS,
    USER_PREFIX,
    Atom,
    Comparison,
    InRange,
    Literal,
    Membership,
    Row,
    Rule,
    Term,
    Value,
    Variable,
    terms_of,
    variables_in,
)

# Given the kind of a column and a string that a query has there, the value that is meant.
Resolver = Callable[[str, str], Value]


class Answer(NamedTuple):
    """A query without variables has one empty row if it holds. `ground` is set if it is one relation and one row."""

    variables: tuple[str, ...]
    kinds: tuple[str, ...]
    rows: list[Row]
    ground: tuple[str, Row] | None


class Failure(NamedTuple):
    """Where a rule stops on its way to a row. `literal` is the rule's head if that does not fit the row.

    `bindings` has the values of the named variables at that point, and `kinds` has their kinds.
    """

    rule: Rule
    literal: Literal
    bindings: dict[str, Value]
    kinds: dict[str, str]


def ask(database: Database, text: str, resolve: Resolver | None = None) -> Answer:
    """The values of the variables of a conjunction, except those that start with `_`. Any relation may be read."""
    program = database.program
    body = tuple(_checked(literal, program) for literal in parse_query(text))
    mentioned = variables_in(term for literal in body for term in terms_of(literal))
    shown = tuple(dict.fromkeys(variable for variable in mentioned if not variable.name.startswith("_")))
    rule = Rule(Atom("query", shown), body, QUERY_PATH, 1, text)
    kinds = variable_kinds(rule, program.relations)
    if resolve is not None:
        rule = rule._replace(body=tuple(_resolved(literal, program, kinds, resolve) for literal in body))
    for atom in rule.atoms:
        check_constants(atom, program.relations[atom.relation], QUERY_PATH)
    check_bound(rule)
    return Answer(
        variables=tuple(variable.name for variable in shown),
        kinds=tuple(kinds.get(variable, UNKNOWN) for variable in shown),
        rows=database.answers(compile_rule(rule)).matching((), ()),
        ground=_ground(rule.body),
    )


def why_not(database: Database, name: str, row: Row) -> list[Failure]:
    """For each rule of a relation, the literal that stops its best attempt at a row. Empty if the row holds."""
    if row in database.rows(name):
        return []
    search = Search(database.table, eager=False)
    failures = []
    for rule in database.program.rules_for(name):
        keys = len(row) - (rule.aggregate is not None)
        bindings, failed = search.run(Atom(name, rule.head.arguments[:keys]), rule.body, row[:keys])
        # With no literal at fault, the head does not fit, or the aggregate has another value.
        literal = failed if failed is not None and failed in rule.body else rule.head
        named = {variable: value for variable, value in bindings.items() if not variable.serial}
        kinds = variable_kinds(rule, database.program.relations)
        values = {variable.name: value for variable, value in named.items()}
        failures.append(Failure(rule, literal, values, {v.name: kinds.get(v, UNKNOWN) for v in named}))
    return failures


def _checked(literal: Literal, program: Program) -> Literal:
    if not isinstance(literal, Atom):
        return literal
    if USER_PREFIX + literal.relation in program.relations:
        literal = literal._replace(relation=USER_PREFIX + literal.relation)
    check_arity(literal, find_relation(literal, program.relations, QUERY_PATH), QUERY_PATH)
    return literal


def _resolved(literal: Literal, program: Program, kinds: dict[Variable, str], resolve: Resolver) -> Literal:
    """Resolve each string that stands in a column, or is compared with a variable that does."""

    def meant(kind: str, term: Term) -> Term:
        return resolve(kind, term) if isinstance(term, str) else term

    def kind_of(term: Term) -> str:
        return kinds.get(term, UNKNOWN) if isinstance(term, Variable) else UNKNOWN

    if isinstance(literal, InRange) or (isinstance(literal, Comparison) and literal.operator in PREFIX_TESTS):
        return literal
    if isinstance(literal, Membership):
        kind = kind_of(literal.term)
        return literal._replace(values=tuple(resolve(kind, v) if isinstance(v, str) else v for v in literal.values))
    if isinstance(literal, Comparison):
        operator, left, right = literal
        return Comparison(operator, meant(kind_of(right), left), meant(kind_of(left), right))
    return literal._replace(arguments=tuple(map(meant, program.relations[literal.relation].kinds, literal.arguments)))


def _ground(body: tuple[Literal, ...]) -> tuple[str, Row] | None:
    match body:
        case [Atom(relation, arguments, negated=False)]:
            row = tuple(term for term in arguments if isinstance(term, int | str))
            if len(row) == len(arguments):
                return relation, row
    return None
