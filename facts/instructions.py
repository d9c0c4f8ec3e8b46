"""Facts about what each instruction does with pointers."""

import re
from collections.abc import Callable, Iterable

from promote_dl.facts.catalogue import Rows
from promote_dl.facts.numbering import Numbering
from promote_dl.facts.origins import with_too_many_origins
from promote_dl.facts.returns import lower_returns
from promote_dl.ir.address import null_space
from promote_dl.ir.assembly import definitions, inline_assembly
from promote_dl.ir.constants import UNDEFINED, integer
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function
from promote_dl.ir.names import NAME, global_names, plain_name
from promote_dl.ir.types import ArrayType, PointerType, StructType, Type, pointer_type

_ORDERINGS = frozenset(("unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"))
_IRREGULAR = frozenset(("volatile", "atomic"))
_SLOT_TRAITS = frozenset(("inalloca", "swifterror"))
_MEMORY_INTRINSIC = re.compile(r"@llvm\.(memcpy|memmove|memset)(?:\.inline)?\.p\d")
_WRAPPED_POINTER = re.compile(rf"\bptr\s*(?:addrspace\s*\([^)]*\)\s*)?(%{NAME})")
_END_MODES = ("writes", "reads")
_RELATIONS = {"eq": "equality", "ne": "equality"} | {
    kind[0] + order: kind for kind in ("signed", "unsigned") for order in ("lt", "le", "gt", "ge")
}
_TBAA = frozenset(("tbaa", "tbaa.struct"))
_ESCAPES = {"ptrtoint": "converted", "ptrtoaddr": "converted", "icmp": "compared", "ret": "returned"}


def lower_instructions(numbering: Numbering, rows: Rows) -> None:
    _Lowering(numbering, rows).run()


