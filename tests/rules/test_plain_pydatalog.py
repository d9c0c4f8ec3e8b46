"""Rule files are pyDatalog's own syntax, and their meaning differs where docs/extending.md says that it does."""

import pytest
from pyDatalog import pyDatalog
from support import REPOSITORY

from promote_dl.driver.ruleset import shipped_rules, shipped_targets
from promote_dl.engine.database import Database
from promote_dl.engine.parse import parse_rules
from promote_dl.engine.program import build_program

FILES = [*shipped_rules(), *shipped_targets().values(), *sorted((REPOSITORY / "examples").glob("*.dl.py"))]


@pytest.fixture(autouse=True)
def empty_logic():
    pyDatalog.Logic()
    yield
    pyDatalog.clear()


def test_every_shipped_file_loads():
    for path in FILES:
        pyDatalog.load(path.read_text())
    assert pyDatalog.ask("plain_convention(Name)").answers.count(("fastcc",)) == 1


def answers(rule):
    """Ours, and then pyDatalog's."""
    text = f"+row(1, 2, 3)\n{rule}"
    pyDatalog.load(text)
    theirs = pyDatalog.ask("found(X)")
    return Database(build_program([parse_rules(text, "rules")]), {}).rows("found"), theirs and set(theirs.answers)


@pytest.mark.parametrize(
    ("rule", "portable"),
    [
        ("found(X) <= row(X, _, _)", "found(X) <= row(X, _A, _B)"),
        ("found(X + 1) <= row(X, _A, _B)", "found(Y) <= row(X, _A, _B) & (Y == X + 1)"),
        ("found(Y) <= (Y == X + 1) & row(X, _A, _B)", "found(Y) <= row(X, _A, _B) & (Y == X + 1)"),
    ],
)
def test_where_the_meaning_differs(rule, portable):
    ours, theirs = answers(rule)
    assert ours
    assert theirs is None
    assert answers(portable) == (ours, ours)
