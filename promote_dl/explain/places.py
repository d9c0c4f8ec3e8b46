"""Where in the input or the source something is, and the text to quote for it."""

import os
import re
from typing import NamedTuple

from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.words import cropped, function_name, ticked
from promote_dl.ir.instruction import Instruction
from promote_dl.ir.names import plain_name
from promote_dl.source.demangle import short_name
from promote_dl.source.escapes import printable
from promote_dl.source.files import source_text
from promote_dl.source.inlining import Chain, leading_location
from promote_dl.source.locations import SourceLocation

_NOISE = re.compile(r", (?:![\w.]+ !\d+|align \d+)| (?:inbounds|nuw|nusw)(?= )| addrspace\([^)]+\)")
_FILE_WIDTH = 24


class Place(NamedTuple):
    line: int
    """In the input."""
    frames: Chain
    what: Instruction | Subject

    @property
    def source(self) -> SourceLocation | None:
        return leading_location(self.frames)

    def __str__(self) -> str:
        return source_name(self.source) if self.source else f"line {self.line}"


def source_name(source: SourceLocation) -> str:
    file = cropped(printable(os.path.basename(source.file)), _FILE_WIDTH)
    return f"{file}:{source.line}:{source.column}" if source.column else f"{file}:{source.line}"


def place_of(findings: Findings, number: int) -> Place:
    entity = findings.history.entities[number]
    if isinstance(entity, Instruction):
        return Place(entity.origin.line, findings.frames(number), entity.origin)
    return place_of_subject(findings, findings.outcomes.subject(number))


def place_of_subject(findings: Findings, subject: Subject) -> Place:
    return Place(subject.line, findings.declaration(subject), subject)


def subject_name(findings: Findings, subject: Subject) -> str:
    """For a sentence: "`p`", "`%0` (probably `p`)", or "the pointer at offset 8 of `p`"."""
    prefix = "".join(f"the pointer at offset {offset} of " for offset in reversed(subject.offsets))
    if subject.is_slot and findings.debug.holds_parameter(subject.function, subject.name):
        prefix = "the slot of "
    if findings.is_descriptor(subject):
        prefix = "the descriptor of " if findings.variable(subject) else "the descriptor "
    guess = findings.likely_variable(subject)
    aside = f" (probably {ticked(guess)})" if guess and f"%{guess}" != subject.name else ""
    return f"{prefix}{ticked(findings.variable(subject) or subject.name)}{aside}"


def excerpt(findings: Findings, place: Place, width: int) -> tuple[str, int]:
    """The line of source or else of IR, cut to this width, and the column to point at."""
    raw = findings.debug.files.line(place.source) if place.source else None
    if place.source and raw and raw.strip():
        before, after = raw[: max(place.source.column - 1, 0)], raw[max(place.source.column - 1, 0) :]
        column = len(source_text(before).lstrip())
        text = source_text(before + after).strip()
        if isinstance(place.what, Subject) and (name := _source_name_of(findings, place.what)):
            column = match.start() if (match := re.search(rf"\b{re.escape(name)}\b", text)) else 0
        return window(text, column, width)
    if isinstance(place.what, Instruction):
        return brief(place.what, width), 0
    if isinstance(place.what.entity, Instruction):
        return brief(place.what.entity, width), 0
    function = place.what.function
    names = [printable(each.name) for each in function.parameters]
    head = f"define @{printable(function_name(function))}("
    column = len(head) + sum(len(name) + 2 for name in names[: place.what.entity.origin[0]])
    return window(f"{head}{', '.join(names)})", column, width)


def _source_name_of(findings: Findings, subject: Subject) -> str | None:
    return findings.variable(subject) or findings.likely_variable(subject)


def window(text: str, column: int, width: int) -> tuple[str, int]:
    start = min(column - width // 3, len(text) - width + 3)
    if start > 3:
        text, column = "..." + text[start:], column - start + 3
    text = text if len(text) <= width else text[: width - 3] + "..."
    return text, min(column, len(text))


def brief(instruction: Instruction, width: int) -> str:
    """Without the attributes and metadata that would push what matters off the line."""
    call = instruction.call
    if call and not call.is_asm:
        callee = "@" + short_name(plain_name(call.callee)) if call.callee[0] == "@" else call.callee
        text = f"{instruction.opcode} {callee}({', '.join(each.value for each in instruction.operands)})"
    else:
        text = " ".join(_NOISE.sub("", instruction.text).split())
        if len(text) > width and instruction.opcode != "alloca":
            text = text.removeprefix(f"{instruction.result} = ")
    return cropped(printable(text), width)
