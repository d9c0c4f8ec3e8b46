"""Every reason is worded and has an example, and following its advice works."""

import re
from functools import cache

import pytest

from promote_dl.driver import pipeline
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.engine.syntax import Variable
from promote_dl.explain.entities import Names
from promote_dl.inspect.reason_examples import FOLDER, example_for
from promote_dl.inspect.reference import CERTAINTIES
from promote_dl.ir.llvm import verify
from promote_dl.ir.reader import read_module

PROGRAM = load_ruleset("").program
CODES = sorted(row[0] for row in PROGRAM.facts["reason"])
FIXES = [(code, index) for code in CODES if example_for(code) for index in range(len(example_for(code).fixes))]


def codes_that_reach(relation, column):
    """Follow a column back through the rules. What an input holds is read from its documentation."""
    codes, seen, pending = set(), set(), [(relation, column)]
    while pending:
        if (place := pending.pop()) in seen:
            continue
        seen.add(place)
        relation, column = place
        if PROGRAM.relations[relation].is_input:
            codes.update(re.findall(r'"([a-z-]+)"', PROGRAM.relations[relation].doc))
        codes.update(row[column] for row in PROGRAM.facts.get(relation, ()))
        for rule in PROGRAM.rules_for(relation):
            term = rule.head.arguments[column]
            if not isinstance(term, Variable):
                codes.add(term)
                continue
            sources = [atom for atom in rule.atoms if not atom.negated and term in atom.arguments]
            pending += [(atom.relation, atom.arguments.index(term)) for atom in sources]
    return codes


@cache
def ruleset_for(triple, *rules):
    return load_ruleset(triple, extra=rules)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a variant of a reason's example. Gives each round's reasons for the object, and the rewritten text."""

    def run(code, text, instructions=""):
        example = example_for(code)
        if code == "round-limit":
            monkeypatch.setattr(pipeline, "MAX_ROUNDS", 1)
        if example.options != "--no-verify":
            verify(text, code)
        module = read_module(text, code)
        rules = []
        if facts := re.findall(r"`(\+\w+\(.*?)`", example.note + instructions):
            rules = [tmp_path / "extra.dl.py"]
            rules[0].write_text("\n".join(facts))
        stated = re.findall(r"--budget (\S+)=(\d+)", f"{example.options} {instructions}")
        budgets = {name: int(amount) for name, amount in stated}
        history = pipeline.Pipeline(module, ruleset_for(module.triple, *rules), budgets=budgets).run()
        names = Names(history)
        rounds = [each.database().rows("blocked") for each in history.rounds]
        reasons = [{why for kept, why, _ in rows if names.entity("value", kept) == example.kept} for rows in rounds]
        return reasons, history.rounds[-1].module.text()

    return run


def test_the_catalogue_has_exactly_the_codes_that_the_rules_derive():
    assert sorted(codes_that_reach("blocked", 1)) == CODES


def test_each_code_has_one_label_one_example_and_a_known_certainty():
    assert sorted(row[0] for row in PROGRAM.facts["witness_label"]) == CODES
    assert sorted(path.stem for path in FOLDER.iterdir()) == CODES
    assert {row[1] for row in PROGRAM.facts["reason"]} == CERTAINTIES.keys()


def test_all_advice_is_shown_at_work():
    advised = [row[0] for row in PROGRAM.facts["advice"]]
    assert len(advised) == len(set(advised))
    assert set(advised) <= {code for code, _ in FIXES}


@pytest.mark.parametrize("code", CODES)
def test_the_example_is_kept_for_its_reason(code, run):
    reasons, _ = run(code, example_for(code).text())
    assert any(code in found for found in reasons)
    assert reasons[-1]


@pytest.mark.parametrize(("code", "index"), FIXES)
def test_following_the_advice_leaves_no_blocker(code, index, run):
    example = example_for(code)
    fix = example.fixes[index]
    text = run(code, example.text())[1] if "again" in fix.title.split() else example.text(fix)
    reasons, _ = run(code, text, fix.title)
    assert reasons[-1] == set()
