"""What a user's file may do with the library's relations."""

import pytest

from promote_dl.engine.database import Database
from promote_dl.engine.parse import parse_rules
from promote_dl.engine.program import build_program
from promote_dl.engine.query import ask
from promote_dl.engine.syntax import RuleError

LIBRARY = """\
#: item(N: number)
#: open veto(N: number)
#: chosen(N: number)
#: internal shared(N: number)
+item(1)
+item(2)
+item(3)
helper(N) <= item(N)
chosen(N) <= (helper(N) & ~veto(N))
"""


def test_a_user_extends_an_open_relation(evaluate):
    assert evaluate(LIBRARY, "+veto(1)\nveto(N) <= (item(N) & (N > 2))").rows("chosen") == {(2,)}


def test_local_relations_of_one_name_are_kept_apart(evaluate):
    database = evaluate(LIBRARY, '+helper(2, "mine")\nveto(N) <= helper(N, _)')
    assert database.rows("chosen") == {(1,), (3,)}
    assert database.rows("helper") == {(1,), (2,), (3,)}
    assert ask(database, "helper(N, Whose)").rows == [(2, "mine")]


def test_an_internal_name_is_free_for_users(evaluate):
    assert evaluate(LIBRARY, "+shared(1, 2)\nveto(N) <= shared(N, _)").rows("chosen") == {(2,), (3,)}


def test_library_files_share_only_what_they_declare():
    reader = parse_rules("also(N) <= mine(N)", "second")
    assert "also" in build_program([parse_rules("#: internal mine(N: number)\n+mine(1)", "first"), reader]).relations
    with pytest.raises(RuleError, match="second:1: `mine` is local to first"):
        build_program([parse_rules("+mine(1)", "first"), reader])


def test_two_library_files_may_use_one_local_name():
    files = [parse_rules(f"+mine({n})\n{name}(N) <= mine(N)", f"{name}.dl.py") for n, name in enumerate("ab")]
    database = Database(build_program(files), {})
    assert (database.rows("a"), database.rows("b")) == ({(0,)}, {(1,)})


def test_users_files_share_their_relations():
    first, second = parse_rules("+mine(1)", "first"), parse_rules("also(N) <= mine(N)", "second")
    assert "also" in build_program([], [second, first]).relations
    with pytest.raises(RuleError, match="second:1: unknown relation `mine`"):
        build_program([second], [first])


@pytest.mark.parametrize(
    ("user", "message"),
    [
        ("veto(N) <= helper(N)", "`helper` is local to lib.dl.py"),
        ("veto(N) <= shared(N)", "`shared` is internal, so only queries can read it"),
        ("veto(N) <= helpr(N)", "unknown relation `helpr`$"),
        ("#: veto(N: number)", "`veto` is already declared at lib.dl.py:2"),
        ("+veto(1, 2)", r"`veto\(N\)` takes 1 argument, not 2"),
        ("#: input mine(N: number)", "only the library can declare an input"),
        ("veto(N) <= (item(N) & ~chosen(N))", "`chosen` depends on itself through negation"),
        ("veto(N) <= chosen(N)", "`chosen` depends on itself through negation: chosen -> veto -> chosen"),
        ("(veto[()] == len_(N)) <= item(N)", "`veto` is not an aggregate, and another file cannot make it one"),
    ],
)
def test_what_a_user_may_not_do(build, user, message):
    with pytest.raises(RuleError, match=f"^user.dl.py:1: {message}"):
        build(LIBRARY, user)


@pytest.mark.parametrize(
    ("user", "chosen"),
    [
        ("+weight(1)\nveto(N) <= weight(N)", {2, 3}),
        ("+item(3, 4)\nveto(N) <= item(N, _)", {1, 2}),
        ("#: item(N: number)\n+item(7)", {1, 2, 3}),
        ("+chosen(7)", {1, 2, 3}),
        ("+veto(1)\nmine(N) <= veto(N)", {2, 3}),
    ],
)
def test_a_name_that_users_define_is_theirs_unless_it_is_open(user, chosen):
    program = build_program([parse_rules(LIBRARY + "#: input weight(N: number)", "lib")], [parse_rules(user, "user")])
    assert Database(program, {"weight": []}).rows("chosen") == {(number,) for number in chosen}
