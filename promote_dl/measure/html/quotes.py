"""The source around a place, cut into tokens for colour, with the calls that it was inlined at."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Literal, is_token_subtype

from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import Place, excerpt, place_of_subject
from promote_dl.explain.words import cropped
from promote_dl.ir.instruction import Instruction
from promote_dl.source.files import SourceTexts
from promote_dl.source.inlining import leading_index
from promote_dl.source.locations import Frame, SourceLocation

_CONTEXT_LINES = 2
_WIDTH = 200
_OPENED_WIDTH = 2000
_INSIDE = " (inside this call)"
_LANGUAGES = {".py": "python", ".rs": "rust", ".ll": "llvm", ".f": "fortran", ".f90": "fortran", ".f95": "fortran"}
_DEFAULT_LANGUAGE = "cpp"  # Pygments' own choice by suffix lacks HIP, and takes OpenCL for Lisp.
_STYLES = {Comment: "comment", Keyword: "keyword", Literal: "literal"}
_WORD_OR_SIGN = re.compile(r"\w+(?:::\w+)*|\S")


class Token(NamedTuple):
    text: str
    style: str


class Line(NamedTuple):
    number: int
    tokens: Sequence[Token]
    is_meant: bool


class Step(NamedTuple):
    """Of an inlining chain."""

    place: str
    path: str
    function: str | None
    tokens: Sequence[Token]
    """Its line, as far as a row can show it."""
    lines: Sequence[Line]
    """What the row opens to."""
    is_quoted: bool


class Quote(NamedTuple):
    label: str
    place: str
    path: str
    locations: Sequence[SourceLocation]
    """The place, and each call that it was inlined at."""
    lines: Sequence[Line] = ()
    chain: Sequence[Step] = ()
    """Innermost first. Empty if nothing was inlined."""
    why_not_quoted: str | None = None
    """About the file that debug information names."""


def quote_place(findings: Findings, place: Place, label: str, with_context: bool = True) -> Quote:
    """Where there is no source to quote, the IR stands in."""
    files, source, leading = findings.debug.files, place.source, leading_index(place.frames)
    text, column = excerpt(findings, place, _WIDTH)
    chain = _steps(files, place.frames, leading)
    label += _INSIDE * (leading > 0)
    if source and (files.line(source) or b"").strip():
        marked = column if _points_at_it(findings, place, text[column:]) else None
        lines = _lines(files, source, _CONTEXT_LINES * with_context, text, marked)
        return Quote(label, _name(source), source.file, place.frames, lines, chain)
    line = Line(place.line, _tokens(text, ".ll"), True)
    if source:
        return Quote(label, _name(source), source.file, place.frames, [line], chain, files.why_not_quoted(source.file))
    return Quote(label, _name(SourceLocation(findings.file, place.line, 0)), findings.file, (), [line])


def quote_declaration(findings: Findings, subject: Subject, with_chain: bool) -> Quote:
    """It shows the declaration itself, even in a library, and not the user's call that leads to it."""
    place, alloca = place_of_subject(findings, subject), subject.entity
    is_use = (
        place.frames and isinstance(alloca, Instruction) and not findings.debug.is_declared(subject.function, alloca)
    )
    label = "first used here" if is_use else "declared here"
    quote = quote_place(findings, place._replace(frames=place.frames[:1]), label, with_context=False)
    return quote._replace(chain=_steps(findings.debug.files, place.frames, 0)) if with_chain else quote


def quote_chain(files: SourceTexts, chain: Sequence[SourceLocation], label: str) -> Quote:
    """For a place that is known only by its lines, as in PTX."""
    index = next((i for i, each in enumerate(chain) if isinstance(each, Frame) and each.in_user_code), len(chain) - 1)
    source = chain[index]
    lines = _lines(files, source, 0 if index else _CONTEXT_LINES)
    label += _INSIDE * bool(index)
    steps = _steps(files, chain, index)
    return Quote(label, _name(source), source.file, chain, lines, steps, files.why_not_quoted(source.file))


def _name(source: SourceLocation) -> str:
    """Unlike the terminal, the page has room for a file's whole name."""
    return f"{os.path.basename(source.file)}:{source.line}" + f":{source.column}" * bool(source.column)


def _points_at_it(findings: Findings, place: Place, rest_of_line: str) -> bool:
    """Debug information may give a line with no column, and a line need not name the variable."""
    if isinstance(place.what, Subject) and (
        name := findings.variable(place.what) or findings.likely_variable(place.what)
    ):
        return rest_of_line.startswith(name)
    return bool(place.source and place.source.column)


def _lines(
    files: SourceTexts, source: SourceLocation, context: int, meant: str | None = None, column: int | None = None
) -> list[Line]:
    """`meant` is the place's own line without its indentation, and `column` counts in that."""
    around = [(number, text.rstrip()) for number, text in files.lines_around(source, context)]
    margin = min((_indentation(text) for _, text in around if text), default=0)
    lines = []
    for number, text in around:
        text, marked = cropped(text[margin:], _WIDTH), None
        if number == source.line and meant is not None:
            indent = _indentation(text)
            text, marked = " " * indent + meant, None if column is None else indent + column
        lines.append(Line(number, _tokens(text, source.file, marked), number == source.line))
    return lines


def _steps(files: SourceTexts, chain: Sequence[SourceLocation], quoted: int) -> list[Step]:
    return [
        Step(
            _name(each),
            each.file,
            each.function if isinstance(each, Frame) else None,
            _tokens(_own_line(files, each, _WIDTH), each.file),
            _lines(files, each, 1, _own_line(files, each, _OPENED_WIDTH)),
            index == quoted,
        )
        for index, each in enumerate(chain if len(chain) > 1 else ())
    ]


def _own_line(files: SourceTexts, source: SourceLocation, width: int) -> str:
    return "".join(cropped(text.strip(), width) for _, text in files.lines_around(source, 0))


def _indentation(text: str) -> int:
    return len(text) - len(text.lstrip())


def _tokens(text: str, file: str, marked: int | None = None) -> list[Token]:
    """The word or sign at the `marked` column stands out."""
    styles = list(_styles(text, _LANGUAGES.get(PurePath(f"_{file}").suffix.lower(), _DEFAULT_LANGUAGE)))
    if marked is not None and (word := _WORD_OR_SIGN.match(text, marked)):
        styles[word.start() : word.end()] = ["marked"] * len(word[0])
    starts = [index for index, style in enumerate(styles) if not index or style != styles[index - 1]]
    return [Token(text[start:end], styles[start]) for start, end in zip(starts, [*starts[1:], None], strict=False)]


@cache
def _styles(text: str, language: str) -> tuple[str, ...]:
    """One for each character, so that a lexer has no say in the text itself."""
    styles = [""] * len(text)
    for start, kind, word in _lexer(language).get_tokens_unprocessed(text + "\n"):
        style = next((name for family, name in _STYLES.items() if is_token_subtype(kind, family)), "")
        for index in range(start, min(start + len(word), len(text))):
            styles[index] = style
    return tuple(styles)


@cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name(language)
