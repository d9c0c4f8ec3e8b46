"""Where the programs come from: each source turns a seed into IR."""

import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fuzz.copies import generate_copies
from fuzz.execute import optimised, with_inferred_attributes
from fuzz.features import ARRAY_ODDS, CALL_ODDS, Odds
from fuzz.generator import generate
from fuzz.loops import generate_loops
from fuzz.platforms import AMDGPU, NVPTX, X86_64
from fuzz.private_pointers import generate_private_pointers

_CSMITH = ["csmith", "--no-argc", "--no-volatiles", "--max-funcs", "8", "--max-block-depth", "3", "--concise"]
_CSMITH += ["--max-array-dim", "2", "--max-array-len-per-dim", "4", "--max-expr-complexity", "6"]
_CLANG = ["clang-22", "-x", "c", "-", "-w", "-I/usr/include/csmith", "-O2", "-fno-inline", "-c", "-emit-llvm"]
_CLANG += ["-Xclang", "-disable-llvm-passes", "-o", "-"]
_SROA = ["opt-22", "-passes=sroa", "-S"]


@dataclass(frozen=True)
class Source:
    name: str
    program: Callable[[int], str]
    may_hang: bool = False  # then a program that runs too long is passed over
    is_gpu: bool = False
    tools: tuple[str, ...] = ()
    rules: tuple[Path, ...] = ()


def _generated(odds: Odds, seed: int) -> str:
    """Half are bare; the others carry LLVM's own attributes and idioms, as real input does."""
    text = generate(seed, odds)
    if seed % 16 == 15:
        return optimised(text, 2)
    return with_inferred_attributes(text) if seed % 2 else text


def _kernel(seed: int) -> str:
    text = generate(seed, ARRAY_ODDS if seed & 4 else CALL_ODDS, NVPTX if seed & 2 else AMDGPU)
    return with_inferred_attributes(text) if seed & 1 else text


def _copies(seed: int) -> str:
    text = generate_copies(seed, X86_64)
    return optimised(text, 1) if seed % 8 == 7 else with_inferred_attributes(text) if seed % 2 else text


def _gpu_copies(seed: int) -> str:
    text = generate_copies(seed, NVPTX if seed & 2 else AMDGPU)
    return with_inferred_attributes(text) if seed & 1 else text


def _gpu_loops(seed: int) -> str:
    return generate_loops(seed, NVPTX if seed & 1 else AMDGPU)


def _csmith(seed: int) -> str:
    """With only SROA applied: a full -O2 leaves these programs nothing to promote."""
    data = b""
    with tempfile.TemporaryDirectory() as folder:  # csmith leaves a file where it runs
        for command in ([*_CSMITH, "--seed", str(seed)], _CLANG, _SROA):
            data = subprocess.run(command, input=data, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
    return data.decode()


GENERATED = Source("generated", partial(_generated, CALL_ODDS))
ARRAYS = Source("arrays", partial(_generated, ARRAY_ODDS))
GPU = Source("gpu", _kernel, is_gpu=True)
COPIES = Source("copies", _copies)
GPU_COPIES = Source("gpu-copies", _gpu_copies, is_gpu=True)
GPU_LOOPS = Source("gpu-loops", _gpu_loops, is_gpu=True, rules=(Path(__file__).with_name("unrolled.dl.py"),))
GPU_PRIVATE = Source("gpu-private", generate_private_pointers, is_gpu=True)
CSMITH = Source("csmith", _csmith, may_hang=True, tools=(_CSMITH[0], _CLANG[0], _SROA[0]))
SOURCES = {each.name: each for each in (GENERATED, ARRAYS, GPU, COPIES, GPU_COPIES, GPU_LOOPS, GPU_PRIVATE, CSMITH)}
