"""The objects and pointers that one generated function can reach."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from fuzz.builder import I64, Builder, ValueType
from fuzz.features import Feature
from fuzz.layouts import Array, Layout, alignment, leaves, parts
from fuzz.memory import (
    FLAG,
    POINTEE_ALIGN,
    POINTEES,
    TABLE,
    Lifetime,
    Place,
    Pointer,
    is_data,
    object_type,
    piece_type,
    pieces,
)
from fuzz.platforms import GENERIC, pointer_type
from fuzz.program import Program
from fuzz.signatures import Guard, Parameter, Signature


class Frame:
    def __init__(self, program: Program, signature: Signature) -> None:
        self.program, self.signature, self.random = program, signature, program.random
        self.code = Builder(program.random, "%seed")
        self.objects: list[Pointer] = []  # its own, set up in the entry block
        self.heap: list[Pointer] = []
        self.borrowed: list[Pointer] = []  # parameters, and pointers derived on the way to the current block
        self.guarded: list[tuple[str, Parameter, Pointer]] = []  # usable only where the condition holds
        self._outer_stash = ""
        self._stack_pointer = pointer_type(program.platform.stack_space)
        with self.code.at_entry():
            if Feature.CAPTURES in program.features and signature.exposes:
                self._outer_stash = self.code.value("load ptr, ptr @stash")

    @property
    def is_main(self) -> bool:
        return self.signature not in self.program.functions

    @property
    def _is_passed_in_place(self) -> bool:
        """Whether some parameter wants a pointer that is not generic."""
        return any(each.space for function in self.program.functions for each in function.parameters)

    def receive(self, parameter: Parameter) -> None:
        holds = Lifetime.CALLER if parameter.keeps_pointers else Lifetime.STATIC
        pointer = Pointer(
            parameter.name,
            parameter.shape,
            parameter.align,
            Lifetime.FRAME if parameter.passing == "byval" else Lifetime.CALLER,
            writable=parameter.writable,
            tame=parameter.tame,
            exclusive=parameter.passing in ("noalias", "byval"),
            holds=holds,
            layout=parameter.layout,
            space=parameter.space,
        )
        if Feature.SPILLS in self.program.features:
            pointer = replace(pointer, value=self.alloca(pointer.type, 8), spilled=True)
            self.code.emit(f"store {pointer.type} {parameter.name}, {self._stack_pointer} {pointer.value}")
        if parameter.guard is Guard.ALWAYS:
            if parameter.fills:
                self.fill(pointer)
            self.borrowed.append(pointer)
            return
        usable = f"{parameter.name}.ok"
        if parameter.guard is Guard.NOT_NULL:
            self.code.emit(f"{usable} = icmp ne {parameter.type} {parameter.name}, {parameter.null}")
        if parameter.fills:
            self.code.branch(usable, lambda: self.fill(pointer))
        self.guarded.append((usable, parameter, pointer))
        if parameter.guard is Guard.WRITABLE_IF_FLAG:
            self.borrowed.append(replace(pointer, writable=False))

    @contextmanager
    def scope(self, *pointers: Pointer) -> Iterator[None]:
        """Pointers derived inside do not dominate what follows."""
        outer = self.borrowed
        self.borrowed = [*outer, *pointers]
        yield
        self.borrowed = outer

    def find(self, shape: str, align: int, suits: Callable[[Place], bool]) -> Place | None:
        """A random place of this shape. Parameters count several times, since they are what is under test."""
        pointers = self.borrowed * 4 + self.objects * 2
        if Feature.GLOBALS in self.program.features:
            pointers += self.program.variables[-4:]
        self.random.shuffle(pointers)
        for pointer in pointers:
            places = [Place(pointer, offset) for offset in pointer.offsets_of(shape, align)]
            if suitable := list(filter(suits, places)):
                return self.random.choice(suitable)
        return None

    def find_typed(self, layout: Layout, suits: Callable[[Place], bool]) -> Place | None:
        """A random object or member that has this layout."""
        pointers = self.borrowed * 2 + self.objects
        places = [
            Place(each, at) for each in pointers if each.layout for at, part in parts(each.layout) if part == layout
        ]
        return self.random.choice(suitable) if (suitable := list(filter(suits, places))) else None

    def typed_object(self, layout: Layout, *, writable: bool = False, reuse: float = 0.7) -> Pointer:
        place = self.find_typed(layout, lambda place: place.pointer.writable or not writable)
        if place and self.program.chance(reuse):
            return self.member(place, layout)
        return self.new_object("d" * layout.size, alignment(layout), tame=True, layout=layout)

    def aggregate(self) -> Pointer:
        """Something with an array in it."""
        pointers = [pointer for pointer in self.borrowed * 3 + self.objects if pointer.has_array]
        if pointers and self.program.chance(0.85):
            return self.random.choice(pointers)
        return self.typed_object(self.random.choice(self.program.layouts))

    def before_guard_page(self, offset: str, layout: Layout) -> Pointer:
        """The memory at a negative offset from a page that is not mapped."""
        address = self.code.value(f"getelementptr i8, ptr {self.code.value('load ptr, ptr @guard_page')}, i64 {offset}")
        return Pointer(address, "d" * layout.size, alignment(layout), Lifetime.STATIC, layout=layout)

    def capturable(self, shape: str, lifetime: Lifetime) -> Place:
        """A writable place whose address may be kept by something that lives for `lifetime`."""

        def suits(place: Place) -> bool:
            return place.pointer.writable and not place.pointer.tame and place.pointer.lifetime >= lifetime

        if place := self.find(shape, POINTEE_ALIGN, suits):
            return place
        if lifetime is Lifetime.FRAME and self.signature.exposes:
            return Place(self.new_object(shape, POINTEE_ALIGN, tame=False))
        return Place(self.program.variable(shape, POINTEE_ALIGN))

    def new_slot(self, shape: str, align: int, layout: Layout | None = None) -> Pointer:
        """An uninitialised stack object that nothing else knows of."""
        spelling = self.random.choice((str(layout or object_type(shape)), f"[{len(shape)} x i8]"))
        slot = Pointer(self.alloca(spelling, align), shape, align, Lifetime.FRAME, tame=True, exclusive=True)
        return replace(slot, holds=Lifetime.FRAME, layout=layout, space=self.program.platform.stack_space)

    def alloca(self, spelling: str, align: int) -> str:
        return self.code.alloca(spelling, align, self.program.platform.stack_space)

    def mark_lifetime(self, event: str, slot: Pointer) -> None:
        name = f"@llvm.lifetime.{event}.p{slot.space}"
        self.program.declare(f"void {name}({slot.type})")
        self.code.emit(f"call void {name}({slot.type} {slot.value})")

    def new_object(self, shape: str, align: int, *, tame: bool, layout: Layout | None = None) -> Pointer:
        """An initialised object, on the stack or the heap, that lasts until the function returns."""
        outer, self.borrowed = self.borrowed, []
        with self.code.at_entry():
            if self.program.chance(0.6, Feature.HEAP):
                block = self.code.value(f"call ptr @malloc(i64 {max(len(shape), align)})", "heap")
                pointer = Pointer(block, shape, align, Lifetime.FRAME, holds=Lifetime.FRAME, layout=layout)
                self.heap.append(pointer)
            else:
                pointer = self.new_slot(shape, align, layout)
                if not self._is_passed_in_place:
                    pointer = replace(pointer, value=self.address(Place(pointer)), space=GENERIC)  # As HIP does.
            pointer = replace(pointer, tame=tame, exclusive=tame)
            self.fill(pointer)
        self.borrowed = outer
        self.objects.append(pointer)
        return pointer

    def address(self, place: Place, space: int = GENERIC) -> str:
        """`space` is the generic one or the object's own."""
        address = self._own_address(place)
        if space == place.pointer.space:
            return address
        return self.code.value(f"addrspacecast {place.pointer.type} {address} to {pointer_type(space)}")

    def operand(self, place: Place) -> str:
        """The address in the object's own space, with its type."""
        return f"{place.pointer.type} {self._own_address(place)}"

    def member(self, place: Place, layout: Layout) -> Pointer:
        return place.pointer.part(self._own_address(place), layout, {place.offset})

    def _own_address(self, place: Place) -> str:
        base, offset, ptr = place.pointer.value, place.offset, place.pointer.type
        if place.pointer.spilled:
            base = self.code.value(f"load {ptr}, {self._stack_pointer} {base}")
        if offset == 0:
            return base
        if base.startswith("@"):
            return f"getelementptr inbounds (i8, {ptr} {base}, i64 {offset})"
        if self.program.chance(0.1):
            beyond = self.code.value(f"getelementptr i16, {ptr} {base}, i32 {offset}")
            return self.code.value(f"getelementptr i8, {ptr} {beyond}, i64 {-offset}")
        if offset % 4 == 0 and self.program.chance(0.5):
            return self.code.value(f"getelementptr [8 x i32], {ptr} {base}, i64 0, i64 {offset // 4}")
        return self.code.value(f"getelementptr inbounds i8, {ptr} {base}, i64 {offset}")

    def load(self, place: Place, spelling: object) -> str:
        return self.code.value(f"load {spelling}, {self.operand(place)}, align {place.align}")

    def store(self, place: Place, spelling: object, value: str) -> None:
        self.code.emit(f"store {spelling} {value}, {self.operand(place)}, align {place.align}")

    def set_bytes(self, target: Place, byte: object, length: object) -> None:
        name, ptr = f"@llvm.memset.p{target.pointer.space}.i64", target.pointer.type
        self.program.declare(f"void {name}({ptr}, i8, i64, i1)")
        self.code.emit(f"call void {name}({self._aligned(target)}, i8 {byte}, i64 {length}, i1 false)")

    def copy(self, target: Place, source: Place, length: object) -> None:
        to, from_ = target.pointer, source.pointer
        name = f"@llvm.{'memcpy' if from_.is_apart_from(to) else 'memmove'}.p{to.space}.p{from_.space}.i64"
        self.program.declare(f"void {name}({to.type}, {from_.type}, i64, i1)")
        self.code.emit(f"call void {name}({self._aligned(target)}, {self._aligned(source)}, i64 {length}, i1 false)")

    def _aligned(self, place: Place) -> str:
        return f"{place.pointer.type} align {place.align} {self._own_address(place)}"

    def follow(self, place: Place, cell: str) -> Pointer:
        """The pointer in a cell, which lives as long as the cell's own object."""
        lifetime = min(place.pointer.lifetime, Lifetime.CALLER)
        return Pointer(self.load(place, "ptr"), POINTEES[cell], POINTEE_ALIGN, lifetime)

    def write_piece(self, place: Place, piece: str) -> None:
        if piece in POINTEES:
            value = self.address(self.capturable(POINTEES[piece], place.pointer.holds))
        elif piece == TABLE:
            value = self.program.table()
        elif piece == FLAG:
            value = self.code.condition()
        else:
            value = self.code.draw(ValueType(piece_type(piece), len(piece)))
        self.store(place, piece_type(piece), value)

    def read_piece(self, place: Place, piece: str) -> None:
        if piece in POINTEES:
            self.observe(self.follow(place, piece))
        elif piece == TABLE:
            self.code.absorb(self.table_offset(place))
        elif piece == FLAG:
            self.code.absorb_bit(self.load(place, "i1"))
        else:
            self.code.absorb(self.load(place, piece_type(piece)), ValueType(piece_type(piece), len(piece)))

    def table_offset(self, place: Place) -> str:
        entry = self.code.value(f"getelementptr i8, ptr {self.load(place, 'ptr')}, i64 -8")
        return self.code.value(f"load {I64}, ptr {entry}")

    def fill(self, pointer: Pointer) -> None:
        if is_data(pointer.shape) and self.program.chance(0.4, Feature.BULK_MEMORY):
            self.set_bytes(Place(pointer), self.random.randrange(128), len(pointer.shape))
        elif pointer.layout:
            for offset, leaf in leaves(pointer.layout):
                if isinstance(leaf, Array):
                    self.set_bytes(Place(pointer, offset), self.random.randrange(128), leaf.size)
                else:
                    is_drawn = self.program.chance(2 * leaf.size / len(pointer.shape))  # Constants keep it short.
                    self.store(Place(pointer, offset), leaf, (self.code.draw if is_drawn else self.code.literal)(leaf))
        else:
            for offset, piece in pieces(pointer.shape):
                self.write_piece(Place(pointer, offset), piece)

    def observe(self, pointer: Pointer) -> None:
        if pointer.layout:
            for offset, leaf in leaves(pointer.layout):
                if isinstance(leaf, Array):
                    self._observe_in_a_loop(Place(pointer, offset), leaf)
                else:
                    self.code.absorb(self.load(Place(pointer, offset), leaf), leaf)
        else:
            for offset, piece in pieces(pointer.shape):
                self.read_piece(Place(pointer, offset), piece)

    def _observe_in_a_loop(self, start: Place, array: Array) -> None:
        code, base = self.code, self.operand(start)

        def body(index: str) -> list[str]:
            address = code.value(f"getelementptr inbounds nuw {array}, {base}, i64 0, i64 {index}")
            self.observe(start.pointer.part(address, array.element, {start.offset, array.element.size}))
            return [code.value(f"add nuw nsw i64 {index}, 1")]

        code.iterate([("i64", "0")], lambda i: code.value(f"icmp ne i64 {i}, {array.count}"), body, is_rotated=True)

    def publish(self) -> None:
        """Add the hash to the checksum that the program prints."""
        total = self.code.value(f"add i64 {self.code.value('load i64, ptr @checksum')}, {self.code.hash}")
        self.code.emit(f"store i64 {total}, ptr @checksum")

    def restore_stash(self) -> None:
        """Before the frame ends: take back any pointer to it that was captured."""
        if self._outer_stash:
            self.code.emit(f"store ptr {self._outer_stash}, ptr @stash")

    def regain_control(self) -> None:
        """After an exception or a longjmp: the frames that were skipped could not restore the stash."""
        if Feature.CAPTURES in self.program.features and any(other.exposes for other in self.program.functions):
            self.code.emit("store ptr @spare, ptr @stash")
