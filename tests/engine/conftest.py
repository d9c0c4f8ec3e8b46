from textwrap import dedent

import pytest

from promote_dl.engine.database import ENGINES, Database
from promote_dl.engine.parse import parse_rules
from promote_dl.engine.program import build_program


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def build():
    """Make a program of a library's text and, optionally, a user's."""

    def build(library, user=""):
        return build_program([parse_rules(dedent(library), "lib.dl.py")], [parse_rules(dedent(user), "user.dl.py")])

    return build


@pytest.fixture
def evaluate(build, engine):
    """Make a database, once on each evaluator."""

    def evaluate(library, user="", **inputs):
        return Database(build(library, user), inputs, engine)

    return evaluate
