"""Read the JSON of an earlier `measure`, to compare with."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from promote_dl.explain.formats import JSON_VERSION
from promote_dl.ir.errors import MAX_INPUT_BYTES, IRError
from promote_dl.measure.account import FileAccount
from promote_dl.source.escapes import printable
from promote_dl.source.titles import portable_symbol

_REMEDY = "write one with `promote-dl measure --format json`"
_KEPT_HASH = re.compile(r"\.[0-9a-f]{8}(?=\.ll$)")
_T = TypeVar("_T")


class OldPart(NamedTuple):
    kind: str
    function: str
    variable: str | None
    """Known or likely."""
    bytes: int


class OldKernel(NamedTuple):
    figures: Mapping[str, int]
    is_unbounded: bool | None
    """None, as `parts` is, in a baseline from before `measure` kept accounts."""
    parts: list[OldPart] | None
    has_occupancy_by_registers: bool = False
    """On NVPTX, in a baseline that has no `options`, occupancy heeded neither block size nor shared memory."""


class _Module(NamedTuple):
    file: str
    target: str
    processor: str
    method: tuple[object, ...]
    kernels: Mapping[str, OldKernel]


_Held = tuple[_Module, OldKernel]


class Baseline:
    def __init__(self, path: str, side: str) -> None:
        """`side` is "before" or "after"."""
        self.path = path
        document = _load(path)
        try:
            if (version := document["version"]) != JSON_VERSION:
                raise IRError(path, None, f"this baseline has version {version!r}, not {JSON_VERSION}; {_REMEDY}")
            self._modules = [_module(each, side) for each in document.get("modules", [document])]
        except (KeyError, TypeError, AttributeError) as error:
            fault = f"it lacks the field {error}" if isinstance(error, KeyError) else "a field has the wrong type"
            raise IRError(path, None, f"this is not the JSON of `measure`: {fault}; {_REMEDY}") from None

    @property
    def has_kernels(self) -> bool:
        return any(each.kernels for each in self._modules)

    def kernels_for(self, account: FileAccount) -> tuple[dict[str, OldKernel], str | None]:
        """Those of the same names and processor, and a warning if they were measured otherwise.

        Files move and kernels move between them, so a file's name only decides among several kernels of one name.
        """
        alike = [each for each in self._modules if (each.target, each.processor) == (account.target, account.processor)]
        if not alike:
            held = ", ".join(dict.fromkeys(each.processor for each in self._modules)) or "nothing"
            raise IRError(self.path, None, f"the baseline is for {held}, and {account.file} for {account.processor}")
        holders = defaultdict(list)
        for module in sorted(alike, key=lambda each: _unlikeness(each.file, account.file)):
            for name, kernel in module.kernels.items():
                for key in {name, portable_symbol(name)}:
                    holders[key].append((module, kernel))
        chosen = {}
        for name in (each.name for each in account.kernels):
            key = _as_in_json(name)
            if found := holders[key] or holders[portable_symbol(key)]:
                chosen[name] = self._likeliest(found, key, account.file)
        method = account.back_end, account.opt_level, account.mode
        is_same = all(module.method == method for module, _ in chosen.values())
        warning = f"{self.path} was measured with another version or other options, so figures may differ by that alone"
        return {name: kernel for name, (_, kernel) in chosen.items()}, None if is_same else warning

    def _likeliest(self, holders: list[_Held], kernel: str, file: str) -> _Held:
        """`holders` come most alike first. To guess among equals could let a kernel pass against another's figures."""
        (first, likeliest), *others = holders
        for other, rival in others:
            ranks = _unlikeness(first.file, file), _unlikeness(other.file, file)
            is_guess = ranks[0] == ranks[1] or not ranks[0][0]
            if is_guess and rival.figures != likeliest.figures:
                message = (
                    f"both {first.file} and {other.file} have {kernel}, and neither is more like {file}; {_REMEDY}"
                )
                raise IRError(self.path, None, message)
        return first, likeliest


def _load(path: str) -> Any:
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_INPUT_BYTES:
                raise IRError(path, None, f"the baseline is larger than the limit of {MAX_INPUT_BYTES >> 20} MiB")
            data = file.read(MAX_INPUT_BYTES)
        if not data.strip():
            raise IRError(path, None, "the baseline is empty; a shell's `>` to the same file empties it first")
        return json.loads(data)
    except OSError as error:
        raise IRError(path, None, f"cannot read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise IRError(path, error.lineno, f"the baseline is not JSON ({error.msg}); {_REMEDY}") from None
    except (ValueError, RecursionError):
        raise IRError(path, None, f"the baseline is not JSON in UTF-8 or UTF-16; {_REMEDY}") from None


def _module(module: Any, side: str) -> _Module:
    kernels = {_typed(each["name"], str): _kernel(each, side) for each in module["kernels"]}
    file, target, processor = (_typed(module[key], str) for key in ("file", "target", "processor"))
    if target == "nvptx" and "options" not in module:
        kernels = {name: each._replace(has_occupancy_by_registers=True) for name, each in kernels.items()}
    return _Module(file, target, processor, tuple(map(module.get, ("back_end", "opt_level", "mode"))), kernels)


def _kernel(kernel: Any, side: str) -> OldKernel:
    side = side if kernel[side] else "after"  # PTX has only that.
    figures = {key: _typed(amount, int) for key, amount in kernel[side].items()}
    if "stack" not in kernel:
        return OldKernel(figures, None, None)
    stack = kernel["stack"][side]
    parts = [_part(part) for frame in stack["frames"] for part in frame["parts"]]
    return OldKernel(figures, bool(stack["unbounded"]), parts)


def _part(part: Any) -> OldPart:
    variable = _typed(part["variable"] or part["likely_variable"] or "", str) or None
    return OldPart(_typed(part["kind"], str), _typed(part["function"], str), variable, _typed(part["bytes"], int))


def _typed(value: object, type_: type[_T]) -> _T:
    if not isinstance(value, type_):
        raise TypeError
    return value


def _as_in_json(name: str) -> str:
    return "".join(printable(each) if "\udc80" <= each <= "\udcff" else each for each in name)


def _unlikeness(old_file: str, file: str) -> tuple[int, bool, int]:
    """The longest common ending comes first, and then the nearest depth: `k.ll` is more like itself than `sub/k.ll`.

    The hash in a kept module's name counts only among sources of one name, since it depends on the object's path too.
    """
    old, new = (Path(_KEPT_HASH.sub("", each)).parts for each in (old_file, file))
    common = takewhile(lambda pair: pair[0] == pair[1], zip(reversed(old), reversed(new), strict=False))
    return -len(list(common)), Path(old_file).name != Path(file).name, abs(len(old) - len(new))
