"""Every type that a slice can have gets through each shipped target's back end, and on a CPU keeps its bits."""

import ctypes
import platform
import re
import subprocess

import pytest
from support import AARCH64, run_on_aarch64, tool

import promote_dl

LANES = ("i8", "i16", "i24", "i32", "i64", "i128", "half", "bfloat", "float", "double", "fp128", "ptr")
TYPES = [
    *(f"i{8 * size}" for size in (*range(1, 18), 20, 24, 32, 48, 64)),
    *("i1", "i33", "half", "bfloat", "float", "double", "x86_fp80", "fp128", "ptr"),
    *(f"<{count} x {lane}>" for lane in LANES for count in (1, 2, 3, 4, 6, 8)),
    *(f"<{count} x {lane}>" for lane in ("i8", "half", "float") for count in (5, 7, 12, 16)),
    *("<8 x i1>", "<32 x i8>", "ptr addrspace(1)", "ptr addrspace(3)"),
]
HOST = "x86_64-unknown-linux-gnu"
TARGETS = {
    HOST: [],
    AARCH64: [],
    "amdgcn-amd-amdhsa": ["-mcpu=gfx90a"],
    "nvptx64-nvidia-cuda": ["-mcpu=sm_80"],
    "bpfel": [],
    "i686-unknown-linux-gnu": ["-mcpu=i686"],
}
VERSIONS = (15, 19, 22)

# Older back ends fail on these with no rewrite.
CANNOT_LOAD = {"bpfel": "x half>", "nvptx64-nvidia-cuda": "x86_fp80", AARCH64: "x86_fp80"}

# Users raise a GPU's budgets for a whole program. On a CPU, more results would not be safe.
GPU_BUDGETS = {"argument-registers": 200, "result-registers": 200}

# Repeated, these are signalling NaNs as a half, a float or bfloat, a double and an fp128.
PATTERNS = [bytes.fromhex(word) * 64 for word in ("017c", "817f", "f17f", "ff7f")] + [bytes(range(128))]

# The callees hand their bytes on to memory and back, so that the original needs no back end to know the type.
FUNCTIONS = """
define internal void @alone{n}(ptr %to, ptr %from) noinline {{
  %v = load {type}, ptr %from
  store {type} %v, ptr %to
  ret void
}}
define internal i8 @beside{n}(i8 %n, ptr %to, ptr %from) noinline {{
  %v = load {type}, ptr %from
  store {type} %v, ptr %to
  ret i8 %n
}}
define void @copy{n}(ptr %out, ptr %in) {{
  call void @alone{n}(ptr %out, ptr %in)
  %n = call i8 @beside{n}(i8 1, ptr %out, ptr %out)
  ret void
}}
"""


@pytest.fixture(scope="module")
def rewritten(tmp_path_factory):
    results = {}
    for triple in TARGETS:
        types = [(n, type_) for n, type_ in enumerate(TYPES) if not type_.endswith(CANNOT_LOAD.get(triple, ()))]
        path = tmp_path_factory.mktemp("types") / "types.ll"
        path.write_text(f'target triple = "{triple}"\n' + "".join(FUNCTIONS.format(n=n, type=t) for n, t in types))
        budgets = {"in-place-registers": 64} | (GPU_BUDGETS if triple.startswith(("amdgcn", "nvptx")) else {})
        results[triple] = promote_dl.rewrite(path, budgets=budgets, tune=False).text
        assert len(re.findall(r"define internal .*%from\.val", results[triple])) > len(TYPES) / 2
    return results


def run(*command, text=None):
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("triple", TARGETS)
def test_the_back_end_takes_every_type(rewritten, tmp_path, triple, version):
    run(tool(f"llc-{version}"), *TARGETS[triple], "-o", tmp_path / "types.s", text=rewritten[triple])
    if triple.startswith("nvptx"):
        run(tool("ptxas"), "-arch=sm_80", "-O0", "-c", tmp_path / "types.s", "-o", tmp_path / "types.o")


@pytest.mark.skipif((platform.system(), platform.machine()) != ("Linux", "x86_64"), reason="it runs x86-64 code")
@pytest.mark.parametrize("version", VERSIONS)
def test_every_bit_arrives(rewritten, tmp_path, version):
    code, library = tmp_path / "types.o", tmp_path / "types.so"
    run(tool(f"llc-{version}"), "-relocation-model=pic", "-filetype=obj", "-o", code, text=rewritten[HOST])
    run(tool("clang-22"), "-shared", code, "-o", library)
    functions = ctypes.CDLL(str(library))
    changed = set()
    for n, type_ in enumerate(TYPES):
        size = bits(type_) // 8
        for pattern in PATTERNS:
            source, copy = aligned_buffer(pattern), aligned_buffer(bytes(len(pattern)))
            functions[f"copy{n}"](copy, source)
            if bytes(copy)[:size] != pattern[:size]:
                changed.add(type_)
    assert changed == set()


@pytest.mark.parametrize("version", VERSIONS)
def test_every_bit_arrives_on_aarch64(rewritten, tmp_path, version):
    run(tool(f"llc-{version}"), "-filetype=obj", "-o", tmp_path / "types.o", text=rewritten[AARCH64])
    types = {n: type_ for n, type_ in enumerate(TYPES) if f"@copy{n}(" in rewritten[AARCH64]}
    patterns = ", ".join(f"{{{', '.join(map(str, pattern))}}}" for pattern in PATTERNS)
    checks = "".join(
        f"""void copy{n}(void *, const void *);
        memset(to, 0, sizeof to), copy{n}(to, from[i]);
        if (memcmp(to, from[i], {bits(type_) // 8})) puts("{type_}");"""
        for n, type_ in types.items()
    )
    (tmp_path / "main.c").write_text(f"""
        #include <stdio.h>
        #include <string.h>
        _Alignas(128) unsigned char to[128], from[][128] = {{{patterns}}};
        int main() {{ for (int i = 0; i < {len(PATTERNS)}; i++) {{ {checks} }} }}""")
    assert run_on_aarch64(tmp_path, "main.c", "types.o") == (0, b"")


def bits(type_):
    if vector := re.fullmatch(r"<(\d+) x (.*)>", type_):
        return int(vector[1]) * bits(vector[2])
    named = {"half": 16, "bfloat": 16, "float": 32, "double": 64, "x86_fp80": 80, "fp128": 128, "ptr": 64}
    return named.get(type_.split()[0]) or int(type_[1:])


def aligned_buffer(content):
    """Aligned to its own size, as the widest vector asks."""
    space = ctypes.create_string_buffer(2 * len(content))
    buffer = (ctypes.c_char * len(content)).from_buffer(space, -ctypes.addressof(space) % len(content))
    buffer.raw = content
    return buffer
