"""Build versions of functions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module, Parameter
from promote_dl.ir.opcodes import CALLS
from promote_dl.ir.types import VOID, int_type
from promote_dl.rewriter.additions import Additions
from promote_dl.rewriter.attributes import (
    allowing_argument_reads,
    as_destination,
    as_plain_pointer,
    function_attributes,
    kept_metadata,
    kept_parameter_attributes,
    with_vector_width,
)
from promote_dl.rewriter.body import Body, Draft, Item, location
from promote_dl.rewriter.branches import with_branches
from promote_dl.rewriter.builder import Builder, aligned, typed
from promote_dl.rewriter.calls import Redirect, rewrite_call
from promote_dl.rewriter.dissolve import dissolve
from promote_dl.rewriter.edges import split_normal_edges
from promote_dl.rewriter.expand import OFFSET_OF, OTHER_OF, TAG_OF, expand
from promote_dl.rewriter.offsets import fix_offsets
from promote_dl.rewriter.plan import FunctionPlan, Slice
from promote_dl.rewriter.relocate import Move, elided_slots, relocate
from promote_dl.rewriter.signature import Signature
from promote_dl.rewriter.sink import sink_stores
from promote_dl.rewriter.slot import Slot
from promote_dl.rewriter.tags import TAG

_REWRITTEN = CALLS | {"ret"}
_FUNCTIONS_PER_BATCH = 64


class Request(NamedTuple):
    """The function has no unreachable code. Its name and linkage stay as they are."""

    function: Function
    plan: FunctionPlan
    signature: Signature
    redirects: Mapping[Instruction, Redirect]


def rewrite_functions(module: Module, additions: Additions, requests: Sequence[Request]) -> Iterator[Function]:
    """Each step goes through a batch before the next begins, which keeps its code in the processor's cache."""
    for first in range(0, len(requests), _FUNCTIONS_PER_BATCH):
        batch = [_Rewrite(module, additions, request) for request in requests[first : first + _FUNCTIONS_PER_BATCH]]
        for step in (_Rewrite.redirect_calls, _Rewrite.make_slots, _Rewrite.dissolve_slots, _Rewrite.finish_body):
            for each in batch:
                step(each)
        yield from [each.result() for each in batch]


class _Rewrite:
    def __init__(self, module: Module, additions: Additions, request: Request) -> None:
        self._module = module
        self._additions = additions
        self._function, self._plan, self._signature, self._redirects = request
        if self._plan.sinkings:
            self._function = sink_stores(module, self._function, self._plan.sinkings)
        self._split: dict[Instruction, Instruction] = {}
        invokes, self._vector_width = set(), request.signature.vector_width
        for call, redirect in request.redirects.items():
            self._vector_width = max(self._vector_width, redirect.signature.vector_width)
            if call.opcode == "invoke" and redirect.signature.changes_result:
                invokes.add(call)
        if invokes:
            self._function, self._split = split_normal_edges(module, self._function, invokes)
        self._builder = Builder(Body(module, self._function))
        self._parameters = [*self._function.parameters]
        self._slots: list[Slot] = []
        self._blocks = self._function.blocks

    def redirect_calls(self) -> None:
        plan, relocated = self._plan, self._relocate()
        if plan.offsets:
            fix_offsets(self._builder, plan.offsets)
        if self._redirects or plan.copy_ins or self._signature.changes_result:
            _rewrite_calls_and_returns(self._builder, plan, self._signature, self._redirects, self._split, relocated)

    def _relocate(self) -> dict[Instruction, Instruction]:
        names = {self._parameters[index].name: type_ for index, type_ in self._signature.retyped.items()}
        moves = {name: Move(Operand(type_, name), type=type_) for name, type_ in names.items()}
        if self._plan.stand_ins or self._plan.constants:
            moves.update(elided_slots(self._function, self._plan, self._additions))
        return relocate(self._builder, moves, self._additions) if moves else {}

    def make_slots(self) -> None:
        if not self._signature.is_original:
            self._parameters, self._slots = _parameters(self._builder.body, self._signature)
        for index, slices in self._plan.unpacked.items():
            self._parameters[index], slot = _unpack(self._builder, self._parameters[index], slices)
            self._slots.append(slot)
        for alloca, slices in self._plan.slots.items():
            assert alloca.result
            self._slots.append(Slot(alloca.result, slices, self._plan.rests.get(alloca), alloca))

    def dissolve_slots(self) -> None:
        plan, slots = self._plan, self._slots
        if slots:
            is_variable = plan.choices or plan.lengths or plan.compares_offsets or self._signature.chosen
            if is_variable or any(slot.rest for slot in slots):
                expand(self._builder, slots, plan)
            dissolve(self._builder, slots)

    def finish_body(self) -> None:
        body = self._builder.body
        self._blocks = body.finish()
        if body.guards:
            self._blocks = with_branches(body, self._blocks)
            self._function = self._function.replace(blocks=self._blocks)

    def result(self) -> Function:
        function, signature, parameters = self._function, self._signature, self._parameters
        attributes = with_vector_width(self._module, function.attributes, self._vector_width)
        destinations = {each.base.value for each in self._plan.stand_ins.values() if not each.is_source}
        for index, each in enumerate(parameters):
            if each.name in destinations:
                parameters[index] = replace(each, attributes=as_destination(each.attributes))
                attributes = allowing_argument_reads(self._module, attributes)
            if mark := self._plan.marks.get(index):
                parameters[index] = replace(each, attributes=(*each.attributes, f'"{mark}"'))
        if signature.is_original:
            return function.with_instructions(self._blocks, attributes=attributes, parameters=tuple(parameters))
        return function.with_instructions(
            self._blocks,
            attributes=function_attributes(self._module, attributes, signature),
            parameters=tuple(parameters),
            return_type=signature.result,
            return_attributes=() if signature.changes_result else function.return_attributes,
            metadata=kept_metadata(function.metadata, signature),
        )


