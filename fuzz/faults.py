"""python -m fuzz.faults: plant faults in the rewritten calls of real modules, and count those that `verify` catches."""

import argparse
import random
import sys
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import promote_dl
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Function
from promote_dl.ir.names import plain_name
from promote_dl.ir.reader import read_module
from promote_dl.verify.changes import Changes
from promote_dl.verify.results import Limits, Text
from promote_dl.verify.runner import Runner

_NOTHING = ("0", "0.000000e+00", "false", "null", "zeroinitializer", "undef", "poison")


class Fault(NamedTuple):
    kind: str
    function: Function
    edits: Mapping[Instruction, str]
    """The new text of each instruction; empty to drop it."""

    def __str__(self) -> str:
        first = next(iter(self.edits))
        return f"{self.kind} in {self.function.name}, line {first.line}: {first.text[:120]}"


class Score(NamedTuple):
    caught: int
    drawn: int
    possible: int


class Rewritten:
    def __init__(self, result: promote_dl.Rewrite) -> None:
        self._module = read_module(result.text, result.file)
        self._changes = Changes(read_module(result.original, result.file), self._module)
        self._with_origins = result._history.rounds[-1].module

    def faults(self) -> Iterator[Fault]:
        """Also in calls that no input may reach. Only those that plainly change nothing are left out."""
        for function, block, call in self._changes.rewritten_calls():
            yield from self._zeroed_inputs(function, call)
            yield from _faults_in_results(function, block, call)

    def with_fault(self, fault: Fault) -> str:
        def edited(block: Block) -> Block:
            texts = ((each, fault.edits.get(each)) for each in block.instructions)
            new = (self._module.instruction(text, each) if text else each for each, text in texts if text != "")
            return Block(block.label, tuple(new))

        faulty = fault.function.replace(blocks=map(edited, fault.function.blocks))
        return self._module.replace({faulty.name: [faulty]}).text()

    def _zeroed_inputs(self, function: Function, call: Instruction) -> Iterator[Fault]:
        assert call.call
        callee = self._with_origins.functions[plain_name(call.call.callee)]
        used = {name for block in callee.blocks for each in block.instructions for name in each.uses}
        for index, (parameter, argument) in enumerate(zip(callee.parameters, call.operands, strict=False)):
            is_promoted = len(parameter.origin) > 1 and parameter.name in used
            if is_promoted and argument.value not in _NOTHING and not _is_uninitialised(function, argument.value):
                values = [each.value for each in call.operands]
                values[index] = "zeroinitializer"
                arguments = (
                    " ".join([str(a.type), *a.attributes, v]) for a, v in zip(call.operands, values, strict=True)
                )
                head = call.text[: call.text.index(f"{call.call.callee}(")]
                yield Fault(
                    f"zeroed input {index}", function, {call: f"{head}{call.call.callee}({', '.join(arguments)})"}
                )


def _is_uninitialised(function: Function, value: str) -> bool:
    instructions = (each for block in function.blocks for each in block.instructions)
    return any(each.result == value and each.opcode == "freeze" and not each.uses for each in instructions)


def _faults_in_results(function: Function, block: Block, call: Instruction) -> Iterator[Fault]:
    used = {name for block in function.blocks for each in block.instructions for name in each.uses}
    results = [each for each in block.instructions if each.opcode == "extractvalue" and each.uses == (call.result,)]
    for one, other in pairwise(
        sorted((each for each in results if each.result in used), key=lambda each: str(each.type))
    ):
        if one.type is other.type:
            edits = {a: f"{a.result} = {b.text.partition(' = ')[2]}" for a, b in ((one, other), (other, one))}
            yield Fault("swapped results", function, edits)
    outputs = {call.result, *(each.result for each in results)}
    for each in block.instructions:
        if each.opcode == "store" and each.operands[0].value in outputs:
            yield Fault("dropped store", function, {each: ""})


def trial(runner: Runner, file: str, count: int, limits: Limits) -> Score:
    result = promote_dl.rewrite(file)
    rewritten = Rewritten(result)
    faults = list(rewritten.faults())
    drawn = random.Random(limits.seed).sample(faults, min(count, len(faults)))
    caught = 0
    for fault in drawn:
        after = Text(f"{file}, with {fault}", rewritten.with_fault(fault))
        if runner.compare(Text(file, result.original), after, limits).differences:
            caught += 1
        else:
            print(f"  missed: {fault}", flush=True)
    print(f"{file}: {caught} of {len(drawn)} caught, drawn from {len(faults)}", flush=True)
    return Score(caught, len(drawn), len(faults))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.faults", description=(__doc__ or "").partition(": ")[2])
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--faults", type=int, default=30, help="how many to draw for each file")
    parser.add_argument("--seconds", type=float, help="for each fault; default: as `verify`")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with Runner() as runner:
        limits = Limits(options.seconds, seed=options.seed)
        scores = [each for file in options.files if (each := trial(runner, file, options.faults, limits)).drawn]
    if not scores:
        parser.error("no fault was planted")
    caught, drawn, possible = map(sum, zip(*scores, strict=True))
    share = sum(each.possible * each.caught / each.drawn for each in scores) / possible
    print(
        f"{caught} of {drawn} caught ({caught / drawn:.0%}); weighted by each file's faults, {share:.0%} of {possible}"
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
