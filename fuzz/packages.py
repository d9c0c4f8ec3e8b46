"""python -m fuzz.packages: real programs from Debian's packages must pass their own tests after the rewrite."""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import promote_dl
from bench.debian import unpack_source
from bench.process import Command, Failure, output

_TO_IR = ["-O1", "-fno-inline", "-w", "-S", "-emit-llvm"]

_SQLITE_PAGES = "-DSQLITE_MAX_DEFAULT_PAGE_SIZE=8192"  # Debian raises it, but not what the tests expect.
_SQLITE_TESTS = ["./testfixture", "test/veryquick.test", "--verbose=0"]


class Tools(NamedTuple):
    """Each goes by way of the rewrite, unless the original is being tested."""

    compile: Callable[[Path], Path]
    """From a module to an object file."""
    link: Callable[[Command, Path], object]
    """Runs a link's command in a folder."""


def _sqlite(tree: Path, tools: Tools) -> Command:
    output(["./configure", "CC=clang-22", "CFLAGS=-O0 -w", "--disable-shared"], tree)
    output(["make", "sqlite3.c"], tree)
    compiler = _expanded("$(TCC) $(TESTFIXTURE_FLAGS)", tree)
    output([*compiler, _SQLITE_PAGES, *_TO_IR, "sqlite3.c", "-o", "sqlite3.ll"], tree)
    output(["make", "testfixture", f"TESTFIXTURE_SRC1={tools.compile(tree / 'sqlite3.ll').name}"], tree)
    return _SQLITE_TESTS


def _sqlite_lto(tree: Path, tools: Tools) -> Command:
    """File by file, as a static library and the tests' own objects, which meet at a link with full LTO."""
    flags = f"CFLAGS=-O2 -w -flto {_SQLITE_PAGES}"
    tools_for_bitcode = ["CC=clang-22", "AR=llvm-ar-22", "RANLIB=llvm-ranlib-22", "LDFLAGS=-fuse-ld=lld-22"]
    output(["./configure", *tools_for_bitcode, flags, "--disable-shared", "--disable-amalgamation"], tree)
    output(["make", "libsqlite3.la"], tree)
    compiler = _expanded("$(TCC) -DSQLITE_NO_SYNC=1 $(TEMP_STORE) $(TESTFIXTURE_FLAGS)", tree)
    sources = [Path(each) for each in _expanded("$(TESTFIXTURE_SRC)", tree) if each.endswith(".c")]
    output([*compiler, "-c", *sources], tree)
    inputs = [*(f"{each.stem}.o" for each in sources), ".libs/libsqlite3.a", *_expanded("$(LIBTCL) $(TLIBS)", tree)]
    tools.link(["clang-22", "-O2", "-flto", "-fuse-ld=lld", *inputs, "-o", "testfixture"], tree)
    return _SQLITE_TESTS


def _expanded(variables: str, tree: Path) -> list[str]:
    """Their words in the Makefile."""
    return shlex.split(output(["make", "--silent", "--eval", f"words: ; $(info {variables})", "words"], tree))


def _jsoncpp(tree: Path, tools: Tools) -> Command:
    """As one module, so that the tests' calls, and their handlers, are rewritten too."""
    sources = sorted([*tree.glob("src/lib_json/*.cpp"), *tree.glob("src/test_lib_json/*.cpp")])
    output(["clang++-22", "-std=c++17", "-Iinclude", *_TO_IR, *sources], tree)
    output(["llvm-link-22", "-S", *(f"{source.stem}.ll" for source in sources), "-o", "tests.ll"], tree)
    output(["clang++-22", tools.compile(tree / "tests.ll"), "-o", "tests"], tree)
    return ["./tests"]


def _regex_syntax(tree: Path, tools: Tools) -> Command:
    """rustc says how it would link, and the rewritten object takes the place of its own."""
    features = re.findall(r"^(unicode[\w-]*) =", (tree / "Cargo.toml").read_text(encoding="utf-8"), re.MULTILINE)
    rustc = ["rustc", "--test", "src/lib.rs", "--edition=2018", "--crate-name=tests", "--cap-lints=allow"]
    rustc += [f'--cfg=feature="{feature}"' for feature in features]
    rustc += ["-Copt-level=1", "-Cllvm-args=-inline-threshold=0", "-Ccodegen-units=1", "-Csave-temps"]
    link = shlex.split(output([*rustc, "--emit=llvm-ir,link", "--print=link-args"], tree))
    (own,) = (word for word in link if re.search(r"cgu\.0+\.rcgu\.o$", word))
    link[link.index(own)] = str(tools.compile(tree / "tests.ll"))
    (tree / "tests").unlink()
    output(["env", *link], tree)
    return ["./tests", "--quiet"]


