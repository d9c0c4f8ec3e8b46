"""The checksums of the files that a module was compiled from.

Debug information has them on most targets, but not for CUDA. So a module that the launcher keeps ends in a comment for
each file, with its MD5 and the two strings of its DIFile:

    ; promote-dl source: 71bee6859ce6379850a03b8373ccce31 "inc/tree.h" "/home/me/project"
"""

import hashlib
import os
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from promote_dl.ir.names import unquote

_PREFIX = "; promote-dl source: "
_COMMENT = re.compile(rf'\n{_PREFIX}(\w+) ("[^"]*") ("[^"]*")')
_FILE = re.compile(
    r'!DIFile\(filename: ("[^"]*"), directory: ("[^"]*")(?:, checksumkind: CSK_(MD5|SHA1|SHA256), checksum: "(\w+)")?'
)
_LABEL = re.compile(r'label="(.*)"\];$', re.MULTILINE)


class Checksum(NamedTuple):
    algorithm: str
    digest: str

    def matches(self, data: bytes) -> bool:
        return _digest(self.algorithm, data) == self.digest.lower()


def checksums_in(module_text: str) -> dict[str, set[Checksum]]:
    """By path, from debug information and from the comments. Linked modules may disagree about a file."""
    found = defaultdict[str, set[Checksum]](set)
    for filename, directory, algorithm, digest in _FILE.findall(module_text):
        if digest:
            found[path_of(filename, directory)].add(Checksum(algorithm.lower(), digest))
    for digest, filename, directory in _COMMENT.findall(module_text):
        found[path_of(filename, directory)].add(Checksum("md5", digest))
    return dict(found)


def path_of(filename: str, directory: str) -> str:
    """Of a DIFile with these two fields, in their quotes."""
    return os.path.normpath(os.path.join(unquote(directory), unquote(filename)))


class Recorder:
    """Makes the comments for one run of `clang -cc1`, in the working folder of this process.

    recorder = Recorder(scratch_folder)             # just before the job runs
    run([*words, *recorder.options])
    kept = module_text + recorder.comments(module_text, words, source)
    """

    def __init__(self, folder: Path) -> None:
        # Unlike a depfile or -header-include-file, this graph has system headers and nothing that only `#line` names.
        self._graph = folder / "includes.dot"
        self._graph.write_bytes(b"")
        self._started = self._graph.stat().st_mtime_ns
        self.options = ["-dependency-dot", str(self._graph)]

    def comments(self, module_text: str, words: Sequence[str], source: str) -> str:
        """A line for each file that the job read and that debug information names. `source` is the job's input."""
        named = dict.fromkeys((filename, directory) for filename, directory, *_ in _FILE.findall(module_text))
        if not named:
            return ""
        read = {path: file for file, path in _paths_in_debug_info(self._files_read(words, source), words)}
        files = ((read.get(path_of(*each)), *each) for each in named)
        return "".join(f"{_PREFIX}{self._md5(file)} {name} {folder}\n" for file, name, folder in files if file)

    def _files_read(self, words: Sequence[str], source: str) -> Iterator[str]:
        """The graph lacks a file that has no `#include` to or from it, and cuts the system root off each path."""
        labels = [re.sub(r"\\(.)", r"\1", each) for each in _LABEL.findall(os.fsdecode(self._graph.read_bytes()))]
        root = ["/", *_values(words, "-isysroot")][-1]
        rooted = (root + label for label in labels if not os.path.isfile(label))
        return filter(os.path.isfile, [source, *_values(words, "-include"), *labels, *rooted])

    def _md5(self, file: str) -> str:
        """A file that was saved while it was compiled gets a word that matches no text."""
        data = Path(file).read_bytes()
        return "changed" if self._started < os.stat(file).st_mtime_ns <= time.time_ns() else _digest("md5", data)


def _paths_in_debug_info(files: Iterable[str], words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each file with its paths. Versions of clang differ on which of several prefix maps wins, so this tries each."""
    maps = [each.partition("=")[::2] for each in _values(words, "-fdebug-prefix-map")]

    def mapped(path: str) -> list[str]:
        return [new + path.removeprefix(old) for old, new in maps if path.startswith(old)] or [path]

    for file, folder in product(files, mapped([os.getcwd(), *_values(words, "-fdebug-compilation-dir")][-1])):
        yield from ((file, os.path.normpath(os.path.join(folder, path))) for path in mapped(file))


def _values(words: Sequence[str], option: str) -> list[str]:
    joined = [word.partition("=")[2] for word in words if word.startswith(f"{option}=")]
    return joined + [value for word, value in pairwise(words) if word == option]


def _digest(algorithm: str, data: bytes) -> str:
    return hashlib.new(algorithm, data, usedforsecurity=False).hexdigest()
