"""Reading and checking rule files: what is understood, and what each mistake is told."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promote_dl.engine.database import Database
from promote_dl.engine.parse import parse_query, parse_rules, read_rule_file
from promote_dl.engine.program import build_program
from promote_dl.engine.syntax import RuleError, spell

SAMPLE = '''"""Paths.

#: not_declared(X: number)
"""

#: input edge(From: block, To: block)
#: An edge of the graph.
#:
#: edge(A, B) leads from A to B.
#: open closed(Block: block, Why: symbol)

#: done()
+closed(-3, "é")
+closed(4, "works")
path(X, Y) <= edge(X, Y)  # a remark
path(X, Z) <= (path(X, Y) & edge(Y, Z)
               & ~closed(Z, _) & (Z != X * 2) & X.not_in_((7, 8)))
(reach[X] == len_(Y)) <= path(X, Y)
(last[X] == max_(Y, order_by=Y)) <= path(X, Y)
label(0, "none", 0) <= done()
label(X, Why, N + 1) <= ((reach[X] == N) & closed(Y, Why) & (Y == X))
'''


def test_a_file_with_a_byte_order_mark_and_crlf(tmp_path):
    path = tmp_path / "paths.dl.py"
    path.write_text(SAMPLE, encoding="utf-8-sig", newline="\r\n")
    file = read_rule_file(path)
    assert file.doc.startswith("Paths.")
    assert [(r.signature, r.role, r.is_input, r.line) for r in file.relations] == [
        ("edge(From: block, To: block)", "public", True, 6),
        ("closed(Block: block, Why: symbol)", "open", False, 10),
        ("done()", "public", False, 12),
    ]
    assert file.relations[0].doc == "An edge of the graph.\n\nedge(A, B) leads from A to B."
    assert file.facts == {"closed": [(-3, "é"), (4, "works")]}
    assert file.rules[0][2:5] == (str(path), 15, "path(X, Y) <= edge(X, Y)")
    assert file.rules[1].text.count("\n") == 1


def test_kinds_are_inferred(build):
    relations = build(SAMPLE).relations
    assert relations["path"].signature == "path(X: block, Y: block)"
    assert relations["reach"].kinds == ("block", "number")
    assert relations["last"].kinds == ("block", "block")
    assert relations["label"].kinds == ("block", "symbol", "number")


@pytest.mark.parametrize(
    "text", ['~a(X, _, "it\'s", -1)', "(f[X, 1] == (X + 1) * Y)", "~(f[()] == 2)", "(X <= 3)", "X.in_(('\"',))"]
)
def test_literals_are_spelled_as_written(text):
    assert [spell(literal) for literal in parse_query(text)] == [text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("r(X) <= (a(X)", "syntax error: '(' was never closed"),
        ("import os", "unsupported `import os`: expected a fact"),
        ("a(1)", "expected a fact `+name(...)`"),
        ("r(X) <= a(X) & X < 3", "put each comparison in its own parentheses"),
        ("r(X) <= (a(X) & X < 3)", "put each comparison in its own parentheses"),
        ("r(X) <= (a(X) & (1 < X < 3))", "put each comparison in its own parentheses"),
        ("r(X) <= (a(X) | a(X))", "write one rule for each alternative"),
        ("r(X) <= (a(X) and a(X))", "joined by `&`"),
        ("r(X) <= (a(X) & ~(X < 3))", "write the opposite comparison"),
        ("r(X / 2) <= a(X)", "unsupported `X / 2`: expected a variable, an integer"),
        ("+a(1.5)", "unsupported `1.5`"),
        ("+a(True)", "unsupported `True`"),
        ("+a(X)", "a fact takes only integers and strings, not `X`"),
        ("+a(red)", '`red` is no variable: start it with a capital, or write "red"'),
        ("+a(X=1)", "by position, not by keyword"),
        ("+A(1)", "the name of a relation, which starts with a small letter"),
        ('r(X + "s") <= a(X)', 'arithmetic needs numbers, not "s"'),
        ('r(X) <= (a(X) & X.in_(("s")))', "expected a tuple"),
        ("r(X) <= (a(X) & X.in_((X,)))", "`in_` takes only integers and strings"),
        ("(f[X] == X) <= a(X)", "expected a head"),
        ("(f[X] == mean_(X)) <= a(X)", "unsupported aggregate `mean_`; there are min_, max_"),
        ("(f[X] == min_(X)) <= a(X)", "`min_` is written `min_(Y, order_by=Y)`"),
        ("(f[X] == min_(X, order_by=-X)) <= a(X)", "takes plain variables, and sorts upwards"),
        ("(a[()] == len_(X)) <= named(X, _)", "`a` is an aggregate, so it has only one rule; see lib.dl.py:2"),
        ("(f[X] == len_(X)) <= a(X); r(X) <= f(X, 1)", "`f` is an aggregate: write `(f[X] == 1)`"),
        ("r(X) <= (named[X] == _)", "`named` is not an aggregate: write `named(X, _)`"),
        pytest.param(f"+a({2**1024})", "at most 1024 bits", id="huge number"),
        pytest.param(f"r(X{' + 1' * 50}) <= a(X)", "nested at most 40 deep", id="deep term"),
        pytest.param(f"r(X) <= (a(X){' & a(X)' * 100})", "at most 100 literals", id="long body"),
        ("r(X) <= nmed(X, _)", "unknown relation `nmed`; did you mean `named`?"),
        ("r(X) <= named(X)", "`named(N, Name)` takes 2 arguments, not 1; see lib.dl.py:1"),
        ("+a(1, 2)", "takes 1 argument, not 2; see lib.dl.py:2"),
        ('r(X) <= named("1", X)', '`N` of `named` is a number, but "1" is a string'),
        ("r(X) <= named(X, 1)", "`Name` of `named` is a symbol, but 1 is a number"),
        ("r(X, Y) <= a(X)", "variable `Y` is unbound"),
        ("r(_) <= a(1)", "variable `_` is unbound"),
        ("r(X) <= ~a(X)", "variable `X` is unbound"),
        ("r(X) <= a(X + 1)", "variable `X` is unbound"),
        ("r(X) <= (a(X) & (X < Y))", "variable `Y` is unbound"),
        ("r(X) <= named(X, Name)", "variable `Name` is used only once"),
        ("r(X) <= (a(X) & ~named(X, Name))", "variable `Name` is used only once"),
        ("r(X) <= (a(X) & ~s(X))\ns(X) <= t(X)\nt(X) <= r(X)", "through negation: r -> s -> t -> r"),
        ("(f[X] == len_(X)) <= s(X)\ns(X) <= (f[_] == X)", "`f` depends on itself through aggregation: f -> s -> f"),
        ('+named(1, "one")', "`named` is an input, so it takes no facts or rules"),
        ("#: named(N: number)", "`named` is already declared at lib.dl.py:1"),
        ("#: open r(X)", "expected a declaration"),
    ],
)
def test_a_mistake_is_located_and_explained(build, text, message):
    with pytest.raises(RuleError, match=f"^lib.dl.py:3: .*{re.escape(message)}"):
        build(f"#: input named(N: number, Name: symbol)\n+a(1)\n{text}")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, ": cannot read the file: No such file"),
        (b"+a(1)\n+a('\xff')", ":2: the file is not UTF-8"),
        (b"+a(\0)", "a NUL character"),
        (b"+a(" + b"-" * 100_000 + b"1)", ": syntax error: an expression is nested too deeply"),
    ],
    ids=["missing", "latin-1", "null byte", "deep"],
)
def test_an_unreadable_file(tmp_path, content, message):
    path = tmp_path / "rules.dl.py"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(RuleError, match=message) as caught:
        read_rule_file(path)
    assert caught.value.file == str(path)


TOKENS = re.findall(r'"""|\w+|[<=!]=|#:|.', SAMPLE, re.DOTALL)
SPARES = [*sorted(set(TOKENS)), "", "//", "%", "lambda:", "None", "\0", "\\", "\f", "f'{X}'", "**", "rank_", ";"]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(range(len(TOKENS))), st.sampled_from(SPARES), min_size=1, max_size=2))
def test_a_damaged_file_runs_or_gets_a_located_error(edits):
    text = "".join(edits.get(place, token) for place, token in enumerate(TOKENS))
    try:
        program = build_program([parse_rules(text, "damaged.dl.py")])
        database = Database(program, {"edge": [(1, 4), (4, 1)]})
        for name, relation in program.relations.items():
            assert all(len(row) == len(relation.columns) for row in database.rows(name))
    except RuleError as error:
        assert str(error).startswith("damaged.dl.py:")
