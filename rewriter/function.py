"""Build one version of a function."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from promote_dl.ir.attributes import find
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module, Parameter
from promote_dl.ir.opcodes import CALLS
from promote_dl.ir.types import VOID, int_type
from promote_dl.rewriter.attributes import (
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
from promote_dl.rewriter.signature import Signature
from promote_dl.rewriter.slot import Slot
from promote_dl.rewriter.tags import TAG

_REWRITTEN = CALLS | {"ret"}


def rewrite_function(
    module: Module,
    function: Function,
    plan: FunctionPlan,
    signature: Signature,
    redirects: Mapping[Instruction, Redirect],
) -> Function:
    """The function has no unreachable code. Its name and linkage stay as they are."""
    invokes, width = set(), signature.vector_width
    for call, redirect in redirects.items():
        width = max(width, redirect.signature.vector_width)
        if call.opcode == "invoke" and redirect.signature.changes_result:
            invokes.add(call)
    split: dict[Instruction, Instruction] = {}
    if invokes:
        function, split = split_normal_edges(module, function, invokes)
    builder = Builder(Body(module, function))
    if plan.offsets:
        fix_offsets(builder, plan.offsets)
    if redirects or plan.copy_ins or plan.no_tail or signature.changes_result:
        _rewrite_calls_and_returns(builder, plan, signature, redirects, split)
    parameters, slots = _parameters(builder.body, signature) if signature.promotions else ([*function.parameters], [])
    for index, slices in plan.unpacked.items():
        parameters[index], slot = _unpack(builder, parameters[index], slices)
        slots.append(slot)
    for alloca, slices in plan.slots.items():
        assert alloca.result
        slots.append(Slot(alloca.result, slices, plan.rests.get(alloca), alloca))
    if slots:
        is_variable = plan.choices or plan.lengths or plan.compares_offsets or signature.chosen
        if is_variable or any(slot.rest for slot in slots):
            expand(builder, slots, plan)
        dissolve(builder, slots)
    blocks = builder.body.finish()
    if builder.body.guards:
        function = function.replace(blocks=(blocks := with_branches(builder.body, blocks)))

    attributes = with_vector_width(module, function.attributes, width)
    if not signature.promotions:
        return function.with_instructions(blocks, attributes=attributes, parameters=tuple(parameters))
    return function.with_instructions(
        blocks,
        attributes=function_attributes(module, attributes, signature),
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
) -> None:
    body = builder.body
    for index in body.cfg.order:
        items: list[Item] = []
        for item in body.blocks[index]:
            if item.opcode == "extractvalue":
                builder.keep_extraction(item, items)
            elif item.opcode not in _REWRITTEN or isinstance(item, Draft):
                items.append(item)
            elif item in split:
                afterwards: list[Item] = []
                builder.stand_for(item, items)
                rewrite_call(builder, item, redirects[split[item]], plan.copy_ins.get(split[item], ()), afterwards)
                body.blocks[index + 1][:0] = afterwards
            elif item in redirects or item in plan.copy_ins or item in plan.no_tail:
                builder.stand_for(item, items)
                copy_ins = plan.copy_ins.get(item, ())
                rewrite_call(builder, item, redirects.get(item), copy_ins, items, no_tail=item in plan.no_tail)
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
