"""The page of examples/render.ll, used in Chromium as a reader would."""

from html import escape

import pytest
from report.browsing import choose, find, follow, kernel, kernels, open_all, paste, press, shown, texts
from selenium.webdriver import Keys


def test_kernels_come_worst_first_and_those_with_no_stack_are_folded(visit, example_page):
    page = visit(example_page)
    assert kernels(page) == ["trace", "expose", "shade"]
    assert shown(page, ".total") == ["432 → 288", "3 → 2 of 4", "none"]
    find(page, "main > .group > summary").click()
    assert kernels(page) == ["trace", "expose", "shade", "clear"]


def test_bars_are_as_long_as_their_stacks(visit, example_page):
    page = visit(example_page)
    bars = page.find_elements("css selector", "main > .list .bar")
    assert [find(each, "b").text for each in bars] == ["240 B", "176 B", "112 B", "112 B", "80 B", "0 B"]
    script = "return [...arguments[0].querySelectorAll('rect')].reduce((sum, each) => sum + each.getBBox().width, 0)"
    bytes_per_pixel = 240 / find(bars[0], "svg").rect["width"]
    lengths = [page.execute_script(script, each) * bytes_per_pixel for each in bars]
    assert lengths == pytest.approx([240, 176, 112, 112, 80, 0], abs=1)


def test_the_parts_of_each_kernel_add_up(visit, example_page):
    page = visit(example_page)
    open_all(page)
    for name, before, after in [("trace", 240, 176), ("expose", 112, 112), ("shade", 80, 0)]:
        figures = [each.removesuffix(" B").split(" → ") for each in shown(page, f"{kernel(name)} .part .bytes")]
        assert [sum(int(each[side]) for each in figures) for side in (0, -1)] == [before, after]


def test_a_piece_of_a_bar_opens_to_its_source_chain_and_advice(visit, example_page):
    page = visit(example_page)
    find(page, f"{kernel('expose')} rect.slot").click()
    (part,) = page.find_elements("css selector", ".part[open]")
    assert find(part, ".name").text == "histogram"
    assert find(part, ".cause").text == "variable-index"
    assert "Bins<24> histogram = {};" in shown(page, ".source code")
    assert shown(page, "mark")[0] == "histogram"
    assert shown(page, ".chain b")[0] == "Bins::operator[]"
    assert shown(page, ".chain b")[1] in ("expose", "add_sample")
    assert "return weights[i];" in shown(page, ".chain code")[0]
    assert find(part, ".help").text.startswith("Advice")


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("Bytes saved", ["shade", "trace", "expose"]),
        ("Most registers", ["shade", "trace", "expose", "clear"]),
        ("Name", ["expose", "shade", "trace"]),
    ],
)
def test_sorting(visit, example_page, order, expected):
    page = visit(example_page)
    choose(page, "order", order)
    assert kernels(page) == expected
    choose(page, "order", "Worst first")
    assert kernels(page) == ["trace", "expose", "shade"]


@pytest.mark.parametrize(
    ("words", "expected", "parts"),
    [
        ("SHADE", ["shade"], []),
        ("clear", ["clear"], []),
        ("histo", ["expose"], ["histogram"]),
        ("variable-index", ["trace", "expose"], ["pending", "histogram"]),
        ("trace variable-index", ["trace"], ["pending"]),
        ("(.*", [], []),
    ],
)
def test_search(visit, example_page, words, expected, parts):
    page = visit(example_page)
    press(page, "/", words)
    assert (kernels(page), shown(page, ".part .name")) == (expected, parts)
    assert find(page, "#status").text == f"Found {len(expected)} of 4 kernels"
    press(page, Keys.ESCAPE)
    assert kernels(page)[:3] == ["trace", "expose", "shade"]


def test_gone_finds_every_part_that_the_key_calls_so(visit, example_page):
    page = visit(example_page)
    paste(page, "gone")
    assert shown(page, ".part .name") == texts(page, ".part .name:has(.freed)") != []


@pytest.mark.parametrize("keys", [Keys.ESCAPE, Keys.BACKSPACE * 5], ids=["escape", "backspace"])
def test_clearing_a_search_leaves_open_what_it_found_and_no_more(visit, example_page, keys):
    page = visit(example_page)
    press(page, "/", "histo", keys)
    assert kernels(page) == ["trace", "expose", "shade"]
    assert shown(page, ".kernel[open] > summary code") == ["expose"]


