"""Warnings for what a user's rule file states to no effect. Such a file is valid Datalog, so it still loads."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

from promote_dl.engine.program import Program
from promote_dl.engine.syntax import USER_PREFIX, Atom, Membership, RuleFile
from promote_dl.ir.module import Module
from promote_dl.ir.types import PointerType

_NEAR, _VERY_NEAR = 0.6, 0.8
"""How alike two names must be, from 0 to 1: to suggest one for a wrong name, and to doubt a name that may be right."""
_MANGLED = re.compile(r"_ZL?(\d{1,4})(.*)")
_ABOUT_POINTERS = ("only_reads", "only_writes", "does_not_capture")

_Column = tuple[str, int]


class _Warning(NamedTuple):
    path: str
    line: int
    message: str


class _Word(NamedTuple):
    """A string that a file puts in a column."""

    text: str
    path: str
    line: int


def find_typos(program: Program, shipped: Collection[str], module: Module) -> list[str]:
    """`shipped` has the paths of the files that are not the user's."""
    checker = _Checker(program, shipped)
    warnings = [*checker.unread_relations(), *checker.unknown_words(), *checker.unknown_conventions(module)]
    warnings += checker.hidden_relations()
    warnings += (_Warning(file.path, 1, "the file has no facts or rules") for file in checker.users if _is_empty(file))
    warnings += _Functions(module).check(program, checker.users)
    return [f"{path}:{line}: warning: {message}" for path, line, message in sorted(set(warnings))]


def _is_empty(file: RuleFile) -> bool:
    return not (file.stated or file.rules or file.relations)


class _Checker:
    def __init__(self, program: Program, shipped: Collection[str]) -> None:
        self._program = program
        self._library = [file for file in program.files if file.path in shipped]
        self.users = [file for file in program.files if file.path not in shipped]

    def unread_relations(self) -> Iterator[_Warning]:
        rules, relations = self._program.rules, self._program.relations
        read = {atom.relation for rule in rules for atom in rule.atoms if atom.relation != rule.head.relation}
        derived = {rule.head.relation for rule in rules}
        paths = {file.path for file in self.users}
        open_names = [name for name, relation in relations.items() if relation.role == "open"]
        for relation in relations.values():
            if relation.path not in paths or relation.is_declared or relation.name in read:
                continue
            name = relation.name.removeprefix(USER_PREFIX)
            if relations[name].is_public:  # `hidden_relations` says more.
                continue
            # A rule that no other reads may be meant for queries. Facts alone hardly are.
            is_derived = relation.name in derived
            hint = _did_you_mean(name, open_names, _VERY_NEAR if is_derived else _NEAR)
            if hint or not is_derived:
                advice = hint or "if it is for queries, declare it with `#:`"
                yield _Warning(relation.path, relation.line, f"no rule reads `{name}`; {advice}")

    def hidden_relations(self) -> Iterator[_Warning]:
        relations = self._program.relations
        for name, shipped in relations.items():
            if shipped.is_public and (own := relations.get(USER_PREFIX + name)):
                message = f"`{name}` is your own relation here, and hides the shipped one, which is not open"
                yield _Warning(own.path, own.line, message)

    def unknown_words(self) -> Iterator[_Warning]:
        budgets = _texts(self._library, ("budget_name", 0))
        stating = ("budget", "target_budget", "default_budget", "whole_program_budget", "limit")
        yield from self._outside(budgets, "budget", *((relation, 0) for relation in stating))
        yield from self._outside(_texts(self._library, ("effect_name", 0), ("never", 1)), "effect", ("never", 1))
        yield from self._outside(_texts(self._library, ("reason", 1)), "certainty", ("reason", 1))
        yield from self._outside({"general", "float"}, "register class", ("register_cost", 1))
        worded = _texts(self._program.files, ("reason", 0))
        yield from self._very_near(worded, "reason", ("veto", 1))  # A veto's code need not be worded.
        codes = worded | _texts(self.users, ("veto", 1))
        yield from self._very_near(codes, "reason", ("advice", 0), ("witness_label", 0), ("blocked", 1))

    def unknown_conventions(self, module: Module) -> Iterator[_Warning]:
        columns = ("kernel_convention", 0), ("plain_convention", 0)
        known = _texts(self._library, *columns) | {each.convention for each in module.functions.values()}
        stated = _texts(self.users, *columns)
        for word in _words(self.users, columns):
            if word.text not in known and (hint := _did_you_mean(word.text, known - stated, _VERY_NEAR)):
                yield _Warning(word.path, word.line, f"no function has the convention `{word.text}`; {hint}")

    def _outside(self, known: Collection[str], noun: str, *columns: _Column) -> Iterator[_Warning]:
        for text, path, line in _words(self.users, columns):
            if text not in known:
                hint = _did_you_mean(text, known, _NEAR) or f"there are {', '.join(sorted(known))}"
                yield _Warning(path, line, f"no {noun} is named `{text}`; {hint}")

    def _very_near(self, known: Collection[str], noun: str, *columns: _Column) -> Iterator[_Warning]:
        for text, path, line in _words(self.users, columns):
            if text not in known and (hint := _did_you_mean(text, known, _VERY_NEAR)):
                yield _Warning(path, line, f"no {noun} is named `{text}`; {hint}")


