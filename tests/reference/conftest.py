import io

import pytest
from rich.console import Console

from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.ir.reader import read_module


@pytest.fixture
def pipeline_for():
    def pipeline_for(text, rules=()):
        module = read_module(text, "input.ll")
        return Pipeline(module, load_ruleset(module.triple, extra=rules))

    return pipeline_for


@pytest.fixture
def console():
    return Console(file=io.StringIO(), width=80, force_terminal=False)
