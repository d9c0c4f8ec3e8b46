"""Take apart a memcpy, memmove or memset that has a variable pointer, a run-time length or a split object."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.types import Type, int_type
from promote_dl.rewriter.body import location
from promote_dl.rewriter.builder import TRUE, Builder, aligned, constant, typed
from promote_dl.rewriter.choices import Accesses, Address
from promote_dl.rewriter.pieces import Converter
from promote_dl.rewriter.plan import Length
from promote_dl.rewriter.rests import Rests
from promote_dl.rewriter.slot import Place
from promote_dl.rewriter.tags import Tags

COPIES = ("@llvm.memcpy.p", "@llvm.memcpy.inline.", "@llvm.memmove.p")
FILLS = ("@llvm.memset.p", "@llvm.memset.inline.")


def stated_alignment(argument: Operand) -> int:
    return int(find(argument.attributes, "align") or 1)


class Copy:
    """One such call. Its ends are the target, and the source if it has one."""

    def __init__(self, builder: Builder, tags: Tags, call: Instruction) -> None:
        assert call.call
        self._builder = builder
        self._tags = tags
        self._call = call
        self._callee = call.call.callee
        ends = range(1 if self._callee.startswith(FILLS) else 2)
        self._ends = [Address(builder.body.operand(call, end), stated_alignment(call.operands[end])) for end in ends]
        self.pointers = [pointer for end in self._ends if (pointer := tags.find(end.pointer))]

    def in_pieces(self, accesses: Accesses, converter: Converter, size: int) -> None:
        self._transfer(accesses, converter, [(at, type_, TRUE) for at, type_ in self._pieces(0, size)])

    def by_units(self, accesses: Accesses, converter: Converter, length: Length) -> None:
        """Each unit is copied only if the length reaches it. The units end with the first of the objects."""
        builder, pieces = self._builder, []
        count = builder.body.operand(self._call, 2)
        places = [Place(each.slot, each.step) for each in self.pointers if not each.slot.rest]
        for start in range(0, length.most, length.unit):
            if not all(Place(slot, offset + start).is_covered(length.unit) for slot, offset in places):
                break
            is_copied = builder.compare("ugt", count, constant(count.type, start))
            pieces += [(at, type_, is_copied) for at, type_ in self._pieces(start, start + length.unit)]
        self._transfer(accesses, converter, pieces)

    def _transfer(self, accesses: Accesses, converter: Converter, pieces: Sequence[tuple[int, Type, Operand]]) -> None:
        """All is read before anything is written, since the ends may overlap."""
        builder, (target, *sources) = self._builder, self._ends
        values = []
        for at, type_, guard in pieces:
            if sources:
                values.append(accesses.load(sources[0], at, type_, guard))
            else:
                repeated = builder.repeat(builder.body.operand(self._call, 1), converter.size(type_))
                values.append(converter.read(converter.pieces(repeated, 0), 0, type_))
        for (at, _, guard), value in zip(pieces, values, strict=True):
            accesses.store(target, at, value, guard)

    def _pieces(self, start: int, stop: int) -> Iterator[tuple[int, Type]]:
        """Cut wherever any candidate has a cell's edge. A piece has the type of its cells, if they agree on one."""
        types: defaultdict[tuple[int, int], set[Type]] = defaultdict(set)
        for place in self._places(start):
            for at, size, type_ in place.parts(stop - start):
                types[start + at, start + at + size].add(type_)
        edges = sorted({start, stop}.union(*types)) if types else []
        for low, high in pairwise(edges):
            agreed = types.get((low, high), ())
            yield low, next(iter(agreed)) if len(agreed) == 1 else int_type(8 * (high - low))

    def _places(self, at: int) -> Iterator[Place]:
        for pointer in self.pointers:
            for slot, values in pointer.candidates.items():
                yield from (Place(slot, value + pointer.step + at) for value in values)

    def by_residence(self, rests: Rests, size: int) -> None:
        """One call for each run of bytes that is all resident or all not, at both ends."""
        builder, split = self._builder, [each for each in self.pointers if each.slot.rest]
        edges = sorted({size, *(at for pointer in split for at, _, _ in rests.runs(pointer, 0, size))})
        _, fill, length, volatile = self._call.operands
        for start, stop in pairwise(edges):
            arguments = [self._argument(rests, end, start) for end in self._ends]
            arguments += [fill] * (len(arguments) == 1) + [constant(length.type, stop - start), volatile]
            text = f"call void {self._callee}({', '.join(map(typed, arguments))}){location(self._call)}"
            builder.into.append(builder.body.module.instruction(text, self._call))

    def _argument(self, rests: Rests, end: Address, at: int) -> Operand:
        pointer = self._tags.find(end.pointer)
        is_resident = pointer and pointer.slot.rest and next(rests.runs(pointer, at, 1))[2]
        address = rests.address(end.pointer, at) if is_resident else self._builder.address(end.pointer, at)
        return address._replace(attributes=(f"align {aligned(end.alignment, at)}",))
