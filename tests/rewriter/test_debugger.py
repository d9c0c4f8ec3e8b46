"""What a real gdb says about a rewritten program."""

import subprocess
from pathlib import Path

import pytest
from support import tool

import promote_dl

SOURCE = Path(__file__).with_name("debugged.cpp")
SESSION = {
    "inside add": ["break stop", "run", "up 2", "print total"],
    "call add": ["call add((int *)0, 1)"],
    "finish widen": ["continue", "up", "finish"],
    "total": ["continue", "up", "print total"],
    "range": ["print range"],
}
BUILDS = {
    "assignment records": (22, "-O2"),
    "assignment records of LLVM 19": (19, "-O2"),
    "value records": (22, "-O2 -Xclang -fexperimental-assignment-tracking=disabled"),
    "declare records": (22, "-O0 -Xclang -disable-O0-optnone"),
    "value intrinsics": (15, "-O2"),
    "declare intrinsics": (15, "-O0 -Xclang -disable-O0-optnone"),
}


@pytest.mark.parametrize(("version", "flags"), BUILDS.values(), ids=BUILDS)
def test_gdb_shows_new_values_and_does_not_trust_old_signatures(version, flags, tmp_path):
    clang, before, after, program = tool(f"clang++-{version}"), *(tmp_path / name for name in ("a.ll", "b.ll", "a"))
    subprocess.run([clang, "-g", *flags.split(), "-S", "-emit-llvm", SOURCE, "-o", before], check=True)
    after.write_text(promote_dl.rewrite(before).text)
    assert "alloca" not in after.read_text()
    subprocess.run([clang, "-O2", "-Xclang", "-disable-llvm-passes", after, "-o", program], check=True)

    commands = [f"-ex={command}" for step in SESSION.values() for command in ("echo ==\\n", *step)]
    gdb = [tool("gdb"), "-batch", "-nx", "-iex=set debuginfod enabled off", *commands, program]
    output = subprocess.run(gdb, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=60).stdout
    said = dict(zip(SESSION, output.split("==\n")[1:], strict=True))
    assert said["inside add"].endswith(" = <optimized out>\n")
    # Unoptimised code retains no parameter that has lost its value, so there gdb finds no match.
    assert ("Cannot resolve" if "-O0" in flags else "does not follow the target calling convention") in said["call add"]
    assert "Cannot determine contents" in said["finish widen"]
    assert said["total"].endswith(" = 105\n")
    assert said["range"].endswith(" = {low = -9, high = 12}\n")
