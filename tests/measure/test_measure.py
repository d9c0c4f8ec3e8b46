import io
import json

import pytest
from rich.console import Console
from support import tool

from promote_dl.ir import codegen
from promote_dl.ir.errors import IRError
from promote_dl.measure import Comparison, Figure, KernelFigures, measure, measure_both, report

AMDGPU = 'target triple = "amdgcn-amd-amdhsa"\n'
NVPTX = 'target triple = "nvptx64-nvidia-cuda"\n'

THROUGH_MEMORY = f"""{AMDGPU}
define internal void @get(ptr addrspace(5) %out) noinline norecurse {{
  store float 1.0, ptr addrspace(5) %out
  ret void
}}
define amdgpu_kernel void @k(ptr addrspace(1) %result) {{
  %slot = alloca float, addrspace(5)
  call void @get(ptr addrspace(5) %slot)
  %value = load float, ptr addrspace(5) %slot
  store float %value, ptr addrspace(1) %result
  ret void
}}
"""
IN_REGISTERS = f"""{AMDGPU}
define amdgpu_kernel void @k(ptr addrspace(1) %result) {{
  store float 1.0, ptr addrspace(1) %result
  ret void
}}
"""


def ptx_function(name, size, *callees, convention=""):
    """A function with a slot of `size` bytes that no back end can remove."""
    calls = "\n".join(f"call void @{callee}(i32 %i)" for callee in callees)
    return f"""
define {convention} void @{name}(i32 %i) noinline {{
  %slot = alloca [{size} x i8], align 8
  %byte = getelementptr i8, ptr %slot, i32 %i
  store volatile i8 1, ptr %byte
  {calls}
  %again = load volatile i8, ptr %slot
  store volatile i8 %again, ptr addrspace(1) null
  ret void
}}
"""


CHAINS = "".join(
    [
        NVPTX,
        ptx_function("k", 8, "wide", "deep", convention="ptx_kernel"),
        ptx_function("alone", 16, convention="ptx_kernel"),
        ptx_function("wide", 96),
        ptx_function("deep", 64, "deeper"),
        ptx_function("deeper", 64),
    ]
)


