"""Read each kernel's figures from AMDGPU assembly, as LLVM 15 and later write it."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from promote_dl.backend.amdgpu_symbols import SYMBOL, Symbols, operands
from promote_dl.backend.call_graph import callees_first, deepest_chain
from promote_dl.backend.figures import Build, Cost, Figure, KernelFigures, Level
from promote_dl.backend.occupancy import Simd
from promote_dl.ir.errors import IRError

_METADATA = re.compile(r"^\t\.amdgpu_metadata\n(.*?)^\t\.end_amdgpu_metadata", re.MULTILINE | re.DOTALL)
_FUNCTION = re.compile(r"^\t\.type\t(.*),@function$", re.MULTILINE)
_EXPORTED = re.compile(rf"^\t\.(?:globl|weak)\t({SYMBOL})", re.MULTILINE)
_MENTION = re.compile(rf"[ ,+]({SYMBOL})@(?:rel|gotpcrel|abs)(?:32@lo|64)?(?![@\w])")
_SPILL = re.compile(r"(\d+)-byte Folded Spill")
_STACK_INSTRUCTION = re.compile(r"\n\t(?:scratch|buffer)_(?:load|store)")
_FLAT_INSTRUCTION = re.compile(r"\n\tflat_(?:load|store)")
_REMARK = re.compile(r"^; (\w+): (.*)", re.MULTILINE)
_INSTRUCTION = re.compile(r"\n\t[a-z]")
_COUNTS = "spill_bytes", "stack_instructions", "instructions", "flat_instructions"
_FRAME = ".private_seg_size"


class _Function(NamedTuple):
    mentions: list[str]
    spill_bytes: int
    stack_instructions: int
    instructions: int
    flat_instructions: int
    remarks: dict[str, str]
    """What LLVM notes after it, as in `; NumVgprs: 4`."""


def build(
    assembly: str, name: str, back_end: str, simd: Simd, relocatable: bool, address_taken: Collection[str] = ()
) -> Build:
    """A kernel's stack leaves out what it calls through a pointer, so those functions always get their own figures."""
    if not (metadata := _METADATA.search(assembly)):
        raise IRError(name, None, "AMDGPU kernels can be measured only with the triple amdgcn-amd-amdhsa")
    # The base loader leaves every scalar a string, so a kernel may be called `no` or `1e3`.
    records = yaml.load(metadata[1], getattr(yaml, "CBaseLoader", yaml.BaseLoader))["amdhsa.kernels"]
    if not all(each[".name"] for each in records):
        raise IRError(name, None, "a kernel has only a number; give it a name, so that it can be measured")
    reader = _Assembly(assembly, simd)
    exported = map(_plain, _EXPORTED.findall(assembly)) if relocatable else ()
    try:
        return Build([*map(reader.kernel, records)], back_end, relocatable, reader.costs([*exported, *address_taken]))
    except (KeyError, SyntaxError, ValueError) as error:
        raise IRError(name, None, f"the assembly of {back_end} gives its figures in an unknown way: {error}") from None


class _Assembly:
    def __init__(self, text: str, simd: Simd) -> None:
        self._simd, self._symbols = simd, Symbols(text, simd)
        _, *pieces = _FUNCTION.split(text)
        self._functions = {_plain(name): _function(code) for name, code in zip(pieces[::2], pieces[1::2], strict=True)}
        self._mentions = {name: each.mentions for name, each in self._functions.items()}

    def kernel(self, record: dict[str, Any]) -> KernelFigures:
        symbol = record[".name"].removeprefix("\1")  # That only keeps a name from being mangled.
        stack, vgprs = int(record[".private_segment_fixed_size"]), int(record[".vgpr_count"])
        occupancy = self._symbols.value(self._functions[symbol].remarks["Occupancy"])
        figures = {
            Figure.SCRATCH_BYTES: stack,
            Figure.VGPRS: vgprs,
            Figure.SPILLS: int(record[".vgpr_spill_count"]) + int(record[".sgpr_spill_count"]),
            Figure.OCCUPANCY: occupancy,
        }
        return KernelFigures(
            record[".name"], figures, self._chain(symbol, stack), self._cost(symbol, stack, vgprs, occupancy)
        )

    def costs(self, names: Collection[str]) -> dict[str, Cost]:
        """Of those that are functions with code, and so no kernels, variables or aliases."""
        costs = {}
        for name in names:
            symbol = name if name in self._functions else f".L{name}"  # With private linkage.
            remarks = self._functions[symbol].remarks if symbol in self._functions else {}
            if "ScratchSize" in remarks and "Occupancy" not in remarks:
                sgprs = self._symbols.value(remarks.get("TotalNumSgprs") or remarks["NumSgprs"])
                vgprs = self._symbols.value(remarks.get("TotalNumVgprs") or remarks["NumVgprs"])
                stack = self._symbols.value(remarks["ScratchSize"])
                costs[name] = self._cost(symbol, stack, vgprs, self._simd.allowed_by(sgprs, vgprs))
        return costs

    def _cost(self, symbol: str, stack: int, vgprs: int, occupancy: int) -> Cost:
        reached = [self._functions[each] for each in callees_first(self._mentions, [symbol])]
        counts = (sum(getattr(each, name) for each in reached) for name in _COUNTS)
        return Cost(stack, vgprs, occupancy, occupancy, *counts)

    @cached_property
    def _frames(self) -> tuple[dict[str, int], dict[str, list[str]]]:
        """Each function's own bytes and its callees, from `.set k.private_seg_size, 416+max(f.private_seg_size)`."""
        sizes, callees = {}, {}
        for symbol, expression in self._symbols.definitions.items():
            if _plain(symbol).endswith(_FRAME) and (own := re.match(r"\d+", expression)):
                sizes[_owner(symbol)] = int(own[0])
                callees[_owner(symbol)] = [*map(_owner, operands(expression))]
        return sizes, callees

    def _chain(self, kernel: str, stack: int) -> tuple[Level, ...]:
        sizes, callees = self._frames
        if kernel not in sizes:  # Before LLVM 20 the assembly has only totals.
            return ()
        first, *rest = (Level(each, sizes[each]) for each in deepest_chain(callees, kernel, sizes.__getitem__))
        # Before version 5 of the code object, the figure has an allowance for whatever makes the stack unbounded.
        return first._replace(assumed=stack - sum(level.declared for level in (first, *rest))), *rest


def _function(text: str) -> _Function:
    code, _, after = text.partition("\n.Lfunc_end")
    mentions = [*map(_plain, dict.fromkeys(_MENTION.findall(code)))]
    spilled = sum(map(int, _SPILL.findall(code)))
    on_stack, total, flat = (len(each.findall(code)) for each in (_STACK_INSTRUCTION, _INSTRUCTION, _FLAT_INSTRUCTION))
    return _Function(mentions, spilled, on_stack, total, flat, dict(_REMARK.findall(after)))


def _plain(symbol: str) -> str:
    if not symbol.startswith('"'):
        return symbol
    return re.sub(r"\\(.)", lambda match: "\n" if match[1] == "n" else match[1], symbol[1:-1])


def _owner(symbol: str) -> str:
    return _plain(symbol).removeprefix(".L").removesuffix(_FRAME)
