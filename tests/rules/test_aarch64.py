"""Programs that are rewritten for AArch64 do under qemu what they did before."""

import re
import subprocess

import pytest
from support import AARCH64, run_on_aarch64, tool

import promote_dl
from fuzz.cases import CASES, stated
from fuzz.sources import ARRAYS, GENERATED

TEXTS = {path: path.read_text() for path in sorted(CASES.rglob("*")) if path.suffix in (".c", ".cpp")}
SOURCES = [path for path, text in TEXTS.items() if " main(" in text and not stated(text, "targets")]


def rewritten(text, folder):
    (folder / "before.ll").write_text(text)
    result = promote_dl.rewrite(folder / "before.ll")
    assert result.target == "aarch64"
    result.write(folder / "after.ll")
    return result


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_compiled_case_runs_as_before(path, tmp_path):
    flags = " ".join(stated(TEXTS[path], "flags")).split()
    command = [tool("clang-22"), f"--target={AARCH64}", "-O2", *flags, "-S", "-emit-llvm", "-o", "-", path]
    result = rewritten(subprocess.run(command, capture_output=True, text=True, check=True).stdout, tmp_path)
    assert result.changed or path.parent.name != "promote"
    if result.changed:
        assert run_on_aarch64(tmp_path, "-O2", "after.ll") == run_on_aarch64(tmp_path, "before.ll")


@pytest.mark.parametrize("source", [GENERATED, ARRAYS], ids=lambda source: source.name)
def test_generated_programs_run_as_before(source, tmp_path):
    changed = 0
    for seed in range(8):
        text = re.sub(r"^target datalayout.*\n", "", source.program(seed), flags=re.MULTILINE)
        text = re.sub(r'^target triple = ".*"', f'target triple = "{AARCH64}"', text, flags=re.MULTILINE)
        if rewritten(text, tmp_path).changed:
            changed += 1
            assert run_on_aarch64(tmp_path, "after.ll") == run_on_aarch64(tmp_path, "before.ll"), f"seed {seed}"
    assert changed >= 3
