"""Plans written by hand, in a short notation.

Slices are "in i32 @0; inout float @4 align 4; i8 @8". Every call to a function in `promote` passes those arguments
as values; where it passes on a promoted parameter of its own, only in the copies that promote it.
"""

import re
from collections import defaultdict

import pytest

from fuzz.execute import Outcome, execute
from promote_dl.ir.llvm import verify
from promote_dl.ir.reader import read_module
from promote_dl.rewriter.apply import apply_plan
from promote_dl.rewriter.plan import FunctionPlan, Passing, Promotion, Slice

SLICE = re.compile(r"(?:(in|out|inout) )?(.+) @(-?\d+)(?: align (\d+))?")


def read_slices(module, text):
    slices = []
    for part in filter(None, text.split("; ")):
        direction, spelled, offset, alignment = SLICE.fullmatch(part).groups("")
        type_ = module.parse_type(spelled)
        size = module.layout.store_size(type_)
        slices.append(Slice(int(offset), size, type_, "in" in direction, "out" in direction, int(alignment or 1)))
    return tuple(slices)


def make_plan(
    module, promote=(), returned=(), slots=(), copy_in=(), offsets=(), choices=(), flagged=(), only_in=None, alignment=1
):
    promote, returned, slots, copy_in, offsets, choices = map(
        dict, (promote, returned, slots, copy_in, offsets, choices)
    )
    plan = defaultdict(FunctionPlan)
    for name, merges in choices.items():
        plan[name].choices = merges
    for name, parameters in promote.items():
        for index, slices in parameters.items():
            fields = returned.get((name, index), {})
            plan[name].promotions[index] = Promotion(
                read_slices(module, slices), tuple(fields.items()), (name, index) in flagged
            )
    for name, function in module.functions.items():
        own = {function.parameters[index].name: index for index in promote.get(name, ())}
        for each in (each for block in function.blocks for each in block.instructions):
            callee = each.call and each.call.callee[1:]
            if each.result in slots.get(name, ()):
                plan[name].slots[each] = read_slices(module, slots[name][each.result])
            if each.result in offsets:
                plan[name].offsets[each] = offsets[each.result]
            if callee in copy_in:
                plan[name].copy_ins[each] = copy_in[callee]
            if callee in promote and (only_in is None or name in only_in):
                values = {index: each.operands[index].value for index in promote[callee]}
                plan[name].calls[each] = {
                    index: Passing(own.get(value), alignment, value == "null") for index, value in values.items()
                }
    return dict(plan)


class Rewritten:
    def __init__(self, module):
        self.module = module
        self.text = module.text()

    def body(self, name):
        """Without the `nobuiltin` that every call of a promoted C function gets."""
        blocks = self.module.functions[name].blocks
        return [each.text.replace(" nobuiltin", "") for block in blocks for each in block.instructions]

    def opcodes(self, name):
        return [each.opcode for block in self.module.functions[name].blocks for each in block.instructions]

    def header(self, name):
        return re.search(rf"^define .*@{re.escape(name)}\(.*", self.text, re.MULTILINE)[0]

    def again(self, **decisions):
        return rewritten(self.module, decisions)


def rewritten(module, decisions):
    result = Rewritten(apply_plan(module, make_plan(module, **decisions)))
    verify(result.text, "output.ll")
    return result


@pytest.fixture
def rewrite():
    """Applies the plan and verifies the output. With `exits`, the program must give that status before and after."""

    def run(text, exits=None, **decisions):
        result = rewritten(read_module(text, "input.ll"), decisions)
        if exits is not None:
            assert execute(text) == execute(result.text) == Outcome("", exits)
        return result

    return run
