"""Find what a cubin's metadata may leave out: ptxas 13 states a stack of 0 despite recursion or a dynamic alloca.

Both show in the writes to R1, the stack pointer. nvdisasm takes about a second for each megabyte, so it is asked only
about functions that write R1 more often than one fixed frame needs, or that call through a register.
"""

import re
import shutil
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path

from promote_dl.backend.call_graph import Node
from promote_dl.backend.figures import Growth
from promote_dl.ir import children

# From sm_70 on, an instruction has 16 bytes. Its low 12 bits say what it is, and its third byte names what it writes.
_BYTES, _OPCODE_MASK, _CALL_BY_REGISTER = 16, 0xFFF, 0x344
_CONTROL = range(0x141, 0x160)  # By the low 9 bits. These have a barrier or part of an address in that byte.

_LABEL = re.compile(r"^([^\s.]\S*):$", re.MULTILINE)
_DIRECT_CALL = re.compile(r"\bCALL\.REL\S* +(?:!?U?P\w, *)?`\((\$[^)]+)\)")
_INDIRECT_CALL = re.compile(r"\bCALL\.REL\S* +(?:!?U?P\w, *)?U?R\d")
_WRITE = re.compile(r"\*/\s+(?:@\S+ +)?([A-Z][\w.]*) R1, ([^;]*);")
_COPY = re.compile(r"\b(?:MOV (R\d+),|IMAD\.MOV\S* (R\d+), RZ, RZ,) R1\b")
_REGISTER = re.compile(r"\bU?R\d+")


class CannotTell(Exception):
    """The message says why."""


def needs_reading(code: bytes, expected_writes: int) -> bool:
    def opcodes(column: int, byte: bytes) -> list[int]:
        starts = (_BYTES * each.start() for each in re.finditer(re.escape(byte), code[column::_BYTES]))
        return [int.from_bytes(code[start : start + 2], "little") & _OPCODE_MASK for start in starts]

    writes = sum(each & 0x1FF not in _CONTROL for each in opcodes(2, b"\1"))
    return writes > expected_writes or _CALL_BY_REGISTER in opcodes(0, bytes([_CALL_BY_REGISTER & 0xFF]))


def nodes(cubin: bytes, symbols: Collection[int]) -> dict[str, Node]:
    """For the functions with these indexes, and those that lie in their sections, with the calls among them."""
    if not (program := shutil.which("nvdisasm")):
        raise CannotTell("nvdisasm is not on PATH (pip install nvidia-cuda-nvdisasm has one)")
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "code.cubin")).write_bytes(cubin)
        done = children.run([program, "--print-code", "-fun", ",".join(map(str, symbols)), str(path)])
    if done.returncode:
        raise CannotTell(f"nvdisasm failed: {' '.join(done.stderr.decode('utf-8', 'replace').split())}")
    _, *pieces = _LABEL.split(done.stdout.decode("utf-8", "replace"))
    return {name: _node(code) for name, code in zip(pieces[::2], pieces[1::2], strict=True)}


def _node(code: str) -> Node:
    saved = {first or second for first, second in _COPY.findall(code)}
    is_dynamic = any(_moves_by_variable(opcode, operands, saved) for opcode, operands in _WRITE.findall(code))
    growth: Sequence[Growth] = [Growth.INDIRECT_CALL] * bool(_INDIRECT_CALL.search(code))
    return Node(tuple(dict.fromkeys(_DIRECT_CALL.findall(code))), (*growth, *[Growth.DYNAMIC_ALLOCA] * is_dynamic))


def _moves_by_variable(opcode: str, operands: str, saved: Collection[str]) -> bool:
    """`IADD3 R1, R1, -R0` does. A fixed frame adds a constant, aligns R1, and restores it from a copy."""
    others = [each for each in _REGISTER.findall(operands) if each != "R1"]
    return bool(others) and not ("MOV" in opcode and others[0] in saved)
