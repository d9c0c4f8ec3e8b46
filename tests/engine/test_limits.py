"""Runaway rules stop with a located error, and large honest ones do not."""

import pytest

from promote_dl.engine import limits
from promote_dl.engine.syntax import RuleError

NUMBER = "#: input number(N: number)\n"


def numbers(count):
    return [(n,) for n in range(count)]


def test_a_counter_stops_at_the_real_limit(build, fast_database_of):
    with pytest.raises(RuleError, match=r"^lib.dl.py:2: `n` is still growing after 100,002 steps"):
        fast_database_of(build("+n(0)\nn(X + 1) <= n(X)"), {}).rows("n")


def test_the_limit_on_steps_grows_with_the_input(evaluate, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROUNDS", 10)
    rules = NUMBER + "+n(0)\nn(X + 1) <= (n(X) & number(X))\n+endless(0)\nendless(X - 1) <= endless(X)"
    database = evaluate(rules, number=numbers(30))
    assert len(database.rows("n")) == 31
    with pytest.raises(RuleError, match=r"^lib.dl.py:5: `endless` is still growing"):
        database.rows("endless")


@pytest.mark.parametrize("step", ["X * X", "X * 1000"])
def test_a_number_cannot_grow_for_ever(evaluate, step):
    with pytest.raises(RuleError, match=r"^lib.dl.py:2: `n` computes a number of more than 1024 bits"):
        evaluate(f"+n(2)\nn({step}) <= n(X)").rows("n")


def test_doubling_stops_too(evaluate):
    with pytest.raises(RuleError, match="more than 1024 bits"):
        evaluate(f"+n({2**1000})\nn(X + X) <= n(X)").rows("n")


@pytest.mark.parametrize("rules", ["r(X, Y) <= (number(X) & number(Y))", "r(Y * 20 + X) <= (r(Y) & number(X))\n+r(0)"])
def test_too_many_rows(evaluate, monkeypatch, rules):
    monkeypatch.setattr(limits, "MAX_ROWS", 10)
    with pytest.raises(RuleError, match=r"^lib.dl.py:2: `r` has more than 2\d0 rows"):
        evaluate(NUMBER + rules, number=numbers(20)).rows("r")


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("r(X, Y, Z) <= (number(X) & number(Y) & number(Z))", "has more than"),
        ("r(X) <= (number(X) & number(Y) & number(Z) & (Y + Z < 0))", "tries more than"),
    ],
)
def test_a_vast_cross_product_stops_long_before_its_end(build, fast_database_of, monkeypatch, rule, cause):
    monkeypatch.setattr(limits, "MAX_ROWS", 10)
    with pytest.raises(RuleError, match=f"^lib.dl.py:2: `r` {cause}"):
        fast_database_of(build(NUMBER + rule), {"number": numbers(5000)}).rows("r")


def test_a_deep_recursion_is_no_cross_product(build, fast_database_of):
    """Joined naively, this would try 400 million pairs and pass the limit."""
    rules = NUMBER + "+n(0)\nn(J) <= (number(J) & (I == J - 1) & n(I))"
    assert len(fast_database_of(build(rules), {"number": numbers(20_000)}).rows("n")) == 20_000


def test_the_largest_rule_that_is_accepted_runs(build, fast_database_of):
    body = " & ".join(f"a(X{n}, X{n + 1})" for n in range(limits.MAX_BODY_LITERALS))
    total = "X0" + f" * X{limits.MAX_BODY_LITERALS}" * limits.MAX_TERM_DEPTH
    assert fast_database_of(build(f"+a(1, 1)\nr({total}) <= ({body})"), {}).rows("r") == {(1,)}
