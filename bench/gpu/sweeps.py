"""The sweeps that the budgets rest on. Their kernels are in sweeps.cu."""

import struct
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from bench.gpu.arguments import values, zeros
from bench.gpu.runner.plan import Experiment, Launch, Variant
from bench.work import Work

CUBIN = "sweeps.cubin"
DELAY = Experiment("", "delay", Launch((1, 1), (1, 1), (*values("q", 500_000),)), {"": Variant(CUBIN, "delay")})

ELEMENTS = (2, 3, 4, 6, 8, 12, 16, 24, 32)
TABLE_WORDS = (16, 64, 512)
SPACES = ("local", "constant", "parameter", "global", "shared")
STATE_WORDS = (16, 40, 72, 104, 144, 208)

_BLOCK = 128  # As in the launch bounds of STATEFUL.
_INDEXES = {"uniform": 0, "divergent": 1}
_LINE_WORDS = 32

_Sweep = Iterator[tuple[Experiment, list[str]]]
"""Each row comes with the lines of source that define its kernels."""


def experiments(blocks: int = 8192, lines: int = 1 << 19) -> list[Experiment]:
    """By default the blocks fill an H100 about four times, and the lines of 128 bytes are more than its cache holds."""
    return [experiment for experiment, _ in _sweeps(blocks, lines)]


def source() -> str:
    instances = dict.fromkeys(line for _, lines in _sweeps(1, 1) for line in lines)
    return "\n".join([Path(__file__).with_suffix(".cu").read_text(encoding="utf-8"), *instances, ""])


def cubin(work: Work, processor: str) -> Path:
    """Built by clang alone: each variant is written as what it is."""
    text = source()
    path = work.kept("sweeps.cu", ["sweeps", text], lambda path: path.write_text(text, encoding="utf-8"))
    clang = ["clang++-22", "-O3", "-std=c++17", "-nocudainc", "-nocudalib", "-Wno-unknown-cuda-version", "-S"]
    clang += [f"--offload-arch={processor}", "--offload-device-only", "--cuda-feature=+ptx80"]
    return work.made(CUBIN, ["ptxas", f"--gpu-name={processor}", work.made("sweeps.ptx", [*clang, path])])


def _sweeps(blocks: int, lines: int) -> _Sweep:
    yield from _selects(blocks)
    yield from _tables(blocks)
    yield from _occupancy(blocks, lines)


def _selects(blocks: int) -> _Sweep:
    for (updates, access), index, elements in product(enumerate(["read", "update"]), _INDEXES, ELEMENTS):
        launch = Launch((blocks, 1), (_BLOCK, 1), (zeros("I", blocks * _BLOCK), *values("II", 256, _INDEXES[index])))
        symbols = {way: f"{access}_{elements}_{way}" for way in ("local", "selects")}
        yield (
            Experiment("Selects against local memory", f"{access}, {index}, {elements} elements", launch, _of(symbols)),
            [f"INDEXED({symbol}, {elements}, {way == 'selects':d}, {updates})" for way, symbol in symbols.items()],
        )


def _tables(blocks: int) -> _Sweep:
    for index, reads, words in product(_INDEXES, (8, 256), TABLE_WORDS):
        table = struct.pack(f"{words}I", *((k * k * 40503 + 1) % 2**32 for k in range(words)))  # As `filled` has it.
        arguments = (zeros("I", blocks * _BLOCK), *values("II", reads, _INDEXES[index]), table)
        symbols = {space: f"table_{words}_{space}" for space in SPACES}
        name = f"{index}, {reads} reads, {4 * words:,} bytes"
        yield (
            Experiment("A table in each memory", name, Launch((blocks, 1), (_BLOCK, 1), arguments), _of(symbols)),
            [f"TABLE({symbol}, {words}, {space})" for space, symbol in symbols.items()],
        )


def _occupancy(blocks: int, lines: int) -> _Sweep:
    """Every row makes 128 loads of global memory. A round is two accesses to each word of the state."""
    for rounds, words in product((2, 8, 32), STATE_WORDS):
        memory = zeros("I", blocks * _BLOCK), zeros("I", lines * _LINE_WORDS)
        launch = Launch((blocks, 1), (_BLOCK, 1), (*memory, *values("III", lines, rounds, 128 // rounds)))
        symbols = {f"in {place}": f"state_{words}_{place}" for place in ("memory", "registers")}
        yield (
            Experiment("Stack against occupancy", f"{words} words, {2 * rounds} accesses each", launch, _of(symbols)),
            [f"STATEFUL({symbol}, {words}, {place == 'in memory':d})" for place, symbol in symbols.items()],
        )


def _of(symbols: dict[str, str]) -> dict[str, Variant]:
    return {name: Variant(CUBIN, symbol) for name, symbol in symbols.items()}