def test_clearing_a_search_does_not_fold_the_open_kernel_away(visit, example_page):
    page = visit(example_page)
    paste(page, "clear")
    find(page, f"{kernel('clear')} .name").click()
    press(page, Keys.ESCAPE)
    assert shown(page, ".kernel[open] > summary code") == ["clear"]


def test_a_new_search_closes_only_what_the_reader_has_not_used(visit, example_page):
    page = visit(example_page)
    paste(page, "variable-index")
    find(page, f"{kernel('expose')} .part .name").click()
    paste(page, "render")
    assert shown(page, ".kernel[open] > summary code") == ["expose"]


def test_the_theme_and_the_order_outlast_a_reload(visit, example_page):
    page = visit(example_page)
    choose(page, "order", "Name")
    choose(page, "theme", "Dark")
    page.refresh()
    assert kernels(page) == ["expose", "shade", "trace"]
    assert texts(page, "option:checked") == ["Name", "Dark"]
    assert find(page, "html").value_of_css_property("color-scheme") == "dark"


def test_the_menus_work_in_a_sandbox_that_has_no_storage(visit, example_page, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" width="900" height="700" srcdoc="{escape(example_page.read_text())}">'
    (tmp_path / "ci.html").write_text(f'<meta charset="utf-8">{frame}</iframe>')
    page = visit(tmp_path / "ci.html")
    page.switch_to.frame(0)
    choose(page, "order", "Name")
    seen = kernels(page)
    page.switch_to.default_content()
    assert seen == ["expose", "shade", "trace"]


def test_a_cause_in_the_totals_searches_for_itself(visit, example_page):
    page = visit(example_page)
    cause = find(page, ".causes button")
    assert cause.text == "variable-index 256 B"
    cause.click()
    assert shown(page, ".part .name") == ["pending", "histogram"]


def test_a_link_opens_its_finding(visit, example_page):
    link = find(visit(example_page), f"{kernel('expose')} .part .link").get_dom_attribute("href")
    assert link == "#kernel=expose&part=histogram"
    page = visit(example_page, link)
    assert shown(page, ".part[open] .name") == ["histogram"]
    assert page.switch_to.active_element == find(page, ".part[open] > summary")


def test_a_link_gets_past_a_search_that_hides_it(visit, example_page):
    page = visit(example_page)
    press(page, "/", "shade")
    follow(page, "#kernel=expose&part=histogram")
    assert shown(page, ".part[open] .name") == ["histogram"]


def test_the_keyboard_reaches_a_finding(visit, example_page):
    page = visit(example_page)
    assert press(page, "/", Keys.TAB, Keys.TAB, Keys.TAB) == find(page, ".kernel > summary")
    press(page, Keys.ENTER)
    press(page, Keys.TAB, Keys.SPACE)
    assert shown(page, ".part[open] .name") == ["pending"]
    assert press(page, Keys.TAB).text == "Link to this finding"


def test_the_theme_follows_the_system_until_one_is_chosen(visit, example_page):
    def is_dark():
        return int(find(page, "body").value_of_css_property("background-color")[5:].split(",")[0]) < 128

    page = visit(example_page, scheme="light")
    assert not is_dark()
    page = visit(example_page, scheme="dark")
    assert is_dark()
    choose(page, "theme", "Light")
    assert not is_dark()


def test_nothing_sticks_out_of_a_narrow_screen(visit, example_page):
    page = visit(example_page, width=320)
    open_all(page)
    script = """return [...document.querySelectorAll('body *')]
        .filter((each) => each.getBoundingClientRect().right > 320 && !each.closest('.chain summary code'))
        .map((each) => each.outerHTML.slice(0, 80))"""
    assert page.execute_script(script) == []


def test_the_page_can_be_read_with_scripts_off(visit, example_page):
    page = visit(example_page, script=False)
    assert not find(page, ".controls").is_displayed()
    find(page, ".kernel .name").click()
    find(page, ".part .name").click()
    assert "int pending[40];" in shown(page, ".source code")


def test_the_page_loads_nothing_and_runs_no_script_but_its_own(visit, example_page):
    page = visit(example_page)
    assert page.execute_script("return performance.getEntriesByType('resource')") == []
    page.execute_script("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = true'}))")
    assert page.execute_script("return window.ran") is None
    (entry,) = page.get_log("browser")
    assert "Content Security Policy" in entry["message"]
