"""Read a function's body into blocks.

A body laid out as LLVM prints it is read a line at a time. Any other is first cut into statements, token by token.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from promote_dl.ir.decoder import Decoder, Undecoded, words
from promote_dl.ir.errors import IRError
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.names import NAME, canonical, without_comments
from promote_dl.ir.opcodes import OPCODES
from promote_dl.ir.parser import BRACKETS
from promote_dl.ir.types import VOID

# LLVM indents the further lines of a switch, invoke or landingpad more deeply.
_END_OF_STATEMENT = re.compile(r"\n(?!    |  \])")
_NO_DIGITS = str.maketrans("", "", "0123456789")
_LABEL = re.compile(rf"({NAME}):")
_LABEL_LINE = re.compile(rf"({NAME}):[ \t\r]*+(?:;.*)?")
_USE_LIST = re.compile(r"  uselistorder .*, \{ [0-9, ]++\}")
_TOKEN = re.compile(rf"(?P<result>%{NAME}\s*=)|(?P<label>{NAME}:)|[%@!#]?{NAME}|\S")
_CONSTANT_EXPRESSION = re.compile(r"(?:\s+(?:inbounds|nuw|nsw|nusw|exact|inrange|eq|ne|[osu][a-z]{2}))*\s*\(")
_FIRST_WORDS = OPCODES | {"tail", "musttail", "notail", "uselistorder"}
_PREFIXES = ("tail", "musttail", "notail", "atomicrmw", "volatile")  # After these, an opcode starts nothing new.


@dataclass(slots=True, unsafe_hash=True)
class Block:
    """Never assign to it. It is not frozen only because that makes it slow to create."""

    label: str
    instructions: tuple[Instruction, ...]
    line: int = 0


class Body:
    """The text between a function's braces."""

    __slots__ = ("_source", "_span", "decoder", "first_number", "line")

    def __init__(self, source: str, span: slice, line: int, first_number: int, decoder: Decoder) -> None:
        self._source = source
        self._span = span
        self.line = line
        self.first_number = first_number
        self.decoder = decoder

    @property
    def text(self) -> str:
        return self._source[self._span]

    @property
    def characters(self) -> int:
        return int(self._span.stop - self._span.start)

    def read(self) -> tuple[Block, ...]:
        blocks = self._read_printed() or self._read_free_form()
        labels = {block.label for block in blocks}
        for block in blocks:
            last = block.instructions[-1]
            if not labels.issuperset(last.labels):
                missing = min(set(last.labels) - labels)
                raise IRError(self.decoder.file, last.line, f"the block {missing} is not defined")
        return blocks

    def _read_printed(self) -> tuple[Block, ...] | None:
        """None unless each line holds one known statement, and only the entry block lacks a name."""
        decoder, inert_outlines = self.decoder, self.decoder.inert_outlines
        statements = _END_OF_STATEMENT.split(self.text)
        outlines = "\0".join(statements).translate(_NO_DIGITS).split("\0")
        blocks: list[Block] = []
        instructions: list[Instruction] = []
        label, label_line, labelled = f"%{self.first_number}", self.line, False
        next_line = self.line
        for statement, outline in zip(statements, outlines, strict=True):
            line = next_line
            next_line += 1
            if opcode := inert_outlines.get(outline):
                instructions.append(Undecoded(statement.strip(), line, opcode, decoder))
                continue
            if not statement or (statement[-1] == "}" and _USE_LIST.fullmatch(statement)):
                continue
            if statement[0] != " " and (named := _LABEL_LINE.fullmatch(statement)):
                if labelled or instructions:
                    return None
                label, label_line, labelled = canonical("%" + named[1]), line, True
                continue
            if "\n" in statement:
                if statement.partition("\n")[0].strip()[:1] in ("", ";"):
                    return None
                next_line += statement.count("\n")
            text = (without_comments(statement) if ";" in statement else statement).strip()
            if not text:
                continue
            instruction = Instruction(decoder.decode(text, line), line)
            shape = instruction.shape
            if shape.opcode == "unknown" or (text[0] != "%" and shape.type is not VOID):
                return None
            if instruction.inert and _is_told_by_outline(instruction, statement):
                inert_outlines[outline] = instruction.opcode
            instructions.append(instruction)
            if shape.is_terminator:
                if not label:
                    return None
                blocks.append(Block(label, tuple(instructions), label_line))
                label, labelled, instructions = "", False, []
        return None if instructions or labelled else tuple(blocks)

    def _read_free_form(self) -> tuple[Block, ...]:
        blocks: list[Block] = []
        instructions: list[Instruction] = []
        label, label_line, number = "", self.line, self.first_number

        def claim(name: str) -> str:
            """Give the next number to what has no name, and count on from a name that is a number."""
            nonlocal number
            name = name or f"%{number}"
            if name[1:].isdigit() and len(name) < 20:
                number = int(name[1:]) + 1
            return name

        def end_block(line: int) -> None:
            nonlocal label
            if not instructions or not (instructions[-1].is_terminator or instructions[-1].opcode == "unknown"):
                raise IRError(self.decoder.file, line, f"the block {label} does not end with a terminator")
            blocks.append(Block(label, tuple(instructions), label_line))
            label = ""
            instructions.clear()

        line = self.line
        for text, line in _statements(without_comments(self.text), self.line):
            if _LABEL.fullmatch(text):
                if label:
                    end_block(line)
                label, label_line = claim(canonical("%" + text[:-1])), line
            elif not text.startswith("uselistorder"):
                for instruction in self._instructions(text, line):
                    if not label:
                        label, label_line = claim(""), line
                    if instruction.result:
                        claim(instruction.result)
                    elif instruction.type is not VOID:
                        instruction = self._instruction(f"{claim('')} = {instruction.text}", instruction.line)
                    instructions.append(instruction)
                    if instruction.is_terminator:
                        end_block(line)
        if label:
            end_block(line)
        if not blocks:
            raise IRError(self.decoder.file, line, "the function's body is empty")
        return tuple(blocks)

    def _instruction(self, text: str, line: int) -> Instruction:
        return Instruction(self.decoder.decode(text, line), line)

    def _instructions(self, text: str, line: int) -> list[Instruction]:
        """An unknown opcode does not show where it starts, so look for one on the lines after a known instruction."""
        whole = self._instruction(text, line)
        if whole.opcode == "unknown":
            for match in re.finditer(r"(?<![,\s])\s*\n\s*(?=[a-z]\w*[^\S\n])", text):
                first = self._instruction(text[: match.start()], line)
                if first.opcode != "unknown":
                    return [
                        first,
                        self._instruction(text[match.end() :], line + text.count("\n", 0, match.end())),
                    ]
        return [whole]


