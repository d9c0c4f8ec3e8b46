"""Looking at the relations themselves: queries, exported facts, and the reference."""

import os
from collections.abc import Sequence
from pathlib import Path

from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import Pathlike, load_ruleset, shipped_targets
from promote_dl.engine.parse import read_rule_file
from promote_dl.engine.syntax import RuleFile
from promote_dl.errors import Error
from promote_dl.explain.history import History
from promote_dl.inspect.export import export
from promote_dl.inspect.queries import Queries, QueryResult
from promote_dl.inspect.reference import Reference


def answer(history: History, text: str) -> QueryResult:
    """The answer is about the input, before any rewrite."""
    return Queries(history).answer(text)


def export_facts(pipeline: Pipeline, folder: Pathlike) -> int:
    """Returns the number of relations written."""
    try:
        return export(pipeline.first_round(), Path(folder))
    except FileExistsError:
        raise Error(os.fspath(folder), None, "cannot write: this is a file, not a folder") from None
    except OSError as error:
        raise Error(os.fspath(error.filename or folder), None, f"cannot write: {error.strerror}") from None


def load_reference(
    target: Pathlike | None = None, rules: Sequence[Pathlike] = (), whole_program: bool = False
) -> Reference:
    name, program = load_ruleset("", target, rules)
    files = target_files()
    if target is not None and os.fspath(target) not in files:
        files[name] = read_rule_file(Path(target))
    return Reference(program, files, whole_program)


def target_files() -> dict[str, RuleFile]:
    return {name: read_rule_file(path) for name, path in shipped_targets().items()}
