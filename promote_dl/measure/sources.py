"""The source files that PTX names."""

import os
import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from promote_dl.backend.ptx import Ptx
from promote_dl.measure.ptx_slots import SOURCE_SUFFIXES, file_table
from promote_dl.source.demangle import short_name
from promote_dl.source.evidence import read_source
from promote_dl.source.files import Places, SourceTexts

_LINE = re.compile(r"(?:\.loc|inlined_at)\s+(\d+)\s+([1-9]\d{0,8})")
_CODE_SUFFIXES = (*SOURCE_SUFFIXES, ".cuh", ".h", ".hh", ".hpp", ".hxx", ".inl")


class PtxSources(SourceTexts):
    def __init__(self, file: str, ptx: Ptx) -> None:
        super().__init__(file)
        self._ptx = ptx
        self._files = file_table(ptx)

    @cached_property
    def unchecked_units(self) -> Collection[str]:
        """PTX does not say what was compiled. Take the source of its own name, and code that defines a function."""
        stem = Path(self._input_file).stem
        units = {each for each in self._files.values() if each.endswith(SOURCE_SUFFIXES) and Path(each).stem == stem}
        for symbol, function in self._ptx.functions.items():
            file = self._files.get(start[1], "") if (start := _LINE.search(function.body)) else ""
            if file.endswith(_CODE_SUFFIXES) and file not in units:
                name = re.escape(os.fsencode(short_name(symbol).rpartition("::")[2]))
                if re.search(rb"\b%b\s*\(" % name, read_source(self._own_path(file)) or b""):
                    units.add(file)
        return units

    @cached_property
    def places(self) -> Places:
        """nvcc counts columns in the preprocessed text, so only lines are evidence."""
        places = defaultdict[str, set[tuple[int, int]]](set)
        for number, line in _LINE.findall(self._ptx.code):
            places[self._files.get(number, "")].add((int(line), 0))
        return places
