"""Work out which relations exist, and which of them each file may read and extend.

In the library, an undeclared relation is local to its file, and an `internal` one is shared by all its files. Users'
files see only the public ones. Their clauses for an open relation add to it. Any other name that they define is their
own, and is shared by all their files, so the library can grow without breaking them.
"""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from promote_dl.engine.kinds import UNKNOWN
from promote_dl.engine.syntax import USER_PREFIX, Atom, Relation, Rule, RuleError, RuleFile, Variable


def resolve(library: Sequence[RuleFile], users: Sequence[RuleFile]) -> tuple[dict[str, Relation], list[RuleFile]]:
    """Every relation by name, and every file, renamed where its own relation has the name of another file's."""
    relations: dict[str, Relation] = {}
    library = list(_with_distinct_locals(library))
    _define(library, relations)
    for file in library:
        others = {name: each for name, each in relations.items() if not each.is_declared and each.path != file.path}
        _check_reads(file, relations, hidden=others)

    hidden = {name: relation for name, relation in relations.items() if not relation.is_public}
    extensible = {name: relation for name, relation in relations.items() if relation.role == "open"}
    defined = {head.relation for file in users for head in _heads(file)}
    defined.update(relation.name for file in users for relation in file.relations)
    renames = {name: USER_PREFIX + name for name in defined & relations.keys() - extensible.keys()}
    users = [_renamed(file, renames) for file in users]
    for file in users:
        _check_extensions(file, extensible)
    _define(users, relations)
    for file in users:
        _check_reads(file, relations, hidden)
    return relations, [*library, *users]


def find_relation(atom: Atom, relations: Mapping[str, Relation], path: str) -> Relation:
    if atom.relation in relations:
        return relations[atom.relation]
    nearest = get_close_matches(atom.relation, relations, n=1)
    hint = f"; did you mean `{nearest[0]}`?" if nearest else ""
    raise RuleError(path, atom.line, f"unknown relation `{atom.relation}`{hint}")


def _heads(file: RuleFile) -> Iterator[Atom]:
    yield from (rule.head for rule in file.rules)
    yield from (Atom(fact.relation, fact.row, line=fact.line) for fact in file.stated)


def _with_distinct_locals(library: Sequence[RuleFile]) -> Iterator[RuleFile]:
    """Where files have local relations of one name, the first keeps the name and the others prefix it with theirs."""
    declared = {relation.name for file in library for relation in file.relations}
    taken: set[str] = set()
    for file in library:
        local = {head.relation for head in _heads(file)} - declared
        prefix = Path(file.path).name.partition(".")[0]
        yield _renamed(file, {name: f"{prefix}.{name}" for name in local & taken})
        taken |= local


def _define(files: Sequence[RuleFile], relations: dict[str, Relation]) -> None:
    for file in files:
        for relation in file.relations:
            if earlier := relations.get(relation.name):
                message = f"`{relation.name}` is already declared at {earlier.path}:{earlier.line}"
                raise RuleError(relation.path, relation.line, message)
            relations[relation.name] = relation
    for file in files:
        for head in sorted(_heads(file), key=lambda head: head.line):
            relation = relations.get(head.relation) or _undeclared(head, file.path)
            if relation.is_input:
                raise RuleError(file.path, head.line, f"`{relation.name}` is an input, so it takes no facts or rules")
            relations[relation.name] = relation._replace(is_aggregate=True) if head.bracketed else relation


def _undeclared(head: Atom, path: str) -> Relation:
    names = [
        term.name if isinstance(term, Variable) and not term.serial else f"Column{number}"
        for number, term in enumerate(head.arguments, 1)
    ]
    return Relation(head.relation, tuple((name, UNKNOWN) for name in names), "", "local", path, head.line)


def _check_reads(file: RuleFile, relations: Mapping[str, Relation], hidden: Mapping[str, Relation]) -> None:
    visible = {name: relation for name, relation in relations.items() if name not in hidden}
    for rule in file.rules:
        for atom in rule.atoms:
            if relation := hidden.get(atom.relation):
                where = "internal, so only queries can read it" if relation.is_declared else f"local to {relation.path}"
                raise RuleError(file.path, atom.line, f"`{relation.name}` is {where}")
            find_relation(atom, visible, file.path)


def _check_extensions(file: RuleFile, extensible: Mapping[str, Relation]) -> None:
    for relation in file.relations:
        if relation.is_input:
            raise RuleError(file.path, relation.line, "only the library can declare an input; state facts instead")
    for head in _heads(file):
        if head.bracketed and head.relation in extensible and not extensible[head.relation].is_aggregate:
            message = f"`{head.relation}` is not an aggregate, and another file cannot make it one"
            raise RuleError(file.path, head.line, message)


def redirected(file: RuleFile, heads: Mapping[str, str]) -> RuleFile:
    """With its clauses for some relations given to others. What its rules read stays as it is."""

    def rule(old: Rule) -> Rule:
        return old._replace(head=old.head._replace(relation=heads.get(old.head.relation, old.head.relation)))

    stated = (old._replace(relation=heads.get(old.relation, old.relation)) for old in file.stated)
    return file._replace(rules=tuple(map(rule, file.rules)), stated=tuple(stated))


def _renamed(file: RuleFile, renames: Mapping[str, str]) -> RuleFile:
    def atom(old: Atom) -> Atom:
        return old._replace(relation=renames.get(old.relation, old.relation))

    def rule(old: Rule) -> Rule:
        body = tuple(atom(literal) if isinstance(literal, Atom) else literal for literal in old.body)
        return old._replace(head=atom(old.head), body=body)

    return file._replace(
        relations=tuple(old._replace(name=renames.get(old.name, old.name)) for old in file.relations),
        rules=tuple(map(rule, file.rules)),
        stated=tuple(old._replace(relation=renames.get(old.relation, old.relation)) for old in file.stated),
    )
