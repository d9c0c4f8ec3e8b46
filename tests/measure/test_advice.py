"""A spill names its cause, and advice that was tried gives its figures when it is followed."""

import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from support import tool

from promote_dl import analyze
from promote_dl.backend.compiler import Compiler
from promote_dl.backend.settings import Settings
from promote_dl.cli.main import run
from promote_dl.driver import kept
from promote_dl.driver.options import Options

HIP = "-x hip --offload-arch=gfx90a -nogpuinc -nogpulib"
CUDA = "-x cuda --offload-arch=sm_80 -nocudainc -nocudalib"
SUMS = """
__attribute__((device, noinline)) void work(volatile int *p) {
  int live[%d];
#pragma unroll
  for (int &each : live) each = *p;
#pragma unroll
  for (int &each : live) *p = each;
}
extern "C" __attribute__((global)) /*bounds*/ void k(volatile int *p) { /*first*/ work(p + *p); }
"""


def emit(flags, source):
    Path("k.cu").write_text(source)
    command = [tool("clang-22"), *flags.split(), "--offload-device-only", "-w", "-O2", "-S", "-emit-llvm"]
    subprocess.run([*command, "k.cu", "-o", "k.ll"], check=True)
    return "k.ll"


def spill_causes(kernel):
    parts = [part for frame in kernel["stack"]["after"]["frames"] for part in frame["parts"]]
    return " ".join(part["cause"] for part in parts if part["kind"] == "spills")


def advice(kernel):
    return {each["action"]: each["figures"] for each in kernel["advice"]}


def explained(measure, *words):
    return measure("k.ll", "--explain", "--format=json", *words).kernels["k"]


def after(measure, *words):
    return measure("k.ll", "--format=json", *words).kernels["k"]["after"]


def test_a_hip_kernel_is_told_to_add_launch_bounds_which_reach_its_callee(measure):
    source = SUMS % 140 + "__attribute__((global)) /*bounds*/ void other(volatile int *p) { work(p); }"
    emit(HIP, source)
    kernel = explained(measure)
    assert re.search("HIP's default.* caps it at 128 registers", spill_causes(kernel))
    assert "and those of `other`, with which it shares callees" in kernel["advice"][0]["how"]

    emit(HIP, source.replace("/*bounds*/", "__attribute__((amdgpu_flat_work_group_size(1, 256)))"))
    assert advice(kernel) == {"__launch_bounds__(256)": after(measure)}


def test_no_figures_are_stated_for_bounds_that_would_change_what_the_optimiser_does(measure):
    """With more registers, clang itself makes a vector of the array."""
    array = "int a[20], b[20]; for (int i = 0; i < 20; i++) a[i] = *p, b[i] = *p; work(p); *p = a[*p] + b[*p];"
    emit(HIP, (SUMS % 140).replace("noinline", "always_inline").replace("work(p + *p);", array))
    text = " ".join(measure("k.ll", "--explain", "--no-tune").out.split())
    assert ("say so, as with `__launch_bounds__(256)`" in text, "tried:" in text) == (True, False)


def test_cuda_bounds_and_spilling_to_shared_memory(measure):
    tool("ptxas")
    source = (
        (SUMS % 70).replace("noinline", "always_inline").replace("/*bounds*/", "__attribute__((launch_bounds(128, 8)))")
    )
    emit(CUDA, source)
    kernel = explained(measure)
    assert "ask for 8 blocks of 128 threads on each SM, which caps it at 64 registers" in spill_causes(kernel)
    (bounds, bounded), (pragma, shared) = sorted(advice(kernel).items())
    emit(CUDA, source.replace("launch_bounds(128, 8)", bounds.replace("__", "")))
    assert after(measure) == bounded
    emit(CUDA, source.replace("/*first*/", pragma))
    assert after(measure) == shared


def pressing(triple, convention, count, attributes="", call=""):
    loads = "".join(f"%v{n} = load volatile i32, ptr addrspace(1) %p\n" for n in range(count))
    stores = "".join(f"store volatile i32 %v{n}, ptr addrspace(1) %p\n" for n in range(count))
    header = f"define {convention} void @k(ptr addrspace(1) %p) {attributes}"
    return f'target triple = "{triple}"\n{header} {{\n{loads}{call}{stores}ret void\n}}\n'


