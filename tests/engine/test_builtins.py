"""Prefixes, ranges and gcd, on every evaluator."""

import math
from itertools import product

import pytest
from pyDatalog import pyDatalog

from promote_dl import analyze
from promote_dl.engine.parse import parse_query, parse_rules
from promote_dl.engine.proof import prove
from promote_dl.engine.query import ask, why_not
from promote_dl.engine.syntax import RuleError, spell
from promote_dl.native.tables import NativeTable

ROW = "#: input row(A: any, B: any, C: any)\n"


def test_ranges_mean_what_they_do_in_python(evaluate):
    rows = list(product((-3, 0, 2), (-4, 0, 5), (1, 2, 7)))
    rules = """
each(A, B, C, X) <= row(A, B, C) & X.in_(range_(A, B, C))
tested(A, B, C, X) <= X.in_((-3, -1, 0, 4, 5, "a")) & row(A, B, C) & X.in_(range_(A, B, C))
others(A, B, C, X) <= X.in_((-3, -1, 0, 4, 5, "a")) & row(A, B, C) & X.not_in_(range_(A, B, C))
short(X, Y) <= X.in_(range_(3)) & Y.in_(range_(X + 1, 3))
"""
    database = evaluate(ROW + rules, row=rows)
    each = {(*row, x) for row in rows for x in range(*row)}
    tried = {(*row, x) for row in rows for x in (-3, -1, 0, 4, 5, "a")}
    assert [database.rows(name) for name in ("each", "tested", "others")] == [each, tried & each, tried - each]
    assert database.rows("short") == {(0, 1), (0, 2), (1, 2)}


def test_large_numbers_and_a_guard_before_a_step(evaluate):
    rules = """
r(X) <= row(A, B, C) & row(_, _, D) & (C * D > 0) & X.in_(range_(A, B, C))
inside(A) <= row(A, _, _) & A.in_(range_(1, 100000000000000000000000))
"""
    database = evaluate(ROW + rules, row=[(0, 9, 0), (2**63, 2**63 + 3, 2), (0, 2**31, 2**30)])
    assert database.rows("r") == {(2**63,), (2**63 + 2,), (0,), (2**30,)}
    assert database.rows("inside") == {(2**63,)}


def test_gcd(evaluate):
    rows = list(product((0, 12, -18, -(2**30), 3 * 2**63), (0, 8, -27, 2**40), (0,)))
    database = evaluate(ROW + "r(A, B, math.gcd(A, math.gcd(B + C, 0)) + 1) <= row(A, B, C)", row=rows)
    assert database.rows("r") == {(a, b, math.gcd(a, b) + 1) for a, b, _ in rows}


@pytest.mark.parametrize("database_of", ["native"], indirect=True)
def test_machine_code_does_not_leave_them_to_python(evaluate):
    rule = 'r(math.gcd(X, 6)) <= row(A, B, C) & (C.startswith("a") == True) & X.in_(range_(A, B)) & X.in_(range_(9))'
    table = evaluate(ROW + rule, row=[(3, 5, "ab"), (1, 2, "b")]).table("r")
    assert (type(table), set(table.tuples())) == (NativeTable, {(2,), (3,)})


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("X.in_(range_(0, 5, Zero))", "has a range whose step is 0; a step must be positive"),
        ("X.in_(range_(Zero, 10000000000000000000000))", "goes through a range of more than 3,000,000 numbers"),
        ("X.in_(range_(Zero, 3000001))", "goes through a range of more than 3,000,000 numbers"),
        ("X.in_(range_(Zero, _Text))", "compares a string with a number"),
        ("(X == math.gcd(Zero, _Text))", "does arithmetic on a string"),
        ("(X == 1) & (Zero.startswith(_Text) == False)", "compares a string with a number"),
    ],
)
def test_a_fault_names_its_rule(evaluate, body, message):
    with pytest.raises(RuleError, match=f"lib.dl.py:2: `r` .*{message}"):
        evaluate(f"{ROW}r(X) <= row(Zero, _Text, _) & {body}", row=[(0, "a", 0)]).rows("r")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('X.startswith("a")', r'tested with `\(Name.startswith\("abc"\) == True\)`'),
        ('~X.startswith("a")', "or `== False`"),
        ("(X.startswith(1) == True)", "`startswith` needs strings, not 1"),
        ('(Y.startswith("a") == True) & (X != Y)', "`Y` is unbound"),
        ("X.in_(range(3))", r"expected `range_\(Stop\)`"),
        ("X.in_(range_(5, 0, -1))", "must be positive"),
        ("Y.not_in_(range_(X)) & (X != Y)", "`Y` is unbound"),
        ("(X == gcd(X, 2))", r"and math.gcd\(A, B\)"),
    ],
)
def test_a_mistake_says_how_it_is_written(build, body, message):
    with pytest.raises(RuleError, match=message):
        build(f"{ROW}r(X) <= row(X, _, _) & {body}")


def test_proofs_and_queries(evaluate):
    rule = 'r(X) <= row(A, B, C) & (C.startswith("sm_") == True) & X.in_(range_(A, 9, math.gcd(B, 6)))'
    database = evaluate(ROW + rule, row=[(1, 4, "sm_80")])
    _, prefix, counted = prove(database, "r", (5,)).premises
    assert (prefix[:3], counted[:3]) == (("sm_80", "starts with", "sm_"), (5, "in", range(1, 9, 2)))
    assert spell(why_not(database, "r", (4,))[0].literal) == "X.in_(range_(A, 9, math.gcd(B, 6)))"
    question = 'row(_, _, C) & (C.startswith("sm") == True) & X.in_(range_(1))'
    answer = ask(database, question, resolve=lambda kind, text: pytest.fail("a prefix is no name to look up"))
    assert (answer.rows, answer.kinds[1]) == ([("sm_80", 0)], "number")


@pytest.mark.parametrize("text", ['(X.startswith("a") == False)', "X.not_in_(range_(3))", "(X + 1).in_(range_(1, Y))"])
def test_they_are_spelled_as_they_are_written(text):
    assert spell(parse_query(text)[0]) == text


def test_plain_pydatalog_loads_them_all_and_agrees_on_prefixes_and_short_ranges():
    text = """
+row("abc", 2)
+row("b", 5)
found(X) <= row(Name, N) & (Name.startswith("ab") == True) & (Name.startswith("abd") == False) & X.in_(range_(N))
loaded(math.gcd(N, 4), X) <= row(_Name, N) & X.in_(range_(1, N + 1, 2)) & (math.gcd(N, X) == 1)
"""
    assert len(parse_rules(text, "rules").rules) == 2
    pyDatalog.Logic()
    pyDatalog.load(text)
    assert set(pyDatalog.ask("found(X)").answers) == {(0,), (1,)}
    pyDatalog.clear()


def test_why_shows_their_values_in_a_proof(module):
    body = 'slot(S, F) & (F.startswith("en") == True) & extent(S, Bytes) & Bytes.in_(range_(0, 9, 4))'
    (rules := module.with_name("own.dl.py")).write_text(f'veto(S, "mine", S) <= {body}')
    text = " ".join(analyze(module, rules=[rules], verify=False).why("entry", "low").text(proof=True).split())
    assert 'as "entry" starts with "en"' in text
    assert "as 4 in range(0, 9, 4)" in text
