import json
from typing import NamedTuple

import pytest

from promote_dl.cli.main import run


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def kernels(self):
        return {each["name"]: each for each in json.loads(self.out)["kernels"]}


@pytest.fixture
def measure(tmp_path, monkeypatch, capfd):
    """Runs the command in a fresh folder. Each keyword argument is a file to write there first, as `k_ll` for k.ll."""
    monkeypatch.chdir(tmp_path)

    def invoke(*words, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8", newline="")
        return Finished(run(["measure", *words]), *capfd.readouterr())

    return invoke
