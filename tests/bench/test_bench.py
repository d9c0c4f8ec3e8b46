import json
import re
import sys
from pathlib import Path

import llvmlite.binding as llvm
import pytest
from support import REPOSITORY, tool

from bench import synthetic
from bench.__main__ import TABLES
from bench.builds import Build
from bench.corpus import CALLS_KEPT, Module
from bench.instructions import Program, compare
from bench.kernels import Kernel, losses, measure, summary
from bench.launcher import launcher
from bench.machine_code import Usage, of_cubin
from bench.markdown import publish
from bench.passes import TOOLS, passes
from bench.process import OPT, Failure, timed
from bench.scaling import scaling
from bench.speed import speed
from bench.work import Work

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read Linux's resource figures")

KERNEL = """
target datalayout = "A5"
target triple = "amdgcn-amd-amdhsa"
define internal void @twice(ptr addrspace(5) %p) noinline {
  %old = load float, ptr addrspace(5) %p
  %new = fadd float %old, %old
  store float %new, ptr addrspace(5) %p
  ret void
}
define amdgpu_kernel void @k(ptr addrspace(1) %result, float %x) {
  %slot = alloca float, addrspace(5)
  store float %x, ptr addrspace(5) %slot
  call void @twice(ptr addrspace(5) %slot)
  %value = load float, ptr addrspace(5) %slot
  store float %value, ptr addrspace(1) %result
  ret void
}
"""

DEVICE_SOURCE = """
__attribute__((device, noinline)) void twice(float *p) { *p += *p; }
extern "C" __attribute__((global)) void k(float *data) { float x = *data; twice(&x); *data = x; }
"""

HOST_SOURCE = """
#include <stdio.h>
__attribute__((noinline)) static void step(unsigned *p) { *p = *p * 5 + 1; }
int main(int count, char **arguments) {
  unsigned x = 1;
  for (int i = 0; i < 1000000; i++) step(&x);
  printf("%u %s", x, count > 1 ? arguments[0] : "");
}
"""


@pytest.fixture
def work(tmp_path):
    return Work(tmp_path / "work")


@pytest.fixture
def kernel(tmp_path):
    path = tmp_path / "k.amdgcn.ll"
    path.write_text(KERNEL)
    return path


def rows(table):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:] if "|" in line]


def test_a_result_is_made_again_only_when_a_file_that_it_names_changes(work):
    source, command = work.root / "source", ["sh", "-c", 'echo >> runs; cp "$0" "$2"', Path("source")]
    for text in ("one", "one", "two", "one"):
        source.write_text(text)
        assert work.made("copy", command).read_text() == text
    assert (work.root / "runs").read_text() == "\n\n"


def test_what_a_failed_command_wrote_is_not_kept(work):
    for _ in range(2):
        with pytest.raises(Failure, match="status 1"):
            work.made("half", ["sh", "-c", 'echo half > "$1"; false'])


def test_each_table_is_replaced_in_its_own_place(tmp_path):
    page = tmp_path / "page.md"
    original = (REPOSITORY / "docs/benchmarks.md").read_text(encoding="utf-8")
    page.write_text(original, encoding="utf-8")
    for name in TABLES:
        publish(page, name, f"new {name}")
    expected = re.sub(r"(?s)(<!-- bench (\w+) -->).*?(<!-- end)", r"\1\n\nnew \2\n\n\3", original)
    assert page.read_text(encoding="utf-8") == expected
    with pytest.raises(LookupError):
        publish(page, "unknown", "")


def test_the_launcher_takes_an_amdgpu_kernels_stack(work):
    (work.root / "k.hip").write_text(DEVICE_SOURCE)
    clang = [tool("clang++-22"), "-O3", "--offload-arch=gfx90a", "-nogpuinc", "-nogpulib", Path("k.hip")]
    (kernel,) = measure(work, {"twice": [Build("hip", clang)]})
    assert (kernel.name, kernel.ours.stack, kernel.ours.local, kernel.ours.occupancy) == ("k", 0, 0, 8)
    assert kernel.clang.stack >= 4
    assert kernel.clang.local > 0


def test_a_cuda_kernel_is_set_against_both_compilers(work):
    tool("nvdisasm")
    (work.root / "k.cu").write_text(DEVICE_SOURCE)
    clang = [tool("clang++-22"), "-O3", "--offload-arch=sm_80", "-nocudainc", "-nocudalib", "-w", Path("k.cu")]
    (kernel,) = measure(work, {"twice": [Build("cuda", clang, [tool("nvcc"), "-arch=sm_80", Path("k.cu")])]})
    assert (kernel.ours.stack, kernel.is_improved, kernel.is_behind_nvcc) == (0, True, False)
    assert kernel.nvcc.stack > 0


