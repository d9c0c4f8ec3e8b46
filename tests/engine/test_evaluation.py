"""What rules mean. Each test runs on every evaluator."""

import pytest
from pyDatalog import pyDatalog

from promote_dl.engine.database import ENGINES, Database
from promote_dl.engine.syntax import RuleError

EDGE = "#: input edge(From: block, To: block)\n"
CHAIN = [(1, 2), (2, 3), (3, 4)]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("r(X, Z) <= (edge(X, Y) & edge(Y, Z))", {(1, 3), (2, 4)}),
        ("r(X) <= (edge(X, _) & edge(_, X))", {(2,), (3,)}),
        ("r(X) <= (edge(X, _) & ~edge(_, X))", {(1,)}),
        ("r(X) <= (~edge(X + 1, _Any) & edge(X, _))", {(3,)}),
        ("r(Y) <= edge(2, Y)", {(3,)}),
        ("r(X) <= edge(X, X)", set()),
        ("r(X) <= edge(X, X * 2)", {(1,)}),
        ("r(X) <= (edge(X * 2, _) & edge(X, _))", {(1,)}),
        ("r(X, Y) <= (edge(X, 2) & edge(Y, _))", {(1, 1), (1, 2), (1, 3)}),
        ('r("to", -Y, X + Y * 2) <= edge(X, Y)', {("to", -2, 5), ("to", -3, 8), ("to", -4, 11)}),
        ("r(-X // 2, -X % 2) <= edge(X, 4)", {(-2, 1)}),
        ("r(Z) <= ((Z == Y - 1) & (X * 10 == Y) & edge(X, _) & (Z >= 19))", {(19,), (29,)}),
        ("r(I) <= (edge(J, 4) & (J == 5 - I) & edge(I, _))", {(2,)}),
        ("r(X) <= (edge(X, _) & X.in_((1, 3, 5)))", {(1,), (3,)}),
        ("r(X) <= (edge(X, _) & X.not_in_((1, 3, 5)))", {(2,)}),
        ("r(X) <= (edge(X, _) & X.in_(()))", set()),
        ('r(X) <= X.in_(("a", 1))', {("a",), (1,)}),
        ("r() <= edge(_, 4)", {()}),
        ("r() <= ~edge(_, _)", set()),
        ("r(7) <= (1 < 2)", {(7,)}),
        ("r(6 // (X - 1)) <= (edge(X, _) & edge(_Before, X) & edge(_Before, _))", {(6,), (3,)}),
    ],
)
def test_one_rule(evaluate, rule, expected):
    assert evaluate(EDGE + rule, edge=CHAIN).rows("r") == expected


@pytest.mark.parametrize("step", ["path(X, Y) & edge(Y, Z)", "edge(X, Y) & path(Y, Z)", "path(X, Y) & path(Y, Z)"])
def test_transitive_closure(evaluate, step):
    database = evaluate(f"{EDGE}path(X, Y) <= edge(X, Y)\npath(X, Z) <= ({step})", edge=[*CHAIN, (4, 2)])
    assert database.rows("path") == {(x, y) for x in (1, 2, 3, 4) for y in (2, 3, 4)}


def test_mutual_recursion_from_a_fact(evaluate):
    database = evaluate("""
        +even(0)
        odd(N + 1) <= (even(N) & (N < 5))
        even(N + 1) <= odd(N)
    """)
    assert database.lookup("even") == [(0,), (2,), (4,), (6,)]
    assert database.lookup("odd") == [(1,), (3,), (5,)]


def test_a_string_cannot_solve_an_equation(evaluate):
    rules = '+a("x")\n+a(3)\n+b(2)\nr(I) <= (a(J) & b(I) & (J == I + 1))'
    assert evaluate(rules).rows("r") == {(2,)}


