import os
import subprocess
import sys

import pytest
from support import tool

SOURCES = {
    # `split` has an output, which no pass of LLVM promotes.
    "a.c": """\
#include "a.h"
__attribute__((noinline)) static void split(int x, int *low) { *low = x & MASK; }
int main(int count, char **words) {
  int low;
  split(count + 0x1200, &low);
  return low - count;
}
""",
    "a.h": "#define MASK 255\n",
    "a.cpp": """\
struct Guard { ~Guard(); };
template <class T> __attribute__((noinline)) void sum(const T *p, int n, T &total) {
  for (int i = 0; i < n; i++) total += p[i] * p[i];
  if (!n) throw n;
}
int first(int x) { asm("bswap %0" : "+r"(x)); return x; }
int second(int x) { asm("bswap %0" : "+r"(x)); return first(x) + 1; }
int third(int x) { if (x) asm("bswap %0" : "+r"(x)); return first(x) + second(x); }
float norm(const float *p, int n) { Guard guard; float total = 0; sum(p, n, total); return total; }
""",
    "a.f90": """\
subroutine multiply(a, b, c, n)
  real a(n, n), b(n, n), c(n, n)
  do j = 1, n; do k = 1, n; do i = 1, n
    c(i, j) = c(i, j) + a(i, k) * b(k, j)
  end do; end do; end do
  print *, maxval(c)
end
""",
    # For CUDA and HIP, with no vendor's headers.
    "a.cu": """\
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, struct ihipStream_t *);
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, struct CUstream_st *);
extern "C" int cudaLaunch(const void *), cudaSetupArgument(const void *, unsigned long, unsigned long);
#define APART __attribute__((host, device, noinline))
APART void both(float x, float *square) { *square = x * x + x; }
extern "C" __attribute__((global)) void kernel(float *p) { float square; both(*p, &square); *p = square; }
extern "C" __attribute__((global)) void unflagged(float *p) {
#pragma clang fp contract(off)
  p[0] = p[1] * p[2] + p[3], p[4] = p[5] - p[1] * p[2];
}
float host(float x) { float square; both(x, &square); return square; }
""",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The sources, in a fresh working folder. No test may leave a temporary file behind."""
    folder, temporary = tmp_path / "the project", tmp_path / "temporary"
    folder.mkdir()
    temporary.mkdir()
    for name, text in SOURCES.items():
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("TMPDIR", str(temporary))
    yield folder
    assert not os.listdir(temporary)


@pytest.fixture
def launcher():
    return [sys.executable, "-m", "promote_dl", "cc"]


@pytest.fixture
def plain():
    def run(line, **options):
        compiler, *words = line.split()
        return subprocess.run([tool(compiler), *words], capture_output=True, **options)

    return run


@pytest.fixture
def cc(launcher):
    def run(line, before="--strict", **options):
        compiler, *words = line.split()
        return subprocess.run([*launcher, *before.split(), tool(compiler), *words], capture_output=True, **options)

    return run