def _unpack_crate(crate: str, folder: Path) -> Path:
    """Debian ships a Rust library as source, tests included."""
    package = f"librust-{crate}-dev"
    output(["apt-get", "download", package], folder)
    shutil.rmtree(folder / package, ignore_errors=True)
    output(["dpkg", "--extract", max(folder.glob(f"{package}_*.deb")), package], folder)
    return next((folder / package).rglob("Cargo.toml")).parent


@dataclass(frozen=True)
class _Package:
    unpack: Callable[[Path], Path]
    build: Callable[[Path, Tools], Command]
    """Gives the command that runs the tests."""
    success: str
    """A pattern for the line that says how many tests ran, and that none failed."""


PACKAGES = {
    "sqlite": _Package(partial(unpack_source, "sqlite3"), _sqlite, r"^0 errors out of [1-9]\d* tests"),
    "sqlite-lto": _Package(partial(unpack_source, "sqlite3"), _sqlite_lto, r"^0 errors out of [1-9]\d* tests"),
    "jsoncpp": _Package(partial(unpack_source, "libjsoncpp"), _jsoncpp, r"^All [1-9]\d* tests passed"),
    "regex-syntax": _Package(partial(_unpack_crate, "regex-syntax"), _regex_syntax, r"ok\. [1-9]\d* passed; 0 failed"),
}


def _object_code(module: Path) -> Path:
    """Optimising again brings out a wrong attribute or new poison."""
    output(["clang-22", "-O1", "-w", "-fPIC", "-c", module, "-o", module.with_suffix(".o")])
    return module.with_suffix(".o")


def _rewritten_object_code(name: str, module: Path) -> Path:
    result, after = promote_dl.rewrite(module), module.with_name(f"{module.stem}-after.ll")
    result.write(after)
    promoted = sum(argument.decision != "kept" for argument in result.arguments)
    slots = [text.count(" = alloca ") for text in (result.original, result.text)]
    print(f"{name}: {promoted} arguments promoted, {slots[0]} slots down to {slots[1]}", flush=True)
    if not result.changed:
        raise Failure("nothing to test, since the rewrite changed nothing", [module])
    return _object_code(after)


def _rewriting_link(name: str, command: Command, folder: Path) -> None:
    output([sys.executable, "-m", "promote_dl", "cc", "--strict", *command], folder)
    symbols = output(["llvm-nm-22", command[-1]], folder)
    if not (clones := symbols.count(".promoted")):
        raise Failure("nothing to test, since the rewrite cloned no function", command)
    print(f"{name}: linked, with {clones} promoted clones", flush=True)


def _passes(name: str, folder: Path, tools: Tools) -> bool:
    package, log = PACKAGES[name], folder / f"{name}.log"
    tree = package.unpack(folder)
    command = package.build(tree, tools)
    user = "nobody" if os.geteuid() == 0 else None  # SQLite's tests refuse to run as root.
    if user:
        output(["chown", "--recursive", user, tree])
    with log.open("wb") as file:
        status = subprocess.run(command, cwd=tree, stdout=file, stderr=file, user=user).returncode
    success = re.search(package.success, log.read_text(encoding="utf-8", errors="replace"), re.MULTILINE)
    print(f"{name}: {success[0] if success and not status else f'FAILED, see {log}'}", flush=True)
    return bool(success) and not status


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m fuzz.packages", description="Test real programs, rewritten.")
    parser.add_argument("--only", nargs="+", choices=PACKAGES, default=list(PACKAGES), help="programs to test")
    parser.add_argument("-o", "--output", type=Path, default=Path("build/packages"), help="folder to build in")
    parser.add_argument("--original", action="store_true", help="leave out the rewrite, to see whose fault it is")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    failures = 0
    for name in options.only:
        rewriting = Tools(partial(_rewritten_object_code, name), partial(_rewriting_link, name))
        tools = Tools(_object_code, output) if options.original else rewriting
        try:
            failures += not _passes(name, options.output.resolve(), tools)
        except (Failure, OSError, promote_dl.Error) as error:
            print(f"{name}: {error}", file=sys.stderr)
            failures += 1
    return failures > 0


if __name__ == "__main__":
    sys.exit(main())
