"""Verdicts for programs: JSON, SARIF 2.1.0, and LLVM's optimisation remarks."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from promote_dl.explain.demangle import demangle
from promote_dl.explain.diagnostics import Diagnostic, Refusals
from promote_dl.explain.escapes import printable
from promote_dl.explain.findings import Findings
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import Place, place_of_subject
from promote_dl.explain.verdicts import Argument, Reason, SourceLocation

JSON_VERSION = 1
GITHUB_MAX_RUNS = 20
_TOOL = "promote-dl"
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


def sarif_run(findings: Findings, target: str, version: str) -> Json:
    """A result for each blocker of each argument or slot that is kept, in whole or in part."""
    refusals = Refusals(findings, verbose=False)
    results = [
        _sarif_result(findings, subject, diagnostic)
        for subject in findings.subjects
        if subject.is_kept or subject.is_split
        for diagnostic in refusals.of(subject)
    ]
    rules = [_sarif_rule(findings, code) for code in sorted({result["ruleId"] for result in results})]
    return {
        "tool": {"driver": {"name": _TOOL, "version": version, "rules": rules}},
        # What precedes the last slash is the category, by which GitHub finds the run that this one supersedes.
        "automationDetails": {"id": f"{_TOOL}/{target}/{quote(os.fsencode(os.path.normpath(findings.file)))}/"},
        "results": results,
    }


def sarif_document(runs: Sequence[Json]) -> str:
    """A file that was named twice has one run, since no two may share a category."""
    runs = list({run["automationDetails"]["id"]: run for run in runs}.values())
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": runs})


def _sarif_rule(findings: Findings, code: str) -> Json:
    wording = findings.causes.wording(code)
    rule: Json = {"id": code, "shortDescription": {"text": wording.message}}
    if wording.advice:
        rule["help"] = {"text": wording.advice}
    return rule | {"properties": {"certainty": wording.certainty}}


def _sarif_result(findings: Findings, subject: Subject, diagnostic: Diagnostic) -> Json:
    lines = [diagnostic.headline, *(f"note: {note}" for note in diagnostic.notes)]
    name = subject.function.name
    function = {"kind": "function", "fullyQualifiedName": demangle(name), "decoratedName": name}
    location = _sarif_location(findings, place_of_subject(findings, subject)) | {"logicalLocations": [function]}
    related = [
        {"id": index, **_sarif_location(findings, label.place), "message": _sarif_message(label.text)}
        for index, label in enumerate(diagnostic.labels)
    ]
    return {
        "ruleId": diagnostic.code,
        "level": "note",
        "message": _sarif_message("\n".join(lines)),
        "locations": [location],
        "relatedLocations": related,
    }


def _sarif_message(text: str) -> Json:
    """In SARIF, square brackets make a link and braces a placeholder."""
    return {"text": re.sub(r"[][]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _sarif_location(findings: Findings, place: Place) -> Json:
    source = place.source or SourceLocation(findings.file, place.line, 0)
    region = {"startLine": source.line} | ({"startColumn": source.column} if source.column else {})
    uri = Path(source.file).as_uri() if os.path.isabs(source.file) else quote(os.fsencode(source.file))
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def remarks(findings: Findings) -> str:
    """One remark for each argument and slot, which holds both the verdict and its reasons."""
    return "".join(f"{line}\n" for subject in findings.subjects for line in _remark(findings, subject))


def _remark(findings: Findings, subject: Subject) -> Iterator[str]:
    verdict = findings.verdict(subject)
    kind = "Argument" if isinstance(verdict, Argument) else "Slot"
    outcome = "Kept" if subject.is_kept else "Removed" if subject.is_slot else "Promoted"
    outcome = "Split" if subject.is_split else outcome
    yield "--- !Missed" if subject.is_kept else "--- !Passed"
    yield f"Pass: {_TOOL}"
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


def _debug_loc(source: SourceLocation) -> str:
    return f"{{ File: {_scalar(source.file)}, Line: {source.line}, Column: {source.column} }}"


def _scalar(text: str) -> str:
    """LLVM's reader of remarks undoes no escapes, and strips only single quotes."""
    return "'" + printable(text).replace("'", "''") + "'"
