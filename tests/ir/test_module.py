import platformdirs
import pytest

from fuzz.execute import optimised
from promote_dl.ir import tables
from promote_dl.ir.constants import integer, spell_integer
from promote_dl.ir.initializers import scalars
from promote_dl.ir.llvm import verify
from promote_dl.ir.module import Block
from promote_dl.ir.reader import read_module

TWO_FUNCTIONS = """\
; Function Attrs: cold
define void @first() cold {
  ret void ; stays
}

; Function Attrs: hot
define void @second() hot {
  ret void
}

!0 = !{}
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", ["everything.ll", "handwritten.ll"])
def test_round_trip(data, reprint, name, newline):
    printed = reprint((data / name).read_text("utf-8").replace("\n", newline))
    assert printed.count("\n") == printed.count(newline)
    assert "uselistorder" not in printed


def test_handwritten_statements_get_their_numbers_and_lines(data):
    module = read_module((data / "handwritten.ll").read_text("utf-8"))
    assert list(module.functions) == ['café "', "one", "two"]
    function = module.functions['café "']
    assert (function.reference, function.line) == ('@"caf\\C3\\A9 \\22"', 5)
    assert [parameter.name for parameter in function.parameters] == ["%0", "%p", "%1"]
    assert [block.label for block in function.blocks] == ["%2", "%4", '%"the end"']
    assert [(each.result, each.opcode, each.line) for block in function.blocks[:2] for each in block.instructions] == [
        ("%3", "add", 9),
        ('%"x y"', "load", 10),
        (None, "br", 10),
        ("%5", "insertvalue", 11),
        (None, "call", 12),
        (None, "call", 12),
        (None, "store", 13),
        ("%6", "atomicrmw", 15),
        (None, "br", 16),
    ]


def test_header(everything):
    function = everything.functions["compute"]
    assert (function.linkage, function.convention, function.comdat) == ("internal", "fastcc", "$shared")
    assert (function.return_attributes, function.attributes) == (("noundef",), ("#0",))
    assert str(function.type) == "i32 (i32, <2 x float>, %pair)"
    assert [parameter.origin for parameter in function.parameters] == [(0,), (1,), (2,)]
    assert everything.functions["print"].variadic
    assert not everything.functions["print"].is_definition


def test_who_mentions_what(everything):
    assert everything.functions["memory"].globals == ("@print", "@text")
    assert everything.functions["funclets"].globals == ("@funclets", "@personality")
    assert everything.mentioned_outside_functions == {"@compute", "@text", "@memory", "@counter"}
    assert everything.block_addressed == {"jumps"}
    calling = read_module('module asm "\\09call\\09hook"\ndeclare void @hook()')
    assert calling.mentioned_outside_functions == {"@hook"}


def test_variables(everything):
    table, counter, outside = (everything.variables[name] for name in ("table", "counter", "outside"))
    assert (table.linkage, table.is_constant, table.space, table.align) == ("private", True, 4, 2)
    assert (counter.is_constant, counter.initializer) == (False, "0")
    assert (outside.externally_initialized, outside.initializer, str(outside.value_type)) == (True, None, "%pair")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("table", ["0 i8 -1", "1 i16 2", "3 i16 3"]),
        ("text", ["0 i8 97", "1 i8 10", "2 i8 -1"]),
        (
            "links",
            ["0 i8 1", "8 i32 0", "16 ptr null", "24 ptr @compute", "32 ptr getelementptr (i8, ptr @text, i64 1)"],
        ),
        ("outside", []),
    ],
)
def test_scalars(everything, name, expected):
    assert [" ".join(map(str, leaf)) for leaf in scalars(everything, everything.variables[name])] == expected


def test_integers():
    assert [integer(text) for text in ("-7", "true", "u0xFF", "%1", "poison", "1.0")] == [-7, 1, 255, None, None, None]


def test_metadata(everything):
    metadata = everything.metadata
    assert metadata.node("!1") == ("", True, {}, ["!1", '!"a, b"', "null", "ptr @counter", "{ i8, i8 } { i8 1, i8 2 }"])
    assert (metadata.named, metadata.references("!1"), metadata.next_number) == ({"list": ["!0", "!1"]}, ["!1"], 2)
    assert metadata.node("!DILocation(line: 3, scope: !{!1, !2})").fields == {"line": "3", "scope": "!{!1, !2}"}


def test_replacing_leaves_the_rest_alone():
    module = read_module(TWO_FUNCTIONS)
    copy = module.functions["second"].replace(name="second copy", linkage="internal")
    grown = module.replace({"second": [module.functions["second"], copy]}, metadata={"!0": "!{!1}", "!1": "!{}"})
    shrunk = grown.replace({"second": []})
    assert module.text() == TWO_FUNCTIONS
    assert (list(shrunk.functions), copy.origin, shrunk.metadata.next_number) == (["first", "second copy"], "second", 2)
    assert shrunk.text() == TWO_FUNCTIONS.replace("void @second", 'internal void @"second copy"').replace(
        "!{}", "!{!1}\n!1 = !{}"
    )


def test_a_removed_function_takes_its_comment_along():
    module = read_module(TWO_FUNCTIONS)
    declaration = module.functions["first"].replace(name="third", blocks=())
    text = module.replace({"first": []}, added=[declaration]).text()
    assert text == TWO_FUNCTIONS.partition("\n\n")[2] + "declare void @third() cold\n"


def test_renumbering_spares_types_and_follows_block_addresses():
    module = read_module("""