def test_a_callees_frame_and_accesses_count_for_its_kernel(work):
    tool("nvdisasm")
    callee = "__device__ __noinline__ int f(int i) { volatile int a[16]; a[i & 15] = i; return a[i / 16]; }"
    (work.root / "k.cu").write_text(f'{callee} extern "C" __global__ void k(int *p) {{ *p = f(*p); }}')
    usage = of_cubin(work, "k", [tool("nvcc"), "-arch=sm_80", "-cubin", "-Xptxas=-v", "k.cu"])["k"]
    assert (usage.stack, usage.occupancy, usage.spills, usage.local) == (64, 64, 0, 2)
    assert 0 < usage.registers <= 32


def test_kernels_are_counted_and_their_losses_listed():
    none, some = Usage(0, 20, 64), Usage(16, 20, 64, local=10)
    kernels = [
        Kernel("a", "untouched", none, none, none),
        Kernel("a", "improved", some, none, some),
        Kernel("a", "behind", some, some, none),
        Kernel("b", "slower", some, Usage(0, 40, 48), some),
        Kernel("b", "spilling", some, some._replace(spills=4, local=12), some),
    ]
    assert rows(summary(kernels)) == [
        ["a", "2", "1", "0", "1", "32 → 16 (16)", "64.0 → 64.0 (64.0)", "20 → 10 (10)"],
        ["b", "2", "0", "2", "0", "32 → 16 (32)", "64.0 → 56.0 (64.0)", "20 → 12 (20)"],
        ["**all**", "4", "1", "2", "1", "64 → 32 (48)", "64.0 → 60.0 (64.0)", "40 → 22 (30)"],
    ]
    assert [row[0] for row in rows(losses(kernels))] == ["a: `behind`", "b: `slower`", "b: `spilling`"]


def test_a_build_moves_to_another_processor():
    build = Build("k", ["clang", "--offload-arch=sm_80", Path("sm_80.cu")], ["nvcc", "-arch=sm_80"]).on("sm_90")
    assert build == Build("k", ["clang", "--offload-arch=sm_90", Path("sm_80.cu")], ["nvcc", "-arch=sm_90"])


def test_a_peer_that_fails_or_wins_is_named(work, kernel):
    tool(OPT)
    tools = {
        "-O3": TOOLS["-O3"],
        "broken": lambda work, _: work.made("none", ["false"]),
        "better": TOOLS["promote-dl, -O3"],
        "promote-dl, -O3": TOOLS["argpromotion"],
    }
    text = passes(work, [Module("k", "amdgcn", CALLS_KEPT, kernel)], tools)
    (_, plain, broken, better, _), slots = rows(text)
    assert (broken, better) == (plain, "0")
    assert slots == ["stack slots, GPU, calls kept", "1", "1", "0", "1"]
    assert "k.amdgcn, calls kept: `broken` fails" in text
    assert "promote-dl leaves 1 stack slots, and `better` 0" in text


def test_a_cpu_program_is_counted_and_its_output_compared(work):
    tool("valgrind")
    (work.root / "steps.c").write_text(HOST_SOURCE)
    compiler = [tool("clang-22"), "-O2"]
    *_, accesses, change = compare(work, Program("steps", compiler, ["steps.c"], []), work.root)
    # Of the four accesses in each step, those of the return address stay.
    assert 4 <= float(accesses.removesuffix(" M")) < 4.2
    assert -50 <= float(change.removesuffix("%")) < -48
    with pytest.raises(Failure, match="changed the program's output"):
        compare(work, Program("steps", compiler, ["steps.c"], ["print the program's own path"]), work.root)


@pytest.mark.parametrize("axis", synthetic.AXES)
def test_synthetic_modules_are_valid_and_grow_in_proportion(axis):
    small, large = synthetic.module(axis, 100), synthetic.module(axis, 1000)
    llvm.parse_assembly(small).verify()
    assert 8 < large.count("\n") / small.count("\n") <= 10


def test_a_timeout_is_told_from_a_crash():
    with pytest.raises(Failure, match="timeout"):
        timed([sys.executable, "-c", "import signal; signal.pause()"], timeout=0.1)


def test_speed_times_each_command(kernel):
    commands = ("imports alone", "analyze", "rewrite")
    assert [row[0] for row in rows(speed([], kernel, runs=1))] == [f"k.amdgcn: {command}" for command in commands]


def test_scaling_gives_both_sizes():
    assert scaling(["depth"], size=3, runs=1).count(" MB") == 2


def test_the_launcher_is_set_against_the_plain_command(kernel):
    entry = {"directory": str(kernel.parent), "file": kernel.name, "command": f"cp {kernel.name} copy"}
    kernel.with_name("commands.json").write_text(json.dumps([entry]))
    *_, source, total = launcher(kernel.with_name("commands.json"), 1).splitlines()
    assert kernel.name in source
    assert "+" in total  # Starting Python costs more than cp does.
