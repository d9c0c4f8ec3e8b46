"""Links must lead somewhere. Pages and examples that are made from something else must agree with it."""

import re
import runpy
import shlex
import shutil
import subprocess
from functools import cache

import pytest
from markdown_it import MarkdownIt
from support import REPOSITORY, tool

from promote_dl import rewrite
from promote_dl.engine.parse import parse_rules, read_rule_file
from promote_dl.ir.reader import read_module

EXAMPLES = REPOSITORY / "examples"
PAGES = [REPOSITORY / "README.md", REPOSITORY / "CHANGELOG.md", *sorted(REPOSITORY.glob("docs/*.md"))]
GENERATED = runpy.run_path(str(REPOSITORY / "docs/generate.py"))["PAGES"]
BUILDS = {
    source.name: shlex.split(build[1])
    for source in sorted(EXAMPLES.iterdir())
    if source.is_file() and (build := re.search(r" Build: (.*)", source.read_text(encoding="utf-8")))
}


@pytest.mark.parametrize("name", GENERATED)
def test_the_generated_page_is_current(name):
    is_current = (REPOSITORY / "docs" / name).read_text(encoding="utf-8") == GENERATED[name]()
    assert is_current, "run `python docs/generate.py`"


@cache
def rendered(page):
    return MarkdownIt().render(page.read_text(encoding="utf-8"))


def links(page):
    """Those within the repository, each as a path and an anchor."""
    for path, anchor in re.findall(r'(?:href|src)="(?!\w+:)([^"#]*)#?([^"]*)"', rendered(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"<h\d>(.*)</h\d>", rendered(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere():
    found = [(page.name, path, anchor) for page in PAGES for path, anchor in links(page)]
    assert ("tutorial.md", REPOSITORY / "README.md", "try-it") in found
    assert [(page, path, at) for page, path, at in found if not path.exists() or (at and at not in anchors(path))] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {path for path, _ in links(PAGES[0])} == set()


def test_the_guide_builds_the_example_target():
    guide = (REPOSITORY / "docs/extending.md").read_text(encoding="utf-8")
    built = parse_rules("".join(re.findall(r"```python file=spirv.dl.py\n(.*?)```", guide, re.DOTALL)), "guide")
    shipped = read_rule_file(EXAMPLES / "spirv.dl.py")
    assert built.facts == shipped.facts
    assert {rule.text for rule in built.rules} == {rule.text for rule in shipped.rules}


def test_every_module_has_a_source():
    assert sorted(command[-1] for command in BUILDS.values()) == sorted(path.name for path in EXAMPLES.glob("*.ll"))


def outline(path):
    """What a point release of the compiler leaves alone: the signatures and slots, before and after the rewrite."""
    result = rewrite(path)
    return [
        (function.name, str(function.type), sum(each.opcode == "alloca" for each in function.blocks[0].instructions))
        for text in (result.original, result.text)
        for function in read_module(text, path.name).functions.values()
        if function.is_definition
    ]


@pytest.mark.parametrize("source", BUILDS)
def test_the_module_is_what_its_source_compiles_to(source, tmp_path):
    compiler, *arguments = BUILDS[source]
    shutil.copy(EXAMPLES / source, tmp_path)
    subprocess.run([tool(compiler), *arguments], cwd=tmp_path, check=True)
    assert outline(tmp_path / arguments[-1]) == outline(EXAMPLES / arguments[-1])