@pytest.mark.parametrize("text", ["True", "X", "1", "", "a.b", "')]; raise SystemExit #", '"\\\n\0{x}\u2028é'])
def test_strings_stay_data(evaluate, text):
    rules = f"+a({text!r})\n+a(1)\nr(X, {text!r}) <= (a(X) & (X == {text!r}) & X.in_(({text!r},)) & a({text!r}))"
    assert evaluate(rules).rows("r") == {(text, text)}


def test_names_of_builtins_are_ordinary(evaluate):
    rules = "+len(1)\nask(Start) <= len(Start)\nsum(X) <= ask(X)\ntype(X) <= sum(X)"
    assert evaluate(rules).rows("type") == {(1,)}


def test_a_relation_without_rules_or_input_is_empty(evaluate):
    database = evaluate(f"{EDGE}#: open veto(X: block)\nr(1) <= (~veto(1) & ~edge(_, _))")
    assert (database.rows("veto"), database.rows("edge"), database.rows("r")) == (set(), set(), {(1,)})


def test_lookup_is_sorted_and_distinct(evaluate):
    database = evaluate(EDGE, edge=iter([(1, "b"), (1, 9), (2, 0), (1, "a"), (1, 9)]))
    assert database.lookup("edge", 1) == [(1, 9), (1, "a"), (1, "b")]
    assert database.lookup("edge", 2, 0) == [(2, 0)]
    assert database.lookup("edge", 3) == []


PAY = """
+pay("ann", "lab", 30)
+pay("bob", "lab", 10)
+pay("cy", "lab", 20)
+pay("di", "shop", 10)
+pay("ed", "bank", 10)
"""


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("f[D] == len_(_N)", {"lab": 3, "shop": 1, "bank": 1}),
        ("f[D] == sum_(_P, for_each=_N)", {"lab": 60, "shop": 10, "bank": 10}),
        ("f[D] == min_(_N, order_by=_P)", {"lab": "bob", "shop": "di", "bank": "ed"}),
        ("f[D] == max_(_P, order_by=(_N, _P))", {"lab": 20, "shop": 10, "bank": 10}),
        ("f[_N] == rank_(group_by=D, order_by=_P)", {"ann": 2, "bob": 0, "cy": 1, "di": 0, "ed": 0}),
        ("f[D] == rank_(order_by=_N)", {"lab": 2, "shop": 3, "bank": 4}),
        ("f[_N] == running_sum_(_P, group_by=D, order_by=_N)", {"ann": 30, "bob": 40, "cy": 60, "di": 10, "ed": 10}),
    ],
)
def test_aggregates_mean_what_they_do_in_pydatalog(evaluate, head, expected):
    text = f"{PAY}({head}) <= pay(_N, D, _P)"
    assert evaluate(text).rows("f") == set(expected.items())
    pyDatalog.clear()
    pyDatalog.load(text)
    assert dict(pyDatalog.ask("f[K] == V").answers) == expected


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("f[()] == len_(_P)", [(3,)]),
        ("f[()] == sum_(_P, for_each=_P)", [(60,)]),
        ("f[()] == sum_(_P, for_each=(_N, _D))", [(80,)]),
        ("f[()] == min_(_N, order_by=_P)", [("bob",)]),
        ("f[_P] == max_(_N, order_by=_P)", [(10, "ed"), (20, "cy"), (30, "ann")]),
        ("f[_N] == rank_(order_by=_P)", [("ann", 4), ("bob", 0), ("cy", 3), ("di", 1), ("ed", 2)]),
    ],
)
def test_aggregates_over_repeated_values(evaluate, head, expected):
    assert evaluate(f"{PAY}({head}) <= pay(_N, _D, _P)").lookup("f") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('(size["lab"] == X)', {3}),
        ("(size[X] == 1)", {"shop", "bank"}),
        ("(3 == size[X])", {"lab"}),
        ("(size[X] > 1)", {"lab"}),
        ("(pay(X, D, _) & ~(size[D] == 3))", {"di", "ed"}),
        ("(none[X] == _)", set()),
    ],
)
def test_reading_an_aggregate(evaluate, body, expected):
    rules = f"{PAY}(size[D] == len_(N)) <= pay(N, D, _)\n(none[D] == len_(N)) <= pay(N, D, 0)\nr(X) <= {body}"
    assert evaluate(rules).rows("r") == set(zip(expected))


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("r(1 // X) <= (a(X) & (X == 0))", "divides by zero"),
        ("r(X) <= (a(X) & (X == 0) & (5 % X == 1))", "divides by zero"),
        ("r(X) <= (a(X) & (X < 3))", "compares a string with a number"),
        ("r(X + X) <= a(X)", "does arithmetic on a string"),
        ("r(2 * X) <= a(X)", "does arithmetic on a string"),
        ("r(X % 2) <= a(X)", "does arithmetic on a string"),
        ("(r[()] == min_(X, order_by=X)) <= a(X)", "compares a string with a number"),
        ("(r[()] == sum_(X, for_each=X)) <= a(X)", "does arithmetic on a string"),
    ],
)
def test_a_fault_names_its_rule(evaluate, rule, cause):
    with pytest.raises(RuleError, match=f"^lib.dl.py:3: `r` .*{cause}"):
        evaluate(f'+a(0)\n+a("%d")\n{rule}').rows("r")


