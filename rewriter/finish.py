"""Apply the changes that are made once, after the last round."""

from dataclasses import dataclass, field, replace
from functools import partial

from promote_dl.ir.attributes import split
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Function, Module, Parameter
from promote_dl.ir.types import IntType, VectorType
from promote_dl.rewriter.body import Body
from promote_dl.rewriter.branches import with_split_blocks
from promote_dl.rewriter.builder import Builder, constant
from promote_dl.rewriter.calls import call_text
from promote_dl.rewriter.wide_copies import Loop, attachments, with_aligned_ends, with_alignment, with_loops

# LLVM drops a `freeze` of a parameter that has one of these.
_NEVER_POISON = ("noundef", "dereferenceable", "dereferenceable_or_null")


@dataclass
class Finishing:
    """What is to be done to one function."""

    loops: dict[Instruction, int] = field(default_factory=dict)
    """The fills and copies that become loops, and the bytes of each access."""
    may_unroll: set[Instruction] = field(default_factory=set)
    alignments: dict[Instruction, int] = field(default_factory=dict)
    """Of allocas, and of the ends of the fills and copies that stay calls."""
    no_tail: set[Instruction] = field(default_factory=set)
    becomes_internal: bool = False
    frozen: dict[Instruction, int] = field(default_factory=dict)
    """The selects whose first value is frozen, and the position of the parameter that it comes from."""
    lanes: set[Instruction] = field(default_factory=set)
    """The extractelements and insertelements that become selects."""


def apply_finishing(module: Module, plans: dict[str, Finishing]) -> Module:
    nodes: dict[str, str] = {}
    functions = {name: [_finished(module, module.functions[name], plans[name], nodes)] for name in sorted(plans)}
    return module.replace(functions, metadata=nodes) if plans else module


def _finished(module: Module, function: Function, plan: Finishing, nodes: dict[str, str]) -> Function:
    if plan.loops:
        loops = {
            each: Loop(width, None if each in plan.may_unroll else _not_unrolled(module, nodes))
            for each, width in plan.loops.items()
        }
        split_block = partial(with_loops, Body(module, function), loops=loops)
        function = function.replace(blocks=with_split_blocks(function.blocks, split_block))
    builder = Builder(body := Body(module, function))
    for index, block in enumerate(function.blocks):
        body.blocks[index] = []
        for each in block.instructions:
            builder.stand_for(each, body.blocks[index])
            if each in plan.lanes:
                body.replaced[str(each.result)] = _select_lanes(builder, each).value
            else:
                builder.into.append(_edited(builder, each, plan))
    parameters = list(function.parameters)
    for position in plan.frozen.values():
        parameters[position] = _allowing_poison(parameters[position])
    function = function.with_instructions(body.finish(), parameters=tuple(parameters))
    return function.replace(linkage="internal", qualifiers=(), comdat=None) if plan.becomes_internal else function


def _not_unrolled(module: Module, nodes: dict[str, str]) -> str:
    node = f"!{module.metadata.next_number + len(nodes)}"
    nodes[node] = f'distinct !{{{node}, !{{!"llvm.loop.unroll.disable"}}}}'
    return node


def _edited(builder: Builder, old: Instruction, plan: Finishing) -> Instruction:
    module = builder.body.module
    if old in plan.alignments:
        return (with_aligned_ends if old.call else with_alignment)(module, old, plan.alignments[old])
    if old in plan.frozen:
        return old.substituted({old.operands[1].value: builder.freeze(old.operands[1]).value})
    if old in plan.no_tail and (call := old.call):
        type_ = call.function_type if call.function_type.variadic else old.type
        flags, returns = old.flags - {"tail"} | {"notail"}, call.return_attributes
        text = call_text(old, old.result, flags, returns, type_, call.callee, list(old.operands), call.attributes)
        return module.instruction(text + attachments(old), old)
    return old


def _allowing_poison(parameter: Parameter) -> Parameter:
    kept = tuple(each for each in parameter.attributes if split(each)[0] not in _NEVER_POISON)
    return replace(parameter, attributes=kept)


def _select_lanes(builder: Builder, old: Instruction) -> Operand:
    """An index past the last lane gave poison, so any result will do for it."""
    vector, index = builder.body.operand(old, 0), builder.freeze(builder.body.operand(old, -1))
    assert isinstance(vector.type, VectorType)
    assert isinstance(index.type, IntType)
    result = vector if old.opcode == "insertelement" else builder.lanes(vector, 0, 1)
    for lane in range(old.opcode == "extractelement", min(vector.type.count, 1 << index.type.bits)):
        is_chosen, present = builder.compare("eq", index, constant(index.type, lane)), builder.lanes(vector, lane, 1)
        if old.opcode == "insertelement":
            result = builder.with_lanes(result, lane, builder.select(is_chosen, builder.body.operand(old, 1), present))
        else:
            result = builder.select(is_chosen, present, result)
    return result
