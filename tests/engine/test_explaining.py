"""Proofs, queries, and why a row is missing."""

import os
import subprocess
import sys

import pytest

from promote_dl.engine.database import Database
from promote_dl.engine.proof import Absence, prove
from promote_dl.engine.query import ask, why_not
from promote_dl.engine.syntax import RuleError, spell

RULES = """\
#: input edge(From: block, To: block)
#: open closed(Block: block, Why: symbol)
+closed(5, "works")
path(X, Z) <= (path(X, Y) & edge(Y, Z) & ~closed(Z, _) & (Z < X + 9))
path(X, Y) <= edge(X, Y)
(fan[X] == len_(Y)) <= edge(X, Y)
(far[X] == max_(Y, order_by=Y)) <= edge(X, Y)
(place[Y] == rank_(order_by=Y)) <= edge(1, Y)
tag("big", X) <= (edge(X, _) & X.in_((3, 4)))
"""


@pytest.fixture
def graph(evaluate):
    return evaluate(RULES, edge=[(1, 2), (2, 1), (2, 3), (3, 4), (1, 3), (4, 5), (1, 6)])


def test_a_proof_takes_the_shortest_way(graph):
    proof = prove(graph, "path", (1, 4))
    assert (proof.rule.path, proof.rule.line) == ("lib.dl.py", 4)
    path, edge, absence, condition = proof.premises
    assert (path.relation, path.row, path.rule.text) == ("path", (1, 3), "path(X, Y) <= edge(X, Y)")
    assert (edge.row, edge.rule, edge.fact, edge.premises) == ((3, 4), None, None, ())
    assert absence == Absence("closed", (4, None))
    assert condition[:3] == (4, "<", 10)


def test_a_stated_fact_is_located(graph):
    proof = prove(graph, "closed", (5, "works"))
    assert (proof.rule, proof.fact.path, proof.fact.line) == (None, "lib.dl.py", 3)


@pytest.mark.parametrize(
    ("name", "row", "edges"),
    [("fan", (1, 3), [(1, 2), (1, 3), (1, 6)]), ("far", (1, 6), [(1, 6)]), ("place", (3, 1), [(1, 2), (1, 3)])],
)
def test_an_aggregate_shows_what_went_into_it(graph, name, row, edges):
    assert [premise.row for premise in prove(graph, name, row).premises] == edges


def test_a_missing_row_has_no_proof(graph):
    with pytest.raises(LookupError):
        prove(graph, "path", (1, 5))


def test_a_rule_that_cannot_take_the_row_is_passed_over(evaluate):
    database = evaluate('+a(1)\nr(X + 1) <= a(X)\nr(X) <= ((X < 2) & a(X))\nr("text") <= a(1)')
    assert prove(database, "r", ("text",)).rule.line == 4


def test_a_proof_deeper_than_the_python_stack(build):
    proof = prove(Database(build("+n(0)\nn(X + 1) <= (n(X) & (X < 3000))"), {}), "n", (3000,))
    for expected in reversed(range(3000)):
        proof = proof.premises[0]
        assert proof.row == (expected,)
    assert proof.fact.line == 1


def test_proofs_do_not_depend_on_the_hash_seed():
    script = f"""
from promote_dl.engine import database, parse, program, proof
rules = program.build_program([parse.parse_rules({RULES.replace(" & (Z < X + 9)", "")!r}, "rules")])
edges = {{pair for middle in "qwertyuiop" for pair in [("a", middle), (middle, "z")]}}
print(proof.prove(database.Database(rules, {{"edge": edges}}), "path", ("a", "z")).premises[0].row)
"""
    for seed in "12":
        output = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        assert output.strip() == b"('a', 'e')"


def test_a_query_is_any_conjunction(graph):
    answer = ask(graph, " path(_From, To) & (fan[_From] == 2) & closed(_, Why) & (Next == To + 1) & (To > 3)\n")
    assert answer.variables == ("To", "Why", "Next")
    assert answer.kinds == ("block", "symbol", "number")
    assert answer.rows == [(4, "works", 5), (6, "works", 7)]
    assert answer.ground is None


def test_a_query_with_one_variable_or_none(graph):
    assert ask(graph, "edge(1, X)").rows == [(2,), (3,), (6,)]
    assert ask(graph, "fan(1, N)").rows == [(3,)]
    assert ask(graph, "path(1, 4)")[2:] == ([()], ("path", (1, 4)))
    assert ask(graph, "path(1, 5)")[2:] == ([], ("path", (1, 5)))
    assert ask(graph, "path(1, _)")[2:] == ([()], None)


@pytest.mark.parametrize("query", ['edge("one", Y)', 'edge(X, Y) & (X == "one")', 'edge(X, Y) & X.in_(("one",))'])
def test_a_query_can_name_a_value(graph, query):
    answer = ask(
        graph, query + ' & closed(_, "works")', lambda kind, text: {"one": 1}[text] if kind == "block" else text
    )
    assert [row[-1] for row in answer.rows] == [2, 3, 6]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "expected one query"),
        ("pth(X, Y)", "did you mean `path`"),
        ("path(X)", "takes 2 arguments"),
        ("closed(X, 1)", "is a symbol, but 1 is a number"),
        ("~path(X, 1)", "`X` is unbound"),
        ("edge(X, _) & (X // 0 == 1)", "divides by zero"),
    ],
)
def test_a_bad_query(graph, query, message):
    with pytest.raises(RuleError, match=f"^<query>:1: .*{message}"):
        ask(graph, query)


@pytest.mark.parametrize(
    ("name", "row", "expected"),
    [
        ("path", (1, 5), [("~closed(Z, _)", {"X": 1, "Y": 4, "Z": 5}), ("edge(X, Y)", {"X": 1, "Y": 5})]),
        ("path", (1, 4), []),
        ("tag", ("big", 1), [("X.in_((3, 4))", {"X": 1})]),
        ("tag", ("small", 3), [('tag("big", X)', {})]),
        ("fan", (5, 0), [("edge(X, Y)", {"X": 5})]),
        ("fan", (3, 9), [("(fan[X] == _)", {"X": 3, "Y": 4})]),
        ("edge", (9, 9), []),
    ],
)
def test_why_not(graph, name, row, expected):
    assert [(spell(failure.literal), failure.bindings) for failure in why_not(graph, name, row)] == expected
