"""IR as real compilers emit it."""

import re
import subprocess

import pytest
from support import tool

from promote_dl.ir.llvm import verify
from promote_dl.ir.module import Block
from promote_dl.ir.reader import read_module

EMIT = ["-S", "-emit-llvm", "-o", "-"]


def run(program, *arguments, text=None):
    command = [tool(program), *arguments]
    return subprocess.run(
        command, input=text, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ).stdout


@pytest.mark.parametrize("version", [15, 19, 22])
@pytest.mark.parametrize(
    ("source", "flags"),
    [("program.c", "-O0 -g"), ("program.c", "-O2 -g"), ("program.cpp", "-O1 --target=x86_64-linux-gnu")],
)
def test_clang(data, reprint, version, source, flags):
    text = run(f"clang-{version}", *flags.split(), *EMIT, data / source)
    verify(text, source)
    run(f"opt-{version}", "-disable-output", text=reprint(text))


def test_clang_for_windows(data, reprint):
    assert "catchpad" in reprint(run("clang-22", "--target=x86_64-windows-msvc", *EMIT, data / "program.cpp"))


def test_flang(data, reprint):
    assert "@report_" in reprint(run("flang-22", "-O1", "-g", *EMIT, data / "program.f90"))


def test_rustc(data, reprint):
    assert "invoke" in reprint(run("rustc", "--crate-type=lib", "-g", "--emit=llvm-ir", "-o", "-", data / "program.rs"))


def test_old_llvm_accepts_a_function_that_lost_numbered_values():
    module = read_module("""
define i32 @f(i32 %0, i32 %1) {
  %3 = add i32 %0, 1
  %4 = add i32 %1, 2
  br label %5
5:
  %6 = phi i32 [ %4, %2 ]
  ret i32 %6
}""")
    function = module.functions["f"]
    entry, rest = function.blocks
    blocks = [Block(entry.label, entry.instructions[1:]), rest]
    text = module.replace({"f": [function.replace(parameters=function.parameters[1:], blocks=blocks)]}).text()
    assert "%4 = phi i32 [ %2, %1 ]" in run("opt-15", "-S", text=text)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_dominator_tree_agrees_with_llvm(data, level):
    text = run("clang-22", level, "-Xclang", "-disable-O0-optnone", *EMIT, data / "program.c")
    reports = run("opt-22", "-disable-output", "-passes=print<domtree>", text=text).split(
        "DominatorTree for function: "
    )
    functions = read_module(text).functions
    assert len(reports[1:]) == sum(function.is_definition for function in functions.values())
    for report in reports[1:]:
        theirs, path = {}, []
        for depth, label in re.findall(r"\[(\d+)\] (%\S+)", report):
            path[int(depth) - 1 :] = [label]
            theirs[label] = path[-2] if path[1:] else None
        function = functions[report.split()[0]]
        cfg, labels = function.cfg, [block.label for block in function.blocks]
        assert {labels[block]: labels[cfg.idom[block]] if block else None for block in cfg.order} == theirs