class _Lowering:
    def __init__(self, numbering: Numbering, rows: Rows) -> None:
        self._numbering = numbering
        self._pointer = numbering.pointer
        self._catalogue = numbering.catalogue
        self._layout = numbering.catalogue.module.layout
        self._name = numbering.function.name
        self._rows = rows
        self._carriers = lower_returns(numbering, rows)
        self._not_followed = with_too_many_origins(numbering)
        self._struct_results: dict[str, int] = {}

    def run(self) -> None:
        instructions, results = self._numbering.reachable_instructions(), self._struct_results
        for number, each in instructions:
            if each.call and each.type.holds_pointer and each.result and isinstance(each.type, StructType):
                results[each.result] = number
        for number, each in instructions:
            _HANDLERS.get(each.opcode, _Lowering._other)(self, number, each)
            if results and each.opcode != "extractvalue" and each.may_use(results.keys()):
                calls = (results.get(name) for name in each.uses)
                self._rows["result_escapes"] += [(call, number) for call in calls if call]
            if "noalias.addrspace" in each.shape.attachments:
                self._rows["excludes_spaces"].append((number,))
            if "@" in each.text and each.text.count("@") > (each.call is not None and each.call.callee[0] == "@"):
                self._mentions(number, each)
        for step in self._numbering.addresses.backward_steps:
            ends = step.operands[0], Operand(step.type, step.result or "")
            self._rows["forms_address"] += map(self._pointer, ends)
        for number, marker in self._numbering.lifetime_markers:
            self._rows["lifetime_marker"].append((number, self._pointer(marker.operands[-1])[0]))
        function = self._numbering.function
        if "@" in (
            elsewhere := "\n".join([*self._numbering.passed_over, *function.trailing, function.personality or ""])
        ):
            self._rows["trait"] += [(name, "mentioned-outside") for name in self._functions_in(elsewhere)]

    def _mentions(self, number: int, instruction: Instruction) -> None:
        call = instruction.call
        bundled = [operand for _, operands in call.bundles for operand in operands] if call else []
        values = "\n".join([operand.value for operand in (*instruction.operands, *bundled)])
        self._rows["mentions_function"] += [(number, name) for name in self._functions_in(values)]

    def _functions_in(self, text: str) -> list[str]:
        names = map(plain_name, global_names(text))
        return [name for name in names if name in self._catalogue.module.functions]

    def _yields(self, number: int, type_: Type, *, known: bool) -> None:
        if isinstance(type_, PointerType):
            self._rows["space"].append((number, self._catalogue.space(type_)))
            if not known:
                self._rows["unknown_pointer"].append((number,))

    def _escape(self, number: int, operands: Iterable[Operand], how: str) -> None:
        for operand in operands:
            if isinstance(operand.type, PointerType):
                self._rows["escapes"].append((number, self._pointer(operand)[0], how))

    def _other(self, number: int, instruction: Instruction) -> None:
        if instruction not in self._carriers:
            self._escape(number, instruction.operands, _ESCAPES.get(instruction.opcode, "used-as-value"))
        self._yields(number, instruction.type, known=False)

    def _branch(self, _: int, __: Instruction) -> None:
        """It takes no pointer, and its edges are facts of control flow."""

    def _unknown(self, number: int, _: Instruction) -> None:
        self._rows["unknown_instruction"].append((number,))

    def _alloca(self, number: int, instruction: Instruction) -> None:
        rows, shape = self._rows, instruction.shape
        assert shape.element_type
        rows["slot"].append((number, self._name))
        self._yields(number, instruction.type, known=True)
        count = integer(instruction.operands[0].value) if instruction.operands else 1
        size = self._layout.alloc_size(shape.element_type)
        if count is not None and count >= 0 and size is not None:
            rows["extent"].append((number, count * size))
        if count == 1 and (members := self._catalogue.array_members(shape.element_type)):
            rows["array_member"] += [(number, *member) for member in members]
        elif count == 1 and isinstance(array := shape.element_type, ArrayType) and not array.element.depth:
            rows["scalar_array"].append((number, array.count, self._catalogue.type(array.element)))
        if shape.align:
            rows["alignment"].append((number, shape.align))
        for flag in shape.flags & _SLOT_TRAITS:
            rows["slot_trait"].append((number, flag))

    def _load(self, number: int, instruction: Instruction) -> None:
        self._access("load", number, instruction, instruction.operands[0], instruction.type)
        if instruction.type.holds_pointer:
            self._yields(number, instruction.type, known=False)

    def _store(self, number: int, instruction: Instruction) -> None:
        value, pointer = instruction.operands
        self._access("store", number, instruction, pointer, value.type)
        if value.type.holds_pointer:
            self._escape(number, (value,), "stored")

    def _access(self, relation: str, number: int, instruction: Instruction, pointer: Operand, type_: Type) -> None:
        rows, shape = self._rows, instruction.shape
        base, offset = self._pointer(pointer)
        parts = self._catalogue.parts(type_)
        if shape.flags and (flags := shape.flags & _IRREGULAR):
            rows["irregular_access"] += [(number, base, flag) for flag in flags]
            self._order(number, instruction)
        elif isinstance(parts, str):
            rows["irregular_access"].append((number, base, parts))
        else:
            for at, size, name in parts:
                rows[relation].append((number, base, offset + at, size, name))
            rows["access_alignment"].append((number, base, offset, shape.align or self._layout.alignment(type_)))
        if (tag := instruction.attachment("tbaa")) and (node := self._catalogue.access_type(tag)):
            rows["access_type"].append((number, node))

    def _order(self, number: int, instruction: Instruction) -> None:
        self._rows["ordering"] += [(number, ordering) for ordering in instruction.flags & _ORDERINGS]

    def _atomic(self, number: int, instruction: Instruction) -> None:
        pointer, *values = instruction.operands
        kinds = {"atomic"} | instruction.flags & {"volatile"}
        self._rows["irregular_access"] += [(number, self._pointer(pointer)[0], kind) for kind in kinds]
        self._order(number, instruction)
        self._escape(number, values, "stored")
        self._yields(number, instruction.type, known=False)

    def _va_arg(self, number: int, instruction: Instruction) -> None:
        """It steps the list, and reads memory that the list points to."""
        for base in (self._pointer(instruction.operands[0])[0], self._catalogue.constant("va_arg", 0)):
            self._rows["irregular_access"].append((number, base, "variable-length"))
        self._yields(number, instruction.type, known=False)

    def _getelementptr(self, number: int, instruction: Instruction) -> None:
        if isinstance(instruction.type, PointerType):
            self._rows["indexes"].append((number, self._pointer(instruction.operands[0])[0]))
            if instruction.type.space and "inbounds" not in instruction.flags:
                self._rows["may_wrap_index"].append((number,))
            self._yields(number, instruction.type, known=True)
        else:
            self._other(number, instruction)

    def _merge(self, number: int, instruction: Instruction) -> None:
        if number in self._not_followed:
            self._give_up(number, instruction)
        elif isinstance(instruction.type, PointerType):
            choices = instruction.operands[instruction.opcode == "select" :]
            self._rows["merges"] += [
                (number, *self._pointer(choice)) for choice in choices if choice.value not in UNDEFINED
            ]
            self._yields(number, instruction.type, known=True)

    def _give_up(self, number: int, instruction: Instruction) -> None:
        self._escape(number, instruction.operands, "merged-pointer")
        self._yields(number, instruction.type, known=False)

    def _icmp(self, number: int, instruction: Instruction) -> None:
        if isinstance(instruction.operands[0].type, PointerType):
            (relation,) = (_RELATIONS[flag] for flag in instruction.flags & _RELATIONS.keys())
            for pointer, other in (instruction.operands, reversed(instruction.operands)):
                if relation == "equality" and (space := null_space(other.value, other.type)) is not None:
                    self._rows["tests_null"].append((number, *self._pointer(pointer), space))
                    return
            self._rows["compares"] += [(number, *self._pointer(each), relation) for each in instruction.operands]
        self._other(number, instruction)

    def _extractvalue(self, number: int, instruction: Instruction) -> None:
        call = self._struct_results.get(instruction.operands[0].value)
        known = call is not None and len(instruction.indices) == 1
        if call and known and isinstance(instruction.type, PointerType):
            self._rows["result"].append((number, call, instruction.indices[0]))
        self._yields(number, instruction.type, known=known)

    def _call(self, number: int, instruction: Instruction) -> None:
        call, arguments, rows = instruction.call, instruction.operands, self._rows
        assert call
        is_musttail = "musttail" in instruction.shape.flags
        is_plain = not call.bundles and not is_musttail
        if len(arguments) == 4 and is_plain and (intrinsic := _MEMORY_INTRINSIC.match(call.callee)):
            self._memory_intrinsic(number, arguments, pointers=1 if intrinsic[1] == "memset" else 2)
            rows["memmove"] += [(number,)] * (intrinsic[1] == "memmove")
            rows["typed_copy"] += [(number,)] * (not _TBAA.isdisjoint(instruction.shape.attachments))
            return
        attributes, signature, pointers, promises, metadata = self._catalogue.call_form(instruction.shape)
        rows["call"].append((number, self._name, attributes))
        if callee := self._catalogue.module.by_reference.get(call.callee):
            rows["callee"].append((number, callee.name, signature))
        elif call.callee[0] == "%":
            self._escape(number, (Operand(pointer_type(), call.callee),), "used-as-value")
        elif call.callee.startswith("@llvm."):  # An intrinsic need not be declared.
            rows["callee"].append((number, plain_name(call.callee), signature))
        else:
            for template in inline_assembly(call.callee):
                kinds = definitions(template, self._catalogue.module.assembly_macros)
                rows["trait"] += [(self._name, f"assembly-{kind}") for kind in kinds]
        for position in pointers:
            if isinstance(arguments[position].type, PointerType):
                base, offset = self._pointer(arguments[position])
            else:
                base, offset = self._catalogue.constant("pointers in a vector or an aggregate", 0), 0
            rows["argument"].append((number, position, base, offset))
        for position, extent in promises:
            if callee and extent > self._promised(callee, position):
                rows["argument_extent"].append((number, position, extent))
        for position in metadata:
            names = _WRAPPED_POINTER.findall(arguments[position].value)
            self._escape(number, [Operand(pointer_type(), name) for name in names], "used-as-value")
        if is_musttail:
            rows["tail_marker"].append((number, "musttail"))
        for tag, operands in call.bundles:
            rows["operand_bundle"].append((number, tag))
            self._escape(number, operands, "used-as-value")
        if number in self._not_followed:
            self._give_up(number, instruction)
        elif isinstance(instruction.type, PointerType):
            rows["result"].append((number, number, 0))
            self._yields(number, instruction.type, known=True)

    def _promised(self, callee: Function, position: int) -> int:
        """The bytes that the callee's own attributes call dereferenceable."""
        if position >= len(callee.parameters):
            return 0
        return self._catalogue.attributes(callee.parameters[position].attributes).extent_or_null

    def _memory_intrinsic(self, number: int, arguments: tuple[Operand, ...], pointers: int) -> None:
        rows = self._rows
        ends = [self._pointer(argument) for argument in arguments[:pointers]]
        size = integer(arguments[2].value)
        alignments = [
            (number, *end, self._catalogue.attributes(argument.attributes).alignment or 1)
            for end, argument in zip(ends, arguments, strict=False)
        ]
        if integer(arguments[3].value) != 0:
            rows["irregular_access"] += [(number, base, "volatile") for base, _ in ends]
        elif size is None or size < 0:
            rows["irregular_access"] += [(number, base, "variable-length") for base, _ in ends]
            rows["unsized_access"] += [(number, *end, mode) for end, mode in zip(ends, _END_MODES, strict=False)]
            rows["unsized_alignment"] += alignments
        else:
            rows["fill" if pointers == 1 else "copy"].append((number, *(part for end in ends for part in end), size))
            rows["access_alignment"] += alignments


_HANDLERS: dict[str, Callable[[_Lowering, int, Instruction], None]] = {
    "alloca": _Lowering._alloca,
    "atomicrmw": _Lowering._atomic,
    "br": _Lowering._branch,
    "call": _Lowering._call,
    "callbr": _Lowering._call,
    "cmpxchg": _Lowering._atomic,
    "extractvalue": _Lowering._extractvalue,
    "fence": _Lowering._order,
    "getelementptr": _Lowering._getelementptr,
    "icmp": _Lowering._icmp,
    "invoke": _Lowering._call,
    "load": _Lowering._load,
    "phi": _Lowering._merge,
    "select": _Lowering._merge,
    "store": _Lowering._store,
    "unknown": _Lowering._unknown,
    "va_arg": _Lowering._va_arg,
}
