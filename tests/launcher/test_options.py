"""A quick sample of what `python -m fuzz.options` tries, and the options that it has found."""

from pathlib import Path

import pytest
from support import tool

from fuzz.options import Sweep
from promote_dl.launcher import halves
from promote_dl.launcher.listing import list_jobs


@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("cuda", "-mllvm -nvptx-fma-level=0, -fcuda-short-ptr"),
        ("cuda-lto", "-fcuda-short-ptr"),
        ("hip", "--gpu-max-threads-per-block=256, -fgpu-allow-device-init, -cl-fast-relaxed-math"),
        ("x86", "-fsjlj-exceptions, -MD, -MT -S, -I -o"),
        ("arm-lto", "-mabi=apcs-gnu, -fsave-optimization-record, -fexperimental-relative-c++-abi-vtables"),
        ("arm-lto", "-Xclang -S"),
        ("arm-lto", "-fwhole-program-vtables"),
        ("arm-lto", "-fno-honor-nans, -fno-slp-vectorize, -fwinx64-eh-unwindv2=required, -S"),
        ("riscv", "-march=rv64gc"),
    ],
)
def test_the_object_is_the_plain_one(target, options):
    sweep, group = Sweep(tool("clang-22"), target), [tuple(each.split()) for each in options.split(", ")]
    assert (list(sweep.faults(group)), sweep.compared) == ([], len(group))


def test_the_sweep_notices_a_lost_option(monkeypatch):
    monkeypatch.setattr(halves, "lost_option", lambda job: None)
    faults = Sweep(tool("clang-22"), "arm").faults([("-mthread-model", "single"), ("-fno-such-option",)])
    assert list(faults) == ["-mthread-model single: the object differs"]


@pytest.mark.parametrize(
    "start",
    [
        "clang-22 --target=thumbv6m-none-eabi -mthread-model single",
        "clang-19 -fsjlj-exceptions",
        "clang-22 --target=armv7a -ffp-contract=fast",
        "clang-22 --target=armv7a -cl-finite-math-only",
    ],
)
def test_an_option_that_cannot_be_carried_gives_the_plain_object_and_a_warning(start, cc, plain):
    done = cc(f"{start} -O2 -c a.c -o launched.o", "")
    assert (done.returncode, start.split()[-1].encode() in done.stderr) == (0, True)
    plain(f"{start} -O2 -c a.c")
    assert Path("launched.o").read_bytes() == Path("a.o").read_bytes()


@pytest.mark.parametrize(
    ("options", "is_verbose"),
    [
        ("--target=riscv64 -march=rv64gc", False),
        ("-x cuda -nocudainc -nocudalib -Xcuda-ptxas -v", False),
        ("-Wl,-v", False),
        ("-v", True),
        ("@options", True),
    ],
)
def test_only_the_drivers_own_option_makes_it_verbose(options, is_verbose, project):
    Path("options").write_text("-v")
    listing = list_jobs([tool("clang-22"), "-O2", *options.split(), "a.cu" if "cuda" in options else "a.c"], project)
    assert (bool(listing.jobs), listing.is_verbose) == (True, is_verbose)
