import json
import sys
from xml.etree import ElementTree

import llvmlite.binding as llvm
import pytest
from support import tool

from bench import report, synthetic
from bench.compare import ALLOCAS, INPUT, POINTERS, STACK, TOOLS, Tool, compare, count
from bench.launcher import launcher
from bench.process import OPT, Failure, timed
from bench.scaling import scaling
from bench.speed import engines, speed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read Linux's resource figures")

KERNEL = """
target datalayout = "A5"
target triple = "amdgcn-amd-amdhsa"
define internal float @get(ptr addrspace(5) %in) noinline {
  %value = load float, ptr addrspace(5) %in
  ret float %value
}
define amdgpu_kernel void @k(ptr addrspace(1) %result, float %x) {
  %slot = alloca float, addrspace(5)
  store float %x, ptr addrspace(5) %slot
  %value = call float @get(ptr addrspace(5) %slot)
  store float %value, ptr addrspace(1) %result
  ret void
}
"""


def python(code):
    return [sys.executable, "-c", code]


@pytest.fixture
def kernel(tmp_path):
    path = tmp_path / "k.amdgcn.ll"
    path.write_text(KERNEL)
    return path


@pytest.mark.parametrize("axis", synthetic.AXES)
def test_synthetic_modules_are_valid_and_grow_in_proportion(axis):
    small, large = synthetic.module(axis, 100), synthetic.module(axis, 1000)
    llvm.parse_assembly(small).verify()
    assert 8 < large.count("\n") / small.count("\n") <= 10


def test_counts():
    assert count(KERNEL) == {POINTERS: 2, ALLOCAS: 1}


def test_a_timeout_is_told_from_a_crash():
    with pytest.raises(Failure, match="timeout"):
        timed(python("import signal; signal.pause()"), timeout=0.1)


def test_a_crash_is_reported_and_counts_as_no_change(kernel):
    tools = [Tool("<peer>", python("import os; os.abort()")), Tool("later", python(""), after="<peer>")]
    builds = {"Calls kept": compare([kernel], tools, back_end=False, timeout=60)}
    rows = [line.replace(" ", "") for line in report.markdown(builds).splitlines()]
    assert "|k.amdgcn|2|crash(SIGABRT)|crash(SIGABRT)|" in rows
    assert "|**GPUtotal**|2|2*|2*|" in rows
    assert {"<peer>", "2*"} <= set(ElementTree.fromstring(report.chart(builds)).itertext())


def test_a_promotion_shows_in_every_figure(kernel):
    tool(OPT)
    results = compare([kernel], TOOLS, back_end=True, timeout=60)[kernel]
    assert results[INPUT].figures[STACK] > 0
    for name in ("argpromotion", "promote-dl", "promote-dl, -O3"):
        assert results[name].figures == {POINTERS: 1, ALLOCAS: 0, STACK: 0}


def first_column(table):
    return [line.split("|")[1].strip() for line in table.splitlines()[2:]]


def test_speed_times_each_command(kernel):
    commands = ("imports alone", "analyze", "rewrite")
    assert first_column(speed([], kernel, runs=1)) == [f"k.amdgcn: {command}" for command in commands]


def test_engines_times_both(kernel):
    assert first_column(engines([kernel], runs=1)) == ["k.amdgcn: compiled", "k.amdgcn: pydatalog"]


def test_scaling_gives_both_sizes():
    assert scaling(["depth"], size=3, runs=1).count(" MB") == 2


def test_the_launcher_is_set_against_the_plain_command(kernel):
    entry = {"directory": str(kernel.parent), "file": kernel.name, "command": f"cp {kernel.name} copy"}
    kernel.with_name("commands.json").write_text(json.dumps([entry]))
    *_, source, total = launcher(kernel.with_name("commands.json"), 1).splitlines()
    assert kernel.name in source
    assert "+" in total  # Starting Python costs more than cp does.
