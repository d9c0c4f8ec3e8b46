"""How a version of a function takes its arguments and gives its results."""

from collections.abc import Sequence

from promote_dl.ir.instruction import Operand
from promote_dl.ir.layout import DataLayout
from promote_dl.ir.types import VOID, PointerType, StructType, Type, VectorType, struct_type
from promote_dl.rewriter.builder import Builder
from promote_dl.rewriter.plan import Promotion
from promote_dl.rewriter.tags import TAG

Change = tuple[int, Promotion | PointerType]
"""The index of a parameter, and what takes its place."""


class Signature:
    """The new results are the old result's fields that are still needed, and then the outputs.

    In the struct that holds them the most aligned come first, since padding counts towards a target's limits.
    """

    def __init__(self, layout: DataLayout, old_result: Type, changes: Sequence[Change]) -> None:
        self.is_original = not changes
        self.promotions = promotions = {index: how for index, how in changes if isinstance(how, Promotion)}
        self.retyped = {index: how for index, how in changes if isinstance(how, PointerType)}
        self.old_result = old_result
        self.inputs = {index: [each for each in how.slices if each.is_input] for index, how in promotions.items()}
        self.outputs = [(index, each) for index, how in promotions.items() for each in how.slices if each.is_output]
        self.returned = {field: (index, offset) for index, how in promotions.items() for field, offset in how.returned}
        """The fields that the caller recomputes: from which argument, at what offset."""
        self.old_fields = _fields(old_result)
        self.kept_fields = [field for field in range(len(self.old_fields)) if field not in self.returned]
        self.chosen = {index: how.chosen_result for index, how in promotions.items() if how.chosen_result}
        """The parameters that the result may point into. A tag, and maybe an offset, then follow the outputs."""
        self.returns_offset = any(how.has_offset for how in self.chosen.values())
        if any(not how.has_other_origin and how.positions <= self.chosen.keys() for how in self.chosen.values()):
            self.kept_fields = []
        self.changes_result = bool(self.outputs or self.returned or self.chosen)

        input_types = [each.type for slices in self.inputs.values() for each in slices]
        output_types = [each.type for _, each in self.outputs]
        results = [self.old_fields[field] for field in self.kept_fields] + output_types
        results += [TAG] * (bool(self.chosen) + self.returns_offset)
        self._order = sorted(range(len(results)), key=lambda index: -layout.alignment(results[index]))
        self.result = _packed([results[index] for index in self._order]) if self.changes_result else old_result
        self.takes_new_pointer = any(type_.holds_pointer for type_ in input_types)
        self.vector_width = max(
            (layout.bits(type_) or 0 for type_ in input_types + output_types if isinstance(type_, VectorType)),
            default=0,
        )

    def old_field(self, builder: Builder, old_result: Operand, field: int) -> Operand:
        return builder.extract(old_result, (field,)) if isinstance(self.old_result, StructType) else old_result

    def pack_old(self, builder: Builder, fields: Sequence[Operand]) -> Operand:
        return builder.aggregate(self.old_result, fields) if isinstance(self.old_result, StructType) else fields[0]

    def pack(self, builder: Builder, results: Sequence[Operand]) -> Operand:
        return results[0] if len(results) == 1 else builder.aggregate(self.result, [results[i] for i in self._order])

    def unpack(self, builder: Builder, result: Operand) -> list[Operand]:
        if len(self._order) == 1:
            return [result]
        values = {index: builder.extract(result, (field,)) for field, index in enumerate(self._order)}
        return [values[index] for index in range(len(values))]


def _fields(result: Type) -> tuple[Type, ...]:
    if isinstance(result, StructType):
        return tuple(result.fields or ())
    return () if result is VOID else (result,)


def _packed(results: Sequence[Type]) -> Type:
    if len(results) > 1:
        return struct_type(tuple(results))
    return results[0] if results else VOID