class _Functions:
    """One rule file serves many modules, so a function that is merely absent is no mistake."""

    def __init__(self, module: Module) -> None:
        self._functions = module.functions

    def check(self, program: Program, users: Sequence[RuleFile]) -> Iterator[_Warning]:
        facts = [
            fact
            for file in users
            for fact in file.stated
            if (relation := program.relations[fact.relation]).role == "open" and relation.kinds[:1] == ("function",)
        ]
        stated = {fact.row[0] for fact in facts}
        for relation_name, (name, *rest), path, line in facts:
            if function := self._functions.get(str(name)):
                pointers = [at for at, each in enumerate(function.parameters) if isinstance(each.type, PointerType)]
                if relation_name in _ABOUT_POINTERS and rest[0] not in pointers:
                    listed = ", ".join(map(str, pointers)) or "none"
                    message = f"`{name}` has no pointer parameter at {rest[0]}; counted from 0, it has {listed}"
                    yield _Warning(path, line, message)
            elif not _MANGLED.match(str(name)):  # A mangled name that is absent is another overload.
                meant = self._by_source_name.get(_source_name(str(name)))
                if meant and meant not in stated:
                    yield _Warning(path, line, f"no function is named `{name}` in the IR; did you mean `{meant}`?")

    @cached_property
    def _by_source_name(self) -> dict[str, str]:
        return {_source_name(name): name for name in self._functions}


def _source_name(name: str) -> str:
    """Without the IR's sigil, C++'s mangling and parameters, and Fortran's change of case and its underscore."""
    if mangled := _MANGLED.match(name):
        name = mangled[2][: int(mangled[1])]
    return name.partition("(")[0].removeprefix("@").removesuffix("_").lower()


def _words(files: Iterable[RuleFile], columns: Collection[_Column]) -> Iterator[_Word]:
    """In facts and in rules, where a variable stands for the strings that `in_` lists for it."""
    for file in files:
        atoms: list[tuple[Atom, list[Membership]]] = [
            (Atom(fact.relation, fact.row, line=fact.line), []) for fact in file.stated
        ]
        for rule in file.rules:
            lists = [literal for literal in rule.body if isinstance(literal, Membership)]
            atoms += [(atom, lists) for atom in (rule.head, *rule.atoms)]
        for atom, lists in atoms:
            for term in (atom.arguments[position] for name, position in columns if name == atom.relation):
                values = [term, *(value for each in lists if each.term == term for value in each.values)]
                yield from (_Word(value, file.path, atom.line) for value in values if isinstance(value, str))


def _texts(files: Iterable[RuleFile], *columns: _Column) -> set[str]:
    return {word.text for word in _words(files, columns)}


def _did_you_mean(name: str, known: Iterable[str], likeness: float) -> str:
    nearest = get_close_matches(name, known, n=1, cutoff=likeness)
    return f"did you mean `{nearest[0]}`?" if nearest else ""
