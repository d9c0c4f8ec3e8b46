"""Each layer of rules reads only those before it, so no budget can make a promotion safe."""

import re
from pathlib import Path

import pytest
from support import REPOSITORY

from promote_dl import rules
from promote_dl.driver.ruleset import shipped_rules, shipped_targets
from promote_dl.engine.program import load_program
from promote_dl.facts.lowering import SCHEMAS
from promote_dl.inspect.reference import summary

LAYERS = {"facts": SCHEMAS, **rules.layers()}
LAYERS["target"] += shipped_targets().values()
RANK = {str(path): rank for rank, paths in enumerate(LAYERS.values()) for path in paths}


@pytest.fixture(scope="module")
def program():
    return load_program([*shipped_rules(), *shipped_targets().values()])


def stem(path):
    return Path(path).name.removesuffix(".dl.py")


def rules_of(program, layer):
    return [rule for rule in program.rules if Path(rule.path) in LAYERS[layer]]


def test_every_rule_file_is_in_a_layer():
    assert set(map(str, Path(rules.__file__).parent.rglob("*.dl.py"))) <= RANK.keys()


@pytest.mark.parametrize("layer", list(LAYERS)[1:])
def test_a_layer_reads_only_those_before_it(program, layer):
    reads = [(rule, program.relations[atom.relation]) for rule in rules_of(program, layer) for atom in rule.atoms]
    assert reads
    assert [(rule.text, read.name) for rule, read in reads if RANK[read.path] > RANK[rule.path]] == []


def test_the_architecture_page_names_each_file_after_those_that_it_reads(program):
    """So the files form no cycle, and the argument on that page has no forward reference."""
    steps = re.findall(r"\((`\w+`(?:,\s+`\w+`)*)\)$", (REPOSITORY / "docs/architecture.md").read_text(), re.MULTILINE)
    order = ["schema", "run", "target", *re.findall(r"\w+", " ".join(steps))]
    assert sorted(order) == sorted(map(stem, shipped_rules()))
    reads = {
        (stem(rule.path), stem(program.relations[atom.relation].path))
        for rule in program.rules
        if Path(rule.path) not in shipped_targets().values()
        for atom in rule.atoms
    }
    assert [(file, read) for file, read in reads if order.index(read) > order.index(file)] == []


def test_each_file_opens_with_its_question_and_an_example(program):
    files = [file for file in program.files if RANK[file.path] and stem(file.path) not in shipped_targets()]
    assert [file.path for file in files if "?" not in summary(file) or "\n    " not in file.doc] == []


def test_a_relation_is_derived_in_its_own_layer(program):
    heads = [(rule.head.relation, rule.path) for rule in program.rules]
    heads += [(fact.relation, fact.path) for file in program.files for fact in file.stated]
    assert [(name, path) for name, path in heads if RANK[path] > RANK[program.relations[name].path]] == []


def test_budgets_reach_safety_only_as_a_reason_to_give_up(program):
    safety = rules_of(program, "analysis") + rules_of(program, "legality")
    budgets = {
        "limit",
        "budget",
        "target_budget",
        "inherited_budget",
        "default_budget",
        "whole_program_budget",
        "budget_name",
        "budget_option",
        "register_cost",
    }
    cutoffs = program.relations["cut_off"].path
    readers = {rule.path for rule in safety if budgets & {atom.relation for atom in rule.atoms}}
    assert readers == {cutoffs, program.relations["wide"].path, program.relations["most_walks"].path}
    reads = [(rule, atom) for rule in safety if rule.path != cutoffs for atom in rule.atoms]
    taken = {
        (rule.head.relation, atom.relation) for rule, atom in reads if program.relations[atom.relation].path == cutoffs
    }
    assert taken == {("unknown_use", "cut_off")}


def test_what_the_rules_declare_has_a_sentence(program):
    declared = [each for each in program.relations.values() if each.is_declared and not each.is_input]
    assert [each.name for each in declared if not each.doc.endswith((".", '"'))] == []


def test_python_reads_only_declared_relations(program):
    folders = "cli", "driver", "explain", "inspect"
    sources = [path for folder in folders for path in (REPOSITORY / "promote_dl" / folder).glob("*.py")]
    reads = re.compile(r'(?:rows\(|lookup\(|table\(|retained\[)"(\w+)"')
    names = {name for path in sources for name in reads.findall(path.read_text())}
    assert "blocked" in names
    assert [name for name in names if program.relations[name].role == "local"] == []


def test_the_soundness_page_quotes_real_rules_of_safety(program):
    (quoted,) = re.findall(r"```python\n(.*?)```", (REPOSITORY / "docs/soundness.md").read_text(), re.DOTALL)
    safety = {" ".join(rule.text.split()) for layer in ("analysis", "legality") for rule in rules_of(program, layer)}
    lines = [line for line in quoted.splitlines() if line and not line.startswith("#")]
    assert len(lines) >= 12
    assert [line for line in lines if line not in safety] == []
