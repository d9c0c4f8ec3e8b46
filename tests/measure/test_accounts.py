"""Each part of a frame is found, has its right size, and leads back to the input."""

import re
import subprocess

import pytest
from support import tool

from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Growth, Level
from promote_dl.backend.layouts import FrameObject, Layout
from promote_dl.backend.settings import Settings
from promote_dl.driver.accounting import account_for
from promote_dl.driver.options import Options
from promote_dl.measure import frames
from promote_dl.measure.account import Kind
from promote_dl.source.titles import titles

SOURCE = """\
#ifdef __CUDA_ARCH__
#define GPU
#endif
#if defined(GPU) || defined(__HIP__)
#define DEVICE __attribute__((device))
#define KERNEL extern "C" __attribute__((global))
#else
#define DEVICE
#define KERNEL extern "C"
#endif
#define CALLED extern "C" DEVICE __attribute__((noinline))
struct Big { float v[40]; };

CALLED void fill(float *p, int n) { for (int k = 0; k < n; k++) p[k] = k; }
CALLED float shallow(int i) { float small[50]; fill(small, i); return small[i / 2]; }
CALLED float deep(int i) { float large[70]; fill(large, i); return large[i / 2]; }
CALLED void get(float *out, int i) { *out = i; }
CALLED float copied(Big big, int i) { fill(big.v, i); return big.v[i / 2]; }
CALLED int walk(int *p, int n) { return n ? walk(p, p[n]) * walk(p + 1, n - 1) + 1 : 0; }

KERNEL void chain(float *o, int i) {
  { float first[100]; fill(first, i); o[0] = first[i / 2]; }
  { float second[60]; for (int k = 0; k < i; k++) { fill(second, k); o[k] = second[k / 2]; } }
  o[2] = shallow(i) + deep(i);
}
KERNEL void freed(float *o, int i) { float result; get(&result, i); *o = result; }
KERNEL void by_value(Big big, float *o, int i) { fill(big.v, i); *o = big.v[i / 2]; }
KERNEL void passing(Big *big, float *o, int i) { *o = copied(*big, i); }
KERNEL void recursive(int *o, int i) { *o = walk(o, i); }
KERNEL void indirect(float (*f)(int), float *o) { *o = f(1) + 1; }
KERNEL void dynamic(float *o, int i) { float *p = (float *)__builtin_alloca(4 * i); fill(p, i); *o = p[i / 2]; }
"""
ON_A_GPU = ["-nogpuinc", "-nogpulib", "--offload-device-only"]
FLAGS = {
    "amdgpu": ["-x", "hip", "--offload-arch=gfx90a", *ON_A_GPU],
    "nvptx": ["-x", "cuda", "--offload-arch=sm_80", "-Xclang", "-target-feature", "-Xclang", "+ptx80", *ON_A_GPU],
    "x86_64": ["-x", "c++", "--target=x86_64-linux-gnu"],
    "aarch64": ["-x", "c++", "--target=aarch64-linux-gnu"],
}
GPUS = pytest.mark.parametrize("compiled", ["amdgpu", "nvptx"], indirect=True)


@pytest.fixture(scope="module")
def cache():
    return {}


@pytest.fixture(params=FLAGS)
def compiled(request, cache, tmp_path_factory):
    if request.param not in cache:
        tool("ptxas")
        folder = tmp_path_factory.mktemp(request.param)
        (folder / "k.cu").write_text(SOURCE)
        command = [tool("clang-22"), *FLAGS[request.param], "-w", "-O2", "-g", "-S", "-emit-llvm", "k.cu", "-o", "k.ll"]
        subprocess.run(command, cwd=folder, check=True)
        cache[request.param] = account_for(str(folder / "k.ll"), Options(tune=False, settings=Settings(opt_level=2)))
    return cache[request.param]


@pytest.fixture
def kernels(compiled):
    return {each.name: each for each in compiled.account.kernels}


def sizes(holder, kind):
    return [part.bytes for part in holder.parts if part.kind is kind]


def line_of(text):
    return SOURCE[: SOURCE.index(text)].count("\n") + 1


def test_every_account_adds_up_with_nothing_unattributed(kernels):
    for kernel in kernels.values():
        for account in kernel.before, kernel.after:
            assert sum(part.bytes for part in account.parts) == account.stack_bytes
            assert not sizes(account, Kind.UNATTRIBUTED) + sizes(account, Kind.TEMPORARY)
            assert all(size < 32 for size in sizes(account, Kind.PADDING))


def test_labels_change_no_figure(compiled):
    text = compiled.rewrite.original
    plain = Compiler.of(text, "k.ll", Settings(opt_level=2)).build(text)
    labelled = {each.name: each.before.figures for each in compiled.account.kernels if each.before.frames}
    assert {each.name: each.figures for each in plain.kernels} == labelled


