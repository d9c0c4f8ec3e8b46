"""What every test run shares."""

import gc
import os
import signal
import tempfile

import pytest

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


def pytest_configure(config):
    """Compiled rules are cached for this run alone. Child processes, xdist's workers included, inherit the folder."""
    # A run in the background ignores these, and so would the programs that tests send them to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    if not hasattr(config, "workerinput"):
        cache = tempfile.TemporaryDirectory(prefix="promote-dl-cache-", ignore_cleanup_errors=True)
        config.add_cleanup(cache.cleanup)
        os.environ["XDG_CACHE_HOME"] = cache.name
        if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):  # Each child process would compile the sources anew.
            os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(cache.name, "bytecode")


@pytest.fixture(autouse=True)
def _collect_only_between_tests():
    """As the product does for a run. What outlives a test is mostly cached for good, so it is not walked again."""
    gc.disable()
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture
def module(tmp_path, monkeypatch):
    """a.ll, in a fresh working folder: one argument and slot go, and one of each stays."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.ll").write_text(MODULE)
    return tmp_path / "a.ll"
