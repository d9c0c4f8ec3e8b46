"""The launcher skips the rewrite of a module that has no object. That must follow from the rules."""

from pathlib import Path

from promote_dl.driver.ruleset import load_ruleset
from promote_dl.engine.syntax import Atom


def may_hold_without(program, empty):
    """The relations that can have a row while these inputs have none, whatever a target or a user states."""
    possible = {name for name, each in program.relations.items() if each.is_input or each.role == "open"} - empty
    possible |= program.facts.keys()
    while (
        more := {
            rule.head.relation
            for rule in program.rules
            if all(each.relation in possible for each in rule.body if isinstance(each, Atom) and not each.negated)
        }
        - possible
    ):
        possible |= more
    return possible


def test_no_decision_is_made_without_a_slot_or_a_parameter():
    program = load_ruleset("", "generic").program
    decisions = {name for name, each in program.relations.items() if each.doc.startswith("Decision:")}
    assert {"freed", "promoted"} <= decisions & may_hold_without(program, set())
    assert not decisions & may_hold_without(program, {"slot", "parameter"})


def test_the_rewrite_is_not_started_for_such_a_module(cc):
    Path("values.c").write_text("int g(int); int f(int x) { return x + g(x); }")
    Path("pointer.c").write_text("int f(int *p) { return *p; }")
    assert cc("clang-22 -O2 -c values.c", "--strict --rules missing.dl.py").returncode == 0
    assert cc("clang-22 -O2 -c pointer.c", "--strict --rules missing.dl.py").returncode == 1
