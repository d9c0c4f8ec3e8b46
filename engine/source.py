"""Fetch the text of a rule file."""

from pathlib import Path

from promote_dl.engine.syntax import RuleError


def read_source(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise RuleError(str(path), None, f"cannot read the file: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise RuleError(str(path), error.object.count(b"\n", 0, error.start) + 1, "the file is not UTF-8") from None
    if (nul := text.find("\0")) >= 0:
        raise RuleError(str(path), text.count("\n", 0, nul) + 1, "a NUL character: the file is not UTF-8 text")
    return text
