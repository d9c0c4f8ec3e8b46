"""The launcher for one GPU's link, started by clang-linker-wrapper as `device_links` has arranged."""

import os
import pickle
import shlex
import sys
import tempfile
from pathlib import Path

from promote_dl.ir.errors import IRError
from promote_dl.launcher.build import Build
from promote_dl.launcher.jobs import Job
from promote_dl.launcher.listing import Listing
from promote_dl.launcher.processes import Failure


def main(request: str, linker: str, *words: str) -> int:
    """A failure here fails the wrapper. The launcher that started that then runs the plain command."""
    if len(words) == 1 and words[0].startswith("@"):  # The driver's way with a long command.
        words = tuple(shlex.split(os.fsdecode(Path(words[0][1:]).read_bytes())))
    settings, results = pickle.loads(Path(request).read_bytes())
    folder = Path(tempfile.mkdtemp(dir=Path(request).parent))
    build = Build(Listing([Job((linker, *words))], ""), settings, folder, results)
    try:
        build.run()
    except (Failure, IRError, OSError) as failure:
        sys.stderr.buffer.write(os.fsencode(f"error: {failure}\n"))
        return 1
    sys.stderr.buffer.write(build.diagnostics)
    sys.stdout.buffer.write(build.output)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
