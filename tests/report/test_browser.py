"""The page of examples/render.ll, used in Chromium as a reader would."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select


def find(where, selector):
    return where.find_element("css selector", selector)


def shown(where, selector):
    return [each.text for each in where.find_elements("css selector", selector) if each.is_displayed()]


def kernels(page):
    return shown(page, ".kernel > summary code")


def kernel(page, name):
    return find(page, f'.kernel[data-name="{name}"]')


def press(page, *keys):
    ActionChains(page).send_keys(*keys).perform()
    return page.switch_to.active_element


def open_all(page):
    page.execute_script("for (const each of document.querySelectorAll('details')) each.open = true")


def test_kernels_come_worst_first_and_those_with_no_stack_are_folded(visit, example_page):
    page = visit(example_page)
    assert kernels(page) == ["trace", "expose", "shade"]
    assert shown(page, ".total") == ["432 → 288", "3 → 2 of 4"]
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
        cells = kernel(page, name).find_elements("css selector", ".part .bytes")
        figures = [each.get_attribute("textContent").removesuffix(" B").split(" → ") for each in cells]
        assert [sum(int(each[side]) for each in figures) for side in (0, -1)] == [before, after]


def test_a_piece_of_a_bar_opens_to_its_source_chain_and_advice(visit, example_page):
    page = visit(example_page)
    find(kernel(page, "expose"), "rect.slot").click()
    (part,) = page.find_elements("css selector", ".part[open]")
    assert find(part, ".name").text == "histogram"
    assert find(part, ".cause").text == "variable-index"
    assert "Bins<24> histogram = {};" in shown(part, ".source code")
    assert shown(part, "mark")[0] == "histogram"
    assert shown(part, ".chain b")[0] == "Bins::operator[]"
    assert shown(part, ".chain b")[1] in ("expose", "add_sample")
    assert "return weights[i];" in shown(part, ".chain code")[0]
    assert find(part, ".help").text.startswith("Advice")


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("Bytes saved", ["shade", "trace", "expose"]),
        ("Most registers", ["trace", "shade", "expose"]),
        ("Name", ["expose", "shade", "trace"]),
    ],
)
def test_sorting(visit, example_page, order, expected):
    page = visit(example_page)
    menu = Select(find(page, "#order"))
    menu.select_by_visible_text(order)
    assert kernels(page) == expected
    menu.select_by_visible_text("Worst first")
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
    assert (kernels(page), shown(page, ".part .name")) == (["trace", "expose", "shade"], [])


def test_a_cause_in_the_totals_searches_for_itself(visit, example_page):
    page = visit(example_page)
    cause = find(page, ".causes button")
    assert cause.text == "variable-index 256 B"
    cause.click()
    assert shown(page, ".part .name") == ["pending", "histogram"]


def test_a_link_opens_its_finding(visit, example_page):
    link = find(kernel(visit(example_page), "expose"), ".part .link").get_dom_attribute("href")
    page = visit(example_page, link)
    assert shown(page, ".part[open] .name") == ["histogram"]
    assert page.switch_to.active_element == find(page, ".part[open] > summary")


def test_a_link_gets_past_a_search_that_hides_it(visit, example_page):
    page = visit(example_page)
    link = find(kernel(page, "expose"), ".part .link").get_dom_attribute("href")
    press(page, "/", "shade")
    page.execute_async_script("addEventListener('hashchange', () => arguments[1]()); location = arguments[0]", link)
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
    Select(find(page, "#theme")).select_by_visible_text("Light")
    assert not is_dark()


def test_nothing_sticks_out_of_a_narrow_screen(visit, example_page):
    page = visit(example_page, width=320)
    open_all(page)
    script = """return [...document.querySelectorAll('body *')]
        .filter((each) => each.getBoundingClientRect().right > 320 && !each.closest('.chain code'))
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