@pytest.fixture
def without_ptxas(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def test_a_slot_costs_scratch():
    steps = []
    comparison = measure_both(THROUGH_MEMORY, IN_REGISTERS, "k.ll", progress=lambda *step: steps.append(step))
    (before,), (after,) = comparison.before, comparison.after
    assert (comparison.target, comparison.processor) == ("amdgpu", "gfx90a")
    assert before.figures[Figure.SCRATCH_BYTES] > after.figures[Figure.SCRATCH_BYTES] == 0
    assert before.figures[Figure.VGPRS] > after.figures[Figure.VGPRS] > 0
    assert steps == [(0, 2), (1, 2), (2, 2)]


def test_the_processor_comes_from_the_module_unless_given():
    module = IN_REGISTERS.replace("%result) {", '%result) "target-cpu"="gfx1100" {')
    assert measure(module, "k.ll")[0].figures[Figure.OCCUPANCY] == 16
    assert measure(module, "k.ll", "gfx90a")[0].figures[Figure.OCCUPANCY] == 8


@pytest.mark.parametrize(
    ("processor", "register"), [("gfx90a", "v140"), ("gfx1100", "v140"), ("gfx900", "s90"), ("gfx700", "s66")]
)
def test_occupancy_left_to_the_assembler_matches_llvms_own(processor, register):
    def kernel(name, call):
        return f"""
        define amdgpu_kernel void @{name}() "amdgpu-flat-work-group-size"="1,64" {{
          call void asm sideeffect "", "~{{{register}}}"()
          call void @{call}()
          ret void
        }}"""

    callees = "declare void @external()\ndefine void @known() noinline { ret void }"
    module = AMDGPU + callees + kernel("late", "external") + kernel("early", "known")
    assert "; Occupancy: occupancy(" in codegen.assembly(module, "k.ll", processor)
    first, second = measure(module, "k.ll", processor)
    assert first.figures[Figure.OCCUPANCY] == second.figures[Figure.OCCUPANCY]


@pytest.mark.parametrize("name", ["no", "[bold] é: x"])
def test_kernel_names_stay_text(name):
    assert measure(IN_REGISTERS.replace("@k", f'@"{name}"'), "k.ll")[0].name == name


def test_local_bytes_follow_the_deepest_chain(without_ptxas):
    assert measure(CHAINS, "k.ll") == [
        KernelFigures("k", {Figure.LOCAL_BYTES: 8 + 64 + 64}),
        KernelFigures("alone", {Figure.LOCAL_BYTES: 16}),
    ]


def test_recursion_is_counted_once(without_ptxas):
    module = NVPTX + ptx_function("k", 8, "a", convention="ptx_kernel") + ptx_function("a", 16, "b")
    assert measure(module + ptx_function("b", 32, "a"), "k.ll")[0].figures == {Figure.LOCAL_BYTES: 56}


@pytest.mark.parametrize("linked", [True, False])
def test_ptxas_adds_stack_frame_and_registers(linked):
    tool("ptxas")
    unresolved = "declare void @elsewhere(i32)" + ptx_function("other", 8, "elsewhere")
    figures = measure(CHAINS if linked else CHAINS + unresolved, "k.ll")[0].figures
    assert 136 <= figures[Figure.STACK_FRAME_BYTES] < 2 * 136
    assert figures[Figure.REGISTERS] > 0


UNSELECTABLE = f"""{NVPTX}
define float @f(float %x) {{
  %y = call float @llvm.sin.f32(float %x)
  ret float %y
}}
"""


@pytest.mark.parametrize(
    ("module", "processor", "message"),
    [
        ('target triple = "x86_64-linux-gnu"', None, "is for x86_64-linux-gnu"),
        ("", None, "has no target triple"),
        (IN_REGISTERS.replace("amdhsa", "amdpal"), None, "amdgcn-amd-amdhsa"),
        (IN_REGISTERS, "gfx9999", "no processor 'gfx9999'"),
        (AMDGPU + "define", None, "expected type"),
        (UNSELECTABLE, None, "Cannot select"),
    ],
    ids=["cpu", "no-triple", "graphics", "processor", "syntax", "abort"],
)
def test_a_failure_is_one_line(module, processor, message):
    with pytest.raises(IRError, match=message) as raised:
        measure(module, "k.ll", processor)
    assert str(raised.value).startswith("k.ll")
    assert "\n" not in str(raised.value)


def test_a_module_without_kernels_says_so():
    assert "no kernels" in rendered(measure_both(AMDGPU, AMDGPU, "k.ll"))


def rendered(comparison):
    console = Console(file=io.StringIO(), width=80)
    console.print(report.table(comparison))
    return console.file.getvalue()


def comparison_of(name):
    figures = (Figure.SCRATCH_BYTES, Figure.VGPRS, Figure.SPILLS, Figure.OCCUPANCY)
    before, after = (dict(zip(figures, row, strict=True)) for row in ((131072, 512, 1400, 8), (130000, 500, 1300, 8)))
    return Comparison("[red].ll", "amdgpu", "gfx90a", [KernelFigures(name, before)], [KernelFigures(name, after)])


def test_the_table_keeps_names_and_figures_whole_in_80_columns():
    text = rendered(comparison_of("[bold]" + "Z" * 100))
    assert all(part in text for part in ("[red].ll", "[bold]", "131072 → 130000", "512 → 500", "1400 → 1300"))
    assert text.count("Z") == 100


def test_json_has_both_sides():
    (kernel,) = json.loads(json.dumps(report.as_json(comparison_of("k"))))["kernels"]
    assert kernel["before"] == {"scratch_bytes": 131072, "vgprs": 512, "spills": 1400, "occupancy": 8}
    assert kernel["after"]["scratch_bytes"] == 130000
