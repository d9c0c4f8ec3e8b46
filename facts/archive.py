"""Keep the rows of lowered functions, so that each round can take those of the functions that it still has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import groupby, zip_longest
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from promote_dl.facts.catalogue import Row, Rows
from promote_dl.ir.module import Function

_FUNCTIONS_PER_BATCH = 64  # Few enough that their rows are still in the processor's cache when they are packed.


class RowSequence(Protocol):
    """The rows of one relation, as a list or a flat array. Each row takes the same number of items."""

    def __len__(self) -> int: ...

    def __getitem__(self, items: slice, /) -> Self: ...


Packed = TypeVar("Packed", bound=RowSequence)


class _Batch(NamedTuple, Generic[Packed]):
    functions: Sequence[Function]
    relations: list[tuple[str, Packed, int]]
    """Each name, with the rows and the number of items that one takes."""
    bounds: list[tuple[int, ...]]
    """Before each function and after the last: the number of rows in each relation that has turned up so far."""


class Archive(Generic[Packed]):
    """`pack` gives the form in which rows of one relation are kept."""

    def __init__(self, pack: Callable[[list[Row]], Packed]) -> None:
        self._pack = pack
        self._batches: list[_Batch[Packed]] = []

    def add(self, functions: Iterable[Function], lower: Callable[[Sequence[Function]], Iterable[Rows]]) -> None:
        """Lower those that are not here yet. A batch that is interrupted counts as not begun."""
        archived = {function for batch in self._batches for function in batch.functions}
        missing = [function for function in functions if function not in archived]
        for first in range(0, len(missing), _FUNCTIONS_PER_BATCH):
            batch = missing[first : first + _FUNCTIONS_PER_BATCH]
            rows: Rows = defaultdict(list)
            bounds: list[tuple[int, ...]] = [()]
            for of_function in lower(batch):
                for name, own in of_function.items():
                    if own:
                        rows[name] += own
                bounds.append(tuple(map(len, rows.values())))
            relations = []
            for name, own in rows.items():
                packed = self._pack(own)
                relations.append((name, packed, len(packed) // len(own)))
            self._batches.append(_Batch(batch, relations, bounds))

    def pieces(self, functions: Set[Function]) -> dict[str, list[Packed]]:
        """By relation: the rows of these functions, in as few contiguous pieces as possible."""
        pieces = defaultdict(list)
        for batch in self._batches:
            for first, stop in _stretches(map(functions.__contains__, batch.functions)):
                spans = zip_longest(batch.bounds[first], batch.bounds[stop], fillvalue=0)
                for (name, packed, width), (start, end) in zip(batch.relations, spans, strict=False):
                    if start < end:
                        pieces[name].append(packed[start * width : end * width])
        return pieces


def _stretches(wanted: Iterable[bool]) -> Iterator[tuple[int, int]]:
    stop = 0
    for is_wanted, same in groupby(wanted):
        first, stop = stop, stop + len(list(same))
        if is_wanted:
            yield first, stop
