import subprocess

import pytest
from support import tool

from promote_dl import Error, analyze

SOURCE = """\
namespace maths {
int pick(int *table, int i) {
\treturn table[i];
}
int pick(float *weights) { return *weights; }
}
int outside(int *);
int run(int i) {
  int values[8] = {i};
  return maths::pick(values, i) + outside(0);
}
"""


def compiled(folder, compiler="clang-22", *flags):
    (folder / "pick.cpp").write_text(SOURCE)
    command = [tool(compiler), "-g", "-S", "-emit-llvm", "-fno-inline", *(flags or ["-O1"]), "pick.cpp"]
    subprocess.run(command, cwd=folder, check=True)
    return analyze(folder / "pick.ll", verify=False)


@pytest.mark.parametrize("build", ["clang-22 -O1", "clang-15 -O1", "clang-22 -O0 -Xclang -disable-O0-optnone"])
def test_debug_info_gives_names_and_source_lines(tmp_path, build):
    analysis = compiled(tmp_path, *build.split())
    assert [each.variable for each in analysis.arguments] == ["table", "weights"]
    explanation = analysis.why("run", "values")
    source = explanation.slots[0].reasons[0].cause.source
    assert (source.file, source.line, source.column) == (str(tmp_path / "pick.cpp"), 3, 9)
    lines = str(explanation).splitlines()
    index = next(index for index, line in enumerate(lines) if "return table[i];" in line)
    assert lines[index + 1].index("^") == lines[index].index("table")


def test_a_source_file_that_has_changed_is_not_quoted(tmp_path, why):
    analysis = compiled(tmp_path)
    (tmp_path / "pick.cpp").write_text("// new\n" + SOURCE)
    assert "pick.cpp:3:9 %4 = getelementptr" in why(analysis, "pick", "table")


def test_a_function_is_found_by_any_of_its_names(tmp_path):
    analysis = compiled(tmp_path)

    def found(name):
        return [each.variable for each in analysis.why(name).arguments]

    assert found("_ZN5maths4pickEPf") == found("@_ZN5maths4pickEPf") == found("maths::pick(float*)") == ["weights"]
    assert found("pick") == found("maths::pick") == found("maths::*") == found("ma...ck") == ["table", "weights"]
    with pytest.raises(Error, match="only declared"):
        analysis.why("outside")
