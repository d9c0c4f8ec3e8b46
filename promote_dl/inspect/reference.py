"""The reference. Every word about a relation, reason, target or budget comes from the rule files."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from pathlib import Path

from promote_dl.engine.database import Database
from promote_dl.engine.program import Program
from promote_dl.engine.source import read_source
from promote_dl.engine.syntax import Atom, Relation, RuleFile, spell
from promote_dl.explain.entities import rule_file_name
from promote_dl.inspect.reason_examples import Example, example_for
from promote_dl.inspect.reference_entry import Code, Entry, Listing, Part

CERTAINTIES = {
    "unsafe": "Promotion would break what the IR asks for.",
    "unproven": "Promotion may be safe, but the rules could not prove it.",
    "unprofitable": "Promotion is not expected to pay.",
    "unsupported": "promote-dl does not handle this.",
}
_ROLES = {
    "input": "A fact about the IR. Rule files may read it.",
    "open": "Rule files may read it, and add facts and rules to it.",
    "public": "Rule files may read it.",
    "internal": "The shipped rules and queries may read it, and it may change in any release.",
    "local": "A step within its file. Queries may read it, and it may change in any release.",
}


def role(relation: Relation) -> str:
    return "input" if relation.is_input else relation.role


def summary(file: RuleFile) -> str:
    return " ".join(file.doc.partition("\n\n")[0].split())


def public_relations(program: Program) -> list[tuple[RuleFile, list[Relation]]]:
    """By file, in the order of loading."""
    listed = [(file, [each for each in file.relations if each.is_public]) for file in program.files]
    return [(file, relations) for file, relations in listed if relations]


class Reference:
    def __init__(self, program: Program, targets: Mapping[str, RuleFile], whole_program: bool = False) -> None:
        self._program = program
        self._whole_program = whole_program
        self._targets = targets
        self._database = Database(program, {})
        self.reasons = {str(code): (str(certainty), str(text)) for code, certainty, text in self._rows("reason")}
        self._budgets = {str(name): (fallback, str(meaning)) for name, fallback, meaning in self._rows("budget_name")}
        self._lists: dict[str, Callable[[], Entry]] = {
            "reasons": self._reason_list,
            "relations": self._relation_list,
            "targets": self._target_list,
            "budgets": self._budget_list,
        }

    def _rows(self, relation: str, *leading: str) -> list[tuple[int | str, ...]]:
        return self._database.lookup(relation, *leading)

    def index(self) -> list[Entry]:
        public = [name for name, each in self._program.relations.items() if each.is_public]
        groups = {"reasons": self.reasons, "relations": public, "targets": self._targets, "budgets": self._budgets}
        usage = "`promote-dl reference NAME` explains one of these, or a whole group, such as `reasons`."
        return [
            Entry("Reference", "", [usage]),
            *(Entry(group, "", [", ".join(sorted(names))]) for group, names in groups.items()),
        ]

    def look_up(self, topic: str) -> list[Entry]:
        """A name may have several meanings: `kernel` is a reason and a relation."""
        entries = [self._lists[topic]()] if topic in self._lists else []
        for names, entry in (
            (self.reasons, self.reason),
            (self._program.relations, self._relation),
            (self._targets, self._target),
            (self._budgets, self._budget),
        ):
            if topic in names:
                entries.append(entry(topic))
        return entries

    def nearest(self, topic: str) -> list[str]:
        names = {*self._lists, *self.reasons, *self._program.relations, *self._targets, *self._budgets}
        return get_close_matches(topic.lower(), sorted(names), n=3)

    def reason(self, code: str) -> Entry:
        certainty, message = self.reasons[code]
        parts: list[Part] = [f"A parameter or slot is kept: {message}."]
        parts += [f"help: {text}" for _, text in self._rows("advice", code) or self._rows("no_remedy", code)]
        if example := example_for(code):
            parts += _example_parts(example)
        return Entry(code, f"reason, {certainty}", parts)

    def _relation(self, name: str) -> Entry:
        relation = self._program.relations[name]
        place = f"{rule_file_name(relation.path)}:{relation.line}"
        parts: list[Part] = [Code("python", [relation.signature])]
        parts += [paragraph for paragraph in relation.doc.split("\n\n") if paragraph]
        parts.append(_ROLES[role(relation)])
        clauses: dict[str, list[str]] = {}
        for fact in self._program.facts.get(name, {}).values():
            clauses.setdefault(fact.path, []).append(f"+{spell(Atom(name, fact.row))}")
        for rule in self._program.rules_for(name):
            clauses.setdefault(rule.path, []).extend(rule.text.splitlines())
        for path, lines in clauses.items():
            parts += [f"In {rule_file_name(path)}:", Code("python", lines)]
        readers = {rule.head.relation for rule in self._program.rules for atom in rule.atoms if atom.relation == name}
        if readers:
            parts.append(f"Read by: {', '.join(sorted(readers))}.")
        return Entry(name, f"{role(relation)} relation, {place}", parts)

    def _target(self, name: str) -> Entry:
        file = self._targets[name]
        source = Code("python", read_source(Path(file.path)).splitlines())
        return Entry(name, f"target, {rule_file_name(file.path)}", [source])

    def _budget(self, name: str) -> Entry:
        fallback, meaning = self._budgets[name]
        amounts = [(target, text) for target, file in self._targets.items() if (text := self._amount(file, name))]
        setting = f'Set it with `--budget {name}=N`, or with `+budget("{name}", N)` in a rule file.'
        listing = Listing([*amounts, ("otherwise" if amounts else "default", str(fallback))])
        return Entry(name, "budget", [f"{meaning[0].upper()}{meaning[1:]}.", listing, setting])

    def _amount(self, target: RuleFile, budget: str) -> str | None:
        own, default, whole = (
            next((str(amount) for name, amount in target.facts.get(relation, ()) if name == budget), None)
            for relation in ("budget", "default_budget", "whole_program_budget")
        )
        if own or not whole:
            return own or default
        return whole if self._whole_program else f"{default or self._budgets[budget][0]}; {whole} with --whole-program"

    def _reason_list(self) -> Entry:
        groups: dict[str, list[tuple[str, str]]] = {certainty: [] for certainty in CERTAINTIES}
        for code, (certainty, message) in self.reasons.items():
            groups.setdefault(certainty, []).append((code, message))
        parts: list[Part] = []
        for certainty, rows in groups.items():
            parts += [f"{certainty}: {CERTAINTIES.get(certainty, 'From a rule file.')}", Listing(rows)]
        return Entry("Reasons", "why a parameter or slot is kept", parts)

    def _relation_list(self) -> Entry:
        parts: list[Part] = []
        for file, relations in public_relations(self._program):
            parts.append(f"{rule_file_name(file.path)}: {summary(file)}")
            parts.append(Code("python", [relation.signature for relation in relations]))
        return Entry("Relations", "for queries and rule files", parts)

    def _target_list(self) -> Entry:
        rows = [(name, summary(file)) for name, file in self._targets.items()]
        return Entry("Targets", "for --target", [Listing(rows)])

    def _budget_list(self) -> Entry:
        rows = [(name, meaning) for name, (_, meaning) in self._budgets.items()]
        return Entry("Budgets", "for --budget NAME=N", [Listing(rows)])


def _example_parts(example: Example) -> list[Part]:
    options = f", with `{example.options}`," if example.options else ""
    parts: list[Part] = [f"Here{options} `{example.kept}` is kept. {example.note}".strip(), Code("llvm", example.lines)]
    for number, fix in enumerate(example.fixes):
        parts.append(f"{'Or' if number else 'To mend it,'} {fix.title}{':' if fix.replacements else '.'}")
        if fix.replacements:
            parts.append(Code("diff", example.diff(fix)))
    return parts
