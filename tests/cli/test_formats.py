import json
import subprocess

import pytest
import yaml
from support import tool

AWKWARD = r"[bold]a: b'{0}\1B[31m\0A\FF é"
SHOWN = r"[bold]a: b'{0}\x1b[31m\n\xff é"


@pytest.fixture
def awkward(module):
    text = module.read_text().replace("@lookup", f'@"{AWKWARD}"').replace("%table", f'%"{AWKWARD}"')
    module.write_text(text, encoding="utf-8")


class RemarkLoader(yaml.SafeLoader):
    pass


RemarkLoader.add_multi_constructor("!", lambda loader, kind, node: (kind, loader.construct_mapping(node, deep=True)))


def test_json(cli):
    document = json.loads(cli("analyze", "a.ll", "--format", "json").out)
    (module,) = document["modules"]
    assert (document["version"], module["file"], module["target"]) == (1, "a.ll", "x86_64")
    expected = {"function": "split", "index": 1, "name": "%low", "decision": "out", "reasons": []}
    assert module["arguments"][0].items() >= expected.items()
    slot = module["slots"][1]
    assert slot.items() >= {"function": "entry", "name": "%table", "bytes": 32, "decision": "kept"}.items()
    (reason,) = slot["reasons"]
    assert (reason["code"], reason["line"]) == ("forwarded", 19)
    assert reason["cause"].items() >= {"code": "variable-index", "function": "lookup", "line": 10}.items()


def test_sarif(cli):
    document = json.loads(cli("analyze", "a.ll", "--format", "sarif").out)
    (run,) = document["runs"]
    assert document["version"] == "2.1.0"
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == ["variable-index"]
    result = run["results"][1]
    assert result["ruleId"] == "variable-index"
    places = [each["physicalLocation"] for each in result["locations"] + result["relatedLocations"]]
    assert [(each["artifactLocation"]["uri"], each["region"]["startLine"]) for each in places] == [
        ("a.ll", 17),
        ("a.ll", 19),
        ("a.ll", 10),
    ]
    assert all(each["message"]["text"] for each in result["relatedLocations"])


def test_each_sarif_run_has_a_category_that_depends_on_no_other_file(cli, module):
    def categories(*files):
        runs = json.loads(cli("analyze", *files, "--format", "sarif").out)["runs"]
        return [run["automationDetails"]["id"].rpartition("/")[0] for run in runs]

    (module.parent / "b").mkdir()
    (module.parent / "b/a.ll").write_text(module.read_text())
    assert categories("a.ll", "b/a.ll", "./a.ll") == ["promote-dl/x86_64/a.ll", "promote-dl/x86_64/b/a.ll"]
    assert categories("b/a.ll") == ["promote-dl/x86_64/b/a.ll"]


def test_more_sarif_runs_than_github_takes_get_a_notice(cli):
    status, _, err = cli("analyze", *["a.ll"] * 21, "--format", "sarif", "--no-verify")
    assert (status, "at most 20 files" in err) == (0, True)


def test_a_remark_holds_the_verdict_and_the_reason(cli, awkward):
    remarks = list(yaml.load_all(cli("analyze", "a.ll", "--format", "remarks").out, RemarkLoader))
    assert [kind for kind, _ in remarks] == ["Passed", "Missed", "Passed", "Missed"]
    remark = remarks[1][1]
    assert remark["Function"] == SHOWN
    assert {"Decision": "kept"} in remark["Args"]
    assert {"Code": "variable-index"} in remark["Args"]


def test_llvm_reads_the_remarks(cli, awkward):
    text = cli("analyze", "a.ll", "--format", "remarks").out
    command = [tool("llvm-remarkutil-22"), "count", "--parser=yaml", "--group-by=total"]
    counted = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    assert counted.stdout.split()[-1] == b"Total,4"


def test_names_stay_text(cli, awkward):
    for words in (("analyze", "a.ll", "--explain"), ("why", "a.ll", "*", "--proof")):
        out = cli(*words).out
        assert SHOWN in out
        assert "\x1b" not in out
    (module,) = json.loads(cli("analyze", "a.ll", "--format", "json").out)["modules"]
    assert module["arguments"][1]["function"] == "[bold]a: b'{0}\x1b[31m\n\\xff é"
    result = json.loads(cli("analyze", "a.ll", "--format", "sarif").out)["runs"][0]["results"][0]
    assert r"\[bold\]a: b'{{0}}" in result["message"]["text"]
