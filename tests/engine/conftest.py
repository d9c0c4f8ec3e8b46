from functools import partial
from textwrap import dedent

import pytest

from promote_dl.engine.database import ENGINES, Database
from promote_dl.engine.parse import parse_rules
from promote_dl.engine.program import build_program
from promote_dl.native.program import NativeProgram
from promote_dl.native.run import open_database


def open_on(engine):
    def open_native(program, inputs):
        return open_database(NativeProgram(program), {}, inputs)

    return open_native if engine == "native" else partial(Database, engine=engine)


@pytest.fixture(params=[*ENGINES, "native"])
def database_of(request):
    """Open a program's database, once on each evaluator."""
    return open_on(request.param)


@pytest.fixture(params=["compiled", "native"])
def fast_database_of(request):
    """For what would take pyDatalog too long."""
    return open_on(request.param)


@pytest.fixture
def build():
    """Make a program of a library's text and, optionally, a user's."""

    def build(library, user=""):
        return build_program([parse_rules(dedent(library), "lib.dl.py")], [parse_rules(dedent(user), "user.dl.py")])

    return build


@pytest.fixture
def evaluate(build, database_of):
    """Make a database, once on each evaluator."""

    def evaluate(library, user="", **inputs):
        return database_of(build(library, user), inputs)

    return evaluate


@pytest.fixture(autouse=True, scope="module")
def _cache_apart(tmp_path_factory):
    """So many programs would push the shipped rules out of the cache that all tests share."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
