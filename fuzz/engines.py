"""Compare the evaluators on the rules' cases: `python -m fuzz.engines`.

It runs every case as machine code and in Python, and compares every relation. With `--choose`, it writes the sample on
which the quick tests do so, and also compare with pyDatalog: few cases, among which every relation has rows.
"""

import argparse
from collections.abc import Iterator, Mapping, Set
from functools import cache
from pathlib import Path
from unittest.mock import patch

from fuzz.cases import CASES, Case, all_cases
from fuzz.expectations import Trial
from promote_dl.driver import evaluator
from promote_dl.engine.database import Database
from promote_dl.engine.syntax import Relation
from promote_dl.inspect import reason_examples
from promote_dl.native import program
from promote_dl.native.tables import NativeTable

SAMPLE = CASES.with_name("sample.txt")

_loaded = cache(program.NativeProgram)


@cache
def candidates() -> dict[str, Case]:
    """The cases, and the reasons' examples, which reach more of the explanations."""
    texts = {f"example/{path.stem}": path.read_text("utf-8") for path in sorted(reason_examples.FOLDER.glob("*.ll"))}
    return {each.name: each for each in all_cases()} | {name: Case(name, text, "") for name, text in texts.items()}


def identity(relation: Relation) -> tuple[str, str]:
    """The same in every program. A file's own relation has the file's name in front only if its name is taken."""
    return Path(relation.path).name, relation.name.rpartition(".")[2]


def filled_in(database: Database) -> dict[tuple[str, str], str]:
    """The derived relations that have rows, by their identity."""
    derived = (each for each in database.program.relations.values() if not each.is_input)
    return {identity(each): each.name for each in derived if database.table(each.name).size}


def relations_of(case: Case) -> Database:
    return Trial(case).pipeline().first_round().rounds[0].database()


def differences_in_machine_code(case: Case, expected: Database) -> Iterator[str]:
    """A derived relation that was left to Python counts too."""
    with patch.object(evaluator, "NATIVE_CHARACTERS", 0), patch.object(program, "NativeProgram", _loaded):
        trial = Trial(case)
        actual = trial.pipeline().first_round().rounds[0].database()
        for name, relation in actual.program.relations.items():
            table = actual.table(name)
            is_native = isinstance(table, NativeTable) or relation.is_input or not table.size
            if table.tuples() != expected.rows(name) or not is_native:
                yield name
        yield from trial.unmet(trial.run())


def _chosen(filled: Mapping[str, Set[object]]) -> Iterator[str]:
    """Greedily, and of two cases that fill as many relations the shorter."""
    covered: set[object] = set()
    while True:
        best = max(filled, key=lambda name: (len(filled[name] - covered), -len(candidates()[name].text)))
        if filled[best] <= covered:
            return
        covered |= filled[best]
        yield best


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.engines", description=__doc__)
    parser.add_argument("--choose", action="store_true", help=f"write {SAMPLE.name} anew")
    choose = parser.parse_args().choose
    filled, faults = {}, 0
    for name, case in candidates().items():
        database = relations_of(case)
        if choose:
            filled[name] = filled_in(database).keys()
        elif found := list(differences_in_machine_code(case, database)):
            print(f"{name}: {', '.join(found)}")
            faults += 1
    if choose:
        SAMPLE.write_text("".join(f"{name}\n" for name in _chosen(filled)), "utf-8")
    else:
        print(f"{len(candidates())} cases, {faults} with a difference")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
