"""Read any range of bytes as any type, given the values that hold those bytes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from promote_dl.ir.instruction import Operand
from promote_dl.ir.types import PointerType, Type, VectorType, int_type, vector_type
from promote_dl.rewriter.builder import Builder, blank, is_zero, poison, zero


class Piece(NamedTuple):
    """Bytes `start` to `stop` hold what they would if a scalar or vector `value` had been stored at `base`."""

    start: int
    stop: int
    value: Operand
    base: int

    def moved(self, distance: int) -> "Piece":
        return Piece(self.start + distance, self.stop + distance, self.value, self.base + distance)


def clip(pieces: Sequence[Piece], start: int, stop: int) -> list[Piece]:
    """The parts of ordered pieces that lie in a range."""
    clipped = []
    for index in range(bisect_right(pieces, start, key=lambda piece: piece.stop), len(pieces)):
        piece = pieces[index]
        if max(piece.start, start) >= stop:
            break
        clipped.append(Piece(max(piece.start, start), min(piece.stop, stop), piece.value, piece.base))
    return clipped


def _tiled(pieces: Iterable[Piece], start: int, stop: int) -> list[Piece]:
    """Merge neighbouring pieces of one value, and fill the gaps with zeros."""
    tiles: list[Piece] = []
    for piece in pieces:
        if start < piece.start:
            tiles.append(_gap(start, piece.start))
        if tiles and (tiles[-1].value, tiles[-1].base) == (piece.value, piece.base):
            piece = piece._replace(start=tiles.pop().start)
        tiles.append(piece)
        start = piece.stop
    return [*tiles, _gap(start, stop)] if start < stop else tiles


def _gap(start: int, stop: int) -> Piece:
    return Piece(start, stop, zero(int_type(8 * (stop - start))), start)


class Converter:
    """Turns values into pieces and pieces into values. Poison in one lane or piece never reaches another."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._layout = builder.body.module.layout
        self._made_from: dict[str, list[Piece]] = {}
        """What each converted value came from, so that converting it again starts from there."""

    def size(self, type_: Type) -> int:
        size = self._layout.store_size(type_)
        assert size is not None
        return size

    def pieces(self, value: Operand, offset: int) -> list[Piece]:
        """What storing the value at this offset leaves behind."""
        return [
            Piece(offset + at, offset + at + self.size(leaf), self._builder.extract(value, path), offset + at)
            for at, leaf, path in self._layout.leaves(value.type)
        ]

    def read(self, pieces: Sequence[Piece], offset: int, type_: Type) -> Operand:
        """What loading the type from this offset gives."""
        result = blank(type_)
        for at, leaf, path in self._layout.leaves(type_):
            result = self._builder.insert(result, self._read_leaf(pieces, offset + at, leaf), path)
        return result

    def _read_leaf(self, pieces: Sequence[Piece], start: int, type_: Type) -> Operand:
        stop = start + self.size(type_)
        pieces = clip(pieces, start, stop)
        if len(pieces) == 1 and pieces[0] == (start, stop, pieces[0].value, start) and pieces[0].value.type is type_:
            return pieces[0].value
        if all(self._builder.is_uninitialised(piece.value) for piece in pieces):
            return self._builder.uninitialised(type_)
        pieces = _tiled((source for piece in pieces for source in self._sources(piece)), start, stop)
        result = self._assemble(pieces, type_)
        is_new = result.value[0] == "%" and all(result != piece.value for piece in pieces)
        if is_new and self._bits(type_) == 8 * (stop - start):
            self._made_from[result.value] = [piece.moved(-start) for piece in pieces]
        return result

    def _sources(self, piece: Piece) -> list[Piece]:
        if (sources := self._made_from.get(piece.value.value)) is None:
            return [piece]
        return [source.moved(piece.base) for source in clip(sources, piece.start - piece.base, piece.stop - piece.base)]

    def _assemble(self, pieces: Sequence[Piece], type_: Type) -> Operand:
        """The pieces leave no gap and have the size of the type."""
        if all(is_zero(piece.value) for piece in pieces):
            return zero(type_)
        if len(pieces) == 1:
            value = self._cut(pieces[0])
            if isinstance(type_, VectorType) and type_.count == 1 and value.type is type_.element:
                return self._builder.with_lanes(poison(type_), 0, value)
            if isinstance(value.type, VectorType) and value.type.count == 1 and value.type.element is type_:
                return self._builder.lanes(value, 0, 1)
            return self._reinterpret(value, type_)
        if isinstance(type_, VectorType) and self._lane_size(type_):
            return self._join_lanes(pieces, type_)
        return self._reinterpret(self._join_bits(pieces), type_)

    def _cut(self, piece: Piece) -> Operand:
        """A value that holds the piece's bytes and no others."""
        value, start, stop = piece.value, piece.start - piece.base, piece.stop - piece.base
        if stop - start < self.size(value.type) and (lane := self._lane_size(value.type)):
            first, last = start // lane, (stop - 1) // lane
            value = self._builder.lanes(value, first, last - first + 1)
            start, stop = start - first * lane, stop - first * lane
        size = self.size(value.type)
        if stop - start == size:
            return value
        bits = self._reinterpret(value, int_type(8 * size))
        return self._builder.resize(self._builder.shift(bits, -self._position(start, stop, size)), 8 * (stop - start))

    def _join_lanes(self, pieces: Sequence[Piece], type_: VectorType) -> Operand:
        lane = self._lane_size(type_)
        result, first = poison(type_), 0
        while first < type_.count:
            start = pieces[0].start + first * lane
            piece = pieces[bisect_right(pieces, start, key=lambda piece: piece.stop)]
            count = max(1, (piece.stop - start) // lane)
            part = type_.element if count == 1 else vector_type(count, type_.element)
            value = self._assemble(clip(pieces, start, start + count * lane), part)
            result = self._builder.with_lanes(result, first, value)
            first += count
        return result

    def _join_bits(self, pieces: Sequence[Piece]) -> Operand:
        builder = self._builder
        start, size = pieces[0].start, pieces[-1].stop - pieces[0].start
        result = zero(int_type(8 * size))
        for piece in pieces:
            bits = builder.freeze(self._assemble([piece], int_type(8 * (piece.stop - piece.start))))
            position = self._position(piece.start - start, piece.stop - start, size)
            result = builder.combine(result, builder.shift(builder.resize(bits, 8 * size), position))
        return result

    def _reinterpret(self, value: Operand, type_: Type) -> Operand:
        """The same bytes as another type of the same store size."""
        if value.type is type_:
            return value
        builder = self._builder
        value = builder.cast("ptrtoint", value, self._without_pointers(value.type))
        plain = self._without_pointers(type_)
        padding_differs = self._bits(value.type) != self._bits(plain)
        if isinstance(value.type, VectorType) and (
            padding_differs or not isinstance(plain, VectorType) or plain.count % value.type.count
        ):
            value = builder.freeze(value)  # Some lane of the result is made from several.
        if padding_differs:
            value = builder.resize(builder.cast("bitcast", value, int_type(self._bits(value.type))), self._bits(plain))
        return builder.cast("inttoptr", builder.cast("bitcast", value, plain), type_)

    def _without_pointers(self, type_: Type) -> Type:
        if isinstance(type_, VectorType):
            return vector_type(type_.count, self._without_pointers(type_.element))
        return int_type(self._bits(type_)) if isinstance(type_, PointerType) else type_

    def _position(self, start: int, stop: int, size: int) -> int:
        """The lowest bit of these bytes in an integer of `size` bytes."""
        return 8 * (size - stop if self._layout.big_endian else start)

    def _lane_size(self, type_: Type) -> int:
        """Zero unless this is a vector whose lanes are whole bytes."""
        bits = self._bits(type_.element) if isinstance(type_, VectorType) else 0
        return 0 if bits % 8 else bits // 8

    def _bits(self, type_: Type) -> int:
        bits = self._layout.bits(type_)
        assert bits is not None
        return bits
