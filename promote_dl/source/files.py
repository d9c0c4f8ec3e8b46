"""The text of the source files that debug information names, if it is known to be the text that was compiled."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from enum import Enum
from functools import cache, cached_property
from pathlib import Path

from promote_dl.ir.module import Module
from promote_dl.ir.source import STANDARD_INPUT
from promote_dl.source import evidence
from promote_dl.source.checksums import Checksum, checksums_in, path_of
from promote_dl.source.escapes import printable
from promote_dl.source.locations import SourceLocation

Places = Mapping[str, Collection[tuple[int, int]]]
"""For each file, the lines and columns at which code is said to be. A column of 0 is unknown."""

_LOCATION = re.compile(r"!DILocation\(line: ([1-9]\d{0,9})(?:, column: (\d{1,9}))?, scope: (!\d+)")


class Doubt(Enum):
    """Why a file is not quoted, and what to do about it."""

    MISSING = "it is neither at its own path nor beside the input; put it in either place"
    CHANGED = "it is not the text that was compiled; compile it again"
    RENUMBERED = "a `#line` gives other code the numbers of its lines; compile without that"
    NOT_COMPILED = "it was not compiled, and only a directive such as `#line` names it; open it at that line"
    NEWER = "it was touched after the input was made, which has no checksum of it; compile it again"
    NOT_AT_ITS_PATH = (
        "it is not at its own path, and with no checksum another file cannot stand in; "
        "compile it here, or keep IR with `promote-dl cc --keep`, which adds checksums"
    )
    NOT_INCLUDED = (
        "the input has no checksum of it, and no `#include` is seen to reach it; "
        "keep IR with `promote-dl cc --keep`, which records what was compiled"
    )


class SourceTexts:
    """A checksum settles whether a file is the compiled one. Without one, all other evidence must agree.

    Each kind of input says what it knows by overriding `checksums`, `unchecked_units` and `places`.
    """

    def __init__(self, input_file: str) -> None:
        self._input_file = input_file
        self._text = cache(self._read)

    @cached_property
    def checksums(self) -> Mapping[str, Collection[Checksum]]:
        return {}

    @cached_property
    def unchecked_units(self) -> Collection[str]:
        """The files that were given to the compiler, and have no checksum."""
        return ()

    @cached_property
    def places(self) -> Places:
        return {}

    def line(self, location: SourceLocation) -> bytes | None:
        """None if there is doubt about the file."""
        lines = self._lines(location.file)
        return lines[location.line - 1] if location.line <= len(lines) else None

    def lines_around(self, location: SourceLocation, context: int) -> list[tuple[int, str]]:
        """The numbers and printable text of its line and of so many on either side. Empty where `line` gives None."""
        lines = self._lines(location.file)
        if location.line > len(lines):
            return []
        numbers = range(max(location.line - context, 1), min(location.line + context, len(lines)) + 1)
        return [(number, source_text(lines[number - 1])) for number in numbers]

    def why_not_quoted(self, file: str) -> str | None:
        doubt = self._text(file)
        return f"{os.path.basename(file)} is not quoted: {doubt.value}" if isinstance(doubt, Doubt) else None

    def _lines(self, file: str) -> list[bytes]:
        text = self._text(file)
        return [] if isinstance(text, Doubt) else text

    def _read(self, file: str) -> list[bytes] | Doubt:
        lines = self._by_checksum(file) if file in self.checksums else self._by_evidence(file)
        if isinstance(lines, Doubt):
            return lines
        renumbered = {*evidence.renumbered_by(b"\n".join(lines), file), *self._renumbered}
        return Doubt.RENUMBERED if os.path.basename(file) in renumbered else lines

    @cached_property
    def _renumbered(self) -> set[str]:
        """A `#line` in one compiled file may name another."""
        texts = ((evidence.read_source(path) or b"", path) for path in self._included)
        return {name for text, path in texts for name in evidence.renumbered_by(text, path)}

    def _by_checksum(self, file: str) -> list[bytes] | Doubt:
        beside = Path(self._input_file).parent / Path(file).name
        texts = [data for path in (*self._paths(file), beside) if (data := evidence.read_source(path)) is not None]
        matching = (data for data in texts if all(each.matches(data) for each in self.checksums[file]))
        return next((data.splitlines() for data in matching), Doubt.CHANGED if texts else Doubt.MISSING)

    def _by_evidence(self, file: str) -> list[bytes] | Doubt:
        if self.checksums and not self.unchecked_units:
            return Doubt.NOT_COMPILED
        path = self._own_path(file)
        if (data := evidence.read_source(path)) is None:
            return Doubt.NOT_AT_ITS_PATH
        lines = data.splitlines()
        if self._is_newer_than_input(path):
            return Doubt.NEWER
        if os.path.realpath(path) not in self._included:
            return Doubt.NOT_INCLUDED
        fits = all(evidence.has_code_at(lines, *place) for place in self.places.get(file, ()))
        return lines if fits else Doubt.CHANGED

    def _paths(self, file: str) -> tuple[str, str]:
        """A relative path may start at the input's folder, or at the working one."""
        return os.path.join(os.path.dirname(self._input_file), file), file

    def _own_path(self, file: str) -> str:
        return next(filter(os.path.isfile, self._paths(file)), file)

    def _is_newer_than_input(self, path: str) -> bool:
        """An old file that is moved into place keeps its `st_mtime`, but not its `st_ctime`."""
        try:
            made = os.stat(0 if self._input_file == STANDARD_INPUT else self._input_file).st_mtime_ns
            return os.stat(path).st_ctime_ns > made
        except OSError:
            return True

    @cached_property
    def _included(self) -> set[str]:
        """The real paths of the files that seem to have been compiled."""
        roots = [*self.unchecked_units, *self.checksums]
        named = self.places if self.unchecked_units else self.checksums
        return set(evidence.included_files(map(self._own_path, roots), map(self._own_path, named)))


class SourceFiles(SourceTexts):
    """Those of a module of IR."""

    def __init__(self, module: Module) -> None:
        super().__init__(module.name)
        self._module = module
        self._node = module.metadata.node
        self.path = cache(self._path)

    @cached_property
    def checksums(self) -> Mapping[str, Collection[Checksum]]:
        return checksums_in(self._module.text())

    @cached_property
    def unchecked_units(self) -> Collection[str]:
        return {self.path(unit.get("file", "")) for unit in self._units} - self.checksums.keys()

    @cached_property
    def places(self) -> Places:
        """Only clang's columns are sure to be at tokens."""
        trusts_columns = all("clang" in unit.get("producer", "") for unit in self._units)
        file_of = cache(lambda scope: self.path(self._node(scope).fields.get("file", "")))
        places = defaultdict[str, set[tuple[int, int]]](set)
        for line, column, scope in set(_LOCATION.findall(self._module.text())):
            places[file_of(scope)].add((int(line), int(column or 0) * trusts_columns))
        return places

    @property
    def _units(self) -> list[dict[str, str]]:
        return [self._node(each).fields for each in self._module.metadata.named.get("llvm.dbg.cu", ())]

    def _path(self, reference: str) -> str:
        """Of a DIFile."""
        file = self._node(reference).fields
        return path_of(file.get("filename", ""), file.get("directory", ""))


def source_text(raw: bytes) -> str:
    """A tab becomes one space, since columns count it as one."""
    return printable(raw.decode("utf-8-sig", "surrogateescape").replace("\t", " "))
