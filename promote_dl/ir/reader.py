"""Cut a module's text into its top-level statements. Of those, only function headers are parsed at once."""

import re

from promote_dl.ir.body import Body
from promote_dl.ir.errors import IRError, Malformed
from promote_dl.ir.function import HeaderShape
from promote_dl.ir.module import Module
from promote_dl.ir.names import NAME, canonical, global_names, plain_name, unquote, without_comments
from promote_dl.ir.opcodes import OPCODES
from promote_dl.ir.original import Original
from promote_dl.ir.shapes import ShapeCache, cut
from promote_dl.ir.variable import Alias, GlobalVariable

_GAP = r"(?:\s++|;[^\n]*+)"
_LINE = r'(?:[^";\n]++|"[^"]*+")'
_START = rf"""(?:
    (?P<function>define|declare)\b
  | (?P<name>![0-9]{{1,18}}|[@%$]{NAME}|![-a-zA-Z$._\\][-\w$.\\]*|\^[0-9]+)\s*=\s*+
  | attributes\s+(?P<group>\#[0-9]+)\s*=
  | target\s+(?P<target>triple|datalayout)\s*=\s*(?P<string>"[^"]*")
  | (?P<other>source_filename\s*=|module\s+asm|uselistorder)
)"""
_ANY_START = re.sub(r"\?P<\w+>", "?:", _START)
_SKIP = re.compile(rf"{_GAP}*+")
_STATEMENT_START = re.compile(rf"{_GAP}*+{_START}", re.VERBOSE)
# A statement goes on until a line starts another. Before Python 3.11.5, *+ is wrong for a group that can fail midway.
_REST = re.compile(rf"{_LINE}*(?:{_GAP}++(?!{_ANY_START}){_LINE}+)*", re.VERBOSE)
_REST_OF_LINE = re.compile(r".*\n?")
_NEXT_BRACE = re.compile(r'(?:[^{}";]++|"[^"]*+"|;[^\n]*+)*([{}])')
_FLAT_LIST = re.compile(r'\{[^{}";\n]*+\}')
_BODY_START = re.compile(rf"{_GAP}*+(?:{NAME}:|%{NAME}\s*=|(?:{'|'.join(sorted(OPCODES))}|tail)\b)")
_ALIAS = re.compile(r"[\w\s()]*?\b(?:alias|ifunc)\b")
_BLOCK_COMMENT = re.compile(r'"[^"]*+"|;.*|/\*(?s:.*?)\*/')


def read_module(text: str, name: str = "<text>") -> Module:
    return Module(_Reader(text, name).read())


