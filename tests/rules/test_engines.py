"""pyDatalog itself derives the same rows from the shipped rules as the compiled engine does."""

from functools import cache

import pytest

from fuzz.cases import all_cases
from fuzz.expectations import Trial

SAMPLE = [
    "aliasing/types-before-a-load.1",
    "alignment/known-further-down.2",
    "budgets/crowded-out-of-an-exported-function",
    "arrays/byval.1",
    "budgets/block-of-results.3",
    "forwarding/recursion.2",
    "gpus/amdgpu-barriers.1",
    "gpus/nvptx-barriers.1",
    "loaded_offsets/virtual-base.1",
    "library/destination-gets-no-copy",
    "must_execute/bytes-known-to-exist.11",
    "optional/tested-in-a-callee.1",
    "private/exception-caught-halfway.2",
    "signatures/tail-recursion.2",
    "slices/types-of-inputs.9",
    "splitting/through-callees.1",
    "sunk_stores/a-copy-goes-a-round-before.1",
    "tuning/choices.1",
]


@cache
def first_round(name, engine):
    (case,) = (case for case in all_cases() if case.name == name)
    return Trial(case).pipeline(engine=engine).first_round().rounds[0].database()


@pytest.mark.parametrize("name", SAMPLE)
def test_every_relation_agrees(name):
    compiled, reference = first_round(name, "compiled"), first_round(name, "pydatalog")
    assert [each for each in compiled.program.relations if compiled.rows(each) != reference.rows(each)] == []


def test_the_sample_reaches_every_rule_file():
    databases = [first_round(name, "compiled") for name in SAMPLE]
    rules = [(rule, database) for database in databases for rule in database.program.rules]
    reached = {rule.path for rule, database in rules if database.rows(rule.head.relation)}
    assert reached == {rule.path for rule, _ in rules}
