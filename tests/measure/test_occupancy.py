"""Occupancy and register limits, against LLVM's back end, NVIDIA's calculator and nvdisasm."""

import re
import subprocess

import pytest
from support import tool

from promote_dl import analyze
from promote_dl.backend.compiler import Compiler
from promote_dl.backend.figures import Figure
from promote_dl.backend.occupancy import Multiprocessor, Simd, most_registers_for
from promote_dl.backend.settings import Settings

AMDGPU = 'target triple = "amdgcn-amd-amdhsa"\n'
NVPTX = 'target triple = "nvptx64-nvidia-cuda"\n'


def llc(text, *options):
    return subprocess.run([tool("llc-22"), *options], input=text, capture_output=True, text=True, check=True)


def build(text, **settings):
    return Compiler.of(text, "k.ll", Settings(**settings)).build(text)


def register_limits(tmp_path, kernels):
    """The rules' limit for each set of a kernel's attributes."""
    text = "".join(f"define amdgpu_kernel void @k{n}() {each} {{ ret void }}\n" for n, each in enumerate(kernels))
    (tmp_path / "k.ll").write_text(AMDGPU + text)
    rows = analyze(tmp_path / "k.ll").query("register_limit(K, N)").rows
    return [min(int(limit) for kernel, limit in rows if kernel == f"k{n}") for n in range(len(kernels))]


def test_every_amd_processor_has_the_registers_and_waves_that_llc_gives_it(tmp_path):
    processors = re.findall(r"^  (gfx\S+) +- Select", llc("", "-mtriple=amdgcn", "-mcpu=help").stderr, re.MULTILINE)
    probe = AMDGPU + "declare void @f()\ndefine amdgpu_kernel void @k() {\ncall void @f()\nret void\n}"
    kernels, expected = [], []
    for processor in processors:
        operands = re.search(
            r"Occupancy: occupancy\((\d+), (\d+), (\d+), (\d+)", llc(probe, f"-mcpu={processor}").stdout
        )
        theirs, ours = Simd(*map(int, operands.groups())), Simd.of(processor, wave64=False)
        assert ours[:3] == theirs[:3], processor
        assert [ours.allowed_by(n, 1) for n in range(110)] == [theirs.allowed_by(n, 1) for n in range(110)]
        kernels.append(f'"target-cpu"="{processor}" "amdgpu-flat-work-group-size"="1,64" "amdgpu-waves-per-eu"="7"')
        expected.append(max(n for n in range(257) if theirs.allowed_by(1, n) >= 7))
    assert len(processors) > 40
    assert register_limits(tmp_path, kernels) == expected


def test_a_kernel_under_pressure_gets_the_registers_that_the_rules_expect(tmp_path):
    kernels = [
        '"target-cpu"="gfx1100"',
        '"target-cpu"="gfx1201" "amdgpu-waves-per-eu"="10"',
        '"target-cpu"="gfx1030" "amdgpu-flat-work-group-size"="1,768"',
        '"target-cpu"="gfx1030" "target-features"="+cumode"',
        '"target-cpu"="gfx1100" "target-features"="+wavefrontsize64" "amdgpu-waves-per-eu"="7"',
        '"target-cpu"="gfx9-4-generic"',
        '"target-cpu"="gfx90a" "amdgpu-num-vgpr"="40"',
        '"target-cpu"="gfx906" "amdgpu-flat-work-group-size"="1,768"',
        '"target-cpu"="gfx1250" "amdgpu-flat-work-group-size"="1,768"',
    ]
    loads = "".join(f"%v{n} = load volatile i32, ptr addrspace(1) %p\n" for n in range(200))
    stores = "".join(f"store volatile i32 %v{n}, ptr addrspace(1) %p\n" for n in range(200))
    used = []
    for attributes in kernels:
        text = f"{AMDGPU}define amdgpu_kernel void @k(ptr addrspace(1) %p) {attributes} {{\n{loads}{stores}ret void\n}}"
        assembly = llc(text, "-mcpu=" + re.search(r"gfx[\w-]+", attributes)[0]).stdout
        used.append(int(re.search(r"\.vgpr_count: +(\d+)", assembly)[1]))
    assert register_limits(tmp_path, kernels) == used


def test_the_most_waves_that_a_kernel_asks_for_count_where_llvm_leaves_a_formula():
    bounds = '"amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="1,2"'
    built = build(f"{AMDGPU}define amdgpu_kernel void @k(ptr %f) {bounds} {{\ncall void %f()\nret void\n}}")
    assert "; Occupancy: occupancy(" in built.compiled.assembly
    assert built.kernels[0].figures[Figure.OCCUPANCY] == 2