%1 = type { i8 }
define ptr @f() {
  %1 = alloca %1
  br label %2
2:
  %3 = getelementptr %1, ptr blockaddress(@f, %2), i64 1
  ret ptr %3
}""")
    function = module.functions["f"]
    entry, rest = function.blocks
    text = module.replace({"f": [function.replace(blocks=[Block(entry.label, entry.instructions[1:]), rest])]}).text()
    assert "1:\n  %2 = getelementptr %1, ptr blockaddress(@f, %1), i64 1\n  ret ptr %2" in text
    verify(text, "test.ll")


@pytest.mark.parametrize("damage", ["corrupt", "unwritable"])
def test_a_useless_grammar_cache_is_no_error(tmp_path, monkeypatch, damage):
    expected = tables.load_tables()
    monkeypatch.setattr(tables, "compile_grammar", lambda: expected)
    monkeypatch.setattr(platformdirs, "user_cache_dir", lambda _: tmp_path / "cache")
    if damage == "corrupt":
        tables.load_tables.__wrapped__()
        (stored,) = (tmp_path / "cache/programs").iterdir()
        stored.write_bytes(stored.read_bytes()[:-9])
    else:
        (tmp_path / "cache").write_text("not a folder")
    assert tables.load_tables.__wrapped__() == expected


def test_a_body_ends_after_its_lists_of_uses_and_no_later():
    text = (
        "define i32 @f({ i32 } %x) {\n  br label %next\nnext:  ; a comment {\n  %a = extractvalue { i32 } %x, 0\n"
        "  %b = extractvalue { i32 } %x, 0\n  ret i32 %a\n  uselistorder { i32 } %x, { 1, 0 }\n}\n"
        "define { i32 } @g() {\n  ret { i32 } { i32 1 } }\n"
        "define void @h() {\n  %s = alloca { i32 }\n  ret void }\n"
        "define void @i() {\n  ret void\n}\n"
    )
    functions = read_module(text).functions
    sizes = {name: [len(block.instructions) for block in each.blocks] for name, each in functions.items()}
    assert sizes == {"f": [1, 3], "g": [1], "h": [2], "i": [1]}


@pytest.mark.parametrize("gap", ["    ; a comment", "    "])
def test_an_indented_line_after_a_label_is_counted(gap):
    (block,) = read_module(f"define void @f() {{\nentry:\n{gap}\n  ret void\n}}\n").functions["f"].blocks
    assert block.instructions[0].line == 4


def test_an_lto_summary_goes_once_a_function_changes():
    summary = '^0 = module: (path: "", hash: (0, 0, 0, 0, 0))\n^1 = gv: (name: "first") ; guid = 1\n^2 = flags: 8\n'
    module = read_module(TWO_FUNCTIONS + summary)
    assert module.text().endswith(summary)
    changed = module.replace({"first": []}, metadata={"!1": '!DIFile(filename: "a.c", directory: "")'}).text()
    assert changed.endswith('!0 = !{}\n!1 = !DIFile(filename: "a.c", directory: "")\n')


@pytest.mark.parametrize("number", [1 << 16000, -(1 << 16000)], ids=["positive", "negative"])
def test_a_constant_too_long_for_decimal_is_spelled_so_that_llvm_reads_it(number):
    spelled = spell_integer(number, 16384)
    assert integer(spelled) == number % (1 << 16384)
    top = f"define i32 @f() {{ %a = ashr i16384 {spelled}, 16000  %b = trunc i16384 %a to i32  ret i32 %b }}"
    assert f"ret i32 {number >> 16000}" in optimised(top, 1)
