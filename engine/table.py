"""The rows of one relation, and the hash indexes that rules have asked for."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from itertools import islice
from operator import itemgetter
from typing import Any

from promote_dl.engine.syntax import Row

# A row or a key: a tuple, except that a single value stands bare, which spares building and hashing a tuple.
Packed = Any
Columns = tuple[int, ...]
# A dict is built faster than a set, and is then read in the order in which its rows lie in memory.
RowSet = dict[Packed, None]

_SAMPLE = 256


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
        self._keys: dict[Columns, RowSet] = {}
        self._indexes: dict[Columns, dict[Packed, Any]] = {}
        self._sorted: dict[tuple[Columns, Row], list[Row]] = {}
        self._tuples: RowSet | None = None

    @classmethod
    def of(cls, arity: int, rows: Iterable[Row]) -> "Table":
        if arity == 1:
            return cls(arity, dict.fromkeys(map(itemgetter(0), rows)))
        return cls(arity, rows if isinstance(rows, list | set) else list(rows))

    @property
    def size(self) -> int:
        return len(self.rows)

    def tuples(self) -> Set[Row]:
        if self._tuples is None:
            whole = tuple(range(self.arity))
            self._tuples = dict.fromkeys(zip(self.rows)) if self.arity == 1 else self._distinct(whole)
        return self._tuples.keys()

    def keys(self, columns: Columns) -> Collection[Packed]:
        """The distinct values of some columns."""
        return self._indexes[columns] if columns in self._indexes else self._distinct(columns)

    def index(self, columns: Columns) -> Mapping[Packed, Sequence[Packed]]:
        """The rows for each value of some columns, but not of all. Read it with `get`."""
        if columns not in self._indexes:
            self._indexes[columns] = self._unique_index(columns) or _file(defaultdict(list), columns, self.rows)
        return self._indexes[columns]

    def _unique_index(self, columns: Columns) -> dict[Packed, Any] | None:
        """Most indexes have one row for each key, and those need no loop in Python."""
        key = _key(columns)
        if len(self.rows) < _SAMPLE or len(set(map(key, islice(self.rows, _SAMPLE)))) < _SAMPLE:
            return None
        index = dict(zip(map(key, self.rows), zip(self.rows), strict=True))
        return index if len(index) == len(self.rows) else None

    def matching(self, columns: Columns, values: Row) -> list[Row]:
        """The rows that have these values in these columns, sorted."""
        if len(columns) == self.arity:
            return [values] if pack(values) in self._distinct(columns) else []
        if (columns, values) not in self._sorted:
            rows = set(self.index(columns).get(pack(values), ())) if columns else self.tuples()
            self._sorted[columns, values] = sorted_rows(rows)
        return self._sorted[columns, values]

    def _distinct(self, columns: Columns) -> RowSet:
        is_whole = len(columns) == self.arity
        if is_whole and isinstance(self.rows, dict):
            return self.rows
        if columns not in self._keys:
            self._keys[columns] = dict.fromkeys(self.rows if is_whole else map(_key(columns), self.rows))
        return self._keys[columns]


class GrowingTable(Table):
    """A relation under evaluation, which keeps its indexes up to date."""

    rows: RowSet

    def _unique_index(self, columns: Columns) -> None:
        return None

    def completed(self) -> Table:
        table = Table(self.arity, self.rows)
        table._keys, table._indexes = self._keys, self._indexes
        return table

    def add(self, new: RowSet) -> None:
        """Take in rows, none of which is here yet."""
        self.rows |= new
        for columns, keys in self._keys.items():
            keys.update(dict.fromkeys(map(_key(columns), new)))
        for columns, index in self._indexes.items():
            _file(index, columns, new)


def _key(columns: Columns) -> Callable[[Packed], Packed]:
    return itemgetter(*columns) if columns else lambda _: ()


def _file(index: dict[Packed, Any], columns: Columns, rows: Iterable[Packed]) -> dict[Packed, Any]:
    if len(columns) == 1:
        (column,) = columns
        for row in rows:
            index[row[column]].append(row)
    else:
        key = itemgetter(*columns)
        for row in rows:
            index[key(row)].append(row)
    return index
