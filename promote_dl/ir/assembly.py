"""What assembly names and defines, as far as its text shows without knowing the machine."""

import re
from collections.abc import Container, Iterator

from promote_dl.ir.names import unquote

_INLINE = re.compile(r'asm(?<![\w.$@%]asm)\s+(?:(?:sideeffect|alignstack|inteldialect|unwind)\s+)*("[^"]*")\s*,')
_SYMBOL = re.compile(r'[\w.$]+|"[^"\n]+"|\?[\w?@$]+')
_MACRO = re.compile(r"\.macro\s+([\w.$]+)", re.IGNORECASE)
# `'"'` is a character. A `/*` may itself lie in a comment, so only one that starts a line hides the next line.
_STRING_OR_COMMENT = re.compile(r"""'\\?"'?|"(?:[^"\\\n]|\\.)*"|/\*.*?\*/|^[ \t]*/\*(?s:.*?)\*/""", re.MULTILINE)
_END_OF_STATEMENT = re.compile(r"[;\n\r{}]|\*/|\$[(|)]")  # Also of the text for one dialect.
_LABEL = re.compile(r'\s*([\w.$?][\w.$@?]*|"[^"]*")\s*:(?!:)')
_FIRST_WORD = re.compile(r"\s*([\w.$]+)\s*(=(?!=))?")
_OPERAND = re.compile(r"\$\{[^}]*\}")
_UNIQUE = "${:uid}"
"""What `%=` becomes: a number that differs each time the statement is emitted."""

# These emit data, choose a syntax, or declare a temporary of PTX. None leaves a name behind. Not among them are `.irp`,
# which can paste a label together, and a change of section, since that may hold a variable.
_REPEATABLE = re.compile(
    r"\.(?:[248]?byte|d?word|[hx]word|short|int|long|quad|octa|inst(?:\.[nw])?|insn|float|double|[su]leb128"
    r"|ascii|asciz|string|fill|skip|space|zero|nops|(?:p2|b)?align[wl]?"
    r"|rept?|endr|if\w*|else|elseif|endif|error|warning|cfi_(?!label)\w+|loc|(?:intel|att)_syntax|syntax|code\d+"
    r"|arch|arch_extension|cpu|fpu|machine|option|reg(?:\.\w+)*|param(?:\.\w+)*|local|pragma)"
)


def inline_assembly(text: str) -> Iterator[str]:
    """The template of each `asm` in some IR, once."""
    return map(unquote, dict.fromkeys(_INLINE.findall(text)))


def symbols_named(assembly: str) -> Iterator[str]:
    """The name of each global that a word of it could stand for."""
    for word in set(_SYMBOL.findall(assembly)):
        # `$f` is an immediate on x86, and NVPTX writes a dot as `_$_`.
        symbol = word.strip('"').replace("$$", "$")
        for name in {symbol, symbol.lstrip("$"), symbol.lstrip("$").replace("_$_", ".")}:
            # Targets put these before a symbol, or before a private one. In IR, \01 says to add nothing.
            yield from (name.removeprefix(prefix) for prefix in ("", "_", ".L", "L_", "l_"))
            yield f"\x01{name}"


def macros_defined(assembly: str) -> frozenset[str]:
    return frozenset(map(str.lower, _MACRO.findall(assembly)))


def definitions(template: str, macros: Container[str]) -> set[str]:
    """What a second copy of it would define again: a "label", or by a "directive" anything else.

    `1:` and `again%=:` may be repeated. A macro may hold anything.
    """
    found = set()
    code = _STRING_OR_COMMENT.sub(lambda match: '""' if match[0][0] == '"' else " ", template)
    code = _OPERAND.sub("$operand", code.replace(_UNIQUE, "$uid"))
    for statement in _END_OF_STATEMENT.split(code):
        position = 0
        while label := _LABEL.match(statement, position):
            position = label.end()
            if not label[1].isdigit() and "$uid" not in label[1]:
                found.add("label")
        if first := _FIRST_WORD.match(statement, position):
            word = first[1].lower()
            if first[2] or word in macros or (word[0] == "." and not _REPEATABLE.fullmatch(word)):
                found.add("directive")
    return found
