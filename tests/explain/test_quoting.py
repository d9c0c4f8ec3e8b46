"""Only what is known to be the compiled source is quoted, and what is quoted stays text."""

import os
import shlex
import shutil
import subprocess
import time

import pytest
from support import REPOSITORY, tool

from promote_dl import analyze
from promote_dl.backend.ptx import Ptx
from promote_dl.explain.sarif import sarif_run
from promote_dl.explain.words import code_spans, ticked
from promote_dl.measure.markdown import _prose
from promote_dl.measure.sources import PtxSources
from promote_dl.source.checksums import Recorder, checksums_in
from promote_dl.source.escapes import printable
from promote_dl.source.evidence import included_files
from promote_dl.source.locations import SourceLocation

SOURCE = """\
#include <lib/all.h>
extern "C" __attribute__((global)) void k(float *p, int n) {
  float table[300];
  for (int i = 0; i < n; i++) table[(int)p[i]] = p[i + 1];
  p[0] = scaled(table[n]);
}
"""
HEADERS = {
    "inc/lib/all.h": '#include "scaled.h"\n',
    "inc/lib/scaled.h": "__attribute__((device)) inline float scaled(float x) { return x * 3; }\n",
}
NAMING_ANOTHER = SOURCE.replace("extern", '#line 2 "other.cu"\nextern')
WITH_CHECKSUMS = ["-D__attribute__(x)="]


@pytest.fixture
def cuda(built, tmp_path):
    def build(source=SOURCE, name="a.cu", flags=()):
        built(source, name, {**HEADERS, "other.cu": SOURCE}, ["-Iinc", *flags])
        return tmp_path / "a.ll"

    return build


def told(module):
    return " ".join(str(analyze(module, verify=False).why("k")).split())


def assert_not_quoted(module, why):
    text = told(module)
    assert "table?" not in text
    assert "p[i + 1]" not in text
    assert text.count(f"is not quoted: {why}") == 1


def sources_of(module):
    return analyze(module)._findings.debug.files


def backdate(path):
    os.utime(path, (time.time() - 60,) * 2)


def test_cuda_made_by_hand_is_quoted_with_its_headers(cuda, tmp_path):
    text = told(module := cuda())
    assert ("table?" in text, "p[i + 1]" in text, "not quoted" in text) == (True, True, False)
    assert b"x * 3" in sources_of(str(module)).line(SourceLocation(str(tmp_path / "inc/lib/scaled.h"), 1, 0))


def test_a_later_edit_is_seen_by_its_time_even_if_the_file_claims_to_be_old(cuda, tmp_path):
    backdate(module := cuda())
    (tmp_path / "a.cu").write_text(SOURCE.replace("300", "400"))
    os.utime(tmp_path / "a.cu", (0, 0))
    assert_not_quoted(module, "it was touched after")


@pytest.mark.parametrize("edited", ["// new\n" + SOURCE, SOURCE.replace("  for", "   for"), SOURCE[:90]])
def test_an_edit_that_moves_code_is_seen_in_a_later_copy_of_the_input(cuda, tmp_path, edited):
    module = cuda()
    (tmp_path / "a.cu").write_text(edited)
    assert_not_quoted(shutil.copy(module, tmp_path / "copy.ll"), "it is not the text")


def test_a_namesake_beside_the_input_needs_a_checksum(cuda, tmp_path):
    module = cuda(name="src/a.cu")
    (tmp_path / "src/a.cu").rename(tmp_path / "a.cu")
    module.touch()
    assert_not_quoted(module, "it is not at its own path")


@pytest.mark.parametrize(
    ("name", "flags", "why"), [("a.cu", [], "the input has no checksum"), ("a.cpp", WITH_CHECKSUMS, "it was not comp")]
)
def test_a_file_that_only_line_names_is_not_quoted_however_well_it_fits(cuda, name, flags, why):
    assert_not_quoted(cuda(NAMING_ANOTHER, name, flags), why)


@pytest.mark.parametrize("directive", ["#line 1", "# 1", "/* a */ #/**/line 1 /* b */", "#define ONE 1\n#line ONE"])
def test_a_file_that_renumbers_itself_is_not_quoted(cuda, directive):
    source = SOURCE.replace("extern", f"{directive}\nextern")
    assert_not_quoted(cuda(source, "a.cpp", WITH_CHECKSUMS), "a `#line` gives")


@pytest.mark.parametrize("harmless", ["/*\n# line up\n*/", "#define TEXT(line) \\\n  #line"])
def test_what_only_looks_like_a_line_directive_is_harmless(cuda, tmp_path, harmless):
    module = cuda(f"{SOURCE}{harmless}\n", "a.cpp", WITH_CHECKSUMS)
    assert sources_of(str(module)).line(SourceLocation(str(tmp_path / "a.cpp"), 1, 0))


