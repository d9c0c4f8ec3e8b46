import contextlib
import os
import pty
import signal
import subprocess

import pytest


def on_terminal(start, *words, **variables):
    ours, theirs = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    with start(*words, stdout=theirs, env=environment | {"TERM": "xterm", **variables}):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown


def test_colour_is_for_terminals_that_want_it(start):
    assert b"\x1b[" in on_terminal(start, "analyze", "a.ll")
    assert b"\x1b" not in on_terminal(start, "analyze", "a.ll", NO_COLOR="1")
    assert b"\x1b" not in start("analyze", "a.ll").communicate()[0]


def test_a_closed_pipe_is_quiet(start):
    with start("analyze", "a.ll") as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_ctrl_c_is_quiet(start, module):
    os.mkfifo("slow.ll")
    # Opening a pipe waits for its reader, so by then the program is at work.
    with start("analyze", "slow.ll") as process, open("slow.ll", "w"):
        process.send_signal(signal.SIGINT)
        assert process.communicate() == (b"", b"")
    assert process.returncode == 130


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_gets_one_line(start):
    with open("/dev/full", "w") as full:
        process = start("analyze", "a.ll", stdout=full)
        assert process.communicate()[1].count(b"\n") == 1
    assert process.returncode == 1


def test_standard_input(start, module):
    out, _ = start("rewrite", "-", stdin=subprocess.PIPE).communicate(module.read_bytes())
    assert b"define internal i32 @split(i32 %x)" in out


@pytest.mark.parametrize("line", ["why a.ll * --proof", "analyze a.ll --format sarif"])
def test_output_does_not_depend_on_hashing(start, line):
    runs = [start(*line.split(), env=os.environ | {"PYTHONHASHSEED": seed}) for seed in ("1", "2")]
    first, second = (each.communicate()[0] for each in runs)
    assert first == second != b""


def test_a_proof_survives_an_ascii_terminal(start):
    process = start("why", "a.ll", "lookup", "--proof", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"blocked(" in process.communicate()[0]
    assert process.returncode == 0