def _rewrite_calls_and_returns(
    builder: Builder,
    plan: FunctionPlan,
    signature: Signature,
    redirects: Mapping[Instruction, Redirect],
    split: Mapping[Instruction, Instruction],
    relocated: Mapping[Instruction, Instruction],
) -> None:
    body = builder.body
    for index in body.cfg.order:
        items: list[Item] = []
        for item in body.blocks[index]:
            if item.opcode == "extractvalue":
                builder.keep_extraction(item, items)
            elif item.opcode not in _REWRITTEN or isinstance(item, Draft):
                items.append(item)
            elif (old := relocated.get(item, item)) in split:
                afterwards: list[Item] = []
                builder.stand_for(item, items)
                rewrite_call(builder, item, redirects[split[old]], plan.copy_ins.get(split[old], ()), afterwards)
                body.blocks[index + 1][:0] = afterwards
            elif old in redirects or old in plan.copy_ins:
                builder.stand_for(item, items)
                copy_ins = plan.copy_ins.get(old, ())
                rewrite_call(builder, item, redirects.get(old), copy_ins, items)
            elif item.opcode == "ret" and signature.changes_result:
                builder.stand_for(item, items)
                _rewrite_return(builder, item, signature)
            else:
                items.append(item)
        body.blocks[index] = items


def _rewrite_return(builder: Builder, old: Instruction, signature: Signature) -> None:
    body = builder.body
    builder.stem = "%result"
    results = [signature.old_field(builder, body.operand(old, 0), field) for field in signature.kept_fields]
    for index, output in signature.outputs:
        parameter = body.function.parameters[index]
        results.append(builder.load(output.type, Operand(parameter.type, parameter.name), output.offset, 1))
    if signature.chosen:
        pointer = body.operand(old, 0)
        results[: len(signature.kept_fields)] = [builder.apply(OTHER_OF, pointer.type, pointer)] * len(
            signature.kept_fields
        )
        results += [builder.apply(part, TAG, pointer) for part in (TAG_OF, OFFSET_OF)[: 1 + signature.returns_offset]]
    value = "void" if signature.result is VOID else typed(signature.pack(builder, results))
    builder.into.append(body.module.instruction(f"ret {value}{location(old)}", old))


def _parameters(body: Body, signature: Signature) -> tuple[list[Parameter], list[Slot]]:
    """The new parameters, and a slot for each promoted one."""
    parameters: list[Parameter] = []
    slots = []
    for index, old in enumerate(body.function.parameters):
        if index not in signature.promotions:
            attributes = kept_parameter_attributes(old.attributes, len(parameters), signature)
            if type_ := signature.retyped.get(index):
                parameters.append(replace(old, type=type_, attributes=as_plain_pointer(body.module, attributes, type_)))
            else:
                parameters.append(old if attributes == old.attributes else replace(old, attributes=attributes))
            continue
        slices = signature.promotions[index].slices
        slot = Slot(old.name, slices, signature.promotions[index].rest)
        slots.append(slot)
        for each in signature.inputs[index]:
            name = slot.inputs[each.offset] = body.fresh(old.name, "val" if len(slices) == 1 else str(each.offset))
            parameters.append(Parameter(name, each.type, (), (*old.origin, each.offset)))
        if signature.promotions[index].is_flagged:
            slot.is_present = body.fresh(old.name, "present")
            parameters.append(Parameter(slot.is_present, int_type(1), (), (*old.origin, 0)))
        if slot.rest:
            slot.memory = Operand(old.type, body.fresh(old.name, "rest"))
            attributes = ("noalias",) * ("noalias" in old.attributes)
            parameters.append(Parameter(slot.memory.value, old.type, attributes, old.origin))
    return parameters, slots


def _unpack(builder: Builder, old: Parameter, slices: Sequence[Slice]) -> tuple[Parameter, Slot]:
    """The slot takes over the parameter's name, and starts with what is loaded from the renamed parameter."""
    slot, memory = Slot(old.name, slices, None), Operand(old.type, builder.body.fresh(old.name, "given"))
    builder.into, builder.source, builder.stem = builder.body.heads[0], None, old.name
    for each in slices:
        if each.is_input:
            alignment = aligned(int(find(old.attributes, "align") or 1), each.offset)
            slot.inputs[each.offset] = builder.load(each.type, memory, each.offset, alignment).value
    attributes = tuple(each for each in old.attributes if not each.startswith("initializes"))
    return replace(old, name=memory.value, attributes=attributes), slot
