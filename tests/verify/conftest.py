import pytest

from promote_dl.verify.results import Limits, Text
from promote_dl.verify.runner import Runner


@pytest.fixture(scope="session")
def runner():
    with Runner() as started:
        yield started


@pytest.fixture
def compare(runner):
    """Compares a text with another, or with itself after replacements, each of which must apply."""

    def run(before, *changes, inputs=200, **limits):
        after = before
        for change in changes:
            assert isinstance(change, str) or change[0] in after
            after = change if isinstance(change, str) else after.replace(*change)
        return runner.compare(Text("a.ll", before), Text("b.ll", after), Limits(inputs=inputs, **limits))

    return run
