"""Write the public relations as Soufflé reads them: a tab-separated file for each, and one of declarations."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from promote_dl.engine.syntax import Relation, Row
from promote_dl.engine.table import sorted_rows
from promote_dl.explain.entities import NUMBERED_KINDS, Names, rule_file_name
from promote_dl.explain.history import History

FORMAT_VERSION = 1
DECLARATIONS = "declarations.dl"

_ENTITY = Relation(
    "entity",
    (("Number", "value"), ("Name", "symbol"), ("Owner", "function")),
    'What each parameter, slot, block, instruction and global is. Owner is "" outside a function.',
    "public",
    "",
    0,
    is_input=True,
)
_PREAMBLE = f"""\
// promote-dl facts, format {FORMAT_VERSION}
// In a symbol, a backslash, tab, line feed and carriage return are written as \\\\, \\t, \\n and \\r.
// Offsets and sizes may need 64 bits. A name that Souffle reserves has "_" appended.
"""
_ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})
_RESERVED = """
    as autoinc band bnot bor brie bshl bshr bshru btree btree_delete bxor cat contains count eqrel false fold inline
    input land lnot lor lxor magic match max mean min nil no_inline no_magic ord output overridable printsize range
    stateful strlen substr sum to_float to_number to_string to_unsigned true
"""


def export(history: History, folder: Path) -> int:
    """Returns the number of relations written. The declarations come last, so a folder that has them is whole."""
    database = history.rounds[0].database()
    public = [relation for relation in history.program.relations.values() if relation.is_public]
    tables = [(_ENTITY, list(_entities(history)))]
    tables += [(relation, sorted_rows(database.rows(relation.name))) for relation in public]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / DECLARATIONS).unlink(missing_ok=True)
    for relation, rows in tables:
        _write(folder / f"{_name(relation)}.facts", map(_line, rows))
    _write(folder / DECLARATIONS, [_PREAMBLE, *(_declaration(relation, rows) for relation, rows in tables)])
    return len(tables)


def _entities(history: History) -> Iterator[Row]:
    names = Names(history)
    for number, owner in enumerate(history.owners):
        yield number, names.entity("value", number), owner.name if owner else ""


def _name(relation: Relation) -> str:
    is_taken = relation.name in _RESERVED.split() or (relation.name == _ENTITY.name and relation is not _ENTITY)
    return relation.name + "_" * is_taken


def _line(row: Row) -> str:
    return ("\t".join(str(value).translate(_ESCAPES) for value in row) if row else "()") + "\n"


def _declaration(relation: Relation, rows: list[Row]) -> str:
    def type_of(index: int, kind: str) -> str:
        has_numbers = (kind == "number" or kind in NUMBERED_KINDS) if not rows else isinstance(rows[0][index], int)
        return "number" if has_numbers and all(isinstance(row[index], int) for row in rows) else "symbol"

    columns = ", ".join(f"{name}: {type_of(index, kind)}" for index, (name, kind) in enumerate(relation.columns))
    origin = "" if relation.is_input else f", from {rule_file_name(relation.path)}"
    comments = "".join(f"// {line}\n" for line in f"{relation.signature}{origin}\n{relation.doc}".splitlines())
    return f"\n{comments}.decl {_name(relation)}({columns})\n.input {_name(relation)}\n"


def _write(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", errors="surrogateescape", newline="\n") as file:
        file.writelines(lines)
