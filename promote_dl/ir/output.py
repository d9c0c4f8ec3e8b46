"""Write a module so that all of it arrives, or the failure is reported and the old file is as it was."""

import contextlib
import os
import stat
import sys

from promote_dl.ir import llvm
from promote_dl.ir.errors import IRError
from promote_dl.ir.streams import write_all

_DESCRIPTOR_FOLDERS = ("/dev/fd", "/proc/self/fd", "/proc/thread-self/fd")
_MAX_LINKS = 40  # Linux gives up after as many.
_STANDARD_OUTPUT = 1


def save(path: str | os.PathLike[str], text: str, bitcode: bool = False) -> None:
    """Write to a file, or to standard output for "-". A closed pipe raises BrokenPipeError."""
    path = os.fspath(path)
    name = "<stdout>" if path == "-" else path
    data = llvm.to_bitcode(text, name) if bitcode else text.encode("utf-8", "surrogateescape")
    try:
        descriptor = _STANDARD_OUTPUT if path == "-" else _descriptor_behind(path)
        if descriptor == _STANDARD_OUTPUT:
            sys.stdout.flush()
            write_all(getattr(sys.stdout.buffer, "raw", sys.stdout.buffer), data)
        elif descriptor is not None:
            with open(descriptor, "wb", buffering=0, closefd=False) as stream:
                write_all(stream, data)
        elif os.path.exists(path) and not os.path.isfile(path):  # A device or a pipe cannot be replaced.
            with open(path, "wb") as file:
                file.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise IRError(name, None, f"cannot write: {error.strerror}") from None


def _descriptor_behind(path: str) -> int | None:
    """The open descriptor that a path such as /dev/stderr stands for. Its file may hold others' output too."""
    folders = {os.path.realpath(folder) for folder in _DESCRIPTOR_FOLDERS}
    for _ in range(_MAX_LINKS):
        folder, name = os.path.split(path)
        if name.isdecimal() and os.path.realpath(folder) in folders and os.path.lexists(path):
            return int(name)
        if not os.path.islink(path):
            break
        path = os.path.join(folder, os.readlink(path))
    return None


def _replace(path: str, data: bytes) -> None:
    mode = None
    with contextlib.suppress(FileNotFoundError):
        os.close(os.open(path, os.O_WRONLY))  # A rename would get past a file's write protection.
        mode = stat.S_IMODE(os.stat(path).st_mode)
    partial = os.path.join(os.path.dirname(path), f".promote-dl-{os.urandom(8).hex()}")
    try:
        with open(partial, "xb") as file:
            if mode is not None:
                os.chmod(partial, mode)
            file.write(data)
        os.replace(partial, path)
    finally:
        with contextlib.suppress(OSError):
            os.unlink(partial)
