"""Which rule files make up a run: the schema, the shipped rules, a target, and the user's own."""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from promote_dl import rules, targets
from promote_dl.engine.program import Program, load_program
from promote_dl.engine.source import read_source
from promote_dl.engine.syntax import RuleError
from promote_dl.facts.lowering import SCHEMAS
from promote_dl.ir.module import Module
from promote_dl.ir.versions import architecture

SUFFIX = ".dl.py"
FALLBACK_TARGET = "generic"

Pathlike = str | os.PathLike[str]


class Ruleset(NamedTuple):
    target: str
    program: Program


def shipped_targets() -> dict[str, Path]:
    return {_name(path): path for path in sorted(Path(targets.__file__).parent.glob(f"*{SUFFIX}"))}


def shipped_rules() -> list[Path]:
    return [*SCHEMAS, *(path for paths in rules.layers().values() for path in paths)]


def load_ruleset(triple: str, target: Pathlike | None = None, extra: Iterable[Pathlike] = ()) -> Ruleset:
    """`target` is a shipped target's name or a file; without it, the triple decides."""
    shipped = shipped_targets()
    users = [Path(path) for path in extra]
    name = os.fspath(target) if target is not None else _target_for(triple)
    if name in shipped:
        chosen = shipped[name]
    elif Path(name).exists() or name.endswith(SUFFIX):
        users.insert(0, chosen := Path(name))
    else:
        raise RuleError(name, None, f"no such target; give a rule file, or one of {', '.join(shipped)}")
    program = _program(chosen, users) if users else _shipped_program(chosen)
    return Ruleset(_name(chosen), program)


def _program(target: Path, users: Sequence[Path]) -> Program:
    """A rule file's budgets outrank the target's, and those outrank the budgets of a target that it extends."""
    files = [target, *users]
    for file in files:  # Grows as it is read.
        files += [base for base in _bases(file) if base not in files]
    redirects = {str(base): {"default_budget": "inherited_budget"} for base in files[1:] if base not in users}
    redirects[str(target)] = {"budget": "target_budget"}
    return load_program([*shipped_rules(), *(file for file in files if file not in users)], users, redirects)


@cache
def _shipped_program(target: Path) -> Program:
    """Loading takes as long as rewriting a small module does, and a caller may have thousands."""
    return _program(target, ())


def warnings_about(program: Program, module: Module) -> list[str]:
    """For likely mistakes in the user's own files."""
    shipped = {str(path) for path in (*shipped_rules(), *shipped_targets().values())}
    if all(file.path in shipped for file in program.files):
        return []
    from promote_dl.driver.typos import find_typos

    return find_typos(program, shipped, module)


def _name(path: Path) -> str:
    return path.name.removesuffix(SUFFIX)


def _target_for(triple: str) -> str:
    wanted = architecture(triple)
    naming = (each for each in shipped_targets().items() if wanted in read_source(each[1]))  # Parsing takes a while.
    return next((name for name, path in naming if wanted in _architectures(path)), FALLBACK_TARGET)


@cache
def _architectures(path: Path) -> list[str]:
    from promote_dl.engine.parse import read_rule_file

    return [str(row[0]) for row in read_rule_file(path).facts.get("architecture", ())]


def _bases(path: Path) -> list[Path]:
    if "extends" not in read_source(path):  # Most files need not be parsed for this.
        return []
    from promote_dl.engine.parse import read_rule_file

    shipped = shipped_targets()
    facts = [fact for fact in read_rule_file(path).stated if fact.relation == "extends" and len(fact.row) == 1]
    for fact in facts:
        if fact.row[0] not in shipped:
            raise RuleError(fact.path, fact.line, f"no target is named {fact.row[0]}; there are {', '.join(shipped)}")
    return [shipped[str(fact.row[0])] for fact in facts]
