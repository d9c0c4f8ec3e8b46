import subprocess

import pytest
from support import tool

from promote_dl import analyze


@pytest.fixture
def analyzed(tmp_path):
    def run(text, rules="", **options):
        (tmp_path / "a.ll").write_text(text)
        (tmp_path / "own.dl.py").write_text(rules)
        files = [tmp_path / "own.dl.py"] if rules else []
        return analyze(tmp_path / "a.ll", target="x86_64", rules=files, verify=False, **options)

    return run


@pytest.fixture
def why():
    """An explanation on one line, so that a test does not depend on where it wraps."""

    def flattened(analysis, *question, proof=False):
        text = analysis.why(*question).text(proof=proof)
        assert max(map(len, text.splitlines())) <= 80
        return " ".join(text.split())

    return flattened


CUDA = [
    *("-x", "cuda", "--offload-arch=sm_80", "--offload-device-only", "-nocudainc", "-nocudalib", "-w"),
    *("-D__device__=__attribute__((device))", "-D__global__=__attribute__((global))"),
]


@pytest.fixture
def built(tmp_path):
    """Compile a source with `-O2 -g`, for NVPTX if it is CUDA, and analyse it. `headers` maps paths to texts."""

    def run(source, name="a.cu", headers=None, flags=(), folder=tmp_path, **options):
        for path, text in {name: source, **(headers or {})}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode())
        command = [tool("clang-22"), *CUDA * name.endswith(".cu"), "-O2", "-g", "-S", "-emit-llvm", *flags]
        subprocess.run([*command, name, "-o", "a.ll"], cwd=folder, check=True)
        return analyze(folder / "a.ll", verify=False, **options)

    return run
