"""A compiled rule, and how it is linked to the tables of one database."""

import marshal
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from functools import lru_cache
from types import CodeType
from typing import Any, Literal, NamedTuple

from promote_dl.engine.limits import bounded, checked_range, numbers
from promote_dl.engine.syntax import Rule
from promote_dl.engine.table import Packed, Table

Shape = Literal["rows", "keys", "index"]
LinkedJoin = Callable[[Iterable[Packed]], Iterator[Packed]]


class Access(NamedTuple):
    """One way in which generated code reads a relation: all its rows, or its keys or an index on some columns."""

    relation: str
    columns: tuple[int, ...]
    shape: Shape


class Join(NamedTuple):
    """`positive` and `negative` name what the rule reads from lower strata. `code` is marshalled, to be cached."""

    rule: Rule
    delta: int | None
    """In a recursion, the position of the atom whose new rows it starts from."""
    positive: tuple[str, ...]
    negative: tuple[str, ...]
    accesses: tuple[tuple[str, Access], ...]
    code: bytes


class CompiledStratum(NamedTuple):
    """`initial` joins run once. Those in `recursive` run on each batch of new rows of the relation they are under."""

    relations: tuple[str, ...]
    initial: list[Join]
    recursive: dict[str, list[Join]]

    @property
    def joins(self) -> list[Join]:
        return [*self.initial, *(join for joins in self.recursive.values() for join in joins)]


def link(join: Join, tables: Mapping[str, Table], counted: Callable[[Any], Any], cleanup: ExitStack) -> LinkedJoin:
    """Give the code its tables. It passes the inner side of each cross product through `counted`."""
    namespace: dict[str, Any] = {"__builtins__": _BUILTINS, "counted": counted}
    cleanup.callback(namespace.clear)  # It refers to itself, and would keep the tables until the next collection.
    for name, access in join.accesses:
        table = tables[access.relation]
        namespace[name] = table.rows if access.shape == "rows" else _Unbuilt(namespace, name, table, access.columns)
    linked: LinkedJoin = eval(_load(join.code), namespace)
    return linked


_BUILTINS = {each.__name__: each for each in (bounded, checked_range, numbers, math.gcd, str.startswith, type, int)}


@lru_cache(maxsize=4096)
def _load(code: bytes) -> CodeType:
    loaded: CodeType = marshal.loads(code)
    return loaded


class _Unbuilt:
    """Stands for an index until a row reaches it, then puts the index in its own place. Many joins end before that."""

    __slots__ = ("_columns", "_name", "_namespace", "_table")

    def __init__(self, namespace: dict[str, Any], name: str, table: Table, columns: tuple[int, ...]) -> None:
        self._namespace = namespace
        self._name = name
        self._table = table
        self._columns = columns

    def __call__(self, key: Packed, default: tuple[()]) -> Iterable[Packed]:
        get = self._namespace[self._name] = self._table.index(self._columns).get
        return get(key, default)

    def __contains__(self, key: Packed) -> bool:
        keys = self._namespace[self._name] = self._table.keys(self._columns)
        return key in keys

    def __iter__(self) -> Iterator[Packed]:
        return iter(self._table.keys(self._columns))

    def __len__(self) -> int:
        return len(self._table.keys(self._columns))
