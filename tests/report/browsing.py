"""What a reader sees of a page, and does to it."""

from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select


def find(where, selector):
    return where.find_element("css selector", selector)


def texts(page, selector):
    """Whether or not the rows are open."""
    script = "return Array.from(document.querySelectorAll(arguments[0]), (each) => each.textContent)"
    return [" ".join(each.split()) for each in page.execute_script(script, selector)]


def shown(page, selector):
    script = """return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.checkVisibility()).map((each) => each.textContent)"""
    return [" ".join(each.split()) for each in page.execute_script(script, selector)]


def kernels(page):
    return shown(page, ".kernel > summary code")


def kernel(name):
    """A selector."""
    return f'.kernel[data-name="{name}"]'


def press(page, *keys):
    ActionChains(page).send_keys(*keys).perform()
    return page.switch_to.active_element


def paste(page, text):
    """In place of what the search box holds."""
    page.execute_script("const box = document.getElementById('search'); box.focus(); box.select()")
    page.execute_cdp_cmd("Input.insertText", {"text": text})


def choose(page, menu, option):
    Select(page.find_element("id", menu)).select_by_visible_text(option)


def follow(page, link):
    page.execute_async_script(
        "addEventListener('hashchange', () => arguments[1](), {once: true}); location = arguments[0]", link
    )


def open_all(page):
    page.execute_script("for (const each of document.querySelectorAll('details')) each.open = true")
