"""The one door to LLVM, through llvmlite.

LLVM ends the process on some bad input, so each job runs in a child: `python -m promote_dl.ir.llvm JOB`, from standard
input to standard output. That also lets verification run beside the analysis, on another core.
"""

import contextlib
import os
import re
import signal
import subprocess
import sys
import threading
from functools import cache
from typing import Any, NoReturn

from promote_dl.ir.errors import IRError

BUNDLED_VERSION = 22

_REFUSED = 3  # The child's exit status when LLVM reports an error.
_PARSER_ERROR = re.compile(r"^<string>:(\d+):\d+: error: (.*)", re.MULTILINE)
_PRODUCER = re.compile(r'^!\d+ = !\{!"(?!Apple)[^"\n]*?\b(?:[cf]lang|LLVM) version (\d+)\.', re.MULTILINE)
_BITCODE_PRODUCER = re.compile(r"Producer: 'LLVM(\d+)\.")
_OLD_INRANGE = re.compile(rb'("[^"]*+"|;.*)|(?<=, )inrange (?=i\d)')


class _Job:
    """A child that works on the data in the background."""

    def __init__(self, job: str, data: bytes) -> None:
        command = [sys.executable, "-P", "-m", "promote_dl.ir.llvm", job]
        pipe = subprocess.PIPE
        self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        # A single write needs the interpreter lock only once, however busy the main thread is.
        self._input, self._child.stdin = self._child.stdin, None
        self._feeder = threading.Thread(target=self._feed, args=(data,), daemon=True)
        self._feeder.start()

    def _feed(self, data: bytes) -> None:
        assert self._input
        with contextlib.suppress(OSError), self._input:
            self._input.write(data)

    def finish(self) -> tuple[bytes, str | None]:
        """The output, and what LLVM complained of if it failed."""
        output, errors = self._child.communicate()
        self._feeder.join()
        status = self._child.returncode
        if status == 0:
            return output, None
        complaint = errors.decode("utf-8", "replace").strip()
        if status == 1:  # Python's own status: the last line names the exception.
            complaint = complaint.rpartition("\n")[2]
        return output, complaint or f"LLVM crashed on it (status {status})"

    def cancel(self) -> None:
        if self._child.returncode is None:
            self._child.kill()
            self.finish()


class Verification:
    """LLVM's parser and verifier, started on a text in the background."""

    def __init__(self, text: str, name: str) -> None:
        self._text = text
        self._name = name
        self._job: _Job | None = _Job("verify", _encode(text))
        self._complaint: str | None = None

    def wait(self) -> None:
        """Raise IRError if LLVM finds a fault."""
        if self._job:
            self._complaint, self._job = self._job.finish()[1], None
        if self._complaint:
            raise _located(self._complaint, self._text, self._name)

    def cancel(self) -> None:
        """Stop it, when the verdict is no longer wanted."""
        if self._job:
            self._job.cancel()
            self._job = None


def verify(text: str, name: str) -> None:
    Verification(text, name).wait()


def upgrade(text: str, name: str) -> str:
    """The text as the bundled LLVM prints it, which makes typed pointers opaque."""
    return _convert("print", text, name).decode("utf-8", "surrogateescape")


def to_bitcode(text: str, name: str) -> bytes:
    return _convert("assemble", text, name)


def from_bitcode(bitcode: bytes, name: str) -> str:
    output, complaint = _Job("disassemble", bitcode).finish()
    if complaint is None:
        return output.decode("utf-8", "surrogateescape")
    producer = _BITCODE_PRODUCER.search(complaint)
    if producer and int(producer[1]) > BUNDLED_VERSION:
        raise IRError(name, None, f"{_newer(producer[1])}; emit IR text (-S -emit-llvm) and pass --no-verify")
    raise IRError(name, None, f"the bitcode is damaged or truncated: {complaint.splitlines()[0]}")


@cache
def target_layout(triple: str) -> str:
    """The data layout that LLVM's tools infer from a triple. For one that they do not know, it is the default, ""."""
    output, complaint = _Job("layout", _encode(triple)).finish()
    return "" if complaint else output.decode()


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _convert(job: str, text: str, name: str) -> bytes:
    output, complaint = _Job(job, _encode(text)).finish()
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


def adapted(data: bytes) -> str:
    """The text in a form that llvmlite takes, line for line."""
    if b"inrange i" in data:  # Before LLVM 19, inrange marked an index. Leaving it out only loses a hint.
        data = _OLD_INRANGE.sub(lambda match: match[1] or b"", data)
    if not data.isascii():  # Such bytes are only in strings, where an escape means the same, and in comments.
        data = re.sub(rb"[\x80-\xff]", lambda match: b"\\%02X" % match[0][0], data)
    return data.decode()


def _serve(job: str) -> NoReturn:
    """The child's side."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    data = sys.stdin.buffer.read()
    try:
        output, _module = _run(job, data)
    except RuntimeError as error:
        print(re.sub(r"^LLVM \w+ parsing error\n", "", str(error)), file=sys.stderr, flush=True)
        os._exit(_REFUSED)
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()
    os._exit(0)  # Freeing a large module takes a while.


def _run(job: str, data: bytes) -> tuple[bytes, Any]:
    """The output, and the module, so that it is not freed."""
    from llvmlite import binding

    if job == "layout":
        binding.initialize_all_targets()
        return str(binding.Target.from_triple(data.decode()).create_target_machine().target_data).encode(), None
    # Otherwise LLVM aborts on a broken module that has debug info, and silently drops debug info that is broken.
    binding.set_option("promote-dl", "--disable-auto-upgrade-debug-info")
    module = binding.parse_bitcode(data) if job == "disassemble" else binding.parse_assembly(adapted(data))
    if job in ("verify", "assemble"):
        module.verify()
        return module.as_bitcode() if job == "assemble" else b"", module
    return str(module).encode(), module


if __name__ == "__main__":
    _serve(sys.argv[1])
