import re

import pytest

from promote_dl import Error
from promote_dl.driver.inspection import export_facts

MODULE = r"""
define void @"tab\09line\0Aquote\22slash\5C"(ptr %p) {
  store i32 1, ptr %p
  ret void
}
"""
ESCAPED = 'tab\\tline\\nquote"slash\\\\'


def read(folder):
    """Read a folder as Soufflé does: the declarations give each file's name, width and types."""
    declarations = (folder / "declarations.dl").read_text(encoding="utf-8")
    relations = {}
    for name, columns in re.findall(r"^\.decl (\w+)\((.*)\)\n\.input \1$", declarations, re.MULTILINE):
        types = [{"number": int, "symbol": str}[each] for each in re.findall(r": (\w+)", columns)]
        lines = (folder / f"{name}.facts").read_text(encoding="utf-8").split("\n")[:-1]
        cells = [[] if line == "()" else line.split("\t") for line in lines]
        assert name not in relations
        relations[name] = [tuple(type_(cell) for type_, cell in zip(types, row, strict=True)) for row in cells]
    return relations


def test_every_file_fits_its_declaration(pipeline_for, tmp_path):
    count = export_facts(pipeline_for(MODULE), tmp_path / "new/folder")
    relations = read(tmp_path / "new/folder")
    assert len(relations) == count == len(list(tmp_path.glob("new/folder/*.facts")))
    assert (tmp_path / "new/folder/declarations.dl").read_text().startswith("// promote-dl facts, format 1\n")
    assert relations["has_body"] == [(ESCAPED,)]
    names = {number: name for number, name, _ in relations["entity"]}
    ((store, base, *rest),) = relations["store"]
    assert (names[store], names[base], *rest) == ("line 3: store i32 1, ptr %p", f"%p in {ESCAPED}", 0, 4, "i32")
    assert relations["outgoing"] == [(base, 0)]


def test_a_users_declared_relations_are_exported_too(pipeline_for, tmp_path):
    rules = tmp_path / "mine.dl.py"
    rules.write_text('#: entity(X: anything)\n+entity(1)\n+entity("one")\n#: ready()\nready() <= has_body(_)\n')
    export_facts(pipeline_for(MODULE, [rules]), tmp_path)
    relations = read(tmp_path)
    assert relations["entity_"] == [("1",), ("one",)]
    assert relations["ready"] == [()]


def test_a_file_in_the_way_is_an_error(pipeline_for, tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(Error, match="taken: cannot write: this is a file"):
        export_facts(pipeline_for(MODULE), tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "mine"
