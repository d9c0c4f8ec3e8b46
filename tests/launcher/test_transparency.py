"""To a build system, the launcher is the compiler: the same words, the same status, and nothing left behind."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support import tool


def outcome(done):
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "line",
    [
        "clang-22 -O2 -c a.c -Wextra -Wno-such-warning -lm -H",
        "clang-22 -O2 -c a.c -Wextra -Werror",
        "clang-22 -O2 -c a.cpp -Wframe-larger-than=1 -Dnoinline=always_inline",
        "clang-22 -O2 -c a.c -Wframe-larger-than=1",
        "clang-22 -O2 a.c -lmissing",
        "clang-22 -O2 -c a.c -o",
        "clang-15 -O2 -c a.c missing.c",
        "clang-22 -O2 -E a.c",
        "clang-22 -O2 -E a.c -Xclang -S",
        "clang-22 -O2 -c a.c -Xclang -ast-print -o -",
        "clang-22 -O2 -c a.c -Xclang -emit-llvm-only",
        "clang-22 -O2 -fsyntax-only a.c -Xclang -emit-obj",
        "clang-22 --version",
        "clang-22 -O0 -S a.c -o -",
        "gcc -O2 -S a.c -o -",
    ],
)
def test_output_and_status_are_the_compilers(line, cc, plain):
    assert outcome(cc(line)) == outcome(plain(line))


def test_a_faulty_source_on_standard_input_is_reported(cc, plain):
    line = "clang-22 -O2 -c -x c - -o a.o"
    assert outcome(cc(line, input=b"int x = y;")) == outcome(plain(line, input=b"int x = y;"))


def test_a_terminal_gets_colour(launcher):
    def on_terminal(*command):
        ours, theirs = os.openpty()
        subprocess.run(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
        with open(ours, "rb") as reader, open(theirs, "wb"):
            return reader.read1()

    command = tool("clang-22"), "-O2", "-c", "a.c", "-Wextra", "-lm"
    expected = on_terminal(*command)
    assert b"\x1b[" in expected
    assert on_terminal(*launcher, *command) == expected


def test_a_failed_rewrite_costs_one_warning_and_gives_the_plain_object(cc, plain):
    Path("bad.dl.py").write_text("veto(\n")
    line = "clang-22 -O2 -c a.c a.cpp"
    done = cc(line, "--rules bad.dl.py")
    assert done.returncode == 0
    (warning,) = done.stderr.decode().splitlines()
    assert warning.startswith("promote-dl: warning: a.c was built without the rewrite")
    assert "bad.dl.py:1" in warning
    built = Path("a.o").read_bytes()
    plain(line)
    assert built == Path("a.o").read_bytes()

    done = cc(line, "--rules bad.dl.py --strict")
    assert (done.returncode, Path("a.o").exists()) == (1, False)
    assert done.stderr.startswith(b"promote-dl: error: a.c was not built")


@pytest.mark.parametrize(("words", "status"), [([], 2), (["--kep", "ir", "cc"], 2), (["no-such-compiler"], 127)])
def test_a_faulty_launch_is_one_message(launcher, words, status):
    done = subprocess.run([*launcher, *words], capture_output=True)
    assert done.returncode == status
    assert done.stderr.startswith(b"promote-dl cc: ")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_compiler_and_leaves_no_file(launcher, number, project):
    os.mkfifo("waiting.h")
    before = set(project.iterdir())
    command = [*launcher, tool("clang-22"), "-O2", "-c", "a.c", "-include", "waiting.h"]
    # Opening it waits for the compiler to do the same.
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process, open("waiting.h", "wb", buffering=0) as header:
        process.send_signal(number)
        assert process.communicate()[1] == b""
        with pytest.raises(BrokenPipeError):
            header.write(b"\n")
    assert process.returncode in (-number, 128 + number)
    assert set(project.iterdir()) == before


@pytest.mark.parametrize("arrangement", ["behind", "disguised", "in front", "prefix"])
def test_ccache_stores_the_rewritten_object(arrangement, launcher, project, plain, monkeypatch):
    ccache, clang = tool("ccache"), tool("clang-22")
    monkeypatch.setenv("CCACHE_DIR", str(project / "cache"))
    tools = project.parent / "bin"
    tools.mkdir()
    monkeypatch.setenv("PATH", f"{tools}{os.pathsep}{os.environ['PATH']}")
    (tools / "promote-dl").write_text(f'#!/bin/sh\nexec {" ".join(launcher[:-1])} "$@"\n')
    (tools / "promote-dl").chmod(0o755)
    if arrangement == "disguised":
        (tools / "clang-22").symlink_to(ccache)
    if arrangement == "prefix":
        tool("cc")
        monkeypatch.setenv("CCACHE_PREFIX", "promote-dl cc")
    start = {
        "behind": [*launcher, ccache, clang],
        "disguised": [*launcher, "clang-22"],
        "in front": [ccache, "promote-dl", "cc", "clang-22"],
        "prefix": [ccache, clang],
    }[arrangement]
    for name in os.listdir():
        os.utime(name, (time.time() - 10,) * 2)  # ccache distrusts a file that has only just been written.

    def is_promoted():
        subprocess.run([*start, "-O2", "-S", "a.c", "-o", "a.s"], check=True)
        return "%rsi" not in Path("a.s").read_text()

    assert [is_promoted(), is_promoted()] == [True, True]
    assert b"direct_cache_hit\t1\n" in plain("ccache --print-stats").stdout
    if start[0] != ccache:
        Path("promote-dl.toml").write_text("rewrite = false\n")
        assert not is_promoted()


@pytest.mark.parametrize("arrangement", ["behind", "in front"])
def test_ccache_stores_no_fallback(arrangement, launcher, plain, project, monkeypatch):
    monkeypatch.setenv("CCACHE_DIR", str(project / "cache"))
    script = project / "launch"
    script.write_text(f'#!/bin/sh\nexec {" ".join(launcher)} {tool("clang-22")} "$@"\n')
    script.chmod(0o755)
    start = [*launcher, tool("ccache"), tool("clang-22")] if arrangement == "behind" else [tool("ccache"), script]
    done = subprocess.run(
        [*start, "-O2", "-mthread-model", "single", "--target=thumbv6m", "-c", "a.c"], capture_output=True
    )
    assert (done.returncode, done.stderr.count(b"without the rewrite"), Path("a.o").exists()) == (0, 1, True)
    assert b"files_in_cache\t0\n" in plain("ccache --print-stats").stdout


def test_ccache_stores_only_what_ptxas_has_judged_and_a_hit_runs_no_ptxas(launcher, project, monkeypatch):
    ptxas, tools = tool("ptxas"), project.parent / "bin"
    command = [*launcher, tool("ccache"), tool("clang-22"), "-O3", "-w", "-x", "cuda", "--cuda-gpu-arch=sm_80", "-S"]
    command += ["--cuda-device-only", "-nocudainc", "-nocudalib", "a.cu", "-o", "a.ptx"]
    tools.mkdir()
    monkeypatch.setenv("CCACHE_DIR", str(project / "cache"))
    monkeypatch.setenv("PATH", str(tools))
    assert subprocess.run(command, capture_output=True).stderr.count(b"only changes that need no registers") == 1
    assert b"promoted" not in Path("a.ptx").read_bytes()
    assert not list(project.glob("cache/?/?/*R"))

    (tools / "ptxas").write_text(f'#!/bin/sh\n: > ran\nexec {ptxas} "$@"\n')
    (tools / "ptxas").chmod(0o755)
    for is_hit in (False, True):
        Path("ran").unlink(missing_ok=True)
        assert subprocess.run(command, capture_output=True).stderr == b""
        assert (b"promoted" in Path("a.ptx").read_bytes(), Path("ran").exists()) == (True, not is_hit)
    assert list(project.glob("cache/?/?/*R"))