def _is_told_by_outline(instruction: Instruction, statement: str) -> bool:
    """Whether every line that differs only in its digits is as inert, and shows its values without being decoded."""
    result = instruction.result
    values = len(instruction.uses) + len(instruction.labels) + bool(result)
    is_plain = not re.search(r'[;"\n]', statement) and (not result or instruction.text.startswith(result + " "))
    named = Counter(filter(None, (result, *instruction.uses)))
    return is_plain and statement.count("%") == values and named <= Counter(words(statement))


def _statements(text: str, line: int) -> Iterator[tuple[str, int]]:
    """Labels and instructions, with their lines. A new one starts at a result, a label or an opcode."""
    starts, depth, previous, after_label = [], 0, "", True
    for token in _TOKEN.finditer(text):
        word = token[0]
        if depth == 0:
            is_opcode = (word in _FIRST_WORDS or word.startswith("#dbg_")) and not (
                previous.endswith("=")
                or previous in _PREFIXES
                or (word in OPCODES and _CONSTANT_EXPRESSION.match(text, token.end()))
            )
            if after_label or token.lastgroup or is_opcode:
                starts.append(token.start())
            after_label = token.lastgroup == "label"
        depth = max(depth + BRACKETS.get(word, 0), 0)
        previous = word
    counted = 0
    for start, end in pairwise([*starts, len(text)]):
        line += text.count("\n", counted, start)
        counted = start
        yield text[start:end].rstrip(), line