def check_start(text: str, name: str) -> None:
    """Refuse text that does not even begin like IR."""
    _Reader(text[: 1 << 20], name).next_statement(0)


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.original = Original(text, file)
        self.text = _BLOCK_COMMENT.sub(_blanked, text) if "/*" in text else text
        self.file = file
        self.headers = ShapeCache("header", HeaderShape, self.original.types)
        self._counted, self._line = 0, 1

    def line(self, position: int) -> int:
        """Positions must not decrease from one call to the next."""
        self._line += self.text.count("\n", self._counted, position)
        self._counted = position
        return self._line

    def error(self, position: int, message: str) -> IRError:
        return IRError(self.file, self.text.count("\n", 0, position) + 1, message)

    def next_statement(self, position: int) -> re.Match[str] | None:
        if match := _STATEMENT_START.match(self.text, position):
            return match
        position = _end(_SKIP, self.text, position)
        if position < len(self.text):
            found = self.text[position : position + 40].splitlines()[0]
            raise self.error(position, f"expected LLVM IR, but found {found!r}")
        return None

    def read(self) -> Original:
        if "\0" in self.text:
            raise self.error(self.text.index("\0"), "a NUL character: this is not IR text")
        functions: list[tuple[int, int, int, int]] = []
        position = 0
        while match := self.next_statement(position):
            if match["function"] == "define":
                start = match.start("function")
                opening, position = self.find_body(start)
                functions.append((start, opening, position, self.line(start)))
                continue
            position = _end(_REST, self.text, match.end())
            while position > match.end() and self.text[position - 1].isspace():
                position -= 1
            if match["function"]:
                start = match.start("function")
                functions.append((start, position, position, self.line(start)))
            else:
                self.record(match, position)
        # Headers come last, since they may use types that are defined after them.
        for function in functions:
            self.read_function(*function)
        return self.original

    def find_body(self, start: int) -> tuple[int, int]:
        """Where a definition's body opens, and where it ends. Braces in the header hold a type or a constant."""
        text = self.text
        line_end = text.find("\n", start)
        opening, end = text.find("{", start), text.find("}", start)
        if opening == line_end - 1 and ";" not in text[start:opening]:
            # As LLVM prints it, the body ends at the start of a line. Until then, pass over lists such as `{ 1, 0 }`.
            while end > 0 and _FLAT_LIST.fullmatch(text, text.rfind("{", opening, end), end + 1):
                end = text.find("}", end + 1)
            if text[end - 1 : end + 1] == "\n}":
                return opening, end + 1
        depth, position = 0, start
        while brace := _NEXT_BRACE.match(text, position):
            position = brace.end()
            if depth == 0:
                opening = position - 1
            depth += 1 if brace[1] == "{" else -1
            if depth == 0 and (_BODY_START.match(text, opening + 1) or _is_last_word(text, position)):
                return opening, position
        raise self.error(start, "the function's body does not end: the file may be truncated")

    def record(self, match: re.Match[str], end: int) -> None:
        original, name, rest = self.original, match["name"], self.text[match.end() : end]
        if match["group"]:
            original.groups[match["group"]] = rest, self.line(match.end())
        elif match["target"] == "triple":
            original.triple = unquote(match["string"])
        elif match["target"]:
            original.layout_string = unquote(match["string"]), self.line(match.end())
        elif match["other"] == "uselistorder":
            original.void_if_changed.append((match.start("other"), end))
        elif match["other"] and match["other"].startswith("module"):
            original.assembly.append(rest)
        elif name is None:
            return
        elif name[0] == "!" and name[1].isdigit():
            original.metadata[name] = rest
            original.metadata_starts[name] = match.end()
        elif name[0] == "!":
            original.named_metadata[name[1:]] = rest
        elif name[0] == "^":
            original.void_if_changed.append((match.start("name"), _end(_REST_OF_LINE, self.text, end)))
        elif name[0] == "%":
            original.type_definitions[canonical(name)] = rest.removeprefix("type")
        elif name[0] == "@":
            start, reference = match.start("name"), canonical(name)
            if _ALIAS.match(rest):
                alias = Alias(plain_name(reference), reference, self.line(start), global_names(rest))
                original.aliases[alias.name] = alias
            else:
                variable = GlobalVariable(
                    reference, self.text[start:end], self.file, self.line(start), original.variable_shapes
                )
                original.variables[variable.name] = variable

    def read_function(self, start: int, header_end: int, end: int, line: int) -> None:
        header = self.text[start:header_end]
        parts = cut(without_comments(header))
        try:
            shape = self.headers.shape(parts)
        except Malformed as error:
            raise IRError(self.file, line, f"cannot read the function's header: {error}") from None
        parameters, next_number = shape.parameters(parts)
        body = None
        if header_end < end:
            span = slice(header_end + 1, end - 1)
            body = Body(self.text, span, line + header.count("\n"), next_number, self.original.decoder)
        function = shape.function(parts, parameters, body, line)
        if function.name in self.original.functions:
            raise IRError(self.file, line, f"{function.reference} is defined twice")
        self.original.functions[function.name] = function
        self.original.spans[function] = start, end


def _is_last_word(text: str, position: int) -> bool:
    """Whether the statement ends here."""
    return _end(_SKIP, text, position) == len(text) or _STATEMENT_START.match(text, position) is not None


def _end(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _blanked(match: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", match[0]) if match[0][0] == "/" else match[0]
