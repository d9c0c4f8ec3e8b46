"""The source files that debug information names, and their text."""

import hashlib
import os
from pathlib import Path

from promote_dl.ir.module import Module
from promote_dl.ir.names import unquote
from promote_dl.source.escapes import printable
from promote_dl.source.locations import SourceLocation

_MAX_SOURCE_BYTES = 1 << 26


class SourceTexts:
    """A file is looked for at its own path, and then beside the input that names it."""

    def __init__(self, input_file: str) -> None:
        self._folder = Path(input_file).parent
        self._checksums: dict[str, str] = {}
        self._texts: dict[str, list[bytes]] = {}

    def line(self, location: SourceLocation) -> bytes | None:
        """None if the file is not at hand, or has changed since it was compiled."""
        lines = self._lines(location.file)
        return lines[location.line - 1] if location.line <= len(lines) else None

    def lines_around(self, location: SourceLocation, context: int) -> list[tuple[int, str]]:
        """The numbers and printable text of its line and of so many on either side. Empty where `line` gives None."""
        lines = self._lines(location.file)
        if location.line > len(lines):
            return []
        numbers = range(max(location.line - context, 1), min(location.line + context, len(lines)) + 1)
        return [(number, source_text(lines[number - 1])) for number in numbers]

    def _lines(self, file: str) -> list[bytes]:
        if file not in self._texts:
            self._texts[file] = self._read(file)
        return self._texts[file]

    def _read(self, file: str) -> list[bytes]:
        for path in (Path(file), self._folder / file, self._folder / Path(file).name):
            try:
                if not path.is_file() or path.stat().st_size > _MAX_SOURCE_BYTES:
                    continue
                data = path.read_bytes()
            except (OSError, ValueError):
                continue
            if self._checksums.get(file) in (None, hashlib.md5(data, usedforsecurity=False).hexdigest()):
                return data.splitlines()
        return []


class SourceFiles(SourceTexts):
    def __init__(self, module: Module) -> None:
        super().__init__(module.name)
        self._module = module
        self._paths: dict[str, str] = {}

    def path(self, reference: str) -> str:
        """Of a DIFile."""
        if reference not in self._paths:
            file = self._module.metadata.node(reference).fields
            path = os.path.join(unquote(file.get("directory", "")), unquote(file.get("filename", "")))
            path = self._paths[reference] = os.path.normpath(path)
            if file.get("checksumkind") == "CSK_MD5":
                self._checksums[path] = unquote(file.get("checksum", ""))
        return self._paths[reference]


def source_text(raw: bytes) -> str:
    """A tab becomes one space, since columns count it as one."""
    return printable(raw.decode("utf-8-sig", "surrogateescape").replace("\t", " "))