class Watched(dict):
    def __init__(self, **inputs):
        super().__init__(inputs)
        self.fetched = []

    def __getitem__(self, name):
        self.fetched.append(name)
        return super().__getitem__(name)


LAZY = "#: input a(X: n)\n#: input b(X: n)\n#: input c(X: n)\nr(X) <= (a(X) & ~b(X))\ns(X) <= (c(X) & r(X))"


@pytest.mark.parametrize("engine", ENGINES)
def test_only_what_is_needed_is_fetched(build, engine):
    inputs = Watched(a=[(1,)], b=[], c=[(1,)])
    database = Database(build(LAZY), inputs, engine)
    assert inputs.fetched == []
    assert database.rows("r") == database.rows("r") == {(1,)}
    assert inputs.fetched == ["a", "b"]


def test_an_empty_relation_spares_the_rest_of_its_rule(build):
    inputs = Watched(a=[(1,)], b=[], c=[])
    assert Database(build(LAZY), inputs).rows("s") == set()
    assert inputs.fetched == ["c"]


@pytest.mark.parametrize("engine", ENGINES)
def test_the_profile_has_each_relation_once(build, engine):
    costs = []
    Database(build(LAZY), {"a": [(1,), (2,)], "b": [(2,)]}, engine, costs.append).rows("r")
    assert [cost.rows for cost in costs] == [{"a": 2}, {"b": 1}, {"r": 1}]


def test_a_program_without_one_rule(build, database_of):
    program = build("+a(1)\nr(X) <= a(X)\nr(X + 1) <= a(X)\ns(X) <= r(X)")
    assert database_of(program, {}).rows("s") == {(1,), (2,)}
    mutant = program.without(program.rules[0])
    assert mutant.rules == program.rules[1:]
    assert database_of(mutant, {}).rows("s") == {(2,)}
    assert database_of(program, {}).rows("s") == {(1,), (2,)}


def test_a_chain_of_strata_deeper_than_the_python_stack(evaluate):
    rules = "+r0(1)\n" + "".join(f"r{n + 1}(X) <= r{n}(X)\n" for n in range(1100))
    assert evaluate(rules).rows("r1100") == {(1,)}


def test_the_callers_own_pydatalog_program_survives(evaluate):
    pyDatalog.clear()
    pyDatalog.load("+mine(1)")
    assert evaluate("+a(2)\nr(X) <= a(X)").rows("r") == {(2,)}
    assert pyDatalog.ask("mine(X)").answers == [(1,)]


@pytest.mark.parametrize("engine", ["prolog", None])
def test_an_unknown_engine(build, engine):
    with pytest.raises(ValueError, match="there are compiled and pydatalog"):
        Database(build(""), {}, engine)
