"""The objects and pointers that one generated function can reach."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from fuzz.builder import I64, Builder, ValueType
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
from fuzz.program import Feature, Guard, Parameter, Program, Signature


class Frame:
    def __init__(self, program: Program, signature: Signature) -> None:
        self.program, self.signature, self.random = program, signature, program.random
        self.code = Builder(program.random, "%seed")
        self.objects: list[Pointer] = []  # its own, set up in the entry block
        self.heap: list[Pointer] = []
        self.borrowed: list[Pointer] = []  # parameters, and pointers derived on the way to the current block
        self.guarded: list[tuple[str, Parameter, Pointer]] = []  # usable only where the condition holds
        self._outer_stash = ""
        with self.code.at_entry():
            if Feature.CAPTURES in program.features and signature.exposes:
                self._outer_stash = self.code.value("load ptr, ptr @stash")

    @property
    def is_main(self) -> bool:
        return self.signature not in self.program.functions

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
        )
        if Feature.SPILLS in self.program.features:
            pointer = replace(pointer, value=self.code.alloca("ptr", 8), spilled=True)
            self.code.emit(f"store ptr {parameter.name}, ptr {pointer.value}")
        if parameter.guard is Guard.ALWAYS:
            if parameter.fills:
                self.fill(pointer)
            self.borrowed.append(pointer)
            return
        usable = f"{parameter.name}.ok"
        if parameter.guard is Guard.NOT_NULL:
            self.code.emit(f"{usable} = icmp ne ptr {parameter.name}, null")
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

    def capturable(self, shape: str, lifetime: Lifetime) -> Place:
        """A writable place whose address may be kept by something that lives for `lifetime`."""

        def suits(place: Place) -> bool:
            return place.pointer.writable and not place.pointer.tame and place.pointer.lifetime >= lifetime

        if place := self.find(shape, POINTEE_ALIGN, suits):
            return place
        if lifetime is Lifetime.FRAME and self.signature.exposes:
            return Place(self.new_object(shape, POINTEE_ALIGN, tame=False))
        return Place(self.program.variable(shape, POINTEE_ALIGN))

    def new_slot(self, shape: str, align: int) -> Pointer:
        """An uninitialised stack object that nothing else knows of."""
        spelling = self.random.choice((object_type(shape), f"[{len(shape)} x i8]"))
        slot = self.code.alloca(spelling, align)
        return Pointer(slot, shape, align, Lifetime.FRAME, tame=True, exclusive=True, holds=Lifetime.FRAME)

    def new_object(self, shape: str, align: int, *, tame: bool) -> Pointer:
        """An initialised object, on the stack or the heap, that lasts until the function returns."""
        outer, self.borrowed = self.borrowed, []
        with self.code.at_entry():
            if self.program.chance(0.6, Feature.HEAP):
                block = self.code.value(f"call ptr @malloc(i64 {max(len(shape), align)})", "heap")
                pointer = Pointer(block, shape, align, Lifetime.FRAME, holds=Lifetime.FRAME)
                self.heap.append(pointer)
            else:
                pointer = self.new_slot(shape, align)
            pointer = replace(pointer, tame=tame, exclusive=tame)
            self.fill(pointer)
        self.borrowed = outer
        self.objects.append(pointer)
        return pointer

    def address(self, place: Place) -> str:
        base, offset = place.pointer.value, place.offset
        if place.pointer.spilled:
            base = self.code.value(f"load ptr, ptr {base}")
        if offset == 0:
            return base
        if base.startswith("@"):
            return f"getelementptr inbounds (i8, ptr {base}, i64 {offset})"
        if self.program.chance(0.1):
            beyond = self.code.value(f"getelementptr i16, ptr {base}, i32 {offset}")
            return self.code.value(f"getelementptr i8, ptr {beyond}, i64 {-offset}")
        if offset % 4 == 0 and self.program.chance(0.5):
            return self.code.value(f"getelementptr [8 x i32], ptr {base}, i64 0, i64 {offset // 4}")
        return self.code.value(f"getelementptr inbounds i8, ptr {base}, i64 {offset}")

    def load(self, place: Place, spelling: object) -> str:
        return self.code.value(f"load {spelling}, ptr {self.address(place)}, align {place.align}")

    def store(self, place: Place, spelling: object, value: str) -> None:
        self.code.emit(f"store {spelling} {value}, ptr {self.address(place)}, align {place.align}")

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
            address, byte = self.address(Place(pointer)), self.random.randrange(128)
            self.code.emit(f"call void @llvm.memset.p0.i64(ptr {address}, i8 {byte}, i64 {len(pointer.shape)}, i1 0)")
            return
        for offset, piece in pieces(pointer.shape):
            self.write_piece(Place(pointer, offset), piece)

    def observe(self, pointer: Pointer) -> None:
        for offset, piece in pieces(pointer.shape):
            self.read_piece(Place(pointer, offset), piece)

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
