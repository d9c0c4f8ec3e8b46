"""The rows of one relation, and the hash indexes that rules have asked for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any

from promote_dl.engine.syntax import Row

# A row or a key: a tuple, except that a single value stands bare, which spares building and hashing a tuple.
Packed = Any
Columns = tuple[int, ...]


def pack(row: Row) -> Packed:
    return row[0] if len(row) == 1 else row


def unpack(rows: Iterable[Packed], width: int) -> Iterable[Row]:
    return zip(rows) if width == 1 else rows


def sorted_rows(rows: Collection[Row]) -> list[Row]:
    """Rows in ascending order, with numbers before strings where a column has both."""
    try:
        return sorted(rows)
    except TypeError:
        return sorted(rows, key=lambda row: [(isinstance(value, str), value) for value in row])


class Table:
    """A complete relation. Rows from outside stay in the collection they came in, so most are never hashed."""

    def __init__(self, arity: int, rows: Collection[Packed]) -> None:
        self.arity = arity
        self.rows = rows
        self._keys: dict[Columns, set[Packed]] = {}
        self._indexes: dict[Columns, defaultdict[Packed, list[Packed]]] = {}
        self._sorted: dict[tuple[Columns, Row], list[Row]] = {}
        self._tuples: set[Row] | None = None

    @classmethod
    def of(cls, arity: int, rows: Iterable[Row]) -> "Table":
        if arity == 1:
            return cls(arity, set(map(itemgetter(0), rows)))
        return cls(arity, rows if isinstance(rows, list | set) else list(rows))

    def tuples(self) -> set[Row]:
        if self._tuples is None:
            self._tuples = set(zip(self.rows)) if self.arity == 1 else self._distinct(tuple(range(self.arity)))
        return self._tuples

    def keys(self, columns: Columns) -> Collection[Packed]:
        """The distinct values of some columns."""
        return self._indexes[columns] if columns in self._indexes else self._distinct(columns)

    def index(self, columns: Columns) -> Mapping[Packed, Sequence[Packed]]:
        """The rows for each value of some columns, but not of all. Read it with `get`."""
        if columns not in self._indexes:
            self._indexes[columns] = defaultdict(list)
            _file(self._indexes[columns], columns, self.rows)
        return self._indexes[columns]

    def matching(self, columns: Columns, values: Row) -> list[Row]:
        """The rows that have these values in these columns, sorted."""
        if len(columns) == self.arity:
            return [values] if pack(values) in self._distinct(columns) else []
        if (columns, values) not in self._sorted:
            rows = set(self.index(columns).get(pack(values), ())) if columns else self.tuples()
            self._sorted[columns, values] = sorted_rows(rows)
        return self._sorted[columns, values]

    def _distinct(self, columns: Columns) -> set[Packed]:
        is_whole = len(columns) == self.arity
        if is_whole and isinstance(self.rows, set):
            return self.rows
        if columns not in self._keys:
            self._keys[columns] = set(self.rows if is_whole else map(_key(columns), self.rows))
        return self._keys[columns]


class GrowingTable(Table):
    """A relation under evaluation, which keeps its indexes up to date."""

    rows: set[Packed]

    def add(self, new: set[Packed]) -> None:
        """Take in rows, none of which is here yet."""
        self.rows |= new
        for columns, keys in self._keys.items():
            keys.update(map(_key(columns), new))
        for columns, index in self._indexes.items():
            _file(index, columns, new)


def _key(columns: Columns) -> Callable[[Packed], Packed]:
    return itemgetter(*columns) if columns else lambda _: ()


def _file(index: defaultdict[Packed, list[Packed]], columns: Columns, rows: Iterable[Packed]) -> None:
    if len(columns) == 1:
        (column,) = columns
        for row in rows:
            index[row[column]].append(row)
    else:
        key = itemgetter(*columns)
        for row in rows:
            index[key(row)].append(row)
