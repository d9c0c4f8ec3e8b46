"""The objects and pointers that one generated function can reach."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from fuzz.builder import I64, Builder, ValueType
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
            layout=parameter.layout,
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
            return place.pointer.part(self.address(place), layout, {place.offset})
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
        slot = self.code.alloca(spelling, align)
        return Pointer(
            slot, shape, align, Lifetime.FRAME, tame=True, exclusive=True, holds=Lifetime.FRAME, layout=layout
        )

    def mark_lifetime(self, event: str, slot: Pointer) -> None:
        self.code.emit(f"call void @llvm.lifetime.{event}.p0(ptr {slot.value})")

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
            self._set_bytes(Place(pointer), len(pointer.shape))
        elif pointer.layout:
            for offset, leaf in leaves(pointer.layout):
                if isinstance(leaf, Array):
                    self._set_bytes(Place(pointer, offset), leaf.size)
                else:
                    is_drawn = self.program.chance(2 * leaf.size / len(pointer.shape))  # Constants keep it short.
                    self.store(Place(pointer, offset), leaf, (self.code.draw if is_drawn else self.code.literal)(leaf))
        else:
            for offset, piece in pieces(pointer.shape):
                self.write_piece(Place(pointer, offset), piece)

    def _set_bytes(self, place: Place, size: int) -> None:
        address, byte = self.address(place), self.random.randrange(128)
        self.code.emit(f"call void @llvm.memset.p0.i64(ptr {address}, i8 {byte}, i64 {size}, i1 0)")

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
        code, base = self.code, self.address(start)

        def body(index: str) -> list[str]:
            address = code.value(f"getelementptr inbounds nuw {array}, ptr {base}, i64 0, i64 {index}")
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