def test_maxrregcount_of_a_kept_module_is_named_and_tried_unless_another_compiler_built_it(measure):
    tool("ptxas")
    text = pressing("nvptx64-nvidia-cuda", "ptx_kernel", 60) + '!llvm.ident = !{!0}\n!0 = !{!"clang version 22.1.0"}\n'

    def keep(limit, text=text):
        options = Options(settings=Settings(ptxas_options=(f"-maxrregcount={limit}",)))
        Path("k.ll").write_text(text + kept.comments(text, options, kept.Built({}), "."))
        return explained(measure)

    kernel = keep(32)
    assert "`-maxrregcount` caps it at 32 registers" in spill_causes(kernel)
    assert advice(kernel)["-maxrregcount=255"] == keep(255)["after"]
    assert keep(32, text.replace("22.1.0", "19.1.0"))["advice"] == []


def test_a_kept_module_has_the_ptx_version_that_its_linker_was_given(measure):
    """LLVM's device runtime for OpenMP names one that is too old for its processor."""
    tool("ptxas")
    text = pressing("nvptx64-nvidia-cuda", "ptx_kernel", 1, '"target-cpu"="sm_80" "target-features"="+ptx63,+sm_80"')
    options = Options(settings=Settings(llvm_options=("-mattr=+ptx80",)))
    assert measure("k.ll", k_ll=text).status == 1
    assert measure("k.ll", k_ll=text + kept.comments(text, options, kept.Built({}), ".")).status == 0


def test_saves_around_a_call_are_not_blamed_on_launch_bounds(measure):
    callee = 'define void @f() noinline {\ncall void asm sideeffect "", "~{v40},~{v63}"()\nret void\n}\n'
    Path("k.ll").write_text(
        pressing("amdgcn-amd-amdhsa", "amdgpu_kernel", 0, '"target-cpu"="gfx906"', "call void @f()\n") + callee
    )
    assert re.match(
        r"registers are saved around calls: this function must give them back", spill_causes(explained(measure))
    )


def wide_state(words, live):
    """`%state` goes if its words may travel in registers, which are scarce beside so many `live` values."""
    p, out = "ptr addrspace(5) %p", "ptr addrspace(1) %out"
    body = [f"%v{n} = load volatile i32, {out}" for n in range(live)]
    body += [f"store volatile i32 %v{n}, {out}" for n in range(live)]
    for n in range(words):
        body += [f"%a{n} = getelementptr inbounds i32, {p}, i32 {n}", f"%w{n} = load i32, ptr addrspace(5) %a{n}"]
        body += [f"store volatile i32 %w{n}, {out}", f"%x{n} = load volatile i32, {out}"]
        body += [f"store i32 %x{n}, ptr addrspace(5) %a{n}"]
    lines = [
        'target triple = "amdgcn-amd-amdhsa"',
        *(f"define internal void @step({p}, {out}) noinline norecurse {{", *body, "ret void", "}"),
        f"define amdgpu_kernel void @k({out}) {{",
        f"%p = alloca [{words} x i32], align 4, addrspace(5)",
        *(*[f"call void @step({p}, {out})"] * 3, "ret void", "}"),
    ]
    return "\n".join(lines)


def test_a_trade_gives_its_figures_within_three_more_compilations(measure, monkeypatch):
    Path("k.ll").write_text(wide_state(28, 28))
    counts, build = Counter(), Compiler.build
    monkeypatch.setattr(
        Compiler, "build", lambda self, *rest, **named: counts.update([type(self)]) or build(self, *rest, **named)
    )
    ((action, figures),) = advice(explained(measure)).items()
    assert counts.total() - counts[Compiler] <= 3
    assert (action.split()[0], figures["scratch_bytes"]) == ("--min-occupancy", 0)
    assert after(measure, *action.split()) == figures


def test_a_budget_that_does_not_help_is_not_advised(measure):
    text = measure("k.ll", "--explain", "--budget=argument-registers=6", k_ll=wide_state(28, 28)).out
    assert "that budget was tried, and left the kernel no less stack" in " ".join(text.split())
    assert "tried: `--budget" not in text


LOOPS = """
extern "C" __attribute__((global)) void k(volatile int *p) {
  int a[40];
  for (int i = 0; i < 40; i++) a[i] = *p;
  for (int i = 40; i--;) *p = a[i];
}
"""


