"""SARIF is the same on every machine, follows a finding when lines move, and has nothing that costs nothing."""

import pytest

from promote_dl import analyze
from promote_dl.explain.sarif import sarif_run

SOURCE = """\
#include "third_party/at.h"
extern "C" __global__ void k(float *io, int *links) {
  float a[40] = {io[0]}, b[40] = {io[1]};
  a[links[1]] = b[links[2]] = 1;
  io[0] = at(a, *links) * at(b, *links);
}
"""
HEADERS = {"src/third_party/at.h": "__device__ inline float at(float *p, int i) { return p[i]; }\n"}


@pytest.fixture
def sarif(built, tmp_path, monkeypatch):
    def run(checkout, source=SOURCE):
        analysis = built(source, "src/a b.cu", HEADERS, folder=tmp_path / checkout)
        monkeypatch.chdir(tmp_path / checkout)
        return sarif_run(analysis._findings, analysis.target, "1")

    return run


def artifacts(run):
    return {each["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for each in run["results"]}


def fingerprints(run):
    return [each["partialFingerprints"] for each in run["results"]]


def test_two_checkouts_give_the_same_sarif_with_no_kernel_parameter(sarif):
    run = sarif("one")
    assert run == sarif("two/deeper")
    assert (artifacts(run), run["automationDetails"]["id"]) == ({"src/a%20b.cu"}, "promote-dl/nvptx/a.ll/")
    assert [each["ruleId"] for each in run["results"]] == ["variable-index"] * 2
    assert "\nhelp: the index depends on the data" in run["results"][0]["message"]["text"]


def test_fingerprints_differ_and_outlast_moved_lines_and_renumbered_values(sarif):
    before = fingerprints(sarif("one"))
    edited = "\n\n" + SOURCE.replace("int *links) {", "int *links, int n) {\n  volatile int seen = n;")
    after = fingerprints(sarif("one", edited))
    assert before[0] != before[1]
    assert [each for each in after if each in before] == before
    assert len(after) == 3


def test_paths_start_at_the_repository_even_if_another_copy_was_compiled(sarif, tmp_path, monkeypatch):
    sarif("builder")
    (tmp_path / "builder").rename(tmp_path / "clone")
    (tmp_path / "clone/.git").mkdir()
    monkeypatch.chdir(tmp_path / "clone/src")
    assert artifacts(sarif_run(analyze("../a.ll")._findings, "nvptx", "1")) == {"src/a%20b.cu"}


def test_a_file_outside_keeps_its_whole_path(sarif, tmp_path, monkeypatch):
    sarif("one")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    run = sarif_run(analyze("../one/a.ll")._findings, "nvptx", "1")
    assert artifacts(run) == {(tmp_path / "one/src/a b.cu").as_uri()}


def test_an_inlined_witness_has_its_chain_as_a_stack(sarif):
    result = sarif("one", SOURCE.replace("  a[links[1]] = b[links[2]] = 1;\n", ""))["results"][0]
    frames = [each["location"] for each in result["stacks"][0]["frames"]]
    names = [
        (each["logicalLocations"][0]["name"], each["physicalLocation"]["artifactLocation"]["uri"]) for each in frames
    ]
    assert names == [("at", "src/third_party/at.h"), ("k", "src/a%20b.cu")]
    assert result["relatedLocations"][0]["physicalLocation"] == frames[1]["physicalLocation"]