@pytest.mark.parametrize(("name", "flags"), [("a.cu", []), ("a.cpp", WITH_CHECKSUMS)])
@pytest.mark.parametrize("is_named", [False, True])
def test_a_compiled_header_is_not_quoted_for_code_that_only_takes_its_name(cuda, tmp_path, name, flags, is_named):
    header = tmp_path / "inc/lib/scaled.h"
    (tmp_path / "made.inc").write_text(f'#line 1 "{header}"\n' * is_named)
    module = cuda(SOURCE + '#include "made.inc"\n', name, flags)
    assert (sources_of(str(module)).line(SourceLocation(str(header), 1, 0)) is None) == is_named


@pytest.mark.parametrize("name", ["render", "solver"])
def test_the_examples_are_quoted_wherever_and_whenever_they_are_cloned(tmp_path, name):
    backdate(module := shutil.copy(REPOSITORY / f"examples/{name}.ll", tmp_path))
    shutil.copy(REPOSITORY / f"examples/{name}.hip", tmp_path)
    assert sources_of(module).line(SourceLocation(f"{name}.hip", 1, 0))


@pytest.mark.parametrize(("source", "quoted"), [(SOURCE, {"a.cu", "scaled.h"}), (NAMING_ANOTHER, set())])
def test_ptx_is_held_to_the_same_evidence(cuda, tmp_path, source, quoted):
    (tmp_path / "notes.txt").write_text(SOURCE)
    module = cuda(source.replace("other.cu", "notes.txt"))
    subprocess.run([tool("llc-22"), module, "-o", ptx := tmp_path / "out.ptx"], check=True)

    def found():
        sources = PtxSources(str(ptx), Ptx(ptx.read_text()))
        return {os.path.basename(file) for file in sources.places if not sources.why_not_quoted(file)}

    assert found() == quoted
    backdate(ptx)
    assert found() == set()


@pytest.mark.parametrize("flags", [[], ["-ffile-prefix-map={}=."], ["-fdebug-compilation-dir=/build", "-MMD"]])
def test_recorded_checksums_are_those_of_the_files_that_were_read(tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    last = '#line 1 "other.cu"\n__attribute__((global)) void more() {}\n'
    for path, text in {"a.cu": SOURCE + last, "other.cu": SOURCE, **HEADERS}.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    command = "-### -x cuda --offload-arch=sm_80 --offload-device-only -nocudainc -nocudalib -w -O2 -g -S -emit-llvm"
    options = [*command.split(), f"-isystem{tmp_path}/inc", *(each.format(tmp_path) for each in flags)]
    listing = subprocess.run([tool("clang-22"), *options, "a.cu", "-o", "a.ll"], capture_output=True, text=True)
    words = shlex.split(listing.stderr.splitlines()[-1])
    recorder = Recorder(tmp_path)
    subprocess.run([*words, *recorder.options], check=True)
    text = (module := tmp_path / "a.ll").read_text()
    module.write_text(text + recorder.comments(text, words, "a.cu"))
    assert sorted(map(os.path.basename, checksums_in(module.read_text()))) == ["a.cu", "scaled.h"]
    backdate(module)
    assert "p[i + 1]" in told(module)
    (tmp_path / "a.cu").write_text(SOURCE.replace("300", "400"))
    module.touch()
    assert_not_quoted(module, "it is not the text")
    assert 'changed "a.cu"' in recorder.comments(text, words, "a.cu")


def test_columns_count_characters_in_sarif_and_cells_in_the_terminal(cuda):
    line = "  /* 表\u3000😀 */ for (int i = 0; i < n; i++) table[(int)p[i]] = p[i + 1];"
    analysis = analyze(cuda(SOURCE.replace("  for", line[: line.index("for") + 3])), verify=False)
    run = sarif_run(analysis._findings, "nvptx", "1")
    region = run["results"][0]["relatedLocations"][0]["physicalLocation"]["region"]
    assert (run["columnKind"], region["startColumn"]) == ("unicodeCodePoints", line.index("table") + 1)
    lines = analysis.why("k", "table").text(width=120).splitlines()
    index = next(index for index, each in enumerate(lines) if line.strip() in each)
    assert lines[index + 1].index("^") == lines[index].index("table") + 3


def test_spaces_and_joiners_of_other_scripts_stay_but_controls_do_not():
    assert printable("表\u3000می\u200cشود\xa0\u202e\x1b\u2028") == "表\u3000می\u200cشود\xa0\\u202e\\x1b\\u2028"


@pytest.mark.parametrize("name", ["a` www.x.org `b", "`", "`anonymous namespace'::f", "a``b`", " a"])
def test_a_backtick_in_a_name_stays_inside_its_code_span(name):
    sentence = f"in {ticked(name)} of `k`, then"
    assert code_spans(sentence) == ["in ", name, " of ", "k", ", then"]
    assert _prose(sentence) == sentence


def test_the_headers_that_every_cuda_source_includes_count_as_included(tmp_path):
    for name, text in {"a.cu": "", "cuda/cuda_runtime.h": '#include "math.h"', "cuda/math.h": ""}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert (header := str(tmp_path / "cuda/math.h")) in included_files([str(tmp_path / "a.cu")], [header])
