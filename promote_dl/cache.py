"""Keep what is slow to compile on disk. A cache that is missing, damaged or read-only costs time and nothing else."""

import hashlib
import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

MAX_ENTRIES = 32

_CHECKSUM_BYTES = hashlib.sha256().digest_size


class Entry:
    """The place for what these files of `code`, on this Python, make of the text `key`."""

    def __init__(self, key: str, code: Iterable[Path] = ()) -> None:
        digest = hashlib.sha256(f"{sys.version}\0{key}".encode())
        for file in sorted(code):
            digest.update(file.read_bytes())
        self.path: Path | None = None
        with suppress(RuntimeError):  # The user has no home folder.
            self.path = Path(platformdirs.user_cache_dir("promote-dl"), "programs", digest.hexdigest())

    def read(self) -> object:
        """What was written, or None."""
        if self.path is None:
            return None
        try:
            stored = self.path.read_bytes()
        except OSError:
            return None
        checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(payload).digest() != checksum:
            return None
        with suppress(OSError):
            os.utime(self.path)  # The entries that are dropped are those unused for longest.
        return pickle.loads(payload)

    def write(self, value: object) -> None:
        if self.path is None:
            return
        payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        folder = self.path.parent
        partial = self.path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            partial.write_bytes(hashlib.sha256(payload).digest() + payload)
            partial.replace(self.path)
            for stale in sorted(folder.iterdir(), key=os.path.getmtime)[:-MAX_ENTRIES]:
                stale.unlink()
