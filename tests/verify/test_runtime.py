"""The runtime's C source, the IR that is shipped, and its mirror in Python agree."""

import ctypes
import subprocess

from support import REPOSITORY, tool

from promote_dl.verify import abi

RUNTIME = REPOSITORY / "promote_dl/verify/runtime"


def test_the_shipped_ir_is_that_of_the_source(tmp_path):
    tool("clang-22")
    subprocess.run([RUNTIME / "compile", tmp_path / "runtime.ll"], check=True)
    is_current = (tmp_path / "runtime.ll").read_text() == (RUNTIME / "runtime.ll").read_text()
    assert is_current, "run promote_dl/verify/runtime/compile"


def test_python_mirrors_the_structs_and_the_numbers():
    claims = []
    for name, value in vars(abi).items():
        if isinstance(value, int):
            claims.append(f"{name} == {value}")
        elif isinstance(value, type) and value.__module__ == abi.__name__ and issubclass(value, ctypes.Structure):
            claims.append(f"sizeof({name}) == {ctypes.sizeof(value)}")
            claims += (f"__builtin_offsetof({name}, {f}) == {getattr(value, f).offset}" for f, _ in value._fields_)
    for enumeration in (abi.Kind, abi.Flag, abi.Outcome, abi.Side, abi.Storage):
        claims += (f"{each.name} == {each.value}" for each in enumeration)
    claims += f"NEAR_INPUTS == {abi.NEAR_VARIABLES.stop}", f"FAR_INPUTS == {abi.FAR_VARIABLES.stop}"
    source = '#include "runtime.c"\n' + "".join(f"_Static_assert({each});\n" for each in claims)
    command = [tool("clang-22"), "-fsyntax-only", "-ffreestanding", "-w", "-I", RUNTIME, "-x", "c", "-"]
    assert len(claims) > 80
    assert subprocess.run(command, input=source, text=True, capture_output=True).stderr == ""
