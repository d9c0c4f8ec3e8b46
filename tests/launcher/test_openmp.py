"""OpenMP offload, from C++ and from Fortran, before the link and through it."""

import json
import re
from pathlib import Path

import pytest
from support import tool

from promote_dl.cli.main import run

RUNTIME_19 = "/usr/lib/llvm-19/lib/libomptarget.devicertl.a"
OFFLOAD = "-O2 -fopenmp --offload-arch=gfx90a -nogpulib -fPIC"
FILES = {
    "fetch.cpp": """\
#pragma omp declare target
template <class T> __attribute__((noinline)) void fetch(T *from, T &key) { key = *(volatile T *)from; }
template void fetch(int *, int &);
#pragma omp end declare target
""",
    "lookup.cpp": """\
template <class T> void fetch(T *from, T &key);
void lookup(int *keys, int n) {
#pragma omp target teams distribute parallel for map(keys[:n])
  for (int i = 0; i < n; i++) {
    volatile int table[128];
    int key;
    fetch(keys + i, key);
    keys[i] = table[key];
  }
}
""",
    "stencil.f90": """\
module stencil
contains
  subroutine ends(v, total)
    !$omp declare target
    real :: v(:), total
    total = v(1) + v(size(v))
  end subroutine
end module
""",
    "smooth.f90": """\
subroutine smooth(x, n)
  use stencil
  integer :: n, i
  real :: x(n), Window(40), total
  !$omp target teams distribute parallel do private(window, total)
  do i = 1, n
    window(mod(i, 40) + 1) = x(i)
    !dir$ noinline
    call ends(window, total)
    x(i) = total
  end do
end subroutine
""",
    # Debian has no device runtime that is new enough for flang 22. In this one, a single thread does all the work.
    "runtime.c": """\
#pragma omp declare target
int __kmpc_target_init(void *kernel, void *launch) { return -1; }
void __kmpc_target_deinit(void) {}
int __kmpc_global_thread_num(void *place) { return 0; }
int omp_get_num_threads(void) { return 1; }
void __kmpc_parallel_60(void *place, int thread, int condition, int threads, int binding,
                        void (*region)(int *, int *, void *), void *wrapper, void **shared, long count, int strict) {
  region(&thread, &thread, *shared);
}
void __kmpc_distribute_for_static_loop_4u(void *place, void (*body)(unsigned, void *), void *shared, unsigned trips,
                                          unsigned threads, unsigned team_chunk, unsigned chunk, char is_one_each) {
  for (unsigned i = 0; i < trips; i++) body(i, shared);
}
#pragma omp end declare target
""",
}


@pytest.fixture(autouse=True)
def files(project):
    for name, text in FILES.items():
        Path(name).write_text(text)


@pytest.fixture
def said(capfd):
    def printed(*words):
        assert run(list(map(str, words))) == 0
        return capfd.readouterr().out

    return printed


def succeed(*runs):
    assert [(each.returncode, each.stderr) for each in runs] == [(0, b"")] * len(runs)


def image(library):
    """A code object ends with its table of sections."""
    data = Path(library).read_bytes()
    data = data[data.index(b"\x7fELF", 4) :]
    return data[: int.from_bytes(data[40:48], "little") + 64 * int.from_bytes(data[60:62], "little")]


def stacks(document):
    """Of the one kernel, before and after: the bytes of each slot. The stack must be bounded, and add up."""
    (kernel,) = json.loads(document)["kernels"]
    for side, stack in kernel["stack"].items():
        parts = [part for frame in stack["frames"] for part in frame["parts"]]
        assert (stack["unbounded"], sum(each["bytes"] for each in parts)) == ([], kernel[side]["scratch_bytes"])
        assert "unattributed" not in [each["kind"] for each in parts]
        yield {each["title"]: each["bytes"] for each in parts if each["kind"] == "slot"}


def test_cxx_is_rewritten_when_linked_with_llvms_device_runtime(plain, cc, said):
    runtime = Path(tool(RUNTIME_19, is_program=False))
    succeed(plain(f"clang-19 {OFFLOAD} -g -c lookup.cpp fetch.cpp"))
    line = f"clang++-22 {OFFLOAD} -shared lookup.o fetch.o -L{runtime.parent} -lomptarget.devicertl -o"
    succeed(
        plain(f"{line} plain.so"), cc(f"{line} same.so", "--strict --no-rewrite"), cc(f"{line} new.so", "--keep ir")
    )
    assert image("plain.so") == image("same.so") != image("new.so")
    (kept,) = Path("ir").glob("new.so.*.ll")
    before, after = stacks(said("measure", kept, "--format=json"))
    assert (before, after) == ({"table": 512, "key": 4}, {"table": 512})


def test_the_descriptor_of_a_private_array_is_named_and_freed_at_the_link(plain, cc, said):
    libraries = Path(tool(RUNTIME_19, is_program=False)).parent  # The host's side wants libomp.
    succeed(plain(f"flang-22 {OFFLOAD} -g -c stencil.f90 smooth.f90"), plain(f"clang-22 {OFFLOAD} -c runtime.c"))
    succeed(cc(f"flang-22 {OFFLOAD} -shared smooth.o stencil.o runtime.o -L{libraries} -o new.so", "--keep ir"))
    (kept,) = Path("ir").glob("new.so.*.ll")
    before, after = stacks(said("measure", kept, "--format=json"))
    assert (before, after) == ({"window": 160, "descriptor of window": 48, "total": 4}, {"window": 160})
    assert "the descriptor of `window` is removed" in said("why", kept, "*smooth*", "window")
    said("report", kept, "-o", "page.html")
    assert re.search(r"&amp;part=[^\"]*descriptor\+of\+window\"", Path("page.html").read_text())


@pytest.mark.parametrize(
    ("compiling", "largest"),
    [("clang-22 lookup.cpp", "table"), ("flang-22 smooth.f90", "descriptor of window")],
    ids=["C++", "Fortran"],
)
def test_before_the_link_the_users_variables_come_before_the_runtimes(compiling, largest, plain, said):
    if "flang" in compiling:
        succeed(plain("flang-22 -fopenmp -fsyntax-only stencil.f90"))
    succeed(plain(f"{compiling} {OFFLOAD} -g --offload-device-only -S -emit-llvm -o k.ll"))
    text = said("measure", "k.ll", "--explain")
    slots = re.findall(r"^ +[\d,]+ +[\d,]+  (\S+(?: \S+)*)  .* \S+:\d+$", text, re.MULTILINE)
    is_runtimes = [each.startswith("OpenMP's ") for each in slots]
    assert largest in slots[:2]
    assert is_runtimes == sorted(is_runtimes)
    assert is_runtimes[-1]
    assert "help: OpenMP's runtime needs it until the link" in text
    assert "store the value" not in text

    said("report", "k.ll", "-o", "page.html")
    titles = re.findall(r'class="swatch slot"></i><span><code>(.*?)</code>', Path("page.html").read_text())
    assert [each.startswith("OpenMP") for each in titles] == is_runtimes
