import json
import subprocess

import pytest
from support import REPOSITORY, tool

from promote_dl.ir.module import Module


def test_analyze_opens_with_a_summary_and_a_next_step_that_works(cli):
    status, out, err = cli("analyze", "a.ll")
    assert (status, err) == (0, "")
    assert "1 of 2 promoted" in out
    assert "1 of 2 removed, 4 of 36 bytes freed" in out
    assert "[variable-index]" in cli(*out.split("Next: promote-dl ")[1].split()).out


def test_function_narrows_the_explanations(cli):
    out = cli("analyze", "a.ll", "--explain", "--function", "look*").out
    assert "^ indexed here" in out
    assert "split" not in out


def test_options_may_come_between_operands(cli):
    assert "proof" in cli("why", "a.ll", "lookup", "--proof", "table").out


def test_rewrite_writes_to_standard_output_by_default(cli):
    assert "define internal i32 @split(i32 %x)" in cli("rewrite", "a.ll").out


def test_the_diff_turns_the_input_into_the_result(cli, module):
    module.write_text(module.read_text().rstrip())
    diff = cli("rewrite", "a.ll", "--diff", "-o", "b.ll").out
    subprocess.run([tool("patch"), "--fuzz=0", "--silent", "a.ll"], input=diff.encode(), check=True)
    assert module.read_text() == (module.parent / "b.ll").read_text()
    assert cli("rewrite", "a.ll", "--diff").out == ""


def test_query_facts_and_reference_are_wired(cli, module):
    assert json.loads(cli("query", "a.ll", "freed(S)", "--format", "json").out)["rows"] == [{"S": "%low in entry"}]
    assert cli("facts", "a.ll", "-o", "facts").status == 0
    assert (module.parent / "facts/slot.facts").read_text()
    assert "variable-index" in cli("reference", "variable-index").out


def test_measure_compares_kernels(cli, module):
    assert "frame bytes" in cli("measure", "a.ll", "-O0").out
    module.write_text('target triple = "amdgcn-amd-amdhsa"\ndefine amdgpu_kernel void @k() {\n  ret void\n}\n')
    (kernel,) = json.loads(cli("measure", "a.ll", "--format", "json").out)["kernels"]
    assert (kernel["name"], kernel["after"]["scratch_bytes"]) == ("k", 0)
    assert "scratch bytes" in cli("measure", "a.ll").out


@pytest.mark.parametrize("words", [("--help",), ("why", "--help"), ("reference", "-h")])
def test_help_has_examples(cli, words):
    status, out, _ = cli(*words)
    assert status == 0
    assert "examples:\n" in out


def test_version(cli):
    assert cli("--version").out.startswith("promote-dl 0.")


@pytest.mark.parametrize(
    "line",
    [
        "",
        "analyse a.ll",
        "analyze",
        "analyze a.ll -j 0",
        "analyze a.ll --budget registers=1",
        "rewrite a.ll --budget argument-registers",
        "rewrite a.ll --diff -o -",
        "facts a.ll",
        "query -",
    ],
)
def test_bad_usage_exits_with_2(cli, line):
    status, out, err = cli(*line.split())
    assert (status, out) == (2, "")
    assert "--help" in err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("why a.ll lokup", "a.ll: no function matches `lokup`; did you mean `lookup`?"),
        ("why a.ll lookup tabel", "a.ll:9: `lookup` has no pointer argument or slot `tabel`; did you mean `%table`?"),
        ("why a.ll lookup 1", "a.ll:9: `lookup` has no pointer argument or slot `1`; it has `%table`"),
        ("analyze missing.ll", "missing.ll: cannot read"),
        ("analyze .", ".: this is a folder"),
        ("analyze a.ll --target z80", "z80: no such target"),
        ("analyze a.ll --rules a.ll", "a.ll:1: "),
        ("rewrite a.ll -o missing/b.ll", "missing/b.ll: cannot write"),
    ],
)
def test_a_mistake_gets_one_line(cli, line, message):
    status, out, err = cli(*line.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(message)


@pytest.mark.parametrize("data", [b"", b"\0\1\2", b"int main() {}", b"define void @f() {\n  ret", b"BC\xc0\xde!"])
def test_bad_input_leaves_the_old_output(cli, module, data):
    old = module.read_text()
    (module.parent / "bad.ll").write_bytes(data)
    status, _, err = cli("rewrite", "bad.ll", "-o", "a.ll")
    assert (status, err.count("\n"), module.read_text()) == (1, 1, old)
    assert err.startswith("bad.ll:")


def test_a_result_that_llvm_rejects_is_never_written(cli, module, monkeypatch):
    monkeypatch.setattr(Module, "text", lambda _: "define void @f() {\n}\n")
    status, _, err = cli("rewrite", "a.ll", "-o", "out.ll")
    assert status == 1
    assert "LLVM rejects the result" in err
    assert not (module.parent / "out.ll").exists()


def test_typed_pointers_get_a_notice(cli, module):
    module.write_text("define void @f(i32* %p) {\n  ret void\n}\n")
    status, _, err = cli("analyze", "a.ll")
    assert status == 0
    assert "typed pointers" in err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_one_bad_file_does_not_lose_the_others(start, module, jobs):
    (module.parent / "b.ll").write_text(module.read_text())
    process = start("analyze", "b.ll", "missing.ll", "a.ll", "--format", "json", "-j", jobs)
    out, err = process.communicate()
    assert process.returncode == 1
    assert err.startswith(b"missing.ll: ")
    assert [each["file"] for each in json.loads(out)["modules"]] == ["b.ll", "a.ll"]


def test_explain_leaves_out_kernel_parameters_where_why_answers_for_each(cli):
    solver = str(REPOSITORY / "examples/solver.ll")
    out = cli("analyze", solver, "--explain", "--function", "trace").out
    assert (out.count("[kernel]"), out.count("solver.hip:29:11")) == (0, 1)
    assert cli("why", solver, "trace").out.count("[kernel]") == 3


@pytest.mark.parametrize("line", ["analyze a.ll a.ll", "why a.ll entry", "rewrite a.ll", "query a.ll freed(S)"])
def test_a_mistyped_rule_file_gets_one_warning_and_loads(cli, module, line):
    (module.parent / "mine.dl.py").write_text('\n+only_read("f", 0)\n')
    status, out, err = cli(*line.split(), "--rules", "mine.dl.py")
    assert (status, out) == (0, cli(*line.split()).out)
    assert err == "mine.dl.py:2: warning: no rule reads `only_read`; did you mean `only_reads`?\n"
