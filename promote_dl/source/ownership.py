"""Whose code a source file is. Debug information does not mark system headers, so this goes by where the file lies."""

import os
import re
from enum import IntEnum
from pathlib import Path

_HEADER_SUFFIXES = ("", ".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".clh", ".inl", ".inc", ".ipp", ".tcc", ".def")
# The end of a folder's path, if compilers, package managers or projects keep others' code there.
_INSTALL_FOLDER = re.compile(
    r"""/( usr/(local/)?(include|lib\d*|share) | lib\d*/(clang|gcc) | include/c\+\+
         | (usr/local|opt)/(cuda|rocm|nvidia|intel)[^/]* | NVIDIA\ GPU\ Computing\ Toolkit
         | (site|dist)-packages | \.cargo/(registry|git) | rustc/[0-9a-f]{40} | \.conan2? | vcpkg_installed | nix/store
         | _deps | (third|3rd)[-_]?party | extern | external | vendor )$""",
    re.VERBOSE | re.IGNORECASE,
)


class Owner(IntEnum):
    """The greater, the surer it is that the user wrote the file."""

    LIBRARY = 0
    UNKNOWN = 1
    """A header from an include path, which may be the project's or a library's."""
    USER = 2


def owner_of(file: str, unit_file: str) -> Owner:
    """`unit_file` is the one that was given to the compiler."""
    path, unit = Path(file), Path(unit_file)
    if path.parent == unit.parent:
        return Owner.USER
    if any(_holds_libraries(folder) for folder in path.parents if folder not in unit.parents):
        return Owner.LIBRARY
    return Owner.USER if not _is_header(path) or _in_same_project(path, unit) else Owner.UNKNOWN


def repository_of(folder: Path) -> Path | None:
    """The root of the git checkout or submodule that holds it."""
    return next((each for each in (folder, *folder.parents) if os.path.exists(each / ".git")), None)


def _in_same_project(header: Path, unit: Path) -> bool:
    repositories = repository_of(header.parent), repository_of(unit.parent)
    if any(repositories):
        return repositories[0] == repositories[1]
    return unit.parent in header.parents or unit.parent.parent / "include" in header.parents


def is_generator_input(file: str, unit_file: str) -> bool:
    """Whether C was generated from this file, and names it by `#line`. Its columns are then those of the C."""
    c_suffixes = (".c", ".cc", ".cpp", ".cxx", ".cu", ".hip", ".cl")
    path = Path(file)
    return Path(unit_file).suffix in c_suffixes and path.suffix not in c_suffixes and not _is_header(path)


def _is_header(path: Path) -> bool:
    return path.suffix.lower() in _HEADER_SUFFIXES


def _holds_libraries(folder: Path) -> bool:
    """pip and conda leave a record in any folder that they install to."""
    if _INSTALL_FOLDER.search(folder.as_posix()):
        return True
    try:
        return any(each.name == "conda-meta" or each.suffix == ".dist-info" for each in folder.iterdir())
    except (OSError, ValueError):
        return False
