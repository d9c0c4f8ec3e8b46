"""Generate programs that copy records needlessly, or almost so.

Each function plays a few scenes: it reads a copy, builds a record and copies it out, fills a table with constants,
uses a few words of a record, passes one by value, or counts in a variable whose address escapes. Now and then a
hazard comes in between. Some programs have TBAA metadata, and a copy that changes the type.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from fuzz.builder import FLOAT, I8, I32, I64, Builder
from fuzz.platforms import AMDGPU, CONSTANT, GENERIC, GLOBAL, Platform, cast_constant, pointer_type

_HELPERS = Path(__file__).with_name("copies.ll").read_text(encoding="utf-8")
_TYPED_HELPERS = Path(__file__).with_name("typed_copies.ll").read_text(encoding="utf-8")
_PROCESS = Path(__file__).with_name("process.ll").read_text(encoding="utf-8")
_FUNCTIONS = 3
_CONSTANTS = ("i32 -7", "i8 3", "float 1.5", "double 0x4010000000000001", "<2 x i16> <i16 1, i16 2>")
_GLOBALS = ("@first", "@second", "@own")


class _Pointer(NamedTuple):
    name: str
    space: int = GENERIC
    alignment: int = 16

    def __str__(self) -> str:
        return f"{pointer_type(self.space)} {self.name}"


def generate_copies(seed: int, platform: Platform) -> str:
    """The same seed always gives the same text."""
    program = _Program(Random(seed), platform)
    for number in range(_FUNCTIONS):
        program.define_player(f"@play{number}")
    program.define_entry()
    return "\n\n".join([f"; seed {seed}: copies", platform.header, *program.parts()]) + "\n"


class _Program:
    def __init__(self, random: Random, platform: Platform) -> None:
        self.random, self.platform = random, platform
        self.words = random.choice((4, 16, 32, 128))
        self.record = f"[{self.words} x i32]"
        self.global_space = GLOBAL if platform.is_gpu else GENERIC
        self.constant_space = CONSTANT if platform.is_gpu else GENERIC
        self.hazard_odds = random.choice((0.0, 0.15, 0.4))
        self.has_tbaa = random.random() < 0.4
        self.definitions: list[str] = []
        self.declarations: dict[str, None] = {}
        self._players: list[str] = []

    def variable(self, name: str) -> _Pointer:
        return _Pointer(cast_constant(name, self.global_space, GENERIC))

    def parts(self) -> list[str]:
        space = f"addrspace({self.global_space})"
        variables = [f"{name} = internal {space} global {self._initializer()}, align 16" for name in _GLOBALS]
        variables.append(f"@fixed = addrspace({self.constant_space}) constant {self._initializer()}, align 16")
        helpers = _HELPERS.replace("SPACE", space).replace("SPARE", self.variable("@spare").name)
        process = [] if self.platform.is_gpu else [_PROCESS]
        typed = [_TYPED_HELPERS] * self.has_tbaa
        return ["\n".join([*variables, *self.declarations]), helpers, *typed, *self.definitions, *process]

    def _initializer(self) -> str:
        """One word longer than a record, so that a record may start at its second word."""
        words = [f"i32 {self.random.getrandbits(31)}" for _ in range(self.words + 1)]
        return f"[{len(words)} x i32] [{', '.join(words)}]"

    def define(self, head: str, parameters: list[str], body: "_Function", attributes: str = "") -> None:
        body.code.terminate(f"ret i64 {body.code.hash}" if "i64 @" in head else "ret void")
        target = f' "target-cpu"="{self.platform.processor}"' * self.platform.is_gpu
        target += ' "target-features"="+ptx88"' * self.platform.processor.startswith("sm_")
        self.definitions.append(
            f"define {head}({', '.join([*parameters, 'i64 %seed'])}) mustprogress{target}{attributes} "
            f"{{\n{body.code.text()}\n}}"
        )

    def define_player(self, name: str) -> None:
        body = _Function(self, [_Pointer("%a"), _Pointer("%b"), _Pointer("%own"), self.variable("@first")])
        for _ in range(self.random.randint(1, 2)):
            body.scene()
        linkage = self.random.choice(("weak", "", "", ""))
        self.define(f"{linkage} i64 {name}", ["ptr %a", "ptr %b", "ptr noalias %own"], body, " noinline")
        self._players.append(name)

    def define_callee(self, attribute: str, space: int, depth: int, writes: bool = False) -> str:
        """It takes a record, and another pointer that may be anything."""
        record = _Pointer("%record", space, 4)
        body = _Function(self, [_Pointer("%other", alignment=4), self.variable("@first")], depth)
        if writes:
            body.fill(record)
        else:
            body.read_for_a_while(record, body.records[0], may_write="byval" in attribute)
        name = f"@callee{len(self.definitions)}"
        linkage = self.random.choice(("internal", "internal", "", "linkonce_odr"))
        parameters = [f"{pointer_type(space)} {attribute} %record", "ptr %other"]
        self.define(f"{linkage} i64 {name}", parameters, body, " noinline")
        return name

    def define_entry(self) -> None:
        body = _Function(self, [self.variable("@first"), self.variable("@second")])
        parameters = []
        if self.platform.is_gpu:
            space, how = (CONSTANT, "byref") if self.platform is AMDGPU else (GENERIC, "byval")
            parameters = [f"{pointer_type(space)} {how}({self.record}) align 16 %given"]
            body.read_a_copy(_Pointer("%given", space))
            body.pass_by_value(_Pointer("%given", space))
        for name in self._players:
            a, b = (self.random.choice(body.records) for _ in range(2))
            body.call_catching(f"i64 {name}({a}, {b}, {self.variable('@own')}, i64 {body.code.hash})")
        body.publish()
        personality = " personality ptr @__gxx_personality_v0" * (not self.platform.is_gpu)
        self.define(f"{self.platform.kernel_convention} void @run", parameters, body, personality)
        if not self.platform.is_gpu:
            observer = _Function(self, [])
            for name in _GLOBALS:
                observer.read_all(self.variable(name))
            observer.publish()
            self.define("internal void @observe_globals", [], observer)


class _Function:
    def __init__(self, program: _Program, records: list[_Pointer], depth: int = 0) -> None:
        self.program, self.random, self.records, self.depth = program, program.random, records, depth
        self.code = Builder(program.random, "%seed")
        self.bytes = 4 * program.words

    # The scenes

    def scene(self) -> None:
        scenes: list[Callable[[_Pointer], None]] = [self.read_a_copy, self.pass_by_value, self._build]
        scenes += [self._look_up_constants, self._read_a_constant, self._use_a_few_words, self._count]
        scenes += [self._read_as_another_type] * self.program.has_tbaa
        play = partial(self.random.choice(scenes), self._some_record())
        self.random.choice((play, play, play, partial(self.code.loop, play)))()

    def read_a_copy(self, source: _Pointer) -> None:
        copy = self._local()
        self._copy(copy, source)
        self.read_for_a_while(copy, source, may_write=True)
        self._marker("end", copy)

    def _read_as_another_type(self, source: _Pointer) -> None:
        """As C copies one member of a union after a store to another. If the read moves, the first store is dead."""
        code, copy, index = self.code, self._local(), self._index()
        word = self._at(source, index)
        code.emit(f"store float {code.draw(FLOAT)}, {word}, !tbaa !4")
        self._intrinsic("memcpy", [copy, source], f"i64 {self.bytes}", metadata=", !tbaa.struct !5")
        same_index = code.value(f"call i32 @same(i32 {index})")
        code.absorb(code.value(f"call i32 @read_as_int({self._flat(copy)}, i32 {same_index})"), I32)
        code.emit(f"store float {code.draw(FLOAT)}, {word}, !tbaa !4")
        self._marker("end", copy)

    def pass_by_value(self, source: _Pointer) -> None:
        if self.program.platform is AMDGPU:
            copy = self._local()
            self._copy(copy, source)
            self._call(copy, source, f"byref({self.program.record}) align 4")
        else:
            self._call(source, source, f"byval({self.program.record}) align 4")

    def _build(self, destination: _Pointer) -> None:
        destination = self.random.choice((destination, _Pointer("%own"), _Pointer("%own")))
        record = self._local()
        if self._chance(0.3):
            self._call(record, destination, writes=True)
        else:
            self.fill(record)
        for _ in range(self.random.randint(0, 2)):
            self._maybe_hazard(record, destination, may_write=True)
            self.random.choice((self._read, self._write))(record)
        self._maybe_hazard(record, destination, may_write=True)
        self._copy(destination, record)
        self._maybe_hazard(record, destination, may_write=True)
        self._marker("end", record)
        self.read_all(destination)

    def _look_up_constants(self, other: _Pointer) -> None:
        table = self._local()
        self._intrinsic("memset", [table], f"i8 {self.random.getrandbits(7)}", f"i64 {self.bytes}")
        for _ in range(self.random.randint(0, 5)):
            at = self._at(table, str(self.random.randrange(self.program.words - 1)))
            self.code.emit(f"store {self.random.choice(_CONSTANTS)}, {at}, align 4")
            if self._is_hazardous():
                self._read(table)
        self.read_for_a_while(table, other, may_write=True)
        self._marker("end", table)

    def _read_a_constant(self, other: _Pointer) -> None:
        """It is copied by a loop, or in two parts with other work between. A hazard takes one word from elsewhere."""
        code, copy, half = self.code, self._local(), self.program.words // 2
        table = _Pointer(cast_constant("@fixed", self.program.constant_space, GENERIC))
        source = self._at(table, self.random.choice("01"))

        def copy_word(index: str, start: _Pointer = source) -> list[str]:
            code.emit(f"store i32 {code.value(f'load i32, {self._at(start, index)}')}, {self._at(copy, index)}")
            return [code.value(f"add i32 {index}, 1")]

        if self._chance(0.5):
            goes_on = f"icmp ult i32 {{}}, {self.program.words}"
            code.iterate([("i32", "0")], lambda index: code.value(goes_on.format(index)), copy_word, is_rotated=True)
        else:
            for start in (str(half), "0"):
                self._intrinsic("memcpy", [self._at(copy, start), self._at(source, start)], f"i64 {4 * half}")
                code.branch(code.condition(), partial(self._write, other))
        if self._is_hazardous():
            copy_word(self._index(), self.random.choice((table, other)))
        self.read_for_a_while(copy, other, may_write=True)
        self._marker("end", copy)

    def _use_a_few_words(self, source: _Pointer) -> None:
        code, record = self.code, self._local()
        if self._chance(0.5):
            self._copy(record, source)
        else:
            self._intrinsic("memset", [record], f"i8 {code.draw(I8)}", f"i64 {self.bytes}")
        window = min(self.random.choice((1, 2, 4, 32)), self.program.words)
        start = self._at(record, str(self.random.randint(0, self.program.words - window)))

        def use() -> None:
            word = self._at(start, code.value(f"and i32 {code.draw(I32)}, {window - 1}"))
            code.absorb(code.value(f"load i32, {word}"), I32)
            code.emit(f"store i32 {code.draw(I32)}, {word}")
            self._maybe_hazard(record, source, may_write=True)

        code.loop(use)
        code.absorb(code.value(f"load i32, {self._at(record, str(self.random.randrange(self.program.words)))}"), I32)
        if self._is_hazardous():
            self.read_for_a_while(record, source, may_write=False)
        self._marker("end", record)

    def _count(self, other: _Pointer) -> None:
        code, kind = self.code, self.random.choice((I64, I64, FLOAT))
        variable = self._local(str(kind))

        def store() -> None:
            code.emit(f"store {kind} {code.draw(kind)}, {variable}")

        def load() -> None:
            code.absorb(code.value(f"load {kind}, {variable}"), kind)

        def show(helper: str = "@bump") -> None:
            self._helper(helper, self._flat(variable))

        observers: list[Callable[[], None]] = [show, partial(show, "@peek"), partial(show, "@stash_it")]
        observers += [partial(self._helper, "@bump_stash"), self._write_through_stash, self._may_throw]
        steps: list[Callable[[], None]] = [
            store,
            load,
            lambda: code.branch(code.condition(), store),
            partial(self._read, other),
        ]

        def some_steps() -> None:
            for _ in range(self.random.randint(1, 3)):
                self.random.choice(observers if self._is_hazardous() else steps)()

        def hand_over() -> None:
            self._helper(self.random.choice(("@unlock", "@release", "@release_to_handler")))
            show("@post")
            show("@complain")

        store()
        if not self.program.platform.is_gpu and self._chance(0.3):
            code.loop(store)
            store()
            code.branch(code.condition(), hand_over)
            store()
        for _ in range(self.random.randint(1, 2)):
            code.loop(some_steps)
            if self._chance(0.4):
                code.branch(code.condition(), partial(show, "@complain"))
            else:
                self.random.choice(observers[:3])()
            self.random.choice((store, load))()
        self._helper("@stash_it", self.program.variable("@spare"))
        self._marker("end", variable)

    # What happens in them

    def read_for_a_while(self, copy: _Pointer, source: _Pointer, may_write: bool) -> None:
        readers = [self._read, self._read, self.read_all, self._read_either]
        readers += [partial(self._call, other=source)] * 2 * (self.depth < 2)
        for _ in range(self.random.randint(1, 3)):
            self._maybe_hazard(copy, source, may_write)
            read = partial(self.random.choice(readers), copy)
            self.random.choice((read, read, partial(self.code.branch, self.code.condition(), read)))()
        if source.name != "%given" and self._chance(0.3) and not self.depth:
            self._write(source)

    def _maybe_hazard(self, record: _Pointer, other: _Pointer, may_write: bool) -> None:
        if not self._is_hazardous():
            return
        anywhere = self.random.choice(self.records)
        hazards: list[Callable[[], None]] = [partial(self.read_all, each) for each in (anywhere, other)]
        hazards.append(partial(self._write, anywhere))
        hazards += [self._may_throw, partial(self._compare, record, other), partial(self._helper, "@bump_stash")]
        hazards += [partial(self._write, record)] * may_write
        if other.space != CONSTANT:
            hazards += [partial(self.fill, other), partial(self._write_out_of_sight, other)]
        self.random.choice(hazards)()

    def _compare(self, first: _Pointer, second: _Pointer) -> None:
        self.code.absorb_bit(self.code.value(f"icmp eq {self._flat(first)}, {self._flat(second).name}"))

    def _write_out_of_sight(self, record: _Pointer) -> None:
        self._helper("@stash_it", self._flat(record))
        self._helper("@bump_stash")
        self._helper("@stash_it", self.program.variable("@spare"))

    def _write_through_stash(self) -> None:
        word = self.code.value(f"load ptr, {self.program.variable('@stash')}")
        self.code.emit(f"store i32 {self.code.draw(I32)}, ptr {word}")

    def _may_throw(self) -> None:
        def throw() -> None:
            exception = self.code.value("call ptr @__cxa_allocate_exception(i64 4)")
            self.code.emit(f"call void @__cxa_throw(ptr {exception}, ptr @_ZTIi, ptr null)")
            self.code.terminate("unreachable")

        if not self.program.platform.is_gpu:
            self.code.branch(self.code.condition(), throw)

    def _call(self, record: _Pointer, other: _Pointer, attribute: str = "", writes: bool = False) -> None:
        if not attribute and self._chance(0.5):
            record = self._flat(record)
        if other.name == "%given" or (self._chance(0.5) and "byval" not in attribute):
            other = self.records[0]
        callee = self.program.define_callee(attribute, record.space, self.depth + 1, writes)
        arguments = f"{pointer_type(record.space)} {attribute} {record.name}, {self._flat(other)}, i64 {self.code.hash}"
        self.code.absorb(self.code.value(f"call i64 {callee}({arguments})"))

    def call_catching(self, call: str) -> None:
        code = self.code
        if self.program.platform.is_gpu:
            code.absorb(code.value(f"call {call}"))
            return

        def catch() -> None:
            caught = code.value("landingpad { ptr, i32 } catch ptr null")
            exception = code.value(f"extractvalue {{ ptr, i32 }} {caught}, 0")
            code.value(f"call ptr @__cxa_begin_catch(ptr {exception})")
            code.emit("call void @__cxa_end_catch()")
            self._helper("@stash_it", self.program.variable("@spare"))

        result, returned, thrown = code.name("result"), code.name("returned"), code.name("thrown")
        code.terminate(f"{result} = invoke {call} to label {returned} unwind label {thrown}")
        code.join({returned: partial(code.absorb, result), thrown: catch})

    def publish(self) -> None:
        checksum = self.program.variable("@checksum")
        self.code.absorb(self.code.value(f"load i64, {checksum}"))
        self.code.emit(f"store i64 {self.code.hash}, {checksum}")

    # Accesses

    def _read(self, record: _Pointer) -> None:
        self.code.absorb(self.code.value(f"load i32, {self._at(record, self._index())}"), I32)

    def _read_either(self, record: _Pointer) -> None:
        first, second = (self._at(record, self._index()).name for _ in range(2))
        type_ = pointer_type(record.space)
        self.code.absorb(self.code.value(f"load i32, {type_} {self.code.either(first, second, type_)}"), I32)

    def _write(self, record: _Pointer) -> None:
        self.code.emit(f"store i32 {self.code.draw(I32)}, {self._at(record, self._index())}")

    def read_all(self, record: _Pointer) -> None:
        self._each_word(record, lambda word: self.code.absorb(self.code.value(f"load i32, {word}"), I32))
        vector = self.code.value(f"load <4 x i32>, {record}, align {record.alignment}")
        self.code.absorb(self.code.value(f"extractelement <4 x i32> {vector}, i32 3"), I32)

    def fill(self, record: _Pointer) -> None:
        def write(word: _Pointer) -> None:
            self.code.absorb("1")
            self.code.emit(f"store i32 {self.code.draw(I32)}, {word}")

        self._each_word(record, write)

    def _each_word(self, record: _Pointer, visit: Callable[[_Pointer], None]) -> None:
        def trip(index: str) -> list[str]:
            visit(self._at(record, index))
            return [self.code.value(f"add i32 {index}, 1")]

        goes_on = f"icmp ult i32 {{}}, {self.program.words}"
        self.code.iterate([("i32", "0")], lambda index: self.code.value(goes_on.format(index)), trip, is_rotated=True)

    def _copy(self, target: _Pointer, source: _Pointer) -> None:
        if self.program.words > 32 or self._chance(0.7):
            self._intrinsic(self.random.choice(("memcpy", "memcpy", "memmove")), [target, source], f"i64 {self.bytes}")
            return
        indexes = list(map(str, range(self.program.words)))
        for index, word in [(each, self.code.value(f"load i32, {self._at(source, each)}")) for each in indexes]:
            self.code.emit(f"store i32 {word}, {self._at(target, index)}")

    # Pointers

    def _some_record(self) -> _Pointer:
        record = self.random.choice(self.records)
        if self._chance(0.25):
            self.fill(record := self._local())
        elif self._chance(0.15):
            record = self._at(record, "1")
        return record

    def _local(self, type_: str = "") -> _Pointer:
        space = self.program.platform.stack_space
        with self.code.at_entry():
            slot = self.code.value(f"alloca {type_ or self.program.record}, align 16, addrspace({space})", "slot")
        self._marker("start", pointer := _Pointer(slot, space))
        return pointer

    def _at(self, record: _Pointer, index: str) -> _Pointer:
        return _Pointer(self.code.value(f"getelementptr inbounds i32, {record}, i32 {index}"), record.space, 4)

    def _index(self) -> str:
        return self.code.value(f"and i32 {self.code.draw(I32)}, {self.program.words - 1}")

    def _flat(self, pointer: _Pointer) -> _Pointer:
        if pointer.space == GENERIC:
            return pointer
        return _Pointer(self.code.value(f"addrspacecast {pointer} to ptr"), GENERIC, pointer.alignment)

    # Calls

    def _helper(self, name: str, *pointers: _Pointer) -> None:
        self.code.absorb(self.code.value(f"call i32 {name}({', '.join(map(str, pointers))})"), I32)

    def _marker(self, which: str, slot: _Pointer) -> None:
        name = f"@llvm.lifetime.{which}.p{slot.space}"
        self.program.declarations[f"declare void {name}({pointer_type(slot.space)})"] = None
        self.code.emit(f"call void {name}({slot})")

    def _intrinsic(self, stem: str, pointers: list[_Pointer], *others: str, metadata: str = "") -> None:
        name = f"@llvm.{stem}{''.join(f'.p{each.space}' for each in pointers)}.i64"
        types = [*(pointer_type(each.space) for each in pointers), *(each.split()[0] for each in others), "i1"]
        self.program.declarations[f"declare void {name}({', '.join(types)})"] = None
        aligned = (f"{pointer_type(each.space)} align {each.alignment} {each.name}" for each in pointers)
        self.code.emit(f"call void {name}({', '.join([*aligned, *others])}, i1 false){metadata}")

    def _chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def _is_hazardous(self) -> bool:
        return self._chance(self.program.hazard_odds)
