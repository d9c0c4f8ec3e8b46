import io
import json
import os
import subprocess
import sys

import pytest
from rich.console import Console
from support import REPOSITORY

from promote_dl import Error
from promote_dl.cli.inspection import run_query
from promote_dl.driver.inspection import answer

MODULE = """\
@g = global i32 0

define internal i32 @_ZN2ns3getEPi(ptr %p) {
  %v = load volatile i32, ptr %p, !nontemporal !0
  ret i32 %v
}

define internal void @_ZN2ns3setEPi(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define void @_ZN2ns3setEPl(ptr %"a b") {
  %x = alloca i32
  call void @_ZN2ns3setEPi(ptr %x)
  call i32 @_ZN2ns3getEPi(ptr @g)
  ret void
}

!0 = !{i32 1}
"""


@pytest.fixture
def pipeline(pipeline_for):
    return pipeline_for(MODULE)


@pytest.fixture
def ask(pipeline):
    history = pipeline.first_round()
    return lambda text: answer(history, text)


def test_entities_are_printed_as_people_know_them(ask):
    result = ask('blocked(O, "volatile", Witness) & parameter(O, F, Position)')
    assert result.variables == ("O", "Witness", "F", "Position")
    assert result.rows == (("%p in ns::get(int*)", "line 4: %v = load volatile i32, ptr %p", "ns::get(int*)", 0),)


@pytest.mark.parametrize("atom", ["space({}, _)", "instruction({}, _, _)", "block({}, _, _)", "function({}, _)"])
def test_what_is_printed_can_be_asked_about(ask, atom):
    rows = ask(atom.format("X")).rows
    assert rows
    for (name,) in rows:
        assert ask(f"{atom.format('X')} & (X == {name!r})").rows == ((name,),)


@pytest.mark.parametrize("name", ["%p in ns::get", "%p in _ZN2ns3getEPi"])
def test_short_and_mangled_names_are_taken(ask, name):
    assert ask(f'blocked("{name}", "volatile", "line 4")').holds


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ('promoted("%p")', "`%p` is ambiguous: `%p in _ZN2ns3getEPi`, `%p in _ZN2ns3setEPi`"),
        ('has_body("ns::set")', "`ns::set` is ambiguous"),
        ('has_body("ns::gett")', "did you mean `ns::get`?"),
        ('freed("%xx")', "did you mean `%x`?"),
        ('freed("nothing")', 'write "%p in f"'),
        ('may_unwind("line 1")', "line 1 has no instruction"),
        ("blocke(A, B, C)", "did you mean `blocked`?"),
    ],
)
def test_a_name_that_fits_nothing_or_too_much_is_an_error(ask, query, message):
    with pytest.raises(Error) as caught:
        ask(query)
    assert message in caught.value.message


def test_a_function_that_only_the_rules_know_is_no_error(ask):
    assert ask('reads_argument("strlen", 0)').holds


def test_a_whole_run_answers_about_its_input(pipeline):
    assert answer(pipeline.run(), 'freed("%x")').holds


def test_a_ground_atom_that_fails_shows_where(ask):
    result = ask('freed("%p in ns::get")')
    assert not result.holds
    assert [(each.file, each.literal) for each in result.failures] == [("rules/promotion.dl.py", "slot(S, _)")]
    assert result.failures[0].bindings == (("S", "%p in ns::get(int*)"),)


def test_a_failed_negation_shows_a_row_that_holds(ask):
    (failure,) = ask('sliceable("%p in ns::get")').failures
    assert failure.counterexample.startswith('unknown_use("%p in ns::get(int*)", "volatile", "line 4: ')


def test_json(pipeline, console):
    run_query(pipeline, "slot(S, _) & extent(S, Bytes)", True, console)
    assert json.loads(console.file.getvalue())["rows"] == [{"S": "%x in ns::set(long*)", "Bytes": 4}]


def test_each_line_of_a_pipe_is_a_query(pipeline, console, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO('slot(S, _) & extent(S, N)\n\nfreed("%x")\nkernel(F)\n'))
    run_query(pipeline, None, False, console)
    expected = ["S                     N", "%x in ns::set(long*)  4", "1 row", "yes", "0 rows"]
    assert console.file.getvalue().splitlines() == expected


def test_a_terminal_gets_a_folded_table_and_no_control_characters(pipeline_for):
    console = Console(file=io.StringIO(), width=40, force_terminal=True, color_system=None)
    name = "[bold]\\1B[2J" + "x" * 60
    run_query(pipeline_for(f'declare void @"{name}"()\n'), "function(F, _)", False, console)
    lines = console.file.getvalue().splitlines()
    assert max(map(len, lines)) <= 40
    assert "[bold]\\x1b[2J" + "x" * 60 in "".join(map(str.strip, lines))


def test_the_prompt_completes_remembers_and_outlives_a_mistake(tmp_path):
    pty = pytest.importorskip("pty")
    pytest.importorskip("readline")

    def session(*lines):
        ours, theirs = pty.openpty()
        command = [sys.executable, "-m", "promote_dl", "query", REPOSITORY / "examples/sincos.ll"]
        environment = {**os.environ, "XDG_STATE_HOME": str(tmp_path), "TERM": "vt100", "NO_COLOR": "1"}
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
            os.close(theirs)
            screen = b""
            try:
                for number, line in enumerate((*lines, "quit"), 1):
                    while screen.count(b"?- ") < number:
                        screen += os.read(ours, 4096)
                    os.write(ours, line.encode() + b"\n")
                assert process.wait(timeout=60) == 0
            finally:
                os.close(ours)
        return screen.decode()

    first = session("nonsense(", "help freed", "frees_s\tP)")
    assert "syntax error" in first
    assert "the slot becomes registers" in first
    assert "%cosine in sin_cos" in first
    previous_line = "\x10"
    assert "%cosine in sin_cos" in session(previous_line * 2)
