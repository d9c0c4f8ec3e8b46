"""A place leads with the user's own code, and shows the calls that were inlined there."""

import pytest
import yaml

from promote_dl.explain import formats
from promote_dl.source.declarations import declared_name, parameter_declarations, parameter_name
from promote_dl.source.ownership import Owner, owner_of

HEADER = """\
struct Table {
  float c[48];
  __device__ float &at(int i) { return c[i]; }
  __device__ float &operator[](int i) { return at(i); }
};
__device__ inline float shuffled(float *io, int *links) {
  float scratch[40];
  for (int i = 0; i < links[1]; i++) scratch[i] = io[i] * i;
  return scratch[*links];
}
"""
SOURCE = """\
#include "third_party/table.h"
static __device__ float pick(Table &t, int i) {
  return t[i];
}
extern "C" __global__ void k(float *io,  // (in, out)
                             int *links) {
  Table table = {{io[0], io[1] * 2}};
  io[0] = pick(table, *links);
  io[1] = shuffled(io, links);
}
"""


@pytest.fixture
def analysis(built):
    return built(SOURCE, headers={"third_party/table.h": HEADER})


def slot_of(analysis, size):
    return next(each for each in analysis.slots if each.bytes == size)


def test_a_reason_has_every_frame_and_leads_with_the_first_of_the_user(analysis):
    reason = slot_of(analysis, 192).reasons[0]
    frames = [(each.function, each.line, each.in_user_code) for each in reason.frames]
    assert frames == [("at", 3, False), ("operator[]", 4, False), ("pick", 3, True), ("k", 8, True)]
    assert (reason.source.file.rpartition("/")[2], reason.source.line, reason.library) == ("a.cu", 3, "at")


def test_the_terminal_shows_the_chain_on_both_sides_of_the_lead(analysis, why):
    assert (
        "a.cu:3:10 return t[i]; ^ indexed here table.h:4:48 in `operator[]` table.h:3:40 in `at` "
        "__device__ float &at(int i) { return c[i]; } a.cu:8:11 inlined into `k`"
    ) in why(analysis, "k", "table")


def test_a_remark_has_the_chain(analysis):
    text = formats.remarks(analysis._findings).replace("--- !Missed", "---")
    (words,) = (
        each["Args"] for each in yaml.safe_load_all(text) if {"Slot": slot_of(analysis, 192).name} in each["Args"]
    )
    frames = [(each.get("Callee") or each["Caller"], each["DebugLoc"]["Line"]) for each in words[-7::2]]
    assert frames == [("at", 3), ("operator[]", 4), ("pick", 3), ("k", 8)]


def test_a_slot_is_described_by_its_line_its_type_and_its_library(analysis, why):
    own, foreign = slot_of(analysis, 192), slot_of(analysis, 160)
    assert (own.variable, own.description, own.library, own.source.line) == (None, "probably table: Table", None, 7)
    assert (foreign.description, foreign.source.line) == ("probably scratch: [40 x float] in shuffled", 9)
    assert "declared at table.h:7:3, in the library's `shuffled`" in why(analysis, "k", "scratch")


def test_a_slot_that_a_library_merely_uses_first_is_not_the_librarys(built):
    source = SOURCE.replace(" = {{io[0], io[1] * 2}};", "; table[links[1]] = *io;")
    flags = ["-Xclang", "-disable-lifetime-markers"]
    slot = slot_of(built(source, headers={"third_party/table.h": HEADER}, flags=flags), 192)
    assert (slot.frames[0].in_user_code, slot.library) == (False, None)
    assert "library" not in slot.reasons[0].help


@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_a_parameter_is_found_by_its_name_in_the_source(built, why, save):
    analysis = built(save(SOURCE), headers={"third_party/table.h": HEADER})
    assert "`%1` (probably `links`) is kept" in why(analysis, "k", "links")


def test_the_recipe_for_true_names_gives_them(built):
    analysis = built(SOURCE, headers={"third_party/table.h": HEADER}, flags=["--cuda-noopt-device-debug"])
    assert {each.variable for each in analysis.slots} == {"table", "scratch"}


@pytest.mark.parametrize("location", ["", ", !dbg !5"])
def test_an_instruction_without_a_line_borrows_its_users(analyzed, location):
    analysis = analyzed(f"""
        define i32 @f(i64 %i) !dbg !2 {{
          %s = alloca [64 x i32]
          %at = getelementptr inbounds i32, ptr %s, i64 %i{location}
          %v = load i32, ptr %at, !dbg !4
          ret i32 %v
        }}
        !1 = !DIFile(filename: "f.c", directory: "/src")
        !2 = distinct !DISubprogram(name: "f", file: !1, line: 1, unit: !3)
        !3 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
        !4 = !DILocation(line: 7, column: 3, scope: !2)
        !5 = !DILocation(line: 0, scope: !2)""")
    source = analysis.slots[0].reasons[0].source
    assert (source.file, source.line, source.column) == ("/src/f.c", 7, 3)


@pytest.mark.parametrize(
    ("file", "folders", "owner"),
    [
        ("p/src/detail/a.h", [], Owner.USER),
        ("p/include/p/a.h", [], Owner.USER),
        ("p/maths/a.h", ["p/.git"], Owner.USER),
        ("p/maths/a.h", [], Owner.UNKNOWN),
        ("p/src/eigen/a.h", ["p/.git", "p/src/eigen/.git"], Owner.UNKNOWN),
        ("p/src/third_party/a.h", ["p/.git"], Owner.LIBRARY),
        ("p/src/py/warp/a.h", ["p/src/py/warp-1.dist-info"], Owner.LIBRARY),
        ("/usr/local/cuda-13/include/a.h", [], Owner.LIBRARY),
        ("model.py", [], Owner.USER),
    ],
)
def test_whose_a_file_is(tmp_path, file, folders, owner):
    for folder in folders:
        (tmp_path / folder).mkdir(parents=True)
    assert owner_of(str(tmp_path / file), str(tmp_path / "p/src/main.cu")) == owner


@pytest.mark.parametrize(
    ("statement", "is_array", "name"),
    [
        ("wp::vec_t<3, float> hit{};", False, "hit"),
        ("const float *rows[4] = {a, b};", True, "rows"),
        ("int stack[N], depth = 1;", True, "stack"),
        ("int stack[N], depth = 1;", False, None),
        ("int left[N], right[N];", True, None),
        ("float s, c;", False, None),
        ("return make(x);", False, None),
        ("x = make(y);", False, None),
    ],
)
def test_a_variable_is_guessed_only_from_a_plain_declaration(statement, is_array, name):
    assert declared_name(statement, is_array) == name


def test_parameters_are_guessed_only_where_they_are_named_and_of_the_right_kind():
    text = "void bounds(64) k(map<int, int> &m, float *__restrict__, /* a, b */ int v[3] = {}, Big b, const Big) {"
    declarations = parameter_declarations(text, "k")
    assert [parameter_name(each, False) for each in declarations] == ["m", None, "v", None, None]
    assert [parameter_name(each, True) for each in declarations] == [None, None, None, "b", None]
