"""The launcher skips the rewrite of a module that has nothing to change. That must follow from the rules."""

from pathlib import Path

from promote_dl.driver.ruleset import load_ruleset, shipped_targets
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


# What the GPU targets say of their back ends, and the facts about a function's body that those rules start from.
GPU_TRAITS = {"tail_calls_cost_saves", "selects_parameter_addresses", "indexes_in_memory"}
BODIES = {"has_body", "selects_parameters", "indexes_lane"}


def test_only_the_gpu_targets_have_those_traits():
    stating = {name for name, path in shipped_targets().items() if any(each in path.read_text() for each in GPU_TRAITS)}
    assert stating == {"amdgpu", "nvptx"}


def test_no_decision_is_made_without_a_slot_or_a_parameter_or_a_function_of_a_gpu():
    program = load_ruleset("", "generic").program
    decisions = {name for name, each in program.relations.items() if each.doc.startswith("Decision:")}
    assert {"freed", "promoted"} <= decisions & may_hold_without(program, set())
    assert not decisions & may_hold_without(program, {"slot", "parameter"} | GPU_TRAITS)
    assert not decisions & may_hold_without(program, {"slot", "parameter"} | BODIES)


def test_the_rewrite_is_not_started_for_such_a_module(cc):
    Path("values.c").write_text("int g(int); int f(int x) { return x + g(x); }")
    Path("pointer.c").write_text("int f(int *p) { return *p; }")
    assert cc("clang-22 -O2 -c values.c", "--strict --rules missing.dl.py").returncode == 0
    assert cc("clang-22 -O2 -c pointer.c", "--strict --rules missing.dl.py").returncode == 1
    for_gpu = "clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -c values.c"
    assert cc(for_gpu, "--strict --rules missing.dl.py").returncode == 1
