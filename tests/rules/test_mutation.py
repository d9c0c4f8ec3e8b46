"""The mutation command tells a clause that a case needs from one that it does not."""

import pytest

from fuzz.cases import all_cases
from fuzz.expectations import Trial
from fuzz.mutate import Mutant, Witness


@pytest.fixture(scope="module")
def witness():
    (case,) = (case for case in all_cases() if case.name == "gpus/amdgpu-barriers.1")
    trial = Trial(case)
    return Witness(trial, [each.database() for each in trial.run().rounds])


def test_a_needed_rule_is_noticed(witness):
    (rule,) = witness.program.rules_for("thread_private_space")
    assert witness.notices(Mutant(witness.program, rule))


@pytest.mark.parametrize(("barrier", "noticed"), [("s.barrier", True), ("wave.barrier", False)])
def test_only_a_needed_fact_is_noticed(witness, barrier, noticed):
    fact = witness.program.facts["barrier"][(f"llvm.amdgcn.{barrier}",)]
    assert witness.notices(Mutant(witness.program, fact)) is noticed
