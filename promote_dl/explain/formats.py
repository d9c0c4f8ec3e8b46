"""Verdicts for programs: JSON, and LLVM's optimisation remarks."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import place_of_subject
from promote_dl.explain.verdicts import Argument, Reason
from promote_dl.source.escapes import printable
from promote_dl.source.locations import SourceLocation

JSON_VERSION = 1
TOOL = "promote-dl"
_STRAY_BYTE = re.compile("[\udc80-\udcff]")

Json = dict[str, Any]


def dumps(document: Json) -> str:
    """A dataclass becomes an object. JSON cannot hold a byte that is not UTF-8, so that is spelled `\\xff`."""
    text = json.dumps(document, default=vars, ensure_ascii=False, check_circular=False)
    if not text.isascii():
        text = _STRAY_BYTE.sub(lambda match: "\\" + printable(match[0]), text)
    return text + "\n"


def json_document(modules: Sequence[Json]) -> str:
    return dumps({"version": JSON_VERSION, "modules": modules})


def remarks(findings: Findings) -> str:
    """One remark for each argument and slot, which holds both the verdict and its reasons."""
    return "".join(f"{line}\n" for subject in findings.subjects for line in _remark(findings, subject))


def _remark(findings: Findings, subject: Subject) -> Iterator[str]:
    verdict = findings.verdict(subject)
    kind = "Argument" if isinstance(verdict, Argument) else "Slot"
    outcome = "Kept" if subject.is_kept else "Removed" if subject.is_slot else "Promoted"
    outcome = "Split" if subject.is_split else outcome
    yield "--- !Missed" if subject.is_kept else "--- !Passed"
    yield f"Pass: {TOOL}"
    yield f"Name: {kind}{outcome}"
    source = place_of_subject(findings, subject).source or SourceLocation(findings.file, subject.line, 0)
    yield f"DebugLoc: {_debug_loc(source)}"
    yield f"Function: {_scalar(verdict.function)}"
    yield "Args:"
    yield f"  - {kind}: {_scalar(verdict.variable or verdict.name)}"
    yield "  - String: ' is promoted as '" if outcome == "Promoted" else "  - String: ' is '"
    yield f"  - Decision: {verdict.decision}"
    for index, reason in enumerate(verdict.reasons):
        yield "  - String: '; '" if index else "  - String: ': '"
        yield from _remark_reason(findings, reason)


def _remark_reason(findings: Findings, reason: Reason) -> Iterator[str]:
    root = reason.cause or reason
    yield f"  - Reason: {_scalar(reason.message)}"
    yield f"    DebugLoc: {_debug_loc(root.source or SourceLocation(findings.file, root.line, 0))}"
    yield "  - String: ' ['"
    yield f"  - Code: {_scalar(root.code)}"
    yield "  - String: ']'"
    for index, frame in enumerate(root.frames if len(root.frames) > 1 else ()):
        yield "  - String: ' inlined into '" if index else "  - String: ' in '"
        yield f"  - {'Caller' if index else 'Callee'}: {_scalar(frame.function)}"
        yield f"    DebugLoc: {_debug_loc(frame)}"


def _debug_loc(source: SourceLocation) -> str:
    return f"{{ File: {_scalar(source.file)}, Line: {source.line}, Column: {source.column} }}"


def _scalar(text: str) -> str:
    """LLVM's reader of remarks undoes no escapes, and strips only single quotes."""
    return "'" + printable(text).replace("'", "''") + "'"
