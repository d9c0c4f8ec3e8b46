"""Which files make up a run, and whose word counts."""

from pathlib import Path

import pytest

import promote_dl
from promote_dl.driver import ruleset
from promote_dl.engine.database import Database


def written(name, text):
    Path(name).write_text(text)
    return Path(name).absolute()


def result_registers(loaded):
    return dict(Database(loaded.program, {}).rows("limit"))["result-registers"]


def test_a_rule_that_reads_an_open_relation_leaves_its_facts_in_force(module):
    module.write_text(
        "define void @hook(ptr %p) { store i32 1, ptr %p  ret void }\n"
        "define i32 @main() { %s = alloca i32  call void @hook(ptr %s)  %v = load i32, ptr %s  ret i32 %v }\n"
    )
    rules = written("mine.dl.py", '+entry_point("hook")\nveto(S, "in-hook", S) <= entry_point(F) & slot(S, F)')
    assert "define void @hook(ptr" in promote_dl.rewrite(module, rules=[rules], whole_program=True).text


@pytest.mark.usefixtures("module")
def test_a_file_in_the_folder_of_targets_is_picked_and_yields_to_a_rule_file(monkeypatch):
    target = written("toy.dl.py", '+architecture("toy")\n+extends("bpf")\n+budget("result-registers", 3)')
    with_toy = {**ruleset.shipped_targets(), "toy": target}
    monkeypatch.setattr(ruleset, "shipped_targets", lambda: with_toy)
    loaded = ruleset.load_ruleset("toy-none", extra=[written("mine.dl.py", '+budget("result-registers", 9)')])
    assert (loaded.target, result_registers(loaded)) == ("toy", 9)
    assert Database(loaded.program, {}).rows("target_budget") == {("result-registers", 3)}
    assert ("argument-registers", 5) in Database(loaded.program, {}).rows("limit")


@pytest.mark.usefixtures("module")
def test_a_target_outranks_the_one_that_it_extends():
    target = written("wide.dl.py", '+extends("bpf")\n+default_budget("result-registers", 4)')
    assert result_registers(ruleset.load_ruleset("", target)) == 4
