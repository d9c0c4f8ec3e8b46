import subprocess
import sys
from typing import NamedTuple

import pytest

from promote_dl.cli.main import run

MODULE = """\
target triple = "x86_64-unknown-linux-gnu"

define internal void @split(i32 %x, ptr %low) {
  %masked = and i32 %x, 255
  store i32 %masked, ptr %low
  ret void
}

define internal i32 @lookup(ptr %table, i64 %i) {
  %at = getelementptr i32, ptr %table, i64 %i
  %value = load i32, ptr %at
  ret i32 %value
}

define i32 @entry(i32 %x, i64 %i) {
  %low = alloca i32
  %table = alloca [8 x i32]
  call void @split(i32 %x, ptr %low)
  %found = call i32 @lookup(ptr %table, i64 %i)
  %part = load i32, ptr %low
  %sum = add i32 %found, %part
  ret i32 %sum
}
"""


class Finished(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def module(tmp_path, monkeypatch):
    """a.ll, in a fresh working folder: one argument and slot go, and one of each stays."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.ll").write_text(MODULE)
    return tmp_path / "a.ll"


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
