import re
import subprocess

import pytest
from support import REPOSITORY, tool

from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Figure, KernelFigures
from promote_dl.backend.settings import Settings
from promote_dl.ir import codegen
from promote_dl.ir.errors import IRError
from promote_dl.measure import words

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


def build(text, name="k.ll", processor=None, opt_level=0, relocatable=False):
    return Compiler.of(text, name, Settings(processor, opt_level, relocatable)).build(text)


def measure(*arguments, **settings):
    return build(*arguments, **settings).kernels


def described(built, relocatable=False):
    return words.method(Compiler.of(NVPTX, "k.ll", Settings(relocatable=relocatable)), built)


@pytest.fixture
def without_ptxas(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def test_a_slot_costs_scratch():
    compiler = Compiler.of(THROUGH_MEMORY, "k.ll", Settings())
    (before,), (after,) = (compiler.build(each).kernels for each in (THROUGH_MEMORY, IN_REGISTERS))
    assert (compiler.target, compiler.processor) == ("amdgpu", "gfx90a")
    assert before.figures[Figure.SCRATCH_BYTES] > after.figures[Figure.SCRATCH_BYTES] == 0
    assert before.figures[Figure.VGPRS] > after.figures[Figure.VGPRS] > 0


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
    assert "; Occupancy: occupancy(" in codegen.compile_module(module, "k.ll", codegen.Options(processor)).assembly
    first, second = measure(module, "k.ll", processor)
    assert first.figures[Figure.OCCUPANCY] == second.figures[Figure.OCCUPANCY]


@pytest.mark.parametrize("name", ["no", "[bold] é: x", "two\nlines", "a,b@c\\d"])
def test_kernel_names_stay_text(name):
    assert (
        measure(IN_REGISTERS.replace("@k", '@"{}"'.format(name.replace("\\", "\\5C").replace("\n", "\\0A"))), "k.ll")[
            0
        ].name
        == name
    )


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


HEAVY = "\n".join(
    [
        NVPTX,
        "define internal void @heavy(ptr addrspace(1) %p) noinline {",
        *(f"%v{n} = load volatile float, ptr addrspace(1) %p" for n in range(60)),
        *(f"store volatile float %v{n}, ptr addrspace(1) %p" for n in reversed(range(60))),
        "ret void }",
        "define ptx_kernel void @work(ptr addrspace(1) %p) { call void @heavy(ptr addrspace(1) %p) ret void }",
    ]
)


def calling(function):
    return f"""
    declare i32 @{function}(ptr, ptr)
    define ptx_kernel void @other(ptr %p) {{ call i32 @{function}(ptr %p, ptr null) ret void }}"""


def test_printf_in_another_kernel_changes_nothing():
    tool("ptxas")
    printing = build(HEAVY + calling("vprintf"))
    assert printing.kernels[0] == build(HEAVY).kernels[0]
    assert re.search(r"^LLVM \d+ and ptxas \d+\.\d+, whole program", described(printing))


@pytest.mark.parametrize("processor", ["sm_80", "sm_90"])
def test_a_relocatable_kernel_has_the_registers_of_its_callees(processor):
    tool("ptxas")
    unlinked = build(HEAVY + calling("elsewhere"), processor=processor)
    work, other = (kernel.figures for kernel in unlinked.kernels)
    assert work[Figure.REGISTERS] > 60 > other[Figure.REGISTERS]
    assert work[Figure.OCCUPANCY] < other[Figure.OCCUPANCY]
    assert "relocatable: it has unresolved symbols" in described(unlinked)
    assert described(build(HEAVY, processor=processor, relocatable=True), True).endswith(", relocatable")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_passes_are_those_of_opt(level):
    source = (REPOSITORY / "examples/solver.ll").read_text().replace("noinline", "")
    command = [tool("opt-22"), f"-O{level}", "-S"]
    optimised = subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout
    assert measure(source, opt_level=level) == measure(optimised) != measure(source)


UNSELECTABLE = f"""{NVPTX}
define float @f(float %x) {{
  %y = call float @llvm.sin.f32(float %x)
  ret float %y
}}
"""


@pytest.mark.parametrize(
    ("module", "processor", "message"),
    [
        ('target triple = "spirv64"', None, "is for spirv64"),
        ("", None, "has no target triple"),
        (IN_REGISTERS.replace("amdhsa", "amdpal"), None, "amdgcn-amd-amdhsa"),
        (IN_REGISTERS, "gfx9999", "no processor 'gfx9999'"),
        (AMDGPU + "define", None, "expected type"),
        (UNSELECTABLE, None, "Cannot select"),
    ],
    ids=["no-back-end", "no-triple", "graphics", "processor", "syntax", "abort"],
)
def test_a_failure_is_one_line(module, processor, message):
    with pytest.raises(IRError, match=message) as raised:
        measure(module, "k.ll", processor)
    assert str(raised.value).startswith("k.ll")
    assert "\n" not in str(raised.value)
