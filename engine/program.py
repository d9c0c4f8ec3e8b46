"""A checked, stratified set of rule files, ready to be evaluated any number of times.

Reading, checking and compiling are imported where they are used: a program from the cache needs none of them.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from promote_dl.cache import Entry
from promote_dl.engine.join import CompiledStratum
from promote_dl.engine.source import read_source
from promote_dl.engine.syntax import Fact, Relation, Row, Rule, RuleFile, Stratum

Redirects = Mapping[str, Mapping[str, str]]
"""By the path of a file: the relations whose clauses in it go to another relation, which has the same columns."""

ENGINE_CODE = tuple(Path(__file__).parent.glob("*.py"))
"""A change to any of these files voids what is cached about a program."""


class Program:
    def __init__(self, files: Sequence[RuleFile], relations: dict[str, Relation], strata: Sequence[Stratum]) -> None:
        self.files = tuple(files)
        self.relations = relations
        self.strata = list(strata)
        self.rules = tuple(rule for file in files for rule in file.rules)
        self.facts: dict[str, dict[Row, Fact]] = {}
        for file in files:
            for fact in file.stated:
                self.facts.setdefault(fact.relation, {}).setdefault(fact.row, fact)
        self._numbers = {name: number for number, stratum in enumerate(strata) for name in stratum.relations}
        self._compiled: dict[int, CompiledStratum] = {}

    @cached_property
    def identity(self) -> bytes:
        """Equal only for programs with the same rules in the same strata."""
        return hashlib.sha256(ascii(self.strata).encode()).digest()

    def stratum(self, name: str) -> Stratum:
        return self.strata[self._numbers[name]]

    def rules_for(self, name: str) -> list[Rule]:
        return [rule for rule in self.stratum(name).rules if rule.head.relation == name]

    def compiled(self, name: str) -> CompiledStratum:
        """The code of the stratum that holds a relation."""
        number = self._numbers[name]
        if number not in self._compiled:
            from promote_dl.engine.generate import compile_stratum

            self._compiled[number] = compile_stratum(self.strata[number])
        return self._compiled[number]

    def without(self, rule: Rule) -> "Program":
        """A copy that lacks one rule. Its relation remains, even if it is now empty."""

        def others(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
            return tuple(other for other in rules if other != rule)

        number = self._numbers[rule.head.relation]
        strata = self.strata.copy()
        strata[number] = strata[number]._replace(rules=others(strata[number].rules))
        program = Program([file._replace(rules=others(file.rules)) for file in self.files], self.relations, strata)
        program._compiled = {other: code for other, code in self._compiled.items() if other != number}
        return program


def build_program(
    library: Sequence[RuleFile], users: Sequence[RuleFile] = (), redirects: Redirects | None = None
) -> Program:
    """Check parsed files and put them together. Users' files see only the library's public relations."""
    from promote_dl.engine.check import check_files
    from promote_dl.engine.kinds import infer_columns
    from promote_dl.engine.scope import redirected, resolve
    from promote_dl.engine.stratify import stratify

    relations, files = resolve(library, users)
    check_files(files, relations)
    if redirects:
        files = [redirected(file, redirects[file.path]) if file.path in redirects else file for file in files]
    program = Program(files, relations, stratify(relations, [rule for file in files for rule in file.rules]))
    for stratum in program.strata:
        samples = {name: next(iter(program.facts[name])) for name in stratum.relations if name in program.facts}
        infer_columns(stratum.rules, samples, relations)
    return program


def load_program(library: Sequence[Path], users: Sequence[Path] = (), redirects: Redirects | None = None) -> Program:
    """Read, check and compile rule files, unless the cache has the result."""
    sources = [[(read_source(path), str(path)) for path in dict.fromkeys(side)] for side in (library, users)]
    entry = Entry(repr((sources, redirects)), ENGINE_CODE)
    cached = entry.read()
    if isinstance(cached, Program):
        return cached

    from promote_dl.engine.parse import parse_rules

    library_files, user_files = ([parse_rules(text, path) for text, path in side] for side in sources)
    program = build_program(library_files, user_files, redirects)
    for name in program.relations:
        program.compiled(name)
    program.identity  # noqa: B018  It is slow to work out, so it goes into the cache too.
    entry.write(program)
    return program
