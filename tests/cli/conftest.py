import subprocess
import sys
from typing import NamedTuple

import pytest

from promote_dl.cli.main import run


class Finished(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(module, capfd):
    def invoke(*words):
        status = run(words)
        return Finished(status, *capfd.readouterr())

    return invoke


@pytest.fixture
def start(module):
    """The real program, for what only a process shows."""

    def popen(*words, **options):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        return subprocess.Popen([sys.executable, "-m", "promote_dl", *words], **streams)

    return popen
