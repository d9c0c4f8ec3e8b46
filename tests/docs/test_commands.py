"""Run what the README and the guides show, page by page, beside a copy of examples/.

In a `console` block, `$ ` starts a command, and a backslash continues it. It must succeed, unless it ends in `# fails`.
If output is shown, it must be all of the output; a line of `...` stands for any lines, and `...` within a line for any
text. A block that opens with `LANGUAGE file=NAME` is appended to that file. Other blocks, such as `sh`, are not run.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import REPOSITORY, tool

BLOCK = re.compile(r"^```(console|\w+ file=\S+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
PROGRAM = re.compile(r"(?:^|\| |&& )([a-z][\w.+-]*)")
CLANG = re.compile(r"\bclang-\d+")
QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"")

PAGES = [
    page.relative_to(REPOSITORY).as_posix()
    for page in (REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md")))
    if "```console" in page.read_text(encoding="utf-8")
]


def matches(shown, output):
    pattern = "".join(
        r"(?:.*\n)*" if line.strip() == "..." else re.escape(line.rstrip()).replace(re.escape("..."), ".*") + r" *\n"
        for line in shown.rstrip().splitlines()
    )
    return re.fullmatch(pattern, output.rstrip() + "\n") is not None


def run(command, shown, folder):
    for program in PROGRAM.findall(QUOTED.sub("", command)):
        if program not in ("cd", "promote-dl", "python"):
            tool(program)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        [tool("bash"), "-o", "pipefail", "-c", command],
        cwd=folder,
        env={**os.environ, "PATH": path, "COLUMNS": "80", "NO_COLOR": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    report = f"$ {command}\n{done.stdout}"
    assert (done.returncode != 0) == command.endswith("# fails"), report
    assert not shown.strip() or matches(shown, done.stdout), report


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_do_what_the_page_shows(page, tmp_path):
    shutil.copytree(REPOSITORY / "examples", tmp_path / "examples")
    for kind, text in BLOCK.findall((REPOSITORY / page).read_text(encoding="utf-8")):
        for compiler in CLANG.findall(text):  # It may stand behind the launcher, or in a script.
            tool(compiler)
        if kind == "console":
            assert text.startswith("$ ")
            for command, shown in COMMAND.findall(text):
                run(command, shown, tmp_path)
        else:
            with (tmp_path / kind.partition("file=")[2]).open("a", encoding="utf-8") as file:
                file.write(text)


@pytest.mark.parametrize(
    ("shown", "fits"),
    [
        ("a 1\nb 2\nc", True),
        ("a ...\n...", True),
        ("...\nb 2\n...", True),
        ("a 1\nb 2", False),
        ("...\nb 3\n...", False),
    ],
)
def test_only_an_ellipsis_hides_output(shown, fits):
    assert matches(shown, "a 1\nb 2\nc\n") == fits


def test_the_cuda_recipe_keeps_the_ptx_version(tmp_path):
    shutil.copytree(REPOSITORY / "examples", tmp_path / "examples")
    with (tmp_path / "examples/quadratic.cu").open("a") as source:
        # bmsk needs PTX 7.6, and sm_80 alone implies 7.0.
        source.write('__global__ void mask(int *p) { asm("bmsk.clamp.b32 %0, 1, 2;" : "=r"(*p)); }\n')
    section = (REPOSITORY / "docs/recipes.md").read_text(encoding="utf-8").partition("## CUDA")[2]
    recipe = next(text for _, text in BLOCK.findall(section) if "llc-22" in text)
    for command, _ in COMMAND.findall(recipe):
        run(command, "", tmp_path)
    assert "bmsk" in (tmp_path / "quadratic.ptx").read_text()
