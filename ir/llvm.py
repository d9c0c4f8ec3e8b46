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

from promote_dl.ir import children, llvm_child
from promote_dl.ir.errors import IRError

BUNDLED_VERSION = 22

_PARSER_ERROR = re.compile(r"^<string>:(\d+):\d+: error: (.*)", re.MULTILINE)
_PRODUCER = re.compile(r'^!\d+ = !\{!"(?!Apple)[^"\n]*?\b(?:[cf]lang|LLVM) version (\d+)\.', re.MULTILINE)
_BITCODE_PRODUCER = re.compile(r"Producer: 'LLVM(\d+)\.")
_OLD_INRANGE = re.compile(rb'("[^"]*+"|;.*)|(?<=, )inrange (?=i\d)')


class Verification:
    """LLVM's parser and verifier, started on a text in the background. Call `cancel` to end its process."""

    def __init__(self, text: str, name: str) -> None:
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(_command("verify"), stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)
        self._pending: tuple[str, str] | None = None
        """The text whose verdict is still to come, and its name."""
        self._error: IRError | None = None
        self._start(text, name)

    def wait(self) -> None:
        """Raise IRError if LLVM finds a fault."""
        if self._pending:
            (text, name), self._pending = self._pending, None
            if complaint := self._verdict():
                self._error = _located(complaint, text, name)
        if self._error:
            raise self._error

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
        self._feeder = threading.Thread(target=self._feed, args=(adapted(text),), daemon=True)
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


def from_bitcode(bitcode: bytes, name: str) -> str:
    output, complaint = _run("disassemble", bitcode)
    if complaint is None:
        return output.decode("utf-8", "surrogateescape")
    producer = _BITCODE_PRODUCER.search(complaint)
    if producer and int(producer[1]) > BUNDLED_VERSION:
        raise IRError(name, None, f"{_newer(producer[1])}; emit IR text (-S -emit-llvm) and pass --no-verify")
    raise IRError(name, None, f"the bitcode is damaged or truncated: {complaint.splitlines()[0]}")


@cache
def target_layout(triple: str) -> str:
    """The data layout that LLVM's tools infer from a triple. For one that they do not know, it is the default, ""."""
    output, complaint = _run("layout", _encode(triple))
    return "" if complaint else output.decode()


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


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
        raise _located(complaint, text, name)
    return output


def _newer(version: str) -> str:
    return f"this IR comes from LLVM {version}, which is newer than the bundled LLVM {BUNDLED_VERSION}"


def _located(complaint: str, text: str, name: str) -> IRError:
    if parser_error := _PARSER_ERROR.search(complaint):
        line, message = min(int(parser_error[1]), text.rstrip().count("\n") + 1), parser_error[2]
    else:
        message, *culprits = complaint.splitlines()
        line = _find_line(culprits, text)
    newest = max((int(version[:9]) for version in _PRODUCER.findall(text)), default=0)
    if newest > BUNDLED_VERSION:
        message += f" ({_newer(str(newest))}; --no-verify skips this check)"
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


def adapted(text: str) -> bytes:
    """The text in a form that llvmlite takes, line for line: ASCII."""
    data = _encode(text)
    if b"inrange i" in data:  # Before LLVM 19, inrange marked an index. Leaving it out only loses a hint.
        data = _OLD_INRANGE.sub(lambda match: match[1] or b"", data)
    if not data.isascii():  # Such bytes are only in strings, where an escape means the same, and in comments.
        data = re.sub(rb"[\x80-\xff]", lambda match: b"\\%02X" % match[0][0], data)
    return data