def test_warps_agree_with_nvidias_calculator(tmp_path):
    rows = [
        (processor, registers, shared, threads)
        for processor in (70, 75, 80, 86, 87, 89, 90, 100, 103, 110, 120)
        for registers in (16, 33, 64, 72, 168)
        for shared in (0, 3000, 48000)
        for threads in (32, 96, 256, 1024)
    ]
    (tmp_path / "a.cpp").write_text("""
        #include <cstdio>
        #include "cuda_occupancy.h"
        int main() {
          int number, warps, kilobytes, reserved, registers, shared, threads;
          while (scanf("%d%d%d%d%d%d%d", &number, &warps, &kilobytes, &reserved, &registers, &shared, &threads) == 7) {
            cudaOccDeviceProp device; cudaOccFuncAttributes kernel; cudaOccDeviceState state; cudaOccResult result;
            device.computeMajor = number / 10; device.computeMinor = number % 10; device.numSms = 1;
            device.maxThreadsPerBlock = kernel.maxThreadsPerBlock = 1024; device.warpSize = 32;
            device.maxThreadsPerMultiprocessor = 32 * warps; device.regsPerBlock = device.regsPerMultiprocessor = 65536;
            device.sharedMemPerBlock = 48 << 10; device.sharedMemPerMultiprocessor = kilobytes << 10;
            device.sharedMemPerBlockOptin = (kilobytes << 10) - reserved; device.reservedSharedMemPerBlock = reserved;
            kernel.numRegs = registers; kernel.sharedSizeBytes = shared;
            if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, threads, 0)) return 1;
            printf("%d\\n", result.activeBlocksPerMultiprocessor * threads / 32);
          }
        }""")
    subprocess.run([tool("nvcc"), "-w", "-cudart=none", "-cudadevrt=none", "a.cpp"], cwd=tmp_path, check=True)
    machines = [Multiprocessor.of(f"sm_{row[0]}") for row in rows]
    lines = [
        (row[0], sm.warps, sm.shared_kilobytes, sm.reserved_bytes, *row[1:])
        for row, sm in zip(rows, machines, strict=True)
    ]
    questions = "\n".join(" ".join(map(str, line)) for line in lines)
    answers = subprocess.run([tmp_path / "a.out"], input=questions, capture_output=True, text=True, check=True).stdout
    ours = [sm.resident(*row[1:]) for row, sm in zip(rows, machines, strict=True)]
    assert dict(zip(rows, ours, strict=True)) == dict(zip(rows, map(int, answers.split()), strict=True))


@pytest.mark.parametrize(
    ("processor", "registers", "warps"),
    [("sm_80", 32, 64), ("sm_80", 33, 48), ("sm_90a", 128, 16), ("sm_80", 255, 8), ("sm_86", 8, 48), ("sm_75", 64, 32)],
)
def test_registers_limit_the_warps_and_a_cap_holds_them(processor, registers, warps):
    multiprocessor = Multiprocessor.of(processor)
    assert multiprocessor.allowed_by(registers) == multiprocessor.resident(registers, 0, None) == warps
    cap = most_registers_for(warps)
    assert multiprocessor.allowed_by(cap) == warps
    assert cap == 255 or multiprocessor.allowed_by(cap + 1) < warps


@pytest.mark.parametrize("processor", ["sm_80", "sm_90", "sm_120"])
def test_a_kernels_figures_heed_its_block_and_count_its_local_instructions(processor, tmp_path):
    tool("ptxas")
    text = f"""{NVPTX}@tile = internal addrspace(3) global [12000 x i32] undef
    define ptx_kernel void @k(ptr %p, i32 %i) "nvvm.maxntid"="16,2" {{
      %s = alloca [64 x i32]
      call void @llvm.memcpy.p0.p0.i64(ptr align 4 %s, ptr align 4 %p, i64 256, i1 false)
      %at = getelementptr i32, ptr %s, i32 %i
      %v = load i32, ptr %at
      %shared = getelementptr i32, ptr addrspace(3) @tile, i32 %i
      store volatile i32 %v, ptr addrspace(3) %shared
      ret void
    }}"""
    built = build(text, processor=processor)
    (kernel,) = built.kernels
    assert kernel.figures[Figure.OCCUPANCY] == {"sm_80": 3, "sm_90": 4, "sm_120": 2}[processor]
    assert kernel.cost.occupancy > kernel.cost.resident
    assert kernel.cost.largest_block == 32
    (tmp_path / "k.cubin").write_bytes(built.cubin)
    listing = subprocess.run([tool("nvdisasm"), "-c", tmp_path / "k.cubin"], capture_output=True, text=True).stdout
    assert kernel.cost.stack_instructions == len(re.findall(r" (?:LDL|STL)\b", listing)) > 1
    assert kernel.cost.instructions == len(re.findall(r"/\*[0-9a-f]{4}\*/ +(?! |NOP)", listing))
