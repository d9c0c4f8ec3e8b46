"""`--keep`: save a job's IR as it was before the rewrite, with what later commands need to tell of this build."""

import os
from collections.abc import Sequence
from pathlib import Path

from promote_dl.driver.options import Options
from promote_dl.launcher.jobs import Job, original_source


class Keeper:
    def __init__(self, folder: Path, source: str, processor: str, machine: Sequence[str]) -> None:
        """The module is named after `source` and `processor`. `machine` is what else it was compiled for."""
        self._folder, self._source, self._processor, self._machine = folder, source, processor, machine
        self._saved: tuple[str, str, Options] | None = None
        """The module, its sources' checksums and its options."""

    def save(self, module: bytes, options: Options, results: Sequence[str], record: str = "") -> None:
        """`results` are the files that the command makes. `record` is the rewrite's, once that has run."""
        from promote_dl.driver import kept

        text = os.fsdecode(module)
        checksums = self._checksums(text)
        self._write(
            text + checksums + (record or kept.comments(text, options, kept.Built(None), self._folder)), results
        )
        self._saved = text, checksums, options

    def record_plain_build(self, results: Sequence[str]) -> None:
        """The plain command has made the results after all. If the job was not reached, an older module must go."""
        from promote_dl.driver import kept

        if self._saved:
            text, checksums, options = self._saved
            self._write(text + checksums + kept.comments(text, options, kept.PLAIN, self._folder), results)
        elif (path := self._folder / self._name(results)).is_file():
            path.unlink()

    def _write(self, text: str, results: Sequence[str]) -> None:
        from promote_dl.ir.output import save

        self._folder.mkdir(parents=True, exist_ok=True)
        save(self._folder / self._name(results), text, bitcode=False)

    def _checksums(self, text: str) -> str:
        """A link reads no source, so it has none to add to those in the debug information."""
        return ""

    def _name(self, results: Sequence[str]) -> str:
        """A hash tells apart sources of one name, and one source's objects."""
        import hashlib

        identity = [*map(self._portable, [self._source, *results]), *self._machine]
        tag = hashlib.sha256(ascii(identity).encode()).hexdigest()[:8]
        return ".".join(filter(None, [os.path.basename(self._source).lstrip("-"), self._processor, tag, "ll"]))

    def _portable(self, path: str) -> str:
        """The same in every checkout: from the top of that or, outside one, from the folder of kept modules."""
        if path == "-" or path.startswith("/dev/"):
            return path
        file = Path(os.path.realpath(path))
        top = next((each for each in file.parents if os.path.lexists(each / ".git")), None)
        return os.path.relpath(file, top or os.path.realpath(self._folder))


class SourceKeeper(Keeper):
    """For a compiler's job. Make it just before the job runs, and add its `options` to the job."""

    def __init__(self, folder: Path, job: Job, jobs: Sequence[Job], scratch: Path) -> None:
        from promote_dl.source.checksums import Recorder

        machine = [job.value("-triple"), *job.values("-target-feature")]
        super().__init__(folder, original_source(job, jobs), job.value("-target-cpu"), machine)
        self._job = job
        self._recorder = Recorder(scratch) if job.is_clang else None
        self.options = self._recorder.options if self._recorder else []

    def _checksums(self, text: str) -> str:
        return self._recorder.comments(text, self._job.words, self._job.source) if self._recorder else ""
