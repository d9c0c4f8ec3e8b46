"""The one door to LLVM, through llvmlite.

LLVM ends the process on some bad input, so each job runs in a child, llvm_child.py. That also lets verification run
beside the analysis, on another core.
"""

import contextlib
import re
import subprocess
import sys
import threading
from functools import cache

from promote_dl.ir import bitcode, children, foreign, llvm_child, versions
from promote_dl.ir.errors import IRError
from promote_dl.ir.versions import BUNDLED_VERSION, adapted

_PARSER_ERROR = re.compile(r"^<string>:(\d+):\d+: error: (.*)", re.MULTILINE)


class Verification:
    """LLVM's parser and verifier, started on a text in the background. Call `cancel` to end its process."""

    def __init__(self, text: str, name: str, *, excuse_debug_info: bool = False) -> None:
        """With `excuse_debug_info`, the first text may have debug information that opt and llc would drop."""
        self._child = _start_child("verify")
        self._may_excuse = excuse_debug_info
        self._pending: tuple[str, str] | None = None
        """The text whose verdict is still to come, and its name."""
        self._error: IRError | None = None
        self.excused: IRError | None = None
        """The fault in the first text's debug information. If it has one, that of further texts goes unchecked."""
        self._start(text, name)

    def wait(self) -> None:
        """Raise IRError if LLVM finds a fault."""
        if self._pending:
            (text, name), self._pending = self._pending, None
            if complaint := self._verdict():
                self._error = _located(complaint, text, name, "--no-verify skips this check")
                if self._may_excuse and not _PARSER_ERROR.search(complaint) and self._holds_without_debug_info(text):
                    self.excused, self._error = self._error, None
            self._may_excuse = False
        if self._error:
            raise self._error

    def _holds_without_debug_info(self, text: str) -> bool:
        self.cancel()
        self._child = _start_child("verify-code")
        self._start(text, "")
        self._pending = None
        return self._verdict() is None

    def check(self, text: str, name: str) -> None:
        """Verify a further text, sparing the start of another process. The earlier ones must have no fault."""
        self.wait()
        self._start(text, name)
        self.wait()

    def cancel(self) -> None:
        """Stop it, when no more verdicts are wanted."""
        self._pending = None
        self._child.kill()
        self._feeder.join()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()
        self._child.wait()

    def _start(self, text: str, name: str) -> None:
        self._pending = text, name
        self._feeder = threading.Thread(target=self._feed, args=(adapted(text, only_to_verify=True),), daemon=True)
        self._feeder.start()

    def _feed(self, data: bytes) -> None:
        assert self._child.stdin
        # A single write needs the interpreter lock only once, however busy the main thread is.
        with contextlib.suppress(OSError):
            self._child.stdin.write(b"%d\n%b" % (len(data), data))
            self._child.stdin.flush()

    def _verdict(self) -> str | None:
        """What LLVM complained of, if it did."""
        assert self._child.stdout
        lines = []
        for line in self._child.stdout:
            if line == llvm_child.ACCEPTED:
                self._feeder.join()
                return None
            lines.append(line)
        return _complaint(self._child.wait(), b"".join(lines))


def verify(text: str, name: str) -> None:
    verification = Verification(text, name)
    try:
        verification.wait()
    finally:
        verification.cancel()


def upgrade(text: str, name: str) -> str:
    """The text as the bundled LLVM prints it, which makes typed pointers opaque."""
    return _convert("print", text, name).decode("utf-8", "surrogateescape")


def to_bitcode(text: str, name: str) -> bytes:
    return _convert("assemble", text, name)


def from_bitcode(data: bytes, name: str) -> str:
    output, complaint = _run("disassemble", data)
    if complaint is None:
        return output.decode("utf-8", "surrogateescape")
    version = bitcode.producer_version(data) or BUNDLED_VERSION
    if version > BUNDLED_VERSION:
        raise IRError(name, None, f"{versions.too_new(version)}; emit IR text (-S -emit-llvm) and pass --no-verify")
    message = f"the bitcode is damaged or truncated: {complaint.splitlines()[0]}"
    if version < BUNDLED_VERSION:
        message += f" (if LLVM {version} reads it, give its text instead: llvm-dis, or -S -emit-llvm)"
    raise IRError(name, None, message)


@cache
def target_layout(triple: str) -> str:
    """The data layout that LLVM's tools infer from a triple. For one that they do not know, it is the default, ""."""
    triple = versions.architecture(triple) + "".join(triple.partition("-")[1:])
    output, complaint = _run("layout", triple.encode("utf-8", "surrogateescape"))
    return "" if complaint else output.decode()


def _start_child(job: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(_command(job), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def _command(job: str) -> list[str]:
    return [sys.executable, "-P", llvm_child.__file__, job]  # -P keeps the script's folder off the import path.


def _run(job: str, data: bytes) -> tuple[bytes, str | None]:
    """The output, and what LLVM complained of if it failed."""
    child = children.run(_command(job), data)
    return child.stdout, _complaint(child.returncode, child.stderr) if child.returncode else None


def _complaint(status: int, errors: bytes) -> str:
    complaint = errors.decode("utf-8", "replace").strip()
    if status == 1:  # Python's own status: the last line names the exception.
        complaint = complaint.rpartition("\n")[2]
    return complaint or f"LLVM crashed on it (status {status})"


def _convert(job: str, text: str, name: str) -> bytes:
    output, complaint = _run(job, adapted(text))
    if complaint:
        raise _located(complaint, text, name, "only text can be read and written, with --no-verify")
    return output


def _located(complaint: str, text: str, name: str, if_newer: str) -> IRError:
    """`if_newer` is the way on for IR that the bundled LLVM is too old for."""
    if parser_error := _PARSER_ERROR.search(complaint):
        line, message = min(int(parser_error[1]), text.rstrip().count("\n") + 1), parser_error[2]
    else:
        message, *culprits = complaint.splitlines()
        line = _find_line(culprits, text)
    if parser_error and (stray := foreign.describe_stray_character(text.split("\n", line)[line - 1])):
        message += f" ({stray})"
    elif origin := versions.newer_origin(text):
        message += f" ({origin}; {if_newer})"
    elif parser_error and not versions.named_producer(text):
        message += f" (if this IR is newer than LLVM {BUNDLED_VERSION}, {if_newer})"
    return IRError(name, line or None, message)


def _find_line(culprits: list[str], text: str) -> int:
    """The line of the first thing that the verifier printed after its message, or 0.

    LLVM numbers metadata and attribute groups afresh, so those numbers are left out of the search.
    """
    for culprit in culprits[:4]:
        if function := re.fullmatch(r"ptr (?:addrspace\(\d+\) )?(@.*)", culprit):
            pattern = rf"^\s*?(?:(?:define|declare)\b.*{re.escape(function[1])}\(|{re.escape(function[1])} =)"
        elif culprit.startswith((" ", "!")):
            wanted = re.split(r", (?:!|align )| #\d", culprit.strip())[0]
            pattern = r"!\d+".join(map(re.escape, re.split(r"!\d+", wanted))) + r"(?![\w.])"
        else:
            continue
        if match := re.search(pattern, text, re.MULTILINE):
            return text.count("\n", 0, match.end()) + 1
    return 0
