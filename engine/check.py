"""Check facts and rules against the relations they name, and check the variables of each rule."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from promote_dl.engine.plan import plan
from promote_dl.engine.syntax import Atom, Relation, Rule, RuleError, RuleFile, spell, terms_of, variables_in

_STRING_KINDS = ("symbol", "function", "type")


def check_files(files: Sequence[RuleFile], relations: Mapping[str, Relation]) -> None:
    definitions: dict[str, str] = {}

    def check_head(head: Atom, path: str) -> None:
        relation = relations[head.relation]
        check_arity(head, relation, path)
        check_constants(head, relation, path)
        if relation.is_aggregate and relation.name in definitions:
            message = f"`{relation.name}` is an aggregate, so it has only one rule; see {definitions[relation.name]}"
            raise RuleError(path, head.line, message)
        definitions[relation.name] = f"{path}:{head.line}"

    for file in files:
        for fact in file.stated:
            check_head(Atom(fact.relation, fact.row, line=fact.line), file.path)
        for rule in file.rules:
            check_head(rule.head, file.path)
    for file in files:
        for rule in file.rules:
            for atom in rule.atoms:
                _check_brackets(atom, relations[atom.relation], file.path)
                check_arity(atom, relations[atom.relation], file.path)
                check_constants(atom, relations[atom.relation], file.path)
            _check_variables(rule)


def check_arity(atom: Atom, relation: Relation, path: str) -> None:
    arity = len(relation.columns)
    if len(atom.arguments) != arity:
        shape = f"{relation.name}({', '.join(name for name, _ in relation.columns)})"
        message = f"`{shape}` takes {arity} argument{'s' * (arity != 1)}, not {len(atom.arguments)}"
        raise RuleError(path, atom.line, f"{message}; see {relation.path}:{relation.line}")


def check_constants(atom: Atom, relation: Relation, path: str) -> None:
    if not relation.is_declared:
        return
    for term, (column, kind) in zip(atom.arguments, relation.columns, strict=True):
        if (isinstance(term, str) and kind == "number") or (isinstance(term, int) and kind in _STRING_KINDS):
            found = "string" if isinstance(term, str) else "number"
            message = f"`{column}` of `{relation.name}` is a {kind}, but {spell(term)} is a {found}"
            raise RuleError(path, atom.line, message)


@lru_cache(maxsize=4096)  # Programs in one process share most of their rules.
def _check_variables(rule: Rule) -> None:
    check_bound(rule)
    _check_single_uses(rule)


def check_bound(rule: Rule) -> None:
    unbound = plan(rule.body, rule.outputs, eager=False).unbound
    if unbound:
        culprit = next((variable for variable in unbound if not variable.serial), unbound[0])
        raise rule.error(f"variable `{culprit.name}` is unbound: no positive literal or `==` gives it a value")


def _check_single_uses(rule: Rule) -> None:
    terms = [*rule.outputs, *(term for literal in rule.body for term in terms_of(literal))]
    for variable, count in Counter(variables_in(terms)).items():
        if count == 1 and not variable.name.startswith("_"):
            raise rule.error(f"variable `{variable.name}` is used only once; if that is meant, write `_`")


def _check_brackets(atom: Atom, relation: Relation, path: str) -> None:
    """To pyDatalog, `f[X] == Y` and `f(X, Y)` are unrelated."""
    if atom.bracketed != relation.is_aggregate and atom.arguments:
        what = "an aggregate" if relation.is_aggregate else "not an aggregate"
        spelling = spell(atom._replace(bracketed=relation.is_aggregate))
        raise RuleError(path, atom.line, f"`{relation.name}` is {what}: write `{spelling}`")
