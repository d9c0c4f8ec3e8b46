import dataclasses
import gc
import subprocess
import sys

import pytest

import promote_dl
from promote_dl import Error, analyze, rewrite
from promote_dl.driver.pipeline import Pipeline


def test_importing_is_cheap():
    heavy = "{'rich', 'lark', 'llvmlite', 'promote_dl.engine', 'promote_dl.ir'}"
    check = f"import sys, promote_dl; sys.exit(bool({heavy} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_every_public_name_exists():
    assert all(getattr(promote_dl, name) for name in promote_dl.__all__)
    assert not hasattr(promote_dl, "missing")


def test_an_analysis_has_verdicts_and_answers_questions(module):
    analysis = analyze(module)
    assert [(each.function, each.index, each.decision) for each in analysis.arguments] == [
        ("split", 1, "out"),
        ("lookup", 0, "kept"),
    ]
    assert [(each.name, each.bytes, each.decision) for each in analysis.slots] == [
        ("%low", 4, "removed"),
        ("%table", 32, "kept"),
    ]
    answer = analysis.why("lookup", 0)
    assert answer.arguments == analysis.arguments[1:]
    assert "[variable-index]" in str(answer)
    assert analysis.query("freed(S)").rows == (("%low in entry",),)
    with pytest.raises(dataclasses.FrozenInstanceError):
        analysis.slots[0].decision = "kept"


def test_a_rewrite_writes_text_or_bitcode(module):
    result = rewrite(module)
    assert result.changed
    assert result.slots[0].decision == "removed"
    result.write("b.ll")
    result.write("b.bc")
    assert (module.parent / "b.ll").read_text() == result.text
    assert not rewrite("b.ll").changed
    assert [slot.name for slot in analyze("b.bc").slots] == ["%table"]


def test_the_collector_is_restored(module):
    gc.enable()
    during = []
    analyze(module, verify=False, progress=lambda _: during.append(gc.isenabled()))
    assert not during[-1]
    with pytest.raises(Error):
        analyze("missing.ll")
    assert gc.isenabled()


def test_the_verifier_outranks_a_crash_on_invalid_input(module, monkeypatch):
    monkeypatch.setattr(Pipeline, "run", lambda *_, **__: [][0])
    with pytest.raises(IndexError):
        analyze(module)
    module.write_text(module.read_text().replace("%found, %part", "%found, %nothing"))
    with pytest.raises(Error, match="%nothing") as raised:
        analyze(module)
    assert (raised.value.file, raised.value.line) == (str(module), 21)


def test_budgets_are_applied_and_checked(module):
    assert analyze(module, budgets={"result-registers": 0}, verify=False).arguments[0].decision == "kept"
    with pytest.raises(ValueError, match="result-registers"):
        analyze(module, budgets={"registers": 1}, verify=False)
