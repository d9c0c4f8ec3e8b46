"""Links and search go by the names in the source. Here one program is compiled before and after an edit."""

import os
import subprocess

import pytest
from report.browsing import find, follow, kernels, paste, shown
from support import tool

from promote_dl.cli.main import run
from promote_dl.source.titles import name_and_parameters

HEADER = "a_header_with_a_name_of_over_24_characters.h"
LONG_LINE = f"return pick(from, i) /* {'so wide ' * 40}*/ + from[1] /* {'so wide ' * 40}*/;"
INLINED = f"""\
__attribute__((device)) inline int pick(volatile int *from, int i) {{ return from[i]; }}
__attribute__((device)) inline int gather(volatile int *from, int i) {{
  {LONG_LINE}
}}
"""
FIRST = f"""\
#include "{HEADER}"
#define ARRAY(name) volatile int name[100]; name[i] = 1; *out += name[*out]
#define KERNEL __attribute__((global)) void
KERNEL sort(int *out, int i) {{
  ARRAY(keys);
  volatile int values[100];
  *out += gather(values, i + 1);
  ARRAY(scrap);
}}
template <int N> KERNEL scan(int *out, int i) {{ ARRAY(sums); }}
template KERNEL scan<64>(int *, int);
KERNEL fill(int *out, int i) {{ ARRAY(row); }}
"""
SECOND = FIRST.replace("sort(int *out,", "sort(int *out, int added,").replace("ARRAY(scrap);", "") + (
    "template KERNEL scan<32>(int *, int);\nKERNEL fill(int *out, long i) { ARRAY(row); }\n"
)
FLAGS = "-x hip --offload-arch=gfx90a --offload-device-only -nogpuinc -nogpulib -O2 -S -emit-llvm"


def page_of(folder, source, debug):
    (folder / HEADER).write_text(INLINED)
    (folder / "values.hip").write_text(source)
    subprocess.run([tool("clang-22"), *FLAGS.split(), debug, "values.hip", "-o", "k.ll"], cwd=folder, check=True)
    assert run(["report", os.fspath(folder / "k.ll"), "-o", os.fspath(folder / "report.html")]) == 0
    return folder / "report.html"


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return page_of(tmp_path_factory.mktemp("checkout"), FIRST, "-g")


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    return page_of(tmp_path_factory.mktemp("elsewhere"), SECOND, "-g")


def links(page):
    """By the kernel's title and the part's."""
    script = """return Array.from(document.querySelectorAll('.part'), (part) => [
        part.closest('.kernel').dataset.name, part.querySelector('code').textContent,
        part.querySelector('.link').getAttribute('href')])"""
    return {(title, part): link for title, part, link in page.execute_script(script)}


def linked(page):
    return shown(page, ".kernel:has(.linked) > summary code, .linked[open] > summary code")


def test_a_link_outlasts_a_new_parameter_a_new_instance_and_another_checkout(visit, first, second):
    old = links(visit(first))
    page = visit(second, old["sort", "values"])
    assert (linked(page), shown(page, "#notice")) == (["sort", "values"], [])
    follow(page, old["scan", "sums"])
    assert (linked(page), shown(page, "#notice")) == (["scan<64>", "sums"], [])


def test_the_page_says_when_a_finding_is_not_there(visit, first, second):
    page = visit(second, links(visit(first))["sort", "scrap"])
    assert shown(page, "#notice p") == ["The link is to “scrap” in “sort”, which is not in this report. Nearest: sort"]
    assert linked(page) == ["sort"]
    follow(page, "#kernel=scan<16>&part=sums")
    assert sorted(shown(page, "#notice a")) == ["sums in scan<32>", "sums in scan<64>"]
    follow(page, "#kernel=<u>%")
    assert shown(page, "#notice p") == ["The link is to “<u>%”, which is not in this report."]
    find(page, "#notice button").click()
    assert shown(page, "#notice") == []


def test_the_page_says_what_a_link_of_an_earlier_version_may_mean(visit, second):
    page = visit(second, "#sort-values-1a2b3c4d")
    notice = "The link is to “sort-values-1a2b3c4d”, which is not in this report. Nearest: values in sort"
    assert (shown(page, "#notice p"), linked(page)) == ([notice], ["sort", "values"])


def test_a_link_that_fits_two_overloads_offers_both(visit, first, second):
    page = visit(second, links(visit(first))["fill", "row"])
    assert shown(page, ".part[open]") == []
    assert shown(page, "#notice a") == ["row in fill(..., int)", "row in fill(..., long)"]
    follow(page, find(page, "#notice a").get_dom_attribute("href"))
    assert (linked(page), shown(page, "#notice")) == (["fill(..., int)", "row"], [])


def test_a_link_to_one_overload_works_where_it_is_alone(visit, first, second):
    new = links(visit(second))
    page = visit(first, new["fill(..., int)", "row"])
    assert (linked(page), shown(page, "#notice")) == (["fill", "row"], [])
    follow(page, new["fill(..., long)", "row"])
    assert "is not in this report" in shown(page, "#notice p")[0]


def test_with_no_names_a_link_goes_by_size_and_order(visit, report, tmp_path):
    def page(parameters, slots):
        first = 3 + len(parameters)
        body = "".join(
            f"%{n} = alloca [400 x i8], addrspace(5)\n%at{n} = getelementptr i8, ptr addrspace(5) %{n}, i32 %0\n"
            f"store volatile i8 1, ptr addrspace(5) %at{n}\n"
            for n in range(first, first + slots)
        )
        signature = ", ".join(["i32", "i32", *parameters])
        text = f'target triple = "amdgcn-amd-amdhsa"\ndefine amdgpu_kernel void @k({signature}) {{\n{body}ret void\n}}'
        (tmp_path / "k.ll").write_text(text)
        return report("k.ll")

    link = links(visit(page([], 2)))["k", "%4: [400 x i8]"]
    assert linked(visit(page(["i32"], 2), link)) == ["k", "%5: [400 x i8]"]
    assert len(shown(visit(page([], 3), link), "#notice a")) == 3


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [
        ("_ZL1kIiEvPT_.intern.5f3a9c", ("k<int>", "(int*)")),
        ("_ZL1kPi__intern__5f3a9c", ("k", "(int*)")),
        ("__omp_offloading_fd01_2c0a7e_main_l12", ("__omp_offloading_main_l12", "")),
    ],
)
def test_a_kernels_name_holds_nothing_of_its_checkout(symbol, expected):
    assert name_and_parameters(symbol) == expected


def test_search_finds_headers_and_inlined_functions(visit, first):
    page = visit(first)
    for words, expected in [(HEADER, ["values"]), ("gather", ["values"]), ("sort pick", ["values"])]:
        paste(page, words)
        assert (kernels(page), shown(page, ".part .name")) == (["sort"], expected)


def test_a_variable_is_found_in_a_file_of_its_name(visit, first):
    page = visit(first)
    paste(page, "values")
    assert shown(page, ".part .name") == ["values"]
    paste(page, "values.hip")
    assert kernels(page) == ["sort", "scan", "fill"]


def test_a_step_of_an_inlining_chain_opens_to_its_whole_line(visit, first):
    page = visit(first, "#kernel=sort&part=values")
    assert shown(page, ".chain b") == ["pick", "gather", "sort"]
    assert LONG_LINE not in shown(page, ".chain code")
    find(page, ".linked .chain li:nth-child(2) summary").click()
    assert shown(page, ".chain .meant code") == [LONG_LINE]
    assert shown(page, ".chain p")[0].endswith(HEADER)
