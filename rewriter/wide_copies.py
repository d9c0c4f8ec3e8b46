"""Do a memset or memcpy in wide accesses.

call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 804, i1 false)

becomes

loop:
  %at = phi i64 [ 0, %before ], [ %next, %loop ]
  store <2 x i64> zeroinitializer, ptr (%s + %at), align 16
  %next = add i64 %at, 16                                        ; and so on while it is under 800
end:
  store i32 0, ptr (%s + 800), align 4
"""

from collections.abc import Iterator
from typing import NamedTuple

from promote_dl.ir.attributes import split
from promote_dl.ir.constants import integer
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.module import Block, Module
from promote_dl.ir.types import PointerType
from promote_dl.rewriter.body import Body, location
from promote_dl.rewriter.builder import typed
from promote_dl.rewriter.calls import call_text
from promote_dl.rewriter.copies import FILLS

_WORD_BYTES = 8


class Loop(NamedTuple):
    width: int
    metadata: str | None
    """Its `llvm.loop` node."""


def with_alignment(module: Module, alloca: Instruction, alignment: int) -> Instruction:
    space = str(alloca.type).removeprefix("ptr").strip()
    parts = [*alloca.flags, ", ".join([str(alloca.element_type), *map(typed, alloca.operands), f"align {alignment}"])]
    text = f"{alloca.result} = alloca {' '.join(parts)}" + f", {space}" * bool(space)
    return module.instruction(text + attachments(alloca), alloca)


def with_aligned_ends(module: Module, old: Instruction, alignment: int) -> Instruction:
    assert old.call
    arguments = list(old.operands)
    for index, each in enumerate(arguments):
        if isinstance(each.type, PointerType):
            others = (attribute for attribute in each.attributes if split(attribute)[0] != "align")
            arguments[index] = each._replace(attributes=(*others, f"align {alignment}"))
    text = call_text(old, None, old.flags, (), old.type, old.call.callee, arguments, old.call.attributes)
    return module.instruction(text + attachments(old), old)


def attachments(instruction: Instruction) -> str:
    return "".join(f", !{kind} {node}" for kind, node in instruction.metadata.items())


def with_loops(body: Body, block: Block, loops: dict[Instruction, Loop]) -> list[Block]:
    """The blocks that take the place of this one. The first has its label, and the last its terminator."""
    blocks, label, before = [], block.label, list[Instruction]()
    for each in block.instructions:
        if loop := loops.get(each):
            first, inside, (label, before) = _Expansion(body, each).blocks(label, before, loop)
            blocks += [Block(first[0], tuple(first[1]), block.line), Block(inside[0], tuple(inside[1]), block.line)]
        else:
            before.append(each)
    return [*blocks, Block(label, tuple(before), block.line)]


class _Expansion:
    def __init__(self, body: Body, call: Instruction) -> None:
        assert call.call
        self._body, self._call = body, call
        self._is_fill = call.call.callee.startswith(FILLS)
        self._stem = "%fill" if self._is_fill else "%copy"
        self._into: list[Instruction] = []

    def blocks(self, label: str, before: list[Instruction], loop: Loop) -> Iterator[tuple[str, list[Instruction]]]:
        """The labels and instructions of the blocks before the loop, of the loop and after it."""
        inside, end, at, following = (self._body.fresh(self._stem, each) for each in ("loop", "end", "at", "next"))
        length, size = self._call.operands[2], integer(self._call.operands[2].value)
        if size is not None and size < 0:
            size = None  # A length is unsigned, so `i8 -56` is 200. The facts take it for one of run time, too.
        self._into = before
        pattern = self._pattern(loop.width)
        if size is None:
            bits = self._body.module.layout.bits(length.type) or 0
            cast = f"{'zext' if bits < 64 else 'trunc'} {length.type} {length.value} to i64"
            bound = length.value if bits == 64 else self._value("length", cast)
            self._emit(f"br i1 {self._value('any', f'icmp ne i64 {bound}, 0')}, label {inside}, label {end}")
        else:
            bound = str(size - size % loop.width)
            self._emit(f"br label {inside}")
        yield label, self._into

        self._into = []
        self._emit(f"{at} = phi i64 [ 0, {label} ], [ {following}, {inside} ]")
        self._transfer(at, loop.width, pattern)
        self._emit(f"{following} = add nuw i64 {at}, {loop.width}")
        more = self._value("more", f"icmp ult i64 {following}, {bound}")
        self._emit(f"br i1 {more}, label {inside}, label {end}" + f", !llvm.loop {loop.metadata}" * bool(loop.metadata))
        yield inside, self._into

        self._into = []
        for width in (8, 4, 2, 1):
            if size and width < loop.width and size & width:
                self._transfer(str(size - size % (2 * width)), width, self._pattern(width))
        yield end, self._into

    def _transfer(self, offset: str, width: int, pattern: str | None) -> None:
        type_ = _type(width)
        value = pattern or self._value("value", f"load {type_}, {self._address(1, offset)}, align {width}")
        self._emit(f"store {type_} {value}, {self._address(0, offset)}, align {width}")

    def _address(self, end: int, offset: str) -> str:
        type_, pointer, _ = self._call.operands[end]
        return f"{type_} {self._value('address', f'getelementptr inbounds i8, {type_} {pointer}, i64 {offset}')}"

    def _pattern(self, width: int) -> str | None:
        """What a fill stores. None for a copy."""
        if not self._is_fill:
            return None
        byte, type_ = self._call.operands[1].value, _type(width)
        if byte == "0":
            return "zeroinitializer" if width > _WORD_BYTES else "0"
        if width > _WORD_BYTES:
            word = self._pattern(_WORD_BYTES)
            half = self._value("half", f"insertelement {type_} poison, i64 {word}, i32 0")
            return self._value("pattern", f"insertelement {type_} {half}, i64 {word}, i32 1")
        if width == 1:
            return byte
        ones = int.from_bytes(b"\1" * width)
        return self._value("word", f"mul {type_} {self._value('byte', f'zext i8 {byte} to {type_}')}, {ones}")

    def _value(self, suffix: str, text: str) -> str:
        name = self._body.fresh(self._stem, suffix)
        self._emit(f"{name} = {text}")
        return name

    def _emit(self, text: str) -> None:
        self._into.append(self._body.module.instruction(text + location(self._call), self._call))


def _type(width: int) -> str:
    return "<2 x i64>" if width > _WORD_BYTES else f"i{8 * width}"
