import json
import re
import shlex

import pytest

WRONG = ("store i32 %masked", "store i32 %x")
UNWRAPPED = """\
define internal i32 @first(ptr %box) {
  %items = load ptr, ptr %box
  %value = load volatile i32, ptr %items
  ret i32 %value
}

define i32 @entry(ptr %items) {
  %box = alloca ptr
  store ptr %items, ptr %box
  %value = call i32 @first(ptr %box)
  ret i32 %value
}
"""


@pytest.fixture
def wrong(module):
    module.write_text(module.read_text().replace("%found, %part", "1, %part"))  # The table is uninitialised.
    module.with_name("b.ll").write_text(module.read_text().replace(*WRONG))


def test_the_rewrite_agrees_and_the_report_claims_no_proof(cli):
    status, out, err = cli("verify", "a.ll", "--seconds", "0.2")
    assert (status, err) == (0, "")
    assert "not proof" in out
    assert "Rewritten calls run: 1 of 1" in out
    assert "the original accessed memory outside any object" in out
    assert "on the generated inputs" in out


def test_a_difference_exits_3_and_replays(cli, wrong):
    status, out, _ = cli("verify", "a.ll", "b.ll", "--seed", "7")
    assert status == 3
    assert "byte 0 of the result" in out
    replay = shlex.split(re.search(r"replay  add (.*)", out)[1])
    assert cli("verify", "a.ll", "b.ll", *replay) == (3, out, "")
    assert cli("verify", "a.ll", "b.ll", "--seed", "8").out != out.replace("seed 7", "seed 8")


def test_json_counts_the_accesses_to_each_slot(cli):
    report = json.loads(cli("verify", "a.ll", "--seconds", "0.2", "--format", "json").out)
    (entry,) = report["entries"]
    inputs = entry["compared"]
    low = {"function": "entry", "name": "%low", "bytes": 4, "loads": inputs, "stores": inputs}
    table = {"function": "entry", "name": "%table", "bytes": 32, "loads": inputs, "stores": 0}
    assert inputs > 0
    assert entry["before"] == {"loads": 2 * inputs, "stores": inputs, "slots": [low, table]}
    assert entry["after"] == {"loads": inputs, "stores": 0, "slots": [table]}
    assert report["differences"] == []
    assert [(call["callee"], call["run"]) for call in report["rewritten_calls"]] == [("split", True)]


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--function", "split"], 1, "a.ll:3: cannot start at @split"),
        (["--function", "entyr"], 1, "no function matches"),
        (["missing.ll"], 1, "missing.ll"),
        (["--seconds", "0"], 2, "not a positive number of seconds"),
        (["--seconds", "nan"], 2, "not a positive number of seconds"),
        (["--seed", "-1"], 2, "not a whole number"),
    ],
)
def test_a_mistake_is_named(cli, words, status, message):
    finished = cli("verify", "a.ll", *words)
    assert (finished.status, finished.out) == (status, "")
    assert message in finished.err


def test_an_invalid_second_module_is_located(cli, module):
    module.with_name("b.ll").write_text(module.read_text().replace("%x, 255", "%y, 255"))
    status, _, err = cli("verify", "a.ll", "b.ll")
    assert status == 1
    assert err.startswith("b.ll:4:")


def test_an_unchanged_module_is_not_said_to_agree(cli):
    status, out, _ = cli("verify", "a.ll", "a.ll")
    assert status == 0
    assert "Nothing was compared" in out


def test_an_internal_function_is_entered_if_exporting_it_would_change_nothing(cli, module):
    module.write_text(module.read_text().replace("define i32 @entry", "define internal i32 @entry"))
    assert "Rewritten calls run: 1 of 1" in cli("verify", "a.ll", "--seconds", "0.2").out
    cli("rewrite", "a.ll", "-o", "b.ll")
    assert "Rewritten calls run: 0 of 1" in cli("verify", "a.ll", "b.ll").out


def test_a_function_that_keeps_its_type_but_not_its_meaning_is_not_entered(cli, module):
    module.write_text(UNWRAPPED)
    assert "define internal i32 @first(ptr %" in cli("rewrite", "a.ll").out
    report = json.loads(cli("verify", "a.ll", "--seconds", "0.2", "--format", "json").out)
    assert ([entry["name"] for entry in report["entries"]], report["differences"]) == (["entry"], [])


STORE = "define void @f(ptr %p) { store i32 1, ptr %p  ret void }"


@pytest.mark.parametrize(
    ("change", "status", "message", "field"),
    [
        (("store", "%next = va_arg ptr null, i8  store"), 1, "Could not compare `f`", "not_compared"),
        (("@f", "@g"), 3, "differ in what they export: `f`", "unmatched"),
    ],
)
def test_comparing_nothing_is_no_success(cli, module, change, status, message, field):
    module.write_text(STORE)
    module.with_name("b.ll").write_text(STORE.replace(*change))
    finished = cli("verify", "a.ll", "b.ll")
    assert (finished.status, message in finished.out, "No difference" in finished.out) == (status, True, False)
    assert json.loads(cli("verify", "a.ll", "b.ll", "--format", "json").out)[field] == ["f"]


def test_the_instances_of_a_template_are_told_apart(cli, module):
    text = "\n".join(STORE.replace("@f", f"@_Z4scanIfLi{size}EEvPT_") for size in (64, 128))
    module.write_text(text)
    module.with_name("b.ll").write_text(text.replace("i32 1", "i32 2"))
    out = cli("verify", "a.ll", "b.ll").out
    assert "differ in `scan<..., 64>`" in out
    assert "differ in `scan<..., 128>`" in out
