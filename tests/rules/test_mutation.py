"""The mutation command tells a clause that a case needs from one that it does not."""

import pytest

from fuzz.cases import all_cases
from fuzz.expectations import Trial
from fuzz.mutate import DIFFERS, Mutant, Witness
from promote_dl.verify.runner import Runner


def witness_of(name):
    (case,) = (case for case in all_cases() if case.name == name)
    trial = Trial(case)
    return Witness(trial, [each.database() for each in trial.run().rounds])


@pytest.fixture(scope="module")
def witness():
    return witness_of("gpus/amdgpu-barriers.1")


def test_a_needed_rule_is_noticed(witness):
    (rule,) = witness.program.rules_for("thread_private_space")
    assert witness.notices(Mutant(witness.program, rule))


@pytest.mark.parametrize(("barrier", "noticed"), [("s.barrier", True), ("wave.barrier", False)])
def test_only_a_needed_fact_is_noticed(witness, barrier, noticed):
    fact = witness.program.facts["barrier"][(f"llvm.amdgcn.{barrier}",)]
    assert witness.notices(Mutant(witness.program, fact)) is noticed


def test_the_run_for_profit_would_see_a_clause_of_safety(monkeypatch):
    witness = witness_of("private/one-slot-for-two-arguments.3")
    (rule,) = (each for each in witness.program.rules_for("exposed") if "overlaps" in each.text)
    with Runner() as runner:
        monkeypatch.setattr("fuzz.mutate._runner", lambda: runner)
        assert witness.behaviour(Mutant(witness.program, rule)) == DIFFERS
