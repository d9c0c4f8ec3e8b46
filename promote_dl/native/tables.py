"""Relations in the layout of runtime.ll. Machine code grows their memory, and these objects free it."""

from collections.abc import Collection
from ctypes import POINTER, PYFUNCTYPE, Structure, addressof, c_char, c_int64, c_size_t, c_void_p, memmove, pythonapi
from functools import cached_property

from promote_dl.engine.table import Columns, Packed, Table, unpack
from promote_dl.native.program import NativeProgram
from promote_dl.native.values import Codes

_CELL_BYTES = 4
_allocate = PYFUNCTYPE(c_void_p, c_size_t)(("PyMem_RawMalloc", pythonapi))
_free = PYFUNCTYPE(None, c_void_p)(("PyMem_RawFree", pythonapi))


class _Rows(Structure):
    _fields_ = (("values", c_void_p), ("arity", c_int64), ("count", c_int64), ("capacity", c_int64))

    def __del__(self) -> None:
        _free(self.values)


class _Index(Structure):
    _fields_ = (
        ("rows", c_void_p),
        ("columns", POINTER(c_int64)),
        ("width", c_int64),
        ("links", c_void_p),
        ("capacity", c_int64),
        ("filed", c_int64),
        ("keys", c_int64),
    )

    def __del__(self) -> None:
        _free(self.links)


class NativeTable(Table):
    """Its rows become Python's only if something asks for them, which it may once the relation is complete."""

    def __init__(self, arity: int, count: int, cells: bytes, codes: Codes) -> None:
        assert len(cells) == count * arity * _CELL_BYTES
        super().__init__(arity, ())
        del self.rows
        self._codes = codes
        self._native = _Rows(_allocate(len(cells)), arity, count, count)
        if not self._native.values:
            raise MemoryError
        memmove(self._native.values, cells, len(cells))
        self._native_indexes: dict[Columns, _Index] = {}

    @classmethod
    def copy_of(cls, table: Table, native: NativeProgram) -> "NativeTable":
        return cls(table.arity, table.size, bytes(native.encode(list(unpack(table.rows, table.arity)))), native.codes)

    @property
    def size(self) -> int:
        count: int = self._native.count
        return count

    @cached_property
    def rows(self) -> Collection[Packed]:  # type: ignore[override]
        cells = (c_char * (self.size * self.arity * _CELL_BYTES)).from_address(self._native.values).raw
        return list(self._codes.decode(cells, self.arity, self.size))

    def index_address(self, columns: Columns) -> int:
        """Of an index that machine code fills, and that lives as long as the table."""
        if columns not in self._native_indexes:
            listed = (c_int64 * len(columns))(*columns)
            self._native_indexes[columns] = _Index(addressof(self._native), listed, len(columns))
        return addressof(self._native_indexes[columns])
