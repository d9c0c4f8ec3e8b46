"""What real CPU programs execute, built plain and through the launcher. Cachegrind counts alike under any load."""

import hashlib
import json
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bench.debian import source_package
from bench.markdown import table
from bench.process import PROMOTE_DL, Command, Failure
from bench.work import Work


@dataclass(frozen=True)
class Program:
    package: str
    compiler: Command
    """Sources are added. {tree} is the package's folder."""
    sources: Sequence[str]
    arguments: Command
    result: bytes = rb"(?s).+"
    """The part of the output that must not change."""
    prepare: Sequence[Command] = ()


_DOCUMENT = Path("document.json")

PROGRAMS = {
    "Lua": Program(
        "lua5.4",
        # By default, the clock seeds its hashes and its sort.
        ["clang-22", "-O2", "-DLUA_USE_POSIX", "-Dluai_makeseed(L)=0", "-Dl_randomizePivot()=0", "-lm"],
        ["src/l[!u]*.c", "src/lu[nt]*.c", "src/lua.c"],
        [Path("workload.lua")],
        prepare=[["sh", "-c", """echo '#define DEB_HOST_MULTIARCH ""' > src/lua5.4-deb-multiarch.h"""]],
    ),
    "SQLite": Program(
        "sqlite3",
        ["clang-22", "-O2", "-DSQLITE_THREADSAFE=0", "-DSQLITE_OMIT_LOAD_EXTENSION", "-I{tree}"],
        ["sqlite3.c", "test/speedtest1.c"],
        ["--memdb", "--size", "5", "--verify", "speedtest.db"],
        result=rb"Verification Hash: \d+ \w+",
        prepare=[["./configure", "CC=clang-22"], ["make", "sqlite3.c"]],
    ),
    "yaml-cpp": Program(
        "yaml-cpp",
        ["clang++-22", "-O2", "-DNDEBUG", "-I{tree}/include"],
        ["src/*.cpp", "util/parse.cpp"],
        [_DOCUMENT],
    ),
    "zstd": Program(
        "libzstd",
        ["clang-22", "-O3", "-DZSTD_DISABLE_ASM", "-DZSTD_NOBENCH", "-DZSTD_NODICT", "-DZSTD_NOTRACE"],
        ["lib/common/*.c", "lib/*compress/*.c", "programs/zstdcli.c", "programs/[ftu]*.c"],
        ["-19", "--stdout", _DOCUMENT],
    ),
}


class Counts(NamedTuple):
    instructions: int
    accesses: int
    result: str


def instructions(work: Work, programs: dict[str, Program]) -> str:
    records = [
        {"id": i, "name": f"item {i * 7919 % 1000}", "at": [i / 8, i % 13], "on": i % 3 == 0} for i in range(500)
    ]
    (work.root / _DOCUMENT).write_text(json.dumps(records, indent=1), encoding="utf-8")
    trees = {name: source_package(work, program.package, program.prepare) for name, program in programs.items()}
    rows = work.map(lambda name: [name, *compare(work, programs[name], trees[name])], programs)
    return table(["program", "instructions", "with the launcher", "data accesses", "with the launcher"], rows)


def compare(work: Work, program: Program, tree: Path) -> list[str]:
    sources = [source for pattern in program.sources for source in sorted(tree.glob(pattern))]
    compiler: Command = [*(str(word).format(tree=tree) for word in program.compiler), "-w", *sources]
    commands: list[Command] = [compiler, [PROMOTE_DL, "cc", "--strict", *compiler]]
    plain, ours = (_count(work, [work.made(program.package, each), *program.arguments], program) for each in commands)
    if plain.result != ours.result:
        raise Failure("the launcher changed the program's output", commands[1])
    pairs = (plain.instructions, ours.instructions), (plain.accesses, ours.accesses)
    return [cell for before, after in pairs for cell in (f"{before / 1e6:,.1f} M", _change(before, after))]


def _count(work: Work, command: Command, program: Program) -> Counts:
    def make(counts: Path) -> None:
        cachegrind = ["valgrind", "--quiet", "--tool=cachegrind", "--cache-sim=yes", f"--cachegrind-out-file={counts}"]
        done = subprocess.run([*cachegrind, *command], cwd=work.root, capture_output=True)
        if done.returncode or not (result := re.search(program.result, done.stdout)):
            raise Failure("no result", command, done.stderr.decode(errors="replace"))
        profile = counts.read_text(encoding="utf-8", errors="replace")
        names, totals = (
            re.findall(rf"^{line}: (.*)", profile, re.MULTILINE)[0].split() for line in ("events", "summary")
        )
        events = dict(zip(names, map(int, totals), strict=True))
        found = Counts(events["Ir"], events["Dr"] + events["Dw"], hashlib.sha256(result[0]).hexdigest())
        counts.write_text(json.dumps(found), encoding="utf-8")

    return Counts(*json.loads(work.kept(program.package, ["valgrind", *command], make).read_text(encoding="utf-8")))


def _change(before: int, after: int) -> str:
    change = f"{after / before - 1:+z.2%}"
    return f"**{change}**" if float(change.removesuffix("%")) > 0 else change
