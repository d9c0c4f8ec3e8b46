"""However a function is called, the rewritten module has no more versions of it than the budget allows."""

import re
from collections import Counter
from itertools import product

import pytest

import promote_dl

HEADER = 'target triple = "x86_64-unknown-linux-gnu"\ndeclare void @external()\n'


def pointers(names):
    return ", ".join(f"ptr {name}" for name in names)


def function(name, parameters, lines, linkage="internal"):
    return f"define {linkage} void @{name}({pointers(parameters)}) {{\n" + "\n".join(lines) + "\nret void\n}\n"


def reader(name, parameters):
    loads = [f"{each}.value = load i8, ptr {each}" for each in parameters]
    return function(name, parameters, ["call void @external()", *loads])


def called_in_every_way(count):
    parameters = [f"%p{n}" for n in range(count)]
    ways = product(*([each, "%any"] for each in parameters))
    lines = [*(f"{each} = alloca i32" for each in parameters), *(f"call void @f({pointers(way)})" for way in ways)]
    return HEADER + reader("f", parameters) + function("main", ["%any"], lines, linkage="")


def doubling_chain(count):
    """Each function calls the next twice, once with one more pointer that is no slot."""
    parameters = [f"%p{n}" for n in range(count)]
    text = HEADER + reader(f"f{count}", parameters)
    for n in range(count):
        other = [*parameters[:n], "@cell", *parameters[n + 1 :]]
        text += function(f"f{n}", parameters, [f"call void @f{n + 1}({pointers(way)})" for way in (parameters, other)])
    lines = [*(f"{each} = alloca i32" for each in parameters), f"call void @f0({pointers(parameters)})"]
    return text + function("main", [], lines, linkage="") + "@cell = global i32 0\n"


def versions(text):
    return Counter(re.findall(r"^define [^@]*@(\w+)", text, re.MULTILINE))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.ll"


@pytest.mark.parametrize(("budget", "expected", "slots"), [(None, 8, 3), (1, 1, 6), (5, 4, 4), (64, 64, 0)])
def test_six_parameters_called_in_64_ways(path, budget, expected, slots):
    path.write_text(called_in_every_way(6))
    text = promote_dl.rewrite(path, budgets={"versions": budget} if budget else {}).text
    assert (versions(text)["f"], text.count("= alloca")) == (expected, slots)


def test_a_chain_that_doubles_at_each_call(path):
    path.write_text(doubling_chain(16))
    text = promote_dl.rewrite(path).text
    assert 1 < max(versions(text).values()) <= 8


def test_why_names_the_budget_that_it_would_take(path):
    path.write_text(called_in_every_way(6))
    answer = " ".join(promote_dl.analyze(path).why("f", "p3").text().split())
    assert "[too-many-versions]" in answer
    assert "`--budget versions=16`" in answer


def test_a_target_file_that_states_no_such_budget_gets_the_default(path, tmp_path):
    path.write_text(called_in_every_way(6))
    (tmp_path / "own.dl.py").write_text('+budget("argument-registers", 16)\n')
    assert versions(promote_dl.rewrite(path, target=tmp_path / "own.dl.py").text)["f"] == 8