def test_slots_that_share_bytes_each_keep_their_line_cause_and_heat(kernels):
    own = kernels["chain"].after.frames[0]
    first, second = (part for part in own.parts if part.kind is Kind.SLOT)
    assert (first.bytes, second.bytes, sizes(own, Kind.OVERLAP)) == (400, 240, [-240])
    assert (first.source.line, second.source.line) == (line_of("first[100]"), line_of("second[60]"))
    assert first.reason.code == "variable-index"
    assert first.reason.source.line in (line_of("void fill"), line_of("first[100]"))
    assert second.accesses > 3 * first.accesses > 0


@GPUS
def test_only_the_deepest_callee_counts(kernels):
    chain = kernels["chain"].after.frames
    assert [each.function for each in chain] == ["chain", "deep"]
    assert sizes(chain[1], Kind.SLOT) == [280]


def test_a_slot_that_the_rewrite_frees_is_only_there_before(kernels):
    (slot,) = (part for part in kernels["freed"].before.parts if part.kind is Kind.SLOT)
    assert (slot.bytes, slot.verdict.decision, slot.reason) == (4, "removed", None)
    assert not sizes(kernels["freed"].after, Kind.SLOT)


@pytest.mark.parametrize("compiled", ["nvptx"], indirect=True)
def test_the_back_ends_copy_of_a_kernel_parameter(kernels):
    (copy,) = kernels["by_value"].after.parts
    assert (copy.kind, copy.bytes, copy.function, copy.verdict.index) == (Kind.PARAMETER_COPY, 160, "by_value", 0)


@pytest.mark.parametrize("compiled", ["x86_64"], indirect=True)
def test_a_byval_copy_lies_in_the_caller_and_names_the_callees_parameter(kernels):
    (copy,) = (part for part in kernels["passing"].before.parts if part.kind is Kind.PARAMETER_COPY)
    assert (copy.bytes, copy.function, copy.variable) == (160, "copied", "big")
    assert kernels["copied"].before.stack_bytes < 160


@GPUS
def test_what_makes_a_stack_unbounded(kernels):
    found = {name: [(each.cause, each.function) for each in kernel.after.unbounded] for name, kernel in kernels.items()}
    assert {name: causes for name, causes in found.items() if causes} == {
        "recursive": [(Growth.RECURSION, "walk")],
        "indirect": [(Growth.INDIRECT_CALL, "indirect")],
        "dynamic": [(Growth.DYNAMIC_ALLOCA, "dynamic")],
    }


@pytest.mark.parametrize("compiled", ["x86_64", "aarch64"], indirect=True)
def test_on_a_cpu_only_a_dynamic_alloca_leaves_a_frame_unbounded(kernels):
    assert [name for name, kernel in kernels.items() if kernel.after.unbounded] == ["dynamic"]


def account_of(text, tmp_path, **settings):
    (tmp_path / "k.ll").write_text(text)
    return {
        each.name: each
        for each in account_for(
            str(tmp_path / "k.ll"), Options(tune=False, settings=Settings(**{"opt_level": 2} | settings))
        ).account.kernels
    }


INLINED_TWICE = """
target triple = "amdgcn-amd-amdhsa"
declare void @use(ptr addrspace(5), ptr addrspace(5))
define internal void @helper(ptr addrspace(5) %other) alwaysinline {
  %buffer = alloca [64 x i8], addrspace(5)
  call void @use(ptr addrspace(5) %buffer, ptr addrspace(5) %other)
  ret void
}
define amdgpu_kernel void @k() {
  %own = alloca [64 x i8], addrspace(5)
  call void @helper(ptr addrspace(5) %own)
  call void @helper(ptr addrspace(5) null)
  ret void
}
"""


def test_an_inlined_slot_is_traced_to_the_function_that_declares_it(tmp_path):
    account = account_of(INLINED_TWICE, tmp_path)["k"].before
    slots = [(part.function, part.name, part.bytes, part.objects) for part in account.parts if part.kind is Kind.SLOT]
    assert slots == [("helper", "%buffer", 128, 2), ("k", "%own", 64, 1)]
    assert sizes(account, Kind.OVERLAP) == [-64]
    assert [(each.cause, each.function) for each in account.unbounded] == [(Growth.EXTERNAL_CALL, "use")]


def test_a_call_through_an_alias_is_bounded(tmp_path):
    module = """target triple = "amdgcn-amd-amdhsa"
    @other = alias void (), ptr @"a b"
    define void @"a b"() noinline {
      %slot = alloca [400 x i8], addrspace(5)
      store volatile i8 0, ptr addrspace(5) %slot
      ret void
    }
    define amdgpu_kernel void @k() { call void @other()  ret void }"""
    account = account_of(module, tmp_path, opt_level=0)["k"].after
    assert (account.unbounded, sizes(account, Kind.SLOT)) == ((), [400])


