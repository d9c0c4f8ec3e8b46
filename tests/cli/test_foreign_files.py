"""What users give in place of a module is named for what it is."""

import gzip
import re
import subprocess
from pathlib import Path

import pytest
from support import REPOSITORY, tool

HIP = f"-x hip --offload-arch=gfx90a -nogpuinc -nogpulib {REPOSITORY}/examples/solver.hip"
CUDA = f"-x cuda --offload-arch=sm_80 -nocudainc -nocudalib {REPOSITORY}/examples/quadratic.cu"


def refusal(cli, *options):
    status, out, err = cli("rewrite", "input", *options)
    assert (status, out, err.count("\n")) == (1, "", 1)
    return err


@pytest.mark.parametrize(
    ("flags", "kind", "way_on"),
    [
        (f"{CUDA} --offload-device-only -S", "PTX", "-emit-llvm"),
        (f"{HIP} --offload-device-only -S", "assembly", "-emit-llvm"),
        ("a.ll -S", "assembly", "-emit-llvm"),
        ("a.ll -c", "object file", "-emit-llvm"),
    ],
    ids=["PTX", "AMDGPU assembly", "x86 assembly", "ELF"],
)
def test_other_output_of_clang(cli, flags, kind, way_on):
    subprocess.run([tool("clang-22"), "-w", *flags.split(), "-o", "input"], check=True)
    message = refusal(cli, "--no-verify")
    assert kind in message
    assert way_on in message


def bundled(text, *targets):
    mark = "; __CLANG_OFFLOAD_BUNDLE____"
    return "".join(f"\n{mark}START__ {target}\n{text}\n{mark}END__ {target}\n" for target in targets)


def test_offload_bundles(cli, module):
    text = bundled(module.read_text(), "hip-amdgcn-amd-amdhsa--gfx90a", "host-x86_64-pc-linux-gnu-")
    for data in (text.encode(), b"__CLANG_OFFLOAD_BUNDLE__\2" + bytes(7), b"CCOB\3\0\1\0"):
        Path("input").write_bytes(data)
        assert re.search("offload bundle.*--offload-device-only", refusal(cli, "--no-verify"))


def test_a_text_bundle_of_one_module_is_read(cli, module):
    module.write_text(bundled(module.read_text(), "host-x86_64-pc-linux-gnu-"))
    assert "i32 @split(i32 %x)" in cli("rewrite", "a.ll").out


@pytest.mark.parametrize("start", ["ed434e7f0141026203020700180001", "ed434e7f0141026203020700180002"])
def test_nvccs_ltoir_and_optixir(cli, start):
    """These are the first bytes of `nvcc -ltoir` and `nvcc -optix-ir`."""
    Path("input").write_bytes(bytes.fromhex(start))
    assert re.search("LTO IR or OptiX IR.*nvcc -ptx", refusal(cli))


def test_source_code_is_known_by_its_suffix(cli):
    status, _, err = cli("rewrite", f"{REPOSITORY}/examples/quadratic.cu")
    assert (status, "this is source code" in err) == (1, True)


def test_any_other_binary_file(cli, module):
    Path("input").write_bytes(gzip.compress(module.read_bytes()))
    assert "binary, but not LLVM bitcode" in refusal(cli)


def dump(flags):
    with open("input", "w") as file:
        subprocess.run([tool("opt-22"), "-disable-output", *flags.split(), "a.ll"], stderr=file, check=True)


@pytest.mark.parametrize(
    "flags",
    ["-O1 -print-after-all", "-O1 -print-changed", "-passes=sroa -print-after-all -filter-print-funcs=entry"],
)
def test_dumps_of_passes(cli, flags):
    dump(flags)
    assert refusal(cli).startswith("input:1: this is a dump of passes")


def test_a_dump_of_one_whole_module_is_read(cli):
    dump("-passes=globaldce -print-after-all")
    assert "i32 @split(i32 %x)" in cli("rewrite", "input").out


def test_two_modules_in_one_file(cli):
    Path("input").write_text('source_filename = "a.c"\ndeclare void @f()\n' * 2)
    assert refusal(cli).startswith("input:3: a second module starts here")


def test_mlir(cli):
    Path("input").write_text("module {\n  llvm.func @f()\n}\n")
    assert "mlir-translate" in refusal(cli)
