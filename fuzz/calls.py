"""Write a call: arguments that keep the callee's contract in the most awkward ways, and what catches its escapes."""

from dataclasses import dataclass, field
from functools import partial

from fuzz import accesses, arrays, choices
from fuzz.builder import I64, Action, ValueType
from fuzz.features import Feature
from fuzz.frame import Frame
from fuzz.layouts import Array, Record
from fuzz.memory import POINTEE_ALIGN, WORD, Lifetime, Place, Pointer, piece_type, pieces
from fuzz.platforms import GENERIC, GLOBAL, pointer_type
from fuzz.signatures import POINTER, POINTER_AND_HASH, Guard, Parameter, Signature


def call(frame: Frame, callee: Signature) -> None:
    _Call(frame, callee).write()


def _filler(size: int) -> ValueType | None:
    return ValueType(f"i{8 * size}", size) if size else None


def _overlap(first: Place, as_first: Parameter, second: Place, as_second: Parameter) -> bool:
    return -len(as_second.shape) < second.offset - first.offset < len(as_first.shape)


@dataclass
class _Call:
    frame: Frame
    callee: Signature
    passed: list[tuple[Parameter, Place]] = field(default_factory=list)
    temporaries: list[tuple[Parameter, Place]] = field(default_factory=list)  # never shared with another argument
    forwarded_if: dict[str, str] = field(default_factory=dict)  # by parameter: when its pointer is usable
    afterwards: list[Action] = field(default_factory=list)

    def write(self) -> None:
        frame, code, chance = self.frame, self.frame.code, self.frame.program.chance
        arguments = [self._argument(parameter) for parameter in self.callee.parameters]
        if chance(0.3, Feature.CAPTURES):
            self._capture_an_argument()
        arguments.append(f"i64 {code.hash}")
        if Feature.RECURSION in frame.program.features:
            arguments.append(f"i32 {3 if frame.is_main else code.value('sub i32 %fuel, 1')}")
        target = self.callee.name
        if chance(0.25, Feature.LINKAGES):
            space = GLOBAL if frame.program.platform.is_gpu else GENERIC
            variable = frame.program.define(f"dso_local addrspace({space}) global ptr {target}")
            target = code.value(f"load ptr, {pointer_type(space)} {variable}")
        text = f"{self.callee.convention}{self.callee.result or 'void'} {target}({', '.join(arguments)})"

        catching = 1 if frame.is_main else 0.4
        if chance(catching, Feature.EXCEPTIONS):
            self._invoke(text)
        elif chance(catching, Feature.LONGJMP):
            self._call_under_setjmp(text)
        else:
            self._take_result(self._issue(f"{'tail ' if self._may_be_tail() and chance(0.5) else ''}call {text}"))
        for action in self.afterwards:
            action()

    def _argument(self, parameter: Parameter) -> str:
        if parameter.guard is Guard.ALWAYS:
            return f"{parameter.spelling} {self.frame.address(self._place(parameter, 'true'), parameter.space)}"
        address, usable = self._forward_guarded(parameter) or self._guarded(parameter)
        return f"{parameter.spelling} {address}" + (f", i1 {usable}" if parameter.has_flag else "")

    def _forward_guarded(self, parameter: Parameter) -> tuple[str, str] | None:
        """Pass on a pointer that may be unusable, without looking at it."""
        for condition, own, pointer in self.frame.guarded:
            fits = own.guard is parameter.guard and 0 in pointer.offsets_of(parameter.shape, parameter.align)
            if fits and self._suits(parameter, Place(pointer)):
                self.passed.append((parameter, Place(pointer)))
                self.forwarded_if[parameter.name] = condition
                return self.frame.address(Place(pointer), parameter.space), condition
        return None

    def _guarded(self, parameter: Parameter) -> tuple[str, str]:
        frame = self.frame
        if frame.program.chance(0.3):
            return self._unusable(parameter), "false"
        if frame.program.chance(0.7):
            return frame.address(self._place(parameter, "true"), parameter.space), "true"
        usable = frame.code.condition()
        good, bad = frame.address(self._place(parameter, usable), parameter.space), self._unusable(parameter)
        return frame.code.value(f"select i1 {usable}, {parameter.type} {good}, {parameter.type} {bad}"), usable

    def _unusable(self, parameter: Parameter) -> str:
        if parameter.guard is Guard.NOT_NULL:
            return parameter.null
        if parameter.guard is Guard.WRITABLE_IF_FLAG:
            return self.frame.program.constant_address(parameter.shape, parameter.align)
        if self.frame.program.chance(0.3):
            return self.frame.address(Place(self.frame.new_slot("d", 1)))
        return self.frame.random.choice(("null", "inttoptr (i64 16 to ptr)"))

    def _suits(self, parameter: Parameter, place: Place) -> bool:
        pointer = place.pointer
        if place.align < parameter.align or parameter.space not in (GENERIC, pointer.space):
            return False
        if parameter.writable and parameter.passing != "byval" and not pointer.writable:
            return False
        if pointer.tame and not parameter.tame:
            return False
        if parameter.keeps_pointers and pointer.holds is not Lifetime.FRAME:
            return False
        if parameter.passing == "noalias" and not pointer.exclusive:
            return False
        may_alias = Feature.ALIASING in self.frame.program.features and parameter.passing != "noalias"
        return all(
            (may_alias and other.passing != "noalias")
            or taken.pointer.origins.isdisjoint(pointer.origins)
            or (taken.pointer.value == pointer.value and not _overlap(taken, other, place, parameter))
            for other, taken in self.passed
        )

    def _place(self, parameter: Parameter, usable: str) -> Place:
        frame, chance = self.frame, self.frame.program.chance
        place = self._beside_another(parameter) if chance(0.5, Feature.ALIASING) else None
        if not place and parameter.layout and chance(0.5, Feature.COMPUTED_ARGUMENTS):
            place = self._computed(parameter)
        if not place and chance(0.5 if frame.is_main else 0.85):
            place = self._existing(parameter)
        if not place and parameter.tame and self._may_be_slot(parameter) and chance(0.7 if parameter.fills else 0.2):
            return Place(self._temporary(parameter, usable))
        place = place or self._new_place(parameter)
        if place.pointer.lifetime is not Lifetime.CALLER and place.pointer.writable and chance(0.4):
            self.afterwards.append(partial(frame.observe, place.pointer))
        self.passed.append((parameter, place))
        return place

    def _may_be_slot(self, parameter: Parameter) -> bool:
        return parameter.space in (GENERIC, self.frame.program.platform.stack_space)

    def _existing(self, parameter: Parameter) -> Place | None:
        frame, suits = self.frame, partial(self._suits, parameter)
        if parameter.layout and not frame.program.chance(0.3, Feature.MIXED_TYPES):
            return frame.find_typed(parameter.layout, suits)
        return frame.find(parameter.shape, parameter.align, suits)

    def _computed(self, parameter: Parameter) -> Place | None:
        frame, layout = self.frame, parameter.layout
        if not layout or layout.size > 32:
            return None
        if frame.program.chance(0.6, Feature.CHOICES):
            place = Place(choices.chosen(frame, layout))
        else:
            place = Place(arrays.element(frame, frame.typed_object(Array(layout, 2 + (layout.size <= 8)))))
        return place if self._suits(parameter, place) else None

    def _beside_another(self, parameter: Parameter) -> Place | None:
        """A place in an object that this call already passes: the same bytes, some of them, or their neighbours."""
        places = [
            Place(taken.pointer, offset)
            for other, taken in self.passed
            if other.guard is Guard.ALWAYS
            for offset in taken.pointer.offsets_of(parameter.shape, parameter.align)
        ]
        suitable = [place for place in places if self._suits(parameter, place)]
        return self.frame.random.choice(suitable) if suitable else None

    def _new_place(self, parameter: Parameter) -> Place:
        frame, chance = self.frame, self.frame.program.chance
        align = max(parameter.align, frame.random.choice((1, 8, 8)))
        before, after = ("d" * frame.random.choice((0, 0, size)) for size in (parameter.align, 8))
        shape = before + parameter.shape + after
        if layout := parameter.layout:
            members = (_filler(len(before)), layout, _filler(len(after)))
            layout = Record(tuple(filter(None, members))) if before or after else layout
        capturable = frame.signature.exposes and parameter.passing != "noalias"
        if parameter.keeps_pointers or parameter.passing == "noalias" or parameter.space:
            is_global = not self._may_be_slot(parameter)
        else:
            is_global = chance(0.45, Feature.GLOBALS) or chance(0.3, Feature.SHARED_MEMORY)
            is_global |= not (parameter.tame or capturable)
        if is_global:
            pointer = frame.program.variable(
                shape, align, constant=not parameter.writable and chance(0.6), layout=layout, space=parameter.space
            )
        else:
            tame = parameter.tame and not (capturable and chance(0.7, Feature.CAPTURES))
            pointer = frame.new_object(shape, align, tame=tame, layout=layout)
        return Place(pointer, len(before))

    def _temporary(self, parameter: Parameter, usable: str) -> Pointer:
        """A slot between lifetime markers, left uninitialised if the callee fills it."""
        frame, code = self.frame, self.frame.code
        slot = frame.new_slot(parameter.shape, parameter.align, parameter.layout)
        frame.mark_lifetime("start", slot)
        self.temporaries.append((parameter, Place(slot)))
        if not parameter.fills:
            frame.fill(slot)
        observe = partial(frame.observe, slot)
        self.afterwards.append(observe if usable == "true" else partial(code.branch, usable, observe))
        self.afterwards.append(partial(frame.mark_lifetime, "end", slot))
        return slot

    def _capture_an_argument(self) -> None:
        """Before the call or after it; in a loop, after is also before."""
        for parameter, place in self.passed:
            pointer = place.pointer
            fits = place.offset in pointer.offsets_of(WORD, POINTEE_ALIGN)
            if fits and parameter.guard is Guard.ALWAYS and pointer.writable and not pointer.tame:
                if self.frame.program.chance(0.5):
                    accesses.stash(self.frame, place)
                else:
                    self.afterwards.append(partial(accesses.stash, self.frame, place))

    def _may_be_tail(self) -> bool:
        """`tail` promises that the callee cannot reach this frame."""
        return (
            Feature.CAPTURES not in self.frame.program.features
            and len(self.passed) == len(self.callee.parameters)
            and all(place.pointer.lifetime > Lifetime.FRAME for _, place in self.passed)
        )

    def _issue(self, instruction: str) -> str:
        if self.callee.result:
            return self.frame.code.value(instruction, "result")
        self.frame.code.emit(instruction)
        return ""

    def _take_result(self, result: str) -> None:
        code, kind = self.frame.code, self.callee.result
        if kind == POINTER_AND_HASH:
            code.absorb(code.value(f"extractvalue {kind} {result}, 1"), I64)
            result, kind = code.value(f"extractvalue {kind} {result}, 0"), POINTER
        if kind == POINTER:
            pointer = Pointer(result, WORD, POINTEE_ALIGN, Lifetime.FRAME)
            accesses.touch(self.frame, pointer)
            self.frame.borrowed.append(pointer)
        elif kind:
            code.absorb(result, kind)

    def _invoke(self, text: str) -> None:
        frame, code = self.frame, self.frame.code
        normal, unwind = code.name("normal"), code.name("unwind")
        result = self._issue(f"invoke {text}\n          to label {normal} unwind label {unwind}")

        def catch() -> None:
            exception = code.value(
                f"extractvalue {{ ptr, i32 }} {code.value('landingpad { ptr, i32 } catch ptr null')}, 0"
            )
            frame.regain_control()
            code.value(f"call ptr @__cxa_begin_catch(ptr {exception})")
            code.emit("call void @__cxa_end_catch()")

        def clean_up() -> None:
            exception = code.value("landingpad { ptr, i32 } cleanup")
            frame.regain_control()
            for parameter, place in self.passed:
                if parameter.guard is Guard.ALWAYS:
                    frame.observe(place.pointer)
            frame.publish()
            code.terminate(f"resume {{ ptr, i32 }} {exception}")

        handler = catch if frame.is_main or frame.program.chance(0.5) else clean_up
        with frame.scope():
            code.join({normal: partial(self._take_result, result), unwind: handler})

    def _call_under_setjmp(self, text: str) -> None:
        frame, code = self.frame, self.frame.code
        buffer, outer = frame.alloca("[64 x i64]", 16), code.value("load ptr, ptr @jump_buffer")
        code.emit(f"store ptr {buffer}, ptr @jump_buffer")
        first_return = code.value(f"icmp eq i32 {code.value(f'call i32 @_setjmp(ptr {buffer}) returns_twice')}, 0")
        with frame.scope():
            code.branch(first_return, lambda: self._take_result(self._issue(f"call {text}")), self._after_longjmp)
        code.emit(f"store ptr {outer}, ptr @jump_buffer")

    def _after_longjmp(self) -> None:
        """As in C, a local that changed since the setjmp has a definite value only through volatile accesses."""
        self.frame.regain_control()
        for parameter, place in self.passed + self.temporaries:
            if parameter.writable and parameter.passing != "byval":
                reload = partial(self._reload, place, parameter.shape)
                self.frame.code.branch(self.forwarded_if.get(parameter.name, "true"), reload)

    def _reload(self, start: Place, shape: str) -> None:
        for offset, piece in pieces(shape):
            place, kind = Place(start.pointer, start.offset + offset), f"volatile {piece_type(piece)}"
            self.frame.store(place, kind, self.frame.load(place, kind))
