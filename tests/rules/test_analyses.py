"""The dominator tree and the placement of MemoryPhis agree with LLVM's own."""

import subprocess
from pathlib import Path

import pytest
from support import tool

from fuzz.analyses import compare

SOURCE = Path(__file__).with_name("control_flow.c")


@pytest.mark.parametrize("level", [["-O0", "-Xclang", "-disable-O0-optnone"], ["-O1"]], ids=lambda level: level[0])
def test_analyses_agree_with_llvm(level):
    command = [tool("clang-22"), "--target=x86_64-unknown-linux-gnu", *level, "-S", "-emit-llvm", "-o", "-", SOURCE]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    counts, differences = compare(text, SOURCE.name, tool("opt-22"))
    assert differences == []
    assert counts["functions"] == counts["functions with defs in the same blocks"] == text.count("\ndefine ")
    assert counts["phis in those"] >= 10
