"""Imports follow the table in docs/architecture.md."""

import ast
import re
import tomllib
from graphlib import TopologicalSorter

import pytest
from support import REPOSITORY

from promote_dl import Error
from promote_dl.engine.syntax import RuleError
from promote_dl.ir.errors import IRError

PACKAGE = REPOSITORY / "promote_dl"
METHOD = {"facts", "rules", "engine", "rewriter", "targets"}
COMMON = {"cache", "cycles", "errors"}
ROWS = re.findall(r"^\| `(\w+)/` \|.*\| (.*) \|$", (REPOSITORY / "docs/architecture.md").read_text(), re.MULTILINE)
MAY_IMPORT = {folder: set(re.findall(r"`(\w+)`", allowed)) for folder, allowed in ROWS if allowed != "all"}
FOLDERS = {folder for folder, _ in ROWS}
MAY_IMPORT["driver"] = FOLDERS - {"cli"}


def sources(folder):
    return [path for path in (PACKAGE / folder).rglob("*.py") if not path.name.endswith(".dl.py")]


def dotted(path):
    return ".".join(path.relative_to(REPOSITORY).with_suffix("").parts)


def imported(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_table_lists_every_package():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == FOLDERS
    assert {path.name for path in PACKAGE.iterdir() if path.is_symlink()} == METHOD
    assert {path.parent.name for path in REPOSITORY.glob("*/__init__.py")} == {*METHOD, "bench", "fuzz", "promote_dl"}


@pytest.mark.parametrize("folder", sorted(MAY_IMPORT))
def test_a_folder_imports_only_what_the_table_allows(folder):
    names = [name.split(".") for path in sources(folder) for name in imported(path)]
    used = {
        parts[1] if parts[1:] and parts[1] in FOLDERS | COMMON else "driver"
        for parts in names
        if parts[0] == "promote_dl"
    }
    assert used - {folder, *COMMON} <= MAY_IMPORT[folder]


def test_the_common_modules_import_nothing_of_the_package():
    assert {path.stem for path in PACKAGE.glob("[!_]*.py")} == COMMON
    assert not [name for each in COMMON for name in imported(PACKAGE / f"{each}.py") if name.startswith("promote_dl")]


def test_one_module_has_the_cache_and_one_class_locates_errors():
    paths = [*PACKAGE.glob("*.py"), *(path for folder in FOLDERS for path in sources(folder))]
    assert [path.name for path in paths if "platformdirs" in imported(path)] == ["cache.py"]
    assert all(issubclass(each, Error) and "__str__" not in vars(each) for each in (IRError, RuleError))


def test_lark_is_bounded_since_its_table_is_private():
    dependencies = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"]
    assert any(each.startswith("lark") and "<" in each for each in dependencies)


def test_no_import_cycle():
    """Imports inside functions and those for type checkers count too."""
    modules = {dotted(path): path for folder in FOLDERS for path in sources(folder)}
    graph = {
        module: {each for name in imported(path) for each in (name, name.rpartition(".")[0]) if each in modules}
        for module, path in modules.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # On a cycle, this raises an error that names it.
    assert order.index("promote_dl.ir.original") < order.index("promote_dl.ir.module")


def test_only_ir_imports_llvmlite():
    users = {f for f in FOLDERS for path in sources(f) if any(name.startswith("llvmlite") for name in imported(path))}
    assert users == {"ir"}


def test_only_the_back_end_and_measure_name_a_target():
    naming = re.compile(r"amdgpu|amdgcn|nvptx|nvvm|x86_64", re.IGNORECASE)
    # The reader must know the spelling of every calling convention, and of the triples that LLVM has renamed.
    found = {
        path
        for folder in FOLDERS - {"backend", "measure"}
        for path in sources(folder)
        if naming.search(path.read_text())
    }
    assert found <= {
        PACKAGE / "ir/attributes.py",
        PACKAGE / "ir/assembly.py",
        *(PACKAGE / f"launcher/{name}.py" for name in ("gpu_jobs", "halves", "jobs")),
        PACKAGE / "ir/versions.py",
        PACKAGE / "verify/gpu.py",
        PACKAGE / "verify/lowering/variadic.py",
    }
