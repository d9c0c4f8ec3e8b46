"""What tests in every folder share."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent
AARCH64 = "aarch64-unknown-linux-gnu"


def tool(name, is_program=True):
    """The path of a program, or of an installed file. Without it the test skips, except in CI."""
    if path := shutil.which(name, os.X_OK if is_program else os.F_OK):
        return path
    if os.environ.get("PROMOTE_DL_REQUIRE_TOOLS"):
        pytest.fail(f"{name} is not on PATH")
    pytest.skip(f"{name} is not on PATH")


def run_on_aarch64(folder, *arguments):
    """Build a program from these arguments of clang, and return its exit status and output under qemu."""
    qemu, linker = tool("qemu-aarch64"), tool("ld.lld-22")
    linking = ["-static", f"--ld-path={linker}", "-lstdc++", "-lm", "-o", "program"]
    subprocess.run([tool("clang-22"), f"--target={AARCH64}", "-w", *arguments, *linking], cwd=folder, check=True)
    done = subprocess.run([qemu, "program"], cwd=folder, capture_output=True, check=False)
    assert done.returncode >= 0, done.stderr
    return done.returncode, done.stdout
