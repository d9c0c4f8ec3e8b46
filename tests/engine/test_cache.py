"""The cache of compiled programs never changes a result."""

import subprocess
import sys

import platformdirs
import pytest

from promote_dl import cache
from promote_dl.engine import parse
from promote_dl.engine.database import Database
from promote_dl.engine.program import load_program
from promote_dl.engine.proof import prove


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_dir", lambda name: str(tmp_path / name))
    return tmp_path / "promote-dl" / "programs"


@pytest.fixture
def rules(tmp_path, folder):
    path = tmp_path / "rules.dl.py"
    path.write_text("+a(1)\nr(X + 1) <= a(X)")
    return path


def result(path):
    return Database(load_program([path]), {}).rows("r")


def test_a_second_load_parses_nothing(rules, monkeypatch):
    first = load_program([rules])
    monkeypatch.delattr(parse, "parse_rules")
    second = load_program([rules])
    assert (second.rules, second.relations) == (first.rules, first.relations)
    assert prove(Database(second, {}), "r", (2,)).rule == first.rules[0]


def test_contents_paths_and_sides_each_have_their_own_entry(rules, folder):
    assert result(rules) == {(2,)}
    rules.write_text("+a(1)\nr(X + 2) <= a(X)")
    assert result(rules) == {(3,)}
    moved = rules.rename(rules.with_name("moved.dl.py"))
    assert load_program([moved]).rules[0].path == str(moved)
    load_program([], [moved])
    assert len(list(folder.iterdir())) == 4


@pytest.mark.parametrize("keep", [0, 10, -1])
def test_a_damaged_entry_is_replaced(rules, folder, keep):
    result(rules)
    (entry,) = folder.iterdir()
    damaged = entry.read_bytes()[:keep]
    entry.write_bytes(damaged)
    assert result(rules) == {(2,)}
    assert entry.read_bytes() != damaged


def test_a_cache_that_cannot_be_written(rules, folder):
    folder.parent.write_text("a file is in the way")
    assert result(rules) == {(2,)}


def test_old_entries_are_dropped(rules, folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_ENTRIES", 2)
    for number in range(4):
        rules.write_text(f"+r({number})")
        assert result(rules) == {(number,)}
    assert len(list(folder.iterdir())) == 2


def test_a_warm_run_imports_neither_the_compiler_nor_pydatalog(rules, folder):
    result(rules)
    script = f"""
import pathlib, platformdirs, sys
platformdirs.user_cache_dir = lambda name: {str(folder.parent)!r}
from promote_dl.engine import database, program
assert database.Database(program.load_program([pathlib.Path({str(rules)!r})]), {{}}).rows("r") == {{(2,)}}
print(*sys.modules)
"""
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not modules & {"pyDatalog", "promote_dl.engine.parse", "promote_dl.engine.generate"}
