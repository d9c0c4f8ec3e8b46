"""python -m fuzz.faults: plant faults in the rewritten calls of real modules, and count those that `verify` catches."""

import argparse
import random
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import promote_dl
from fuzz.execute import optimised
from promote_dl.driver.exporting import as_good_as_exported
from promote_dl.driver.options import Options
from promote_dl.ir.instruction import Instruction, Operand
from promote_dl.ir.module import Block, Function
from promote_dl.ir.names import NAME, plain_name
from promote_dl.ir.reader import read_module
from promote_dl.verify import gpu
from promote_dl.verify.changes import Changes
from promote_dl.verify.lowering.globals import reachable
from promote_dl.verify.results import Entry, Limits, Text
from promote_dl.verify.runner import Runner

_NOTHING = ("0", "0.000000e+00", "false", "null", "zeroinitializer", "undef", "poison")


class Fault(NamedTuple):
    kind: str
    function: Function
    edits: Mapping[Instruction, str]
    """The new text of each instruction; empty to drop it."""
    right: Operand
    wrong: Operand
    """What takes the place of the right value. For a dropped store, where the old value stays."""

    def __str__(self) -> str:
        first = next(iter(self.edits))
        return f"{self.kind} in {self.function.name}, line {first.line}: {first.text[:120]}"


class Score(NamedTuple):
    caught: int
    missed: int
    harmless: int
    """How many of those drawn change only a value that nothing uses. Another is drawn for each."""
    changing: int
    """How many of the faults change a value on some generated input. Only those are drawn."""
    idle: int
    """How many run, and change none."""
    unreached: int


class Rewritten:
    def __init__(self, result: promote_dl.Rewrite) -> None:
        self.original = Text(result.file, result.original)
        self._module = read_module(result.text, result.file)
        self._changes = Changes(read_module(result.original, result.file), self._module)
        self._with_origins = result._history.rounds[-1].module

    def faults(self) -> Iterator[Fault]:
        """Also in calls that no input may reach. Only those that plainly change nothing are left out."""
        for function, block, call in self._changes.rewritten_calls():
            yield from self._zeroed_inputs(function, call)
            yield from _faults_in_results(function, block, call)

    def with_fault(self, fault: Fault) -> str:
        def texts(each: Instruction) -> list[str]:
            return list(filter(None, [fault.edits.get(each, each.text)]))

        return self._edited([fault.function], texts)

    def leads_to(self, fault: Fault, entry: Entry) -> bool:
        return fault.function.name in reachable(self._module, [entry.name])

    def is_harmless(self, fault: Fault) -> bool:
        """Whether LLVM makes the same code with it as without it."""
        return _flattened(self.with_fault(fault)) == self._flat

    @cached_property
    def _flat(self) -> str:
        return _flattened(self._module.text())

    def with_watchers(self, faults: Sequence[Fault]) -> str:
        """In place of fault N, a call to `@reached.N`. That calls `@changed.N` if the fault would change a value."""
        calls = defaultdict(list)
        for number, fault in enumerate(faults):
            last = max(fault.edits, key=lambda each: each.line)
            calls[last].append(f"call void @reached.{number}({_typed(fault.right)}, {_typed(fault.wrong)})")

        def texts(each: Instruction) -> list[str]:
            return [each.text, *calls[each]] if each.opcode == "extractvalue" else [*calls[each], each.text]

        watchers = (self._watcher(number, fault) for number, fault in enumerate(faults))
        return "\n".join([self._edited({each.function for each in faults}, texts), *watchers])

    def _watcher(self, number: int, fault: Fault) -> str:
        layout, type_ = self._module.layout, fault.right.type
        lines = [f"define internal void @reached.{number}({type_} %right, {fault.wrong.type} %given) {{"]
        lines.append(f"%memory = alloca {type_}")
        is_in_memory = fault.kind == "dropped store"
        lines.append(
            f"%wrong = load {type_}, {fault.wrong.type} %given, align 1"
            if is_in_memory
            else f"%wrong = freeze {type_} %given"
        )
        for index, (_, leaf, path) in enumerate(layout.leaves(type_)):
            bits = f"i{layout.bits(leaf)}"
            for name in ("%right", "%wrong"):
                part = f"extractvalue {type_} {name}, {', '.join(map(str, path))}" if path else f"freeze {leaf} {name}"
                lines += (
                    f"{name}.{index} = {part}",
                    f"store {leaf} {name}.{index}, ptr %memory",
                    f"{name}.bits.{index} = load {bits}, ptr %memory",
                )
            lines.append(f"%same.{index} = icmp eq {bits} %right.bits.{index}, %wrong.bits.{index}")
            lines += f"br i1 %same.{index}, label %next.{index}, label %changed", f"next.{index}:"
        lines += "ret void", "changed:", f"call void @changed.{number}()", "ret void", "}"
        return "\n".join([*lines, f"define internal void @changed.{number}() {{ ret void }}"])

    def _edited(self, functions: Iterable[Function], texts: Callable[[Instruction], list[str]]) -> str:
        def edited(block: Block) -> Block:
            new = (self._module.instruction(text, each) for each in block.instructions for text in texts(each))
            return Block(block.label, tuple(new))

        return self._module.replace(
            {each.name: [each.replace(blocks=map(edited, each.blocks))] for each in functions}
        ).text()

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
                text = f"{head}{call.call.callee}({', '.join(arguments)}){_destinations(call)}"
                zero = Operand(argument.type, "zeroinitializer")
                yield Fault(f"zeroed input {index}", function, {call: text}, argument, zero)


