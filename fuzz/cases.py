"""Read the cases of tests/rules: small programs with their expectations in comments. Its README has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from fuzz.platforms import AMDGPU, NVPTX, X86_64

CASES = Path(__file__).resolve().parent.parent / "tests" / "rules" / "cases"

_HOST = "x86_64"
_TARGETS = {
    _HOST: (X86_64.triple, X86_64.data_layout),
    "aarch64": ("aarch64-unknown-linux-gnu", "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"),
    "bpf": ("bpfel", "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"),
    "amdgpu": (AMDGPU.triple, AMDGPU.data_layout),
    "nvptx": (NVPTX.triple, NVPTX.data_layout),
    "generic": ("riscv32-unknown-elf", "e-m:e-p:32:32-i64:64-n32-S128"),
    "big-endian": ("powerpc64-unknown-linux-gnu", "E-m:e-i64:64-n32:64"),
    "16-bit": ("msp430", "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"),
}
_HEADING = re.compile(r"^;--- (\S+)\n", re.MULTILINE)
_TABLE_ROW = re.compile(r"^; \|(.*)\|\n", re.MULTILINE)
_EACH = re.compile(r"^; each: ([A-Z_]+) = (.*)\n", re.MULTILINE)
_PLACEHOLDER = re.compile(r"<([A-Z_]+)>")


@dataclass(frozen=True)
class Case:
    name: str
    text: str
    """A whole module."""
    comments: str
    """The text that holds its directives."""

    def stated(self, directive: str) -> list[str]:
        return stated(self.comments, directive)


def stated(text: str, directive: str) -> list[str]:
    """What follows `directive:` in each comment line that has it. A blank one says nothing."""
    return re.findall(rf"^(?:;|//) {directive}: *(\S.*?) *$", text, re.MULTILINE)


@cache
def all_cases() -> list[Case]:
    return [case for path in sorted(CASES.rglob("*.ll")) for case in read_cases(path)]


def read_cases(path: Path) -> Iterator[Case]:
    topic = path.relative_to(CASES).with_suffix("").as_posix()
    shared, *parts = _HEADING.split(path.read_text(encoding="utf-8"))
    if not parts:
        yield _case(topic, shared)
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        variants = list(_variants(shared + body))
        for number, text in enumerate(variants, 1):
            yield _case(f"{topic}/{name}" + f".{number}" * (len(variants) > 1), text)


def _case(name: str, text: str) -> Case:
    triple, layout = _TARGETS[[_HOST, *stated(text, "target")][-1]]
    return Case(name, f'target datalayout = "{layout}"\ntarget triple = "{triple}"\n{text}', text)


def _variants(text: str) -> Iterator[str]:
    """The text once for each row of its table and each word of its lists."""
    header, *rows = [[cell.strip() for cell in row.split("|")] for row in _TABLE_ROW.findall(text)] or [[], []]
    lists = [[(name, word) for word in words.split()] for name, words in _EACH.findall(text)]
    template = _EACH.sub("", _TABLE_ROW.sub("", text))
    for row, *words in product(rows, *lists):
        yield _filled(template, dict([*zip(header, row, strict=True), *words]))


def _filled(template: str, values: dict[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda match: values[match[1]].replace(" & ", "\n  "), template)
