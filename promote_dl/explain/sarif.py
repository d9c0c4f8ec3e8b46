"""Refusals as SARIF 2.1.0, for code scanning."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from promote_dl.explain.diagnostics import Diagnostic, Label, Refusals
from promote_dl.explain.findings import Findings
from promote_dl.explain.formats import TOOL, Json, dumps
from promote_dl.explain.outcomes import Subject
from promote_dl.explain.places import Place, place_of_subject
from promote_dl.ir.instruction import Instruction
from promote_dl.source.demangle import demangle
from promote_dl.source.locations import SourceLocation
from promote_dl.source.ownership import repository_of

GITHUB_MAX_RUNS = 20
_FINGERPRINT = "blocker/v1"
# What clang, LTO and rustc add to a name, and what LLVM numbers a type with. It varies with the build's paths.
_BUILD_SUFFIX = re.compile(r"\.(?:__uniq|llvm|static|intern)\.\w+|__(?:static|intern)__[0-9a-f]+|::h[0-9a-f]{16}\b")
_TYPE_NUMBER = re.compile(r"(?:\.\d+)+\b")


def sarif_document(runs: Sequence[Json]) -> str:
    """A file that was named twice has one run, since no two may share a category."""
    runs = list({run["automationDetails"]["id"]: run for run in runs}.values())
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": runs})


def sarif_run(findings: Findings, target: str, version: str) -> Json:
    """A result for each blocker of each argument or slot that is kept, in whole or in part."""
    refusals, writer = Refusals(findings, verbose=False), _Writer(findings)
    results = [
        writer.result(subject, diagnostic)
        for subject in findings.subjects
        if subject.is_kept or subject.is_split
        for diagnostic in refusals.of(subject)
    ]
    rules = [_rule(findings, code) for code in sorted({result["ruleId"] for result in results})]
    return {
        "tool": {"driver": {"name": TOOL, "version": version, "rules": rules}},
        # What precedes the last slash is the category, by which GitHub finds the run that this one supersedes.
        "automationDetails": {"id": f"{TOOL}/{target}/{quote(os.fsencode(writer.category()))}/"},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }


def _rule(findings: Findings, code: str) -> Json:
    wording = findings.causes.wording(code)
    rule: Json = {"id": code, "shortDescription": {"text": wording.message}}
    if wording.advice:
        rule["help"] = {"text": wording.advice}
    return rule | {"properties": {"certainty": wording.certainty}}


class _Writer:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._root = repository_of(Path.cwd()) or Path.cwd()
        self._artifacts: dict[str, Json] = {}
        self._identities: Counter[str] = Counter()

    def category(self) -> str:
        file = self._findings.file
        return (os.path.isabs(file) and self._relative(file)) or os.path.normpath(file)

    def result(self, subject: Subject, diagnostic: Diagnostic) -> Json:
        lines = [diagnostic.headline, *(f"note: {note}" for note in diagnostic.notes)]
        lines += [f"help: {diagnostic.help}"] if diagnostic.help else []
        name = subject.function.name
        function = {"kind": "function", "fullyQualifiedName": demangle(name), "decoratedName": name}
        related = [
            {"id": index, **self._place(label.place), "message": _message(label.text)}
            for index, label in enumerate(diagnostic.labels)
        ]
        stacks = [self._stack(label) for label in diagnostic.labels if len(label.place.frames) > 1]
        return {
            "ruleId": diagnostic.code,
            "level": "note",
            "message": _message("\n".join(lines)),
            "locations": [self._place(place_of_subject(self._findings, subject)) | {"logicalLocations": [function]}],
            "relatedLocations": related,
            "partialFingerprints": {_FINGERPRINT: self._fingerprint(subject, diagnostic)},
        } | ({"stacks": stacks} if stacks else {})

    def _fingerprint(self, subject: Subject, diagnostic: Diagnostic) -> str:
        """It has no line, path or number of a value in it. Results that are otherwise alike are counted."""
        function = _BUILD_SUFFIX.sub("", demangle(_BUILD_SUFFIX.sub("", subject.function.name)))
        if isinstance(subject.entity, Instruction):
            name = self._findings.variable(subject) or _TYPE_NUMBER.sub("", str(subject.entity.element_type))
            what = [name, *(frame.function for frame in self._findings.declaration(subject)[:-1])]
        else:
            what = [str(subject.entity.origin[0])]
        identity = json.dumps([function, what, diagnostic.code])
        self._identities[identity] += 1
        return f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}:{self._identities[identity]}"

    def _stack(self, label: Label) -> Json:
        frames = [
            {"location": self._location(each) | {"logicalLocations": [{"kind": "function", "name": each.function}]}}
            for each in label.place.frames
        ]
        return {"message": _message(label.text), "frames": frames}

    def _place(self, place: Place) -> Json:
        return self._location(place.source or SourceLocation(self._findings.file, place.line, 0))

    def _location(self, source: SourceLocation) -> Json:
        if source.file not in self._artifacts:
            self._artifacts[source.file] = self._artifact(source.file)
        region = {"startLine": source.line}
        # Debug information counts bytes, and only the line itself tells how many characters those are.
        if source.column and (line := self._findings.debug.files.line(source)) is not None:
            region["startColumn"] = len(line[: source.column - 1].decode("utf-8-sig", "replace")) + 1
        return {"physicalLocation": {"artifactLocation": self._artifacts[source.file], "region": region}}

    def _artifact(self, file: str) -> Json:
        if relative := self._relative(file):
            return {"uri": quote(os.fsencode(relative)), "uriBaseId": "%SRCROOT%"}
        return {"uri": Path(os.path.abspath(file)).as_uri()}

    def _relative(self, file: str) -> str | None:
        """To the root. A module may have been compiled in a copy of the root, at another path or on another machine."""
        for path in (Path(os.path.abspath(file)), Path(os.path.realpath(file))):
            if path.is_relative_to(self._root):
                return path.relative_to(self._root).as_posix()
        path = Path(file)
        tails = (path.relative_to(folder) for folder in self._findings.debug.build_folders if folder in path.parents)
        return next((tail.as_posix() for tail in tails if os.path.isfile(self._root / tail)), None)


def _message(text: str) -> Json:
    """In SARIF, square brackets make a link and braces a placeholder."""
    return {"text": re.sub(r"[][]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}
