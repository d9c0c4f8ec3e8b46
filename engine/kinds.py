"""Infer the kinds of variables and of undeclared columns. Kinds say how to print a value; they restrict nothing."""

from collections.abc import Iterable, Mapping

from promote_dl.engine.syntax import (
    RESULT,
    Arithmetic,
    Comparison,
    InRange,
    Membership,
    Relation,
    Row,
    Rule,
    Term,
    Variable,
)

UNKNOWN = "any"


def variable_kinds(rule: Rule, relations: Mapping[str, Relation]) -> dict[Variable, str]:
    """The kind of the first column that each variable reads, or else the kind of what it is equal to."""
    kinds: dict[Variable, str] = {}

    def learn(term: Term, kind: str) -> None:
        if isinstance(term, Variable) and kind != UNKNOWN:
            kinds.setdefault(term, kind)

    for atom in sorted(rule.atoms, key=lambda atom: atom.negated):
        for term, kind in zip(atom.arguments, relations[atom.relation].kinds, strict=True):
            learn(term, kind)
    known = -1
    while known < len(kinds):
        known = len(kinds)
        for literal in rule.body:
            if isinstance(literal, Comparison) and literal.operator == "==":
                learn(literal.left, _kind(literal.right, kinds))
                learn(literal.right, _kind(literal.left, kinds))
            elif isinstance(literal, Membership) and literal.values:
                learn(literal.term, _kind(literal.values[0], kinds))
            elif isinstance(literal, InRange):
                learn(literal.term, _kind(literal.bounds[0], kinds))
    if fold := rule.aggregate:
        learn(RESULT, kinds.get(fold.value, UNKNOWN) if fold.value and fold.function in ("min_", "max_") else "number")
    return kinds


def infer_columns(rules: Iterable[Rule], facts: Mapping[str, Row], relations: dict[str, Relation]) -> None:
    """Fill in the columns that one stratum defines, from its rules and a stated row of each relation that has one."""

    def learn(name: str, found: Iterable[str]) -> bool:
        old = relations[name]
        pairs = zip(old.columns, found, strict=True)
        columns = tuple((column, new if kind == UNKNOWN else kind) for (column, kind), new in pairs)
        relations[name] = old._replace(columns=columns)
        return columns != old.columns

    def learn_from(rule: Rule, use_constants: bool) -> bool:
        kinds = variable_kinds(rule, relations)
        found = [
            _kind(term, kinds) if use_constants or not isinstance(term, int | str) else UNKNOWN
            for term in rule.head.arguments
        ]
        return learn(rule.head.relation, found)

    undeclared = [rule for rule in rules if not relations[rule.head.relation].is_declared]
    # A constant says least: 0 may stand in a column of instructions.
    for use_constants in (False, True):
        if use_constants:
            for name, row in facts.items():
                learn(name, [_kind(value, {}) for value in row])
        while sum(learn_from(rule, use_constants) for rule in undeclared):
            pass


def _kind(term: Term, kinds: Mapping[Variable, str]) -> str:
    if isinstance(term, Variable):
        return kinds.get(term, UNKNOWN)
    return "number" if isinstance(term, int | Arithmetic) else "symbol"