def _flattened(text: str) -> str:
    """Inlined, optimised, and with its local names numbered in order."""
    numbers: dict[str, int] = {}
    code = re.sub(rf"(?m)^({NAME}):.*", r"%\1:", optimised(re.sub(r"\bnoinline\b", "", text), 3))
    functions = []
    for function in code.split("\ndefine "):
        numbers.clear()
        functions.append(re.sub(f"%{NAME}", lambda name: f"%{numbers.setdefault(name[0], len(numbers))}", function))
    return "".join(functions)


def _typed(operand: Operand) -> str:
    return f"{operand.type} {operand.value}"


def _destinations(call: Instruction) -> str:
    return " to label {} unwind label {}".format(*call.labels) if call.opcode == "invoke" else ""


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
            yield Fault("swapped results", function, edits, *(Operand(e.type, e.result or "") for e in (one, other)))
    outputs = {call.result, *(each.result for each in results)}
    for each in block.instructions:
        if each.opcode == "store" and each.operands[0].value in outputs:
            yield Fault("dropped store", function, {each: ""}, *each.operands)


def trial(runner: Runner, file: str, count: int, limits: Limits) -> Score:
    result = promote_dl.rewrite(file, tune=False)
    if not limits.may_round_otherwise and not gpu.kernels(read_module(result.original, file)):
        limits = limits._replace(as_good_as_exported=as_good_as_exported(result, Options()))
    rewritten = Rewritten(result)
    faults = list(rewritten.faults())
    # The inputs depend on the original alone, so this run meets those that each faulty version will meet.
    watched = runner.compare(rewritten.original, Text(f"{file}, watched", rewritten.with_watchers(faults)), limits)
    if watched.differences:
        raise SystemExit(f"{file}: the versions differ with no fault planted: {watched.differences[0]}")
    was_run = {**watched.changed_functions, **dict.fromkeys(watched.run_in_part, True)}
    changing = [each for number, each in enumerate(faults) if was_run[f"changed.{number}"]]
    reached = sum(was_run[f"reached.{number}"] for number in range(len(faults)))
    caught = missed = harmless = 0
    for fault in random.Random(limits.seed).sample(changing, len(changing)):
        if caught + missed == count:
            break
        if _is_caught(runner, rewritten, fault, watched.entries, limits):
            caught += 1
        elif rewritten.is_harmless(fault):
            harmless += 1
        else:
            missed += 1
            print(f"  missed: {fault}", flush=True)
    return Score(caught, missed, harmless, len(changing), reached - len(changing), len(faults) - reached)


def _is_caught(runner: Runner, rewritten: Rewritten, fault: Fault, entries: Sequence[Entry], limits: Limits) -> bool:
    """To save time, only the entries that lead to it are run, each on as many inputs as a whole run gave it."""
    after = Text(f"{rewritten.original.name}, with {fault}", rewritten.with_fault(fault))
    shares = (
        limits._replace(entries=(each.name,), inputs=each.compared + sum(each.dropped.values()))
        for each in entries
        if rewritten.leads_to(fault, each)
    )
    return any(runner.compare(rewritten.original, after, each).differences for each in shares)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.faults", description=(__doc__ or "").partition(": ")[2])
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--faults", type=int, default=30, help="how many to draw for each file")
    parser.add_argument("--seconds", type=float, help="for each fault; default: as `verify`")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--after", action="store_true", help="know only what `verify FILE AFTER` knows")
    options = parser.parse_args()
    limits = Limits(options.seconds, seed=options.seed, may_round_otherwise=options.after)
    scores = []
    with Runner() as runner:
        for file in options.files:
            scores.append(score := trial(runner, file, options.faults, limits))
            print(
                f"{file}: {score.caught} caught, {score.missed} missed and {score.harmless} harmless, drawn from "
                f"{score.changing} that change a value; {score.idle} change none, {score.unreached} are not reached",
                flush=True,
            )
    if not any(each.changing for each in scores):
        parser.error("no fault changes a value")
    return 0


if __name__ == "__main__":
    sys.exit(main())
