"""Generate a runnable program, free of undefined behaviour, that tempts the rewrite to go wrong."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from fuzz import accesses, arrays, choices, finishes, threads
from fuzz.builder import I64
from fuzz.calls import call
from fuzz.features import CALL_ODDS, Feature, Odds
from fuzz.frame import Frame
from fuzz.layouts import Array
from fuzz.memory import WORD, Lifetime, Place, Pointer
from fuzz.platforms import GENERIC, GLOBAL, X86_64, Platform, cast_constant
from fuzz.program import Program
from fuzz.signatures import POINTER, POINTER_AND_HASH, Signature

_RUNTIME = Path(__file__).with_name("runtime.ll").read_text(encoding="utf-8")
_PROCESS = Path(__file__).with_name("process.ll").read_text(encoding="utf-8")
_RUNTIME_VARIABLE = re.compile("(" + "|".join(re.findall(r"^@\w+", _RUNTIME, re.MULTILINE)) + r")\b( = internal)?")
# The ways to leave a function without returning.
_ESCAPES = {
    Feature.EXCEPTIONS: (
        "%exception = call ptr @__cxa_allocate_exception(i64 4)",
        "call void @__cxa_throw(ptr %exception, ptr @_ZTIi, ptr null)",
    ),
    Feature.LONGJMP: ("%buffer = load ptr, ptr @jump_buffer", "call void @_longjmp(ptr %buffer, i32 1)"),
    Feature.EXIT: ("call void @exit(i32 0)",),
}
_ESCAPE_FUNCTION = """\
define internal void @{name}_unless(i1 %fine) {{
  br i1 %fine, label %stay, label %leave
leave:
  {instructions}
  unreachable
stay:
  ret void
}}"""
_MAX_NESTING = 2

# Each statement, its weight, and the features of which it needs one.
_STATEMENTS: list[tuple[Callable[[Frame], None], int, set[Feature]]] = [
    (accesses.read, 6, set()),
    (accesses.write, 6, set()),
    (accesses.move, 1, set()),
    (accesses.use_cell, 8, {Feature.POINTER_CELLS, Feature.FLAGS, Feature.TABLES}),
    (accesses.index_variably, 3, {Feature.VARIABLE_INDEXES}),
    (accesses.copy_bytes, 5, {Feature.BULK_MEMORY}),
    (accesses.merge, 3, {Feature.MERGES}),
    (accesses.compare, 1, {Feature.MERGES}),
    (accesses.stash, 2, {Feature.CAPTURES}),
    (accesses.use_stash, 5, {Feature.CAPTURES}),
    (accesses.call_external, 3, {Feature.EXTERNALS}),
    (accesses.synchronise, 2, {Feature.ORDERING}),
    (arrays.subscript, 30, {Feature.SUBSCRIPTS, Feature.LARGE_STRUCTS, Feature.OVERRUNS, Feature.RECORDS}),
    (arrays.fill_partly, 3, {Feature.SUBSCRIPTS}),
    (arrays.step_through, 25, {Feature.POINTER_LOOPS}),
    (arrays.copy_some, 25, {Feature.VARIABLE_LENGTHS}),
    (arrays.index_in_callee, 15, {Feature.HELPERS}),
    (arrays.pass_neighbours, 25, {Feature.NEIGHBOURS}),
    (choices.choose, 25, {Feature.CHOICES}),
    (choices.choose_or_nothing, 6, {Feature.CHOICES}),
    (choices.swap_buffers, 20, {Feature.CYCLIC_CHOICES}),
    (choices.keep_the_best, 10, {Feature.CYCLIC_CHOICES}),
    (finishes.fill_and_copy, 15, {Feature.LONG_COPIES}),
    (finishes.index_lanes, 10, {Feature.VALUE_CHOICES}),
    (finishes.choose_in_callee, 10, {Feature.VALUE_CHOICES}),
    (threads.barrier, 12, {Feature.BARRIERS}),
    (threads.atomic, 8, {Feature.ATOMICS}),
]


def generate(seed: int, odds: Odds = CALL_ODDS, platform: Platform = X86_64) -> str:
    """The same seed always gives the same text."""
    program = Program.choose(Random(seed), odds, platform)
    bodies = [_Function(program, signature).text() for signature in (program.entry(), *program.functions)]
    if not platform.is_gpu:  # Last, when every global exists.
        bodies += [_Function(program, Signature("@observe_globals", exposes=False)).observer_text(), _PROCESS]
    bodies += [
        _ESCAPE_FUNCTION.format(name=feature.name.lower(), instructions="\n  ".join(instructions))
        for feature, instructions in _ESCAPES.items()
        if feature in program.features
    ]
    features = " ".join(sorted(feature.name.lower() for feature in program.features))
    globals_ = "\n".join([*program.definitions, *program.declarations])
    text = "\n\n".join([f"; seed {seed}: {features}", platform.header, _RUNTIME, globals_, *bodies]) + "\n"
    return _RUNTIME_VARIABLE.sub(_in_global_memory, text) if platform.is_gpu else text


def _in_global_memory(mention: re.Match[str]) -> str:
    return f"{mention[0]} addrspace({GLOBAL})" if mention[2] else cast_constant(mention[1], GLOBAL, GENERIC)


class _Function:
    def __init__(self, program: Program, signature: Signature) -> None:
        self.program, self.signature, self.random = program, signature, program.random
        self.frame = Frame(program, signature)
        self.code = self.frame.code
        self.callees = program.functions[0 if self.frame.is_main else program.functions.index(signature) + 1 :]
        self.escapes = [f"@{feature.name.lower()}_unless" for feature in _ESCAPES if feature in program.features]

    def text(self) -> str:
        for parameter in self.signature.parameters:
            self.frame.receive(parameter)
        steps: list[Callable[[], None]] = [partial(self._statement, 0)] * self.random.randint(
            1, 2 if self.program.layouts else 4
        )
        if self.frame.is_main:
            steps = [steps[0], partial(self._call_forward, 0)]
            steps += [partial(call, self.frame, callee) for callee in self.callees]
        elif self.callees and self.program.chance(0.7):
            steps.append(partial(call, self.frame, self.callees[0]))
        if not self.frame.is_main and self.program.chance(0.7, Feature.RECURSION):
            steps.append(self._recurse)
        steps += [partial(accesses.touch, self.frame, pointer) for pointer in self.frame.borrowed]
        steps += [partial(self._use_guarded, condition, pointer) for condition, _, pointer in self.frame.guarded]
        self.random.shuffle(steps)
        for step in steps:
            step()
        self._return()
        return self._definition()

    def observer_text(self) -> str:
        for variable in self.program.variables:
            if variable.writable:
                self.frame.observe(variable)
        if Feature.GUARD_PAGE in self.program.features:
            self.frame.observe(self.frame.before_guard_page("-256", Array(I64, 32)))
        self._return()
        return self._definition()

    def _definition(self) -> str:
        signature, features = self.signature, self.program.features
        parameters = [
            f"{parameter.spelling} {parameter.name}" + (f", i1 {parameter.name}.ok" if parameter.has_flag else "")
            for parameter in signature.parameters
        ]
        parameters.append("i64 %seed")
        if Feature.RECURSION in features and not self.frame.is_main:
            parameters.append("i32 %fuel")
        # Once inlined beside a setjmp, a store to a local need not survive the longjmp.
        trailer = " noinline" if Feature.LONGJMP in features or self.program.chance(0.6) else ""
        if processor := self.program.platform.processor:
            trailer += f' convergent "target-cpu"="{processor}"'
        if Feature.EXCEPTIONS in features:
            trailer += " personality ptr @__gxx_personality_v0"
        head = f"{signature.linkage or 'internal'} {signature.convention}{signature.result or 'void'} {signature.name}"
        return f"define {head}({', '.join(parameters)}){trailer} {{\n{self.code.text()}\n}}"

    def _statement(self, depth: int) -> None:
        code, chance = self.code, self.program.chance
        block = partial(self._block, depth + 1)
        if depth < _MAX_NESTING and chance(0.3):
            self.random.choice(
                (
                    lambda: code.branch(code.condition(), block),
                    lambda: code.branch(code.condition(), block, block),
                    lambda: code.switch(block, block, lambda: None),
                    lambda: code.loop(block),
                    lambda: code.branch(code.condition(), block if self.frame.is_main else self._return),
                )
            )()
        elif self.callees and chance(0.2):
            self._call_forward(depth)
        elif self.escapes and not self.frame.is_main and chance(0.3):
            self._escape_unless(code.value(f"or i1 {code.condition()}, {code.condition()}"))
        else:
            enabled = [entry for entry in _STATEMENTS if not entry[2] or entry[2] & self.program.features]
            statements, weights, _ = zip(*enabled, strict=True)
            self.random.choices(statements, weights)[0](self.frame)

    def _block(self, depth: int) -> None:
        with self.frame.scope():
            for _ in range(self.random.randint(1, 2)):
                self._statement(depth)

    def _call_forward(self, depth: int) -> None:
        def write() -> None:
            with self.frame.scope():
                call(self.frame, self.random.choice(self.callees))

        if depth == 0 and self.program.chance(0.3):
            self.code.loop(write)
        else:
            write()

    def _recurse(self) -> None:
        callee = self.random.choice([function for function in self.program.functions if function not in self.callees])
        with self.frame.scope():
            self.code.branch(self.code.value("icmp sgt i32 %fuel, 0"), partial(call, self.frame, callee))

    def _use_guarded(self, condition: str, pointer: Pointer) -> None:
        def use() -> None:
            with self.frame.scope(pointer):
                accesses.touch(self.frame, pointer)
                if self.program.chance(0.4):
                    self._statement(_MAX_NESTING)

        if self.escapes and self.program.chance(0.6):
            self._escape_unless(condition)
            use()
        else:
            self.code.branch(condition, use)

    def _escape_unless(self, condition: str) -> None:
        """Leave without returning: in plain sight, or inside a call that looks like any other."""
        escape = self.random.choice(self.escapes)

        def leave() -> None:
            self.frame.publish()
            self.code.emit(f"call void {escape}(i1 false)")
            self.code.terminate("unreachable")

        if self.program.chance(0.5):
            self.code.emit(f"call void {escape}(i1 {condition})")
        else:
            self.code.branch(condition, lambda: None, leave)

    def _return(self) -> None:
        frame, code, kind = self.frame, self.code, self.signature.result
        for pointer in frame.objects:
            frame.observe(pointer)
        if frame.is_main or (kind in (None, POINTER) and self.program.chance(0.5)):
            frame.publish()
        if not frame.is_main and self.program.chance(0.5):
            accesses.write(frame)
        value = self._result()
        frame.restore_stash()
        for block in frame.heap:
            code.emit(f"call void @free(ptr {frame.address(Place(block))})")
        code.terminate(f"ret {kind} {value}" if kind else "ret void")

    def _result(self) -> str:
        code, kind = self.code, self.signature.result
        if kind not in (POINTER, POINTER_AND_HASH):
            return code.draw(kind) if kind else ""
        pointer = self.frame.address(self.frame.capturable(WORD, Lifetime.CALLER))
        if kind == POINTER:
            return pointer
        half = code.value(f"insertvalue {kind} poison, ptr {pointer}, 0")
        return code.value(f"insertvalue {kind} {half}, i64 {code.hash}, 1")
