"""Output that must arrive whole, and processes that must not be left behind."""

import os
import resource
import select
import signal
import subprocess
import sys

import pytest

UNBUFFERED = {"PYTHONUNBUFFERED": "1"}
PATIENCE = 60
"""Seconds until a test gives up on what should happen at once."""


@pytest.fixture
def large(module):
    """Larger than a pipe's buffer."""
    module.write_text(module.read_text() + "; padding\n" * 50_000)


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


@pytest.mark.parametrize("line", ["rewrite a.ll", "analyze a.ll", "analyze a.ll --format json"])
def test_a_short_write_is_an_error(start, line):
    with open("out", "wb") as out:
        variables = os.environ | UNBUFFERED | {"PYTHONDONTWRITEBYTECODE": "1"}
        process = start(*line.split(), stdout=out, env=variables, preexec_fn=limit_file_size)
        assert b"File too large" in process.communicate()[1]
    assert process.returncode == 1


@pytest.mark.parametrize("line", ["rewrite a.ll", "reference relations"])
def test_a_pipe_that_does_not_block_gets_everything(start, cli, large, line):
    ours, theirs = os.pipe()
    os.set_blocking(theirs, False)
    filling = os.write(theirs, bytes(1 << 20))
    with start(*line.split(), stdout=theirs, env=os.environ | UNBUFFERED) as process, open(ours, "rb") as pipe:
        os.close(theirs)
        expected = cli(*line.split()).out
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1)
        assert pipe.read()[filling:].decode() == expected
    assert process.returncode == 0


def test_standard_input_that_does_not_block_is_read_to_its_end(start, cli, module, large):
    theirs, ours = os.pipe()
    os.set_blocking(theirs, False)
    with start("rewrite", "-", stdin=theirs) as process:
        os.close(theirs)
        with open(ours, "wb") as pipe:
            pipe.write(module.read_bytes())
        assert process.communicate()[0].decode() == cli("rewrite", "a.ll").out


def test_closed_standard_output_is_an_error_only_if_it_is_needed(start):
    needed, unneeded = (start("rewrite", "a.ll", "-o", out, preexec_fn=lambda: os.close(1)) for out in ("-", "b.ll"))
    assert b"cannot write" in needed.communicate()[1]
    assert unneeded.communicate()[1] == b""
    assert (needed.returncode, unneeded.returncode) == (1, 0)


@pytest.mark.parametrize("path", ["/dev/fd/1", "/dev/stderr", "/proc/self/fd/{}", "link"])
def test_a_descriptor_is_written_to_and_not_replaced(start, module, path):
    log = module.with_name("log")
    log.write_text("before\n")
    with log.open("a") as file:
        os.symlink(f"/dev/fd/{file.fileno()}", "link")
        words = "rewrite", "a.ll", "-o", path.format(file.fileno())
        assert start(*words, stdout=file, stderr=file, pass_fds=[file.fileno()]).wait() == 0
        file.write("after\n")
    assert log.read_text().startswith("before\ntarget triple")
    assert log.read_text().endswith("}\nafter\n")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGKILL], ids=repr)
def test_workers_end_with_the_program(start, number):
    for name in ("x.ll", "y.ll"):
        os.mkfifo(name)
    # Opening a pipe waits for its reader, so by then both workers are at work.
    with start("analyze", "x.ll", "y.ll", "-j2") as process, open("x.ll", "w"), open("y.ll", "w"):
        process.send_signal(number)
        # The workers hold these pipes open for as long as they live.
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == (130 if number == signal.SIGINT else -number)


def test_a_back_end_ends_with_the_program(start, module):
    module.write_text('target triple = "nvptx64-nvidia-cuda"\ndefine ptx_kernel void @k() {\n  ret void\n}\n')
    os.mkfifo("alive")
    ptxas = module.with_name("ptxas")
    ptxas.write_text(f"#!/bin/sh\nexec sleep {2 * PATIENCE} > '{module.parent}/alive'\n")
    ptxas.chmod(0o755)
    variables = os.environ | {"PATH": f"{module.parent}{os.pathsep}{os.environ['PATH']}"}
    with start("measure", "a.ll", env=variables) as process, open("alive") as alive:
        process.terminate()
        assert select.select([alive], [], [], PATIENCE)[0]
    assert process.returncode == -signal.SIGTERM


def test_a_back_end_that_starts_after_the_signal_ends_too():
    script = f"""if True:
        from promote_dl.ir import children
        children.kill_all()
        print(children.run(["sleep", "{PATIENCE}"]).returncode)
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{-signal.SIGKILL}\n"


def test_no_home_folder_means_no_cache(module):
    script = """if True:
        import pwd
        from promote_dl.cli.main import run
        from promote_dl.cli.prompt import typed_lines
        pwd.getpwuid = {}.__getitem__  # As for a container's user, who is in no password file.
        print(run(["analyze", "a.ll"]), list(typed_lines("", [])))
    """
    variables = {name: value for name, value in os.environ.items() if name != "HOME" and not name.startswith("XDG_")}
    done = subprocess.run([sys.executable, "-c", script], input="typed", env=variables, capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "0 ['typed']")
    assert os.listdir() == ["a.ll"]