def test_the_budget_for_unrolling_is_tried(measure):
    """With no passes, clang leaves the loops, and `opt` makes only their counters values."""
    emit(f"{HIP} -Xclang -disable-llvm-passes", LOOPS)
    subprocess.run(
        [tool("opt-22"), "-S", "-passes=sroa,instcombine,simplifycfg,loop-rotate", "k.ll", "-o", "k.ll"], check=True
    )
    given = "--budget=unrolled-instructions=1"
    (action, figures) = next(each for each in advice(explained(measure, given)).items() if "--budget" in each[0])
    assert ("unrolled-instructions" in action, figures["scratch_bytes"]) == (True, 0)
    assert after(measure, *action.split()) == figures
    assert run(["report", "k.ll", given, "-o", "page.html"]) == 0
    assert re.search(r"<b>Tried</b>.*unrolled-instructions.*: stack \d+ → 0, occupancy", Path("page.html").read_text())


DIVIDING = """
extern "C" __attribute__((global)) /*bounds*/ void k(volatile float *p) {
  float a[%d];
  /*pragma*/ for (int i = 0; i < sizeof a / 4; i++) a[i] = *p / *p / *p;
  /*pragma*/ for (int i = sizeof a / 4; i--;) *p = a[i] / *p / *p;
}
"""


def test_a_pragma_to_unroll_gives_its_figures_and_its_cost(measure):
    tool("ptxas")
    flags, source = f"{CUDA} -gline-tables-only -ffast-math", DIVIDING % 70
    emit(flags, source)
    kernel = explained(measure)
    (tried,) = kernel["advice"]
    assert (tried["action"], tried["how"]) == ("#pragma unroll", "put it on the loops at k.cu:4 and k.cu:5")
    assert tried["figures"]["occupancy"] < kernel["after"]["occupancy"]
    emit(flags, source.replace("/*pragma*/", '_Pragma("unroll")'))
    assert after(measure) == tried["figures"]


def test_a_pragma_to_unroll_is_not_advised_if_the_array_would_only_be_spilled(measure):
    tool("ptxas")
    source = (DIVIDING % 70).replace("/*bounds*/", "__attribute__((launch_bounds(1024, 2)))")
    emit(f"{CUDA} -ffast-math", source.replace("*p = a[i] /", "*p = a[i] * a[69 - i] /"))
    text = " ".join(measure("k.ll", "--explain").out.split())
    assert "unrolling was tried, and left the kernel no less stack" in text
    assert "#pragma unroll" not in text


def reader(name, *words):
    parameters = ", ".join(f"ptr noalias %p{index}" for index in range(len(words)))
    body = "".join(
        f"%a{p}.{n} = getelementptr i64, ptr %p{p}, i32 {n}\n%v{p}.{n} = load i64, ptr %a{p}.{n}\n"
        f"store volatile i64 %v{p}.{n}, ptr @sink\n"
        for p, count in enumerate(words)
        for n in range(count)
    )
    return f"define internal void @{name}({parameters}, i64, i64) {{\n{body}ret void\n}}\n"


CLEARING = "define internal i64 @f(ptr %p) {\ncall void @llvm.memset.p0.i64(ptr %p, i8 0, i64 96, i1 0)\nret i64 0\n}\n"


@pytest.mark.parametrize(
    ("callees", "calls"),
    [
        (reader("f", 9, 3), "call void @f(ptr %s, ptr %t, i64 0, i64 0)"),
        (reader("f", 4, 4), "call void @f(ptr %t, ptr %s, i64 0, i64 0)"),
        (
            reader("f", 9) + reader("g", 8, 4),
            "call void @f(ptr %s, i64 0, i64 0)\ncall void @g(ptr %s, ptr %t, i64 0, i64 0)",
        ),
        (CLEARING, "%r = call i64 @f(ptr %s)\n%v = load i64, ptr %s\nstore volatile i64 %v, ptr @sink"),
    ],
    ids=["behind a smaller one", "beside an equal one", "in another callee", "beside a result"],
)
def test_a_suggested_budget_is_enough_at_the_first_try(tmp_path, callees, calls):
    slots = "%s = alloca [12 x i64]\n%t = alloca [12 x i64]"
    (path := tmp_path / "a.ll").write_text(
        f"@sink = global i64 0\n{callees}define void @top() {{\n{slots}\n{calls}\nret void\n}}"
    )

    def state(budgets):
        return next(
            each
            for each in analyze(path, target="x86_64", budgets={"argument-registers": 8} | budgets, verify=False).slots
            if each.name == "%s"
        )

    ((budget, amount),) = re.findall(r"--budget (\S+)=(\d+)", state({}).reasons[0].message)
    assert [state({budget: int(amount) - less}).decision for less in (0, 1)] == ["removed", "kept"]
