"""The work folder: others' sources, and every result under a digest of what it was made from."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Container, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

from bench.process import PROMOTE_DL, Command, Failure

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


class Work:
    """A command runs again only if its words change, or a file that it names with a `Path`, or promote-dl's code."""

    def __init__(self, folder: Path, jobs: int = 1) -> None:
        self.folder, self._jobs = folder.resolve(), jobs
        self.root = self.folder / "root"
        """Commands run here and name their sources from here, since paths reach the IR."""
        shutil.copytree(Path(__file__).with_name("sources"), self.root, dirs_exist_ok=True)

    def map(self, function: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
        with ThreadPoolExecutor(self._jobs) as threads:
            return list(threads.map(function, items))

    def made(self, name: str, command: Command, standard_input: Path = Path(os.devnull)) -> Path:
        """The file that the command writes when it is given `-o`."""

        def make(result: Path) -> None:
            self._run([*command, "-o", result], standard_input)

        return self.kept(name, [*command, standard_input], make)

    def made_with_log(self, name: str, command: Command) -> tuple[Path, str]:
        """As `made`, with the command's standard error."""

        def make(folder: Path) -> None:
            folder.mkdir()
            (folder / "errors").write_bytes(self._run([*command, "-o", folder / name]).stderr)

        folder = self.kept(name, [*command, "-o"], make)
        return folder / name, (folder / "errors").read_text(encoding="utf-8")

    def printed(self, name: str, command: Command, statuses: Container[int] = (0,)) -> tuple[str, str]:
        """The command's standard output and standard error."""

        def make(folder: Path) -> None:
            done = self._run(command, statuses=statuses)
            folder.mkdir()
            (folder / "output").write_bytes(done.stdout)
            (folder / "errors").write_bytes(done.stderr)

        folder = self.kept(name, command, make)
        return (folder / "output").read_text(encoding="utf-8"), (folder / "errors").read_text(encoding="utf-8")

    def kept(self, name: str, ingredients: Command, make: Callable[[Path], object]) -> Path:
        """What `make` writes at the path that it is given. It appears whole or not at all."""
        key = hashlib.sha256(repr([*map(self._identity, ingredients)]).encode()).hexdigest()[:16]
        result = self.folder / "results" / key / name
        if not result.exists():
            print(f"{name}: {Path(ingredients[0]).name}", file=sys.stderr)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                make(Path(scratch, name))
                result.parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).replace(result)
        return result

    def _identity(self, word: str | Path) -> str:
        if word == PROMOTE_DL:
            return _product_digest()
        return _digest(self.root / word) if isinstance(word, Path) else word

    def _run(
        self, command: Command, standard_input: Path = Path(os.devnull), statuses: Container[int] = (0,)
    ) -> subprocess.CompletedProcess[bytes]:
        with standard_input.open("rb") as stream:
            done = subprocess.run(command, cwd=self.root, stdin=stream, capture_output=True)
        if done.returncode not in statuses:
            raise Failure(f"status {done.returncode}", command, done.stderr.decode(errors="replace")[-2000:])
        return done


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _product_digest() -> str:
    """The package is not imported, to keep this process small: see `timed`."""
    package = importlib.util.find_spec("promote_dl")
    assert package and package.origin
    folders = os.walk(Path(package.origin).parent, followlinks=True)
    files = [Path(folder, name) for folder, _, names in folders for name in names if not name.endswith(".pyc")]
    return "".join(map(_digest, sorted(files)))
