import os
import runpy

import pytest
from support import REPOSITORY, tool

from promote_dl.cli.main import run


@pytest.fixture(scope="session")
def chromium():
    start = runpy.run_path(str(REPOSITORY / "docs/screenshot.py"))["start_chromium"]
    with start(tool("chromium"), tool("chromedriver")) as driver:
        yield driver


@pytest.fixture
def visit(chromium):
    """Opens a page. The test fails if the page logs an error, as it does when its policy blocks something."""

    def open_page(path, fragment="", width=1200, scheme="light", script=True):
        metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        chromium.execute_cdp_cmd(
            "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        )
        chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not script})
        chromium.get("about:blank")
        chromium.get(path.as_uri() + fragment)
        return chromium

    yield open_page
    if chromium.current_url.startswith("file:"):
        chromium.execute_script("localStorage.clear(); sessionStorage.clear()")
    assert chromium.get_log("browser") == []


@pytest.fixture(scope="session")
def example_page(tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "report.html"
    assert run(["report", os.fspath(REPOSITORY / "examples/render.ll"), "-o", os.fspath(page)]) == 0
    return page


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Runs the command in a fresh folder, and gives its page."""
    monkeypatch.chdir(tmp_path)

    def write(*words, status=0):
        assert run(["report", *map(os.fspath, words), "-o", "report.html"]) == status
        return tmp_path / "report.html"

    return write