def test_a_spill_to_a_registers_lane_takes_no_bytes():
    slot = FrameObject(0, "Variable", 4, 4)
    assert frames.own_objects(Layout(4, (slot, FrameObject(0, "Spill", 4, 8))), grows_down=False) == [slot]


def test_a_leaf_functions_red_zone_counts(tmp_path):
    leaf = """target triple = "x86_64-linux-gnu"
    define void @leaf() { %slot = alloca [96 x i8]  store volatile i8 0, ptr %slot  ret void }"""
    assert account_of(leaf, tmp_path, opt_level=0)["leaf"].after.stack_bytes == 96


@pytest.mark.parametrize(
    ("triple", "kernel", "limit"),
    [
        ("amdgcn-amd-amdhsa", "amdgpu_kernel", '"amdgpu-num-vgpr"="32"'),
        ("nvptx64-nvidia-cuda", "ptx_kernel", '"nvvm.maxnreg"="32"'),
    ],
)
def test_spills(triple, kernel, limit, tmp_path):
    tool("ptxas")
    lines = [
        f'target triple = "{triple}"\ndefine {kernel} void @k(ptr %p) {limit} {{',
        *(f"%v{n} = load volatile float, ptr %p" for n in range(100)),
        *(f"store volatile float %v{n}, ptr %p" for n in reversed(range(100))),
        "ret void }",
    ]
    account = account_of("\n".join(lines), tmp_path)["k"].after
    assert account.stack_bytes - 16 <= sum(sizes(account, Kind.SPILLS)) > 100


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (Level("k", 64, added=-24), {Kind.REMOVED: -24}),
        (Level("k", 0, added=40, spill_stores=400), {Kind.SPILLS: 40}),
        (
            Level("k", 0, added=104, spill_stores=20, passed=80),
            {Kind.SPILLS: 20, Kind.STACK_ARGUMENTS: 80, Kind.PADDING: 4},
        ),
        (Level("k", 0, added=200, spill_stores=20), {Kind.SPILLS: 20, Kind.UNATTRIBUTED: 180}),
    ],
)
def test_what_ptxas_adds_is_attributed_only_as_far_as_its_log_allows(level, expected):
    assert {kind: size for kind, size in frames.outside_llvm(level) if size} == expected


@pytest.mark.parametrize(
    "expected",
    [
        {"_Z2tkILi100EfEvPT0_i": "tk", "plain": "plain"},
        {"_Z2tkILi100EfEvPT0_i": "tk<100, ...>", "_Z2tkILi200EfEvPT0_i": "tk<200, ...>"},
        {"_Z2tkILi100EfEvPT0_i": "tk<..., float>", "_Z2tkILi100EdEvPT0_i": "tk<..., double>"},
        {"_Z1kiPf": "k(..., float*)", "_Z1kiPd": "k(..., double*)"},
        {"_Z1kI1AIi1BIfEEEvv": "k<A<..., B<float>>>", "_Z1kI1AIi1BIdEEEvv": "k<A<..., B<double>>>"},
        {"_Z1kI1AIiEEvv": "k<A>", "_Z1kI1BIiEEvv": "k<B>"},
        {"_ZN1AIiE1fEv": "A<int>::f", "_ZN1AIfE1fEv": "A<float>::f"},
        {"_ZN1AC1Ev": "_ZN1AC1Ev", "_ZN1AC2Ev": "_ZN1AC2Ev"},
    ],
)
def test_titles_keep_what_tells_kernels_apart(expected):
    assert titles(expected) == expected


def test_the_figure_is_ptxas_cumulative_stack_size(tmp_path):
    """A callee whose address is taken has a frame of its own; the others lie in the kernel's."""
    (tmp_path / "k.cu").write_text(SOURCE + "KERNEL void take(void **o) { *o = (void *)shallow; }")
    subprocess.run(
        [tool("clang-22"), *FLAGS["nvptx"], "-w", "-O2", "-S", "k.cu", "-o", "k.ptx"], cwd=tmp_path, check=True
    )
    log = subprocess.run(
        [tool("ptxas"), "-v", "-arch=sm_80", "k.ptx"], cwd=tmp_path, capture_output=True, text=True
    ).stderr
    (cumulative,) = re.findall(r"function 'chain'.*?(\d+) bytes cumulative", log, re.DOTALL)
    kernels = account_for(str(tmp_path / "k.ptx"), Options()).account.kernels
    (account,) = (each.after for each in kernels if each.name == "chain")
    assert account.stack_bytes == int(cumulative)
    assert [each.function for each in account.frames][:3] == ["chain", "deep", "shallow"]
    assert not sizes(account, Kind.UNATTRIBUTED)
